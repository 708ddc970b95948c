package components

import (
	"math"

	"github.com/throng/throng/ecs"
	"github.com/throng/throng/grid"
)

// Value is the content of a variable: a number, an actor, a place or a text. The zero Value is unset.
type Value struct {
	kind uint8
	// floor is one more than that of a place, or 0 if none has been given.
	floor uint16
	actor ecs.Entity
	at    grid.Point // a number is the sum of X and Y, of which X is the nearest float32; the bits of the id of a text are in X
}

const (
	number = iota + 1
	actor
	place
	text
)

// NumberValue holds a number.
func NumberValue(n float32) Value { return Value{kind: number, at: grid.Point{X: n}} }

// Float64Value holds a number to 48 bits, which is enough for any time. A variable keeps that many only if the
// config uses it with `time`.
func Float64Value(n float64) Value {
	high := float32(n)
	return Value{kind: number, at: grid.Point{X: high, Y: float32(n-float64(high)) + 0}}
}

// ActorValue holds an actor. It is unset for the null actor.
func ActorValue(a ecs.Entity) Value {
	if a == 0 {
		return Value{}
	}
	return Value{kind: actor, actor: a}
}

// PlaceValue holds a place.
func PlaceValue(p grid.Point) Value { return Value{kind: place, at: p} }

// On is a place with its floor, which an engine whose map has several must be told. Any other value stays as it is.
func (v Value) On(floor int) Value {
	if floor < 0 || floor > grid.MaxFloors {
		floor = grid.MaxFloors // which no map has
	}
	if v.kind == place {
		v.floor = uint16(floor + 1)
	}
	return v
}

// Floor is that of the place that v holds, or else 0.
func (v Value) Floor() int { return max(int(v.floor)-1, 0) }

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

// Float64 is Number with all the bits that v holds. Read times with it.
func (v Value) Float64() (float64, bool) {
	if v.kind != number {
		return 0, false
	}
	return float64(v.at.X) + float64(v.at.Y), true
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
