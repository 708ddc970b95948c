package defs

import "github.com/throng/throng/internal/config/kinds"

// Gait is what every move shares.
type Gait struct {
	// Speed is in tiles per second. Default: the archetype's.
	Speed Number `cfg:"min=0"`
	// SpeedStat takes the speed from one of the agent's stats instead.
	SpeedStat string `cfg:"ref=stat"`
	// StuckAfter is how long the move may make no progress before it finds a new path; the second
	// time, it fails. Default 2, and 0 is never.
	StuckAfter *float32 `cfg:"min=0"`
}

// MoveTo walks to a target, around walls, and follows it if it moves.
type MoveTo struct {
	// Target is where to go. `target` is the behavior's goal.
	Target Target
	Gait
	// Tolerance is how near is near enough; at least 0.01.
	Tolerance float32 `cfg:"min=0"`
	// RequireLineOfSight keeps the move from arriving while a wall is between the agent and its target. It is on by
	// default if the target is an actor.
	RequireLineOfSight *bool
	// StopOnFinish reports no velocity on the tick of arrival.
	StopOnFinish bool
	// Via routes along the links of a navigation graph.
	Via string `cfg:"ref=graph"`
}

// MoveAway flees until it is Distance from a target.
type MoveAway struct {
	// From is the threat. `target` is the behavior's goal.
	From Target `cfg:"also=target"`
	Gait
	// Distance is how far from the threat is far enough, in tiles. With none, the task ends at once.
	Distance Number `cfg:"min=0"`
}

// Wander walks to one random place nearby.
type Wander struct {
	// Radius is in tiles.
	Radius Number `cfg:"min=0"`
	Gait
	// Salt names the node's random stream. 0 derives it from the node's place in the config.
	Salt uint64 `cfg:"salt"`
	// Around is the middle of the circle. Default: where the agent stands.
	Around Target `cfg:"optional"`
}

// Patrol walks a route once round. Entered again, it resumes at the waypoint it was heading for.
type Patrol struct {
	// Points are the waypoints. A single Route variable stands for all of its points.
	Points []Target `cfg:"also=route"`
	Gait
	// Tolerance is how near a waypoint is near enough; at least 0.01.
	Tolerance float32 `cfg:"min=0"`
}

// MoveStraight goes along a straight line, and hits what is on it. It fails at a wall. It serves shots, charges and dashes.
type MoveStraight struct {
	// Toward is a target to head for, as it stands on entry. Default: the way that the agent faces.
	Toward Target `cfg:"optional"`
	Gait
	// Distance is how far it goes. Default: as far as Toward, or without that until it is stopped.
	Distance Number `cfg:"optional,min=0"`
	// Hits says which actors it hits. Default: any if it has OnHit or MaxHits, and otherwise none.
	Hits *Filter
	// MaxHits is the number of hits after which it succeeds. Default 1, and -1 is no limit.
	MaxHits Number `cfg:"optional"`
	// OnHit is issued at each actor that is hit.
	OnHit Effect `cfg:"optional"`
}

// Face turns toward a target.
type Face struct {
	Target Target
	// Hold keeps facing it, while moving too, until the node is aborted.
	Hold bool
	// Wait lasts until an agent with a turnRate faces the target. It is on by default, except where a task must be instant.
	Wait *bool
}

// NavGraph is a network of authored waypoints.
type NavGraph struct {
	Name        string
	ID          int
	Description string
	Nodes       []NavNode
}

// NavNode is a waypoint, which queries find by its tags. Links go both ways.
type NavNode struct {
	Name  string `cfg:"need"`
	At    Point  `cfg:"short"`
	Links []string
	Tags  []string `cfg:"ref=tag"`
}

func moveKinds() []*kinds.Kind {
	return []*kinds.Kind{
		kinds.Node[MoveTo]().Lasting(),
		kinds.Node[MoveAway]().Lasting(),
		kinds.Node[Wander]().Lasting(),
		kinds.Node[Patrol]().Lasting(),
		kinds.Node[MoveStraight]().Lasting(),
		kinds.Node[Face]().LastingIf("hold"),
	}
}

func (MoveTo) task()       {}
func (MoveAway) task()     {}
func (Wander) task()       {}
func (Patrol) task()       {}
func (MoveStraight) task() {}
func (Face) task()         {}
