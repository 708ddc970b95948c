package defs

import "github.com/throng/throng/internal/config/kinds"

// Value is what a variable or a binding takes: a Number, a Target, a Route or a Text.
type Value interface{ value() }

// Target is an actor or a place. An omitted target is Self.
type Target interface {
	Value
	target()
}

// Self is the agent; in an effect, its source.
type Self struct{}

// BoundGoalActor is the actor of the goal, where it really is.
type BoundGoalActor struct{}

// BoundGoalLocation is where the goal was last sensed.
type BoundGoalLocation struct{}

// EffectTarget is what an effect acts on: `target` in its expressions.
type EffectTarget struct{}

// EventSource is the sender of the event being heard.
type EventSource struct{}

// It is the candidate that a query or a count is testing.
type It struct{}

// Point is a fixed place: [x, y], or [x, y, floor].
type Point struct {
	X, Y  float32
	Floor int `cfg:"min=0,max=255"`
}

// Var reads the nearest binding of that name, else the agent's blackboard. A key of the form
// team.Name reads the team's blackboard.
type Var struct {
	VarKey string `cfg:"need"`
}

// RuntimeQuery is the first actor that a query finds.
type RuntimeQuery struct {
	Query Query `cfg:"need"`
}

// Position is where a target is now, as a place.
type Position struct {
	Of Target `cfg:"also=target"`
}

// Holder is the member of the agent's team who holds a role.
type Holder struct {
	Tag string `cfg:"need,ref=role"`
}

// Carrier is the actor that carries a target.
type Carrier struct {
	Of Target `cfg:"actor,also=target"`
}

// TeamCentroid is the mean position of the living members of the agent's team.
type TeamCentroid struct{}

// Route is a list of waypoints.
type Route []Point

// Text is a fixed text, of at most 256 bytes: 'loud' in an expression.
type Text string

// Float marks a value as a number.
type Float struct{ Value Number }

// ActorOrLocation marks a value as an actor or a place.
type ActorOrLocation struct{ Selector Target }

// Binding gives a name a value.
type Binding struct {
	VarKey string `cfg:"need"`
	Value  Value
}

func targetKinds() []*kinds.Kind {
	return []*kinds.Kind{
		kinds.Node[Self]().Gives(kinds.Actor).Word("self"),
		kinds.Node[BoundGoalActor]().Gives(kinds.Actor).Word("target", "goal.actor", "BoundGoalActor"),
		kinds.Node[BoundGoalLocation]().Gives(kinds.Place).Word("goal", "goal.position", "BoundGoalLocation"),
		kinds.Node[EffectTarget]().Gives(kinds.Actor).Word("target", "EffectTarget"),
		kinds.Node[EventSource]("EventSource", "EventSourcePosition").Gives(kinds.Actor).Word("source", "EventSource"),
		kinds.Node[It]().Gives(kinds.Actor).Word("it"),
		kinds.Node[Point]().Gives(kinds.Place),
		kinds.Node[RuntimeQuery]("RuntimeQuery", "ActorFromQuery").Gives(kinds.Actor),
		kinds.Node[Position]().Gives(kinds.Place).Call("position(a)"),
		kinds.Node[Holder]().Gives(kinds.Actor).Call("holder('Tag')"),
		kinds.Node[Carrier]().Gives(kinds.Actor).Call("carrier(a)"),
		kinds.Node[TeamCentroid]().Gives(kinds.Place).Word("team.centroid"),
		kinds.Node[ActorName]("ActorName.name").Gives(kinds.Actor),
	}
}

func (Self) target()              {}
func (BoundGoalActor) target()    {}
func (BoundGoalLocation) target() {}
func (EffectTarget) target()      {}
func (EventSource) target()       {}
func (It) target()                {}
func (Point) target()             {}
func (Var) target()               {}
func (RuntimeQuery) target()      {}
func (Position) target()          {}
func (Holder) target()            {}
func (Carrier) target()           {}
func (TeamCentroid) target()      {}
func (Expr) target()              {}

func (Self) value()              {}
func (BoundGoalActor) value()    {}
func (BoundGoalLocation) value() {}
func (EffectTarget) value()      {}
func (EventSource) value()       {}
func (It) value()                {}
func (Point) value()             {}
func (RuntimeQuery) value()      {}
func (Position) value()          {}
func (Holder) value()            {}
func (Carrier) value()           {}
func (TeamCentroid) value()      {}
func (Route) value()             {}
func (Float) value()             {}
func (ActorOrLocation) value()   {}
func (Text) value()              {}
