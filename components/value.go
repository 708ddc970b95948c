package components

import (
	"math"

	"github.com/throng/throng/ecs"
	"github.com/throng/throng/grid"
)

// Value is the content of a variable: a number, an actor, a place or a text. The zero Value is unset.
type Value struct {
	kind  uint8
	actor ecs.Entity
	at    grid.Point // a number is kept in X, and so are the bits of the id of a text
}

const (
	number = iota + 1
	actor
	place
	text
)

// NumberValue holds a number.
func NumberValue(n float32) Value { return Value{kind: number, at: grid.Point{X: n}} }

// ActorValue holds an actor. It is unset for the null actor.
func ActorValue(a ecs.Entity) Value {
	if a == 0 {
		return Value{}
	}
	return Value{kind: actor, actor: a}
}

// PlaceValue holds a place.
func PlaceValue(p grid.Point) Value { return Value{kind: place, at: p} }

// TextValue holds the id of a text.
func TextValue(id uint32) Value {
	return Value{kind: text, at: grid.Point{X: math.Float32frombits(id)}}
}

// IsSet reports whether v holds anything.
func (v Value) IsSet() bool { return v.kind != 0 }

// Number returns the number that v holds, or 0 and false.
func (v Value) Number() (float32, bool) {
	if v.kind != number {
		return 0, false
	}
	return v.at.X, true
}

// Actor returns the actor that v holds, or null and false.
func (v Value) Actor() (ecs.Entity, bool) { return v.actor, v.kind == actor }

// Place returns the place that v holds, or the origin and false.
func (v Value) Place() (grid.Point, bool) {
	if v.kind != place {
		return grid.Point{}, false
	}
	return v.at, true
}

// TextID returns the id of the text that v holds, or 0 and false.
func (v Value) TextID() (uint32, bool) {
	if v.kind != text {
		return 0, false
	}
	return math.Float32bits(v.at.X), true
}
