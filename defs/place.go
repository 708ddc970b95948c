package defs

import "github.com/throng/throng/internal/config/kinds"

// Coordinates is the place at two computed numbers: [x, y] or [x, y, floor] in an expression.
type Coordinates struct {
	X, Y Number
	// Floor is by default that of the place whose x or y they read, or else 0.
	Floor Number `cfg:"optional"`
}

// PlaceSum adds two places, as vectors, or subtracts B from A.
type PlaceSum struct {
	A, B     Target
	Subtract bool
}

// ScaledPlace multiplies a place, as a vector, by a number, or divides it.
type ScaledPlace struct {
	Of     Target
	By     Number
	Divide bool
}

// Toward is the place at a distance from one target, in the direction of another. A negative distance leads away.
type Toward struct {
	From, To Target
	Distance Number
}

// Ahead is a place as an actor sees it. Right is 90 degrees on from its facing.
type Ahead struct {
	Of             Target `cfg:"actor"`
	Forward, Right Number
}

// Velocity is how an actor moved on the last tick, as a vector in tiles per second. A teleport does not count.
type Velocity struct {
	Of Target `cfg:"actor"`
}

// Intercept is where a shot that leaves the agent at a speed would meet an actor that keeps its velocity. If
// none can, it is where the actor is.
type Intercept struct {
	Of    Target `cfg:"actor"`
	Speed Number `cfg:"min=0"`
}

// BestPlace is the best of the tile centres round a place that the agent can reach. Ties go to the one nearer
// to that place, and then in reading order. A task works it out once, on entry.
type BestPlace struct {
	// Radius is at most 32 times the spacing.
	Radius Number `cfg:"need,min=0"`
	// Around is the middle of the search.
	Around    Target
	MinRadius Number `cfg:"min=0"`
	// Spacing tries only every nth tile across and down, counted from the middle. Default 1.
	Spacing int `cfg:"min=0,max=128"`
	// Where filters by a condition on the candidate, It.
	Where Condition `cfg:"it"`
	// Score ranks the candidates, highest first.
	Score Number `cfg:"it"`
}

func placeKinds() []*kinds.Kind {
	return []*kinds.Kind{
		kinds.Node[Coordinates]().Gives(kinds.Place),
		kinds.Node[PlaceSum]().Gives(kinds.Place),
		kinds.Node[ScaledPlace]().Gives(kinds.Place),
		kinds.Node[Toward]().Gives(kinds.Place).Call("toward(a, b, distance)"),
		kinds.Node[Ahead]().Gives(kinds.Place).Call("ahead(a, forward, right)"),
		kinds.Node[Velocity]().Gives(kinds.Place).Call("velocity(a)"),
		kinds.Node[Intercept]().Gives(kinds.Place).Call("intercept(a, speed)"),
		kinds.Node[GoalPlaceSum]().Gives(kinds.Place).Call("sum('Goal', value, where)"),
		kinds.Node[GoalPlaceMean]().Gives(kinds.Place).Call("mean('Goal', value, where)"),
		kinds.Node[BestPlace]().Gives(kinds.Place),
	}
}

func (Coordinates) target() {}
func (Coordinates) value()  {}
func (PlaceSum) target()    {}
func (PlaceSum) value()     {}
func (ScaledPlace) target() {}
func (ScaledPlace) value()  {}
func (Toward) target()      {}
func (Toward) value()       {}
func (Ahead) target()       {}
func (Ahead) value()        {}
func (BestPlace) target()   {}
func (BestPlace) value()    {}
func (Velocity) target()    {}
func (Velocity) value()     {}
func (Intercept) target()   {}
func (Intercept) value()    {}
