package defs

import "github.com/throng/throng/internal/config/kinds"

// SecondsSinceStart is the time since tick 0.
type SecondsSinceStart struct{}

// Remainder is what is left of A after dividing it by B. It has the sign of B, and is 0 if B is.
type Remainder struct{ A, B Number }

// Floor is the greatest whole number that is not above a number.
type Floor struct{ Value Number }

// Sqrt is the square root of a number, or 0 for a negative one.
type Sqrt struct{ Value Number }

// PlaceX is the x of a target, or 0 if it is missing.
type PlaceX struct{ Of Target }

// PlaceY is the y of a target, or 0 if it is missing.
type PlaceY struct{ Of Target }

// FloorOf is the floor of a target, or 0 if it is missing.
type FloorOf struct{ Of Target }

func measureKinds() []*kinds.Kind {
	return []*kinds.Kind{
		kinds.Node[SecondsSinceStart]().Word("time"),
		kinds.Node[Remainder](),
		kinds.Node[Floor]().Call("floor(x)"),
		kinds.Node[Sqrt]().Call("sqrt(x)"),
		kinds.Node[PlaceX]().Call("x(a)"),
		kinds.Node[PlaceY]().Call("y(a)"),
		kinds.Node[FloorOf]().Call("floorOf(a)"),
	}
}

func (SecondsSinceStart) number() {}
func (SecondsSinceStart) value()  {}
func (Remainder) number()         {}
func (Remainder) value()          {}
func (Floor) number()             {}
func (Floor) value()              {}
func (Sqrt) number()              {}
func (Sqrt) value()               {}
func (PlaceX) number()            {}
func (PlaceX) value()             {}
func (PlaceY) number()            {}
func (PlaceY) value()             {}
func (FloorOf) number()           {}
func (FloorOf) value()            {}
