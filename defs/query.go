package defs

// Query finds actors in space. It never finds the agent that asks.
type Query interface{ query() }

// SphereScan finds the actors whose edge is within a radius of the edge of an actor, or of a place.
type SphereScan struct {
	Center Target
	Shape  SphereQuery `cfg:"spread"`
}

// SphereQuery is a circle and a filter.
type SphereQuery struct {
	// Radius is in tiles.
	Radius Number `cfg:"min=0"`
	Filter
}

// ConeScan finds the actors in a field of view.
type ConeScan struct {
	Origin    Target
	Direction ActorForward
	Shape     ConeQuery `cfg:"spread"`
}

// ActorForward is the way an actor faces.
type ActorForward struct {
	Actor Target `cfg:"actor"`
}

// ConeQuery is a cone and a filter.
type ConeQuery struct {
	// Angle is half the width of the cone.
	Angle float32 `cfg:"min=0,max=180"`
	// Range is in tiles.
	Range Number `cfg:"min=0"`
	Filter
}

// Filter says which actors a query keeps, and in what order.
type Filter struct {
	// RequiredTags leaves out the actors whose tags do not match.
	RequiredTags TagQuery
	SortBy       SortPolicy
	// MaxResults applies after every filter. 0 is as many as fit.
	MaxResults int `cfg:"min=0"`
	// Relation goes by the stance between teams. An actor with no team passes only Any.
	Relation Relation
	// RequireLineOfSight leaves out actors behind a wall. It is on by default for a ConeScan and for the query of WithTargets.
	RequireLineOfSight *bool
	// IncludeDead finds the dead too. So does asking for the dead tag, in RequiredTags or in Where.
	IncludeDead bool
	// StrengthStat is what Strongest sorts by, and the magnitude of the goals.
	StrengthStat string `cfg:"ref=stat"`
	// Unclaimed leaves out actors whose claim slots are all taken by others.
	Unclaimed bool
	// Reachable leaves out actors that no path leads to from the agent, by its own terrain, links and doors.
	Reachable bool
	// Where filters by a condition on the candidate, It.
	Where Condition `cfg:"optional,it"`
	// Score ranks the candidates, highest first, in place of SortBy.
	Score Number `cfg:"optional,it"`
}

// SortPolicy orders the results of a query.
type SortPolicy uint8

// The orders. Ties go to the actor spawned first.
const (
	Nearest SortPolicy = iota
	Strongest
	MostRecent
)

// Relation filters by the stance between teams. An actor with no team is neither enemy, neutral nor ally.
type Relation uint8

// The relations.
const (
	Anyone Relation = iota
	Enemy
	Ally
	Neutral
)

func (SphereScan) query() {}
func (ConeScan) query()   {}
