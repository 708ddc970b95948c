package expression

import (
	"math"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/config/source"
)

// overflow is the least number that rounds to an infinite float32.
const overflow = 0x1.ffffffp127

func (l *lowering) term(n node) Term {
	if n == nil || l.steps < 0 {
		return nil
	}
	l.steps--
	l.depth++
	defer func() { l.depth-- }()
	if l.steps < 0 || l.depth > source.MaxDepth {
		l.steps = -1
		return l.fail("it nests deeper than the limit of %d levels, or repeats itself too often", source.MaxDepth)
	}
	switch n := n.(type) {
	case numeral:
		if n.value >= overflow {
			return l.fail("%g is too large a number", n.value)
		}
		return defs.Const(n.value)
	case boolean:
		return defs.Bool(n)
	case word, access:
		return l.name(n)
	case prefix:
		return l.unary(n)
	case infix:
		return l.binary(n)
	case ternary:
		return defs.Choose{Condition: l.condition(n.condition), Then: l.number(n.then), Else: l.number(n.otherwise)}
	case invocation:
		return l.call(n)
	case array:
		return l.array(n)
	case quoted:
		return defs.Text(n)
	}
	return l.fail("this is not something that an expression can hold")
}

func (l *lowering) number(n node) defs.Number { return l.asNumber(l.term(n)) }

func (l *lowering) asNumber(t Term) defs.Number {
	switch t := t.(type) {
	case nil:
		return nil
	case defs.Number:
		return t
	case defs.Bool:
		if t {
			return defs.Const(1)
		}
		return defs.Const(0)
	case defs.Condition:
		return defs.Choose{Condition: t, Then: defs.Const(1), Else: defs.Const(0)}
	}
	l.fail("want a number, but %s is %s", Format(t), sortOf(t))
	return nil
}

func (l *lowering) condition(n node) defs.Condition {
	switch t := l.term(n).(type) {
	case nil:
	case defs.Condition:
		return t
	case defs.Var:
		if holds, known := l.TypeOf(t.VarKey); !known || holds != defs.NumberVar {
			return defs.TargetIsValid{Target: t}
		}
		return defs.Compare{A: t, Op: defs.Neq, B: defs.Const(0)}
	case defs.Number:
		return defs.Compare{A: t, Op: defs.Neq, B: defs.Const(0)}
	case defs.Text, defs.TerrainAt:
		l.fail("want a condition, but %s is %s", Format(t), sortOf(t))
	default:
		l.fail("want a condition, but %s is an actor or a place; exists() tests one", Format(t))
	}
	return nil
}

func (l *lowering) target(n node) defs.Target { return l.asTarget(l.term(n)) }

func (l *lowering) asTarget(t Term) defs.Target {
	if guess := l.guessPlace(t); guess != nil {
		return guess
	}
	target, ok := t.(defs.Target)
	if !ok && t != nil && !l.failed {
		l.fail("want an actor or a place, not %s", Format(t))
	}
	return target
}

func (l *lowering) value(n node) defs.Value { return l.asValue(l.term(n)) }

func (l *lowering) asValue(t Term) defs.Value {
	if value, ok := t.(defs.Value); ok {
		return value
	}
	if number := l.asNumber(t); number != nil {
		return number
	}
	return nil
}

// array is a point, or a list of points.
func (l *lowering) array(n array) Term {
	var route defs.Route
	var numbers []float32
	var items []Term
	for _, item := range n {
		items = append(items, l.term(item))
		switch t := items[len(items)-1].(type) {
		case nil:
			return nil
		case defs.Point:
			route = append(route, t)
		case defs.Const:
			numbers = append(numbers, float32(t))
		}
	}
	switch len(n) {
	case len(route):
		return route
	case len(numbers):
		if len(numbers) == 2 {
			return defs.Point{X: numbers[0], Y: numbers[1]}
		}
		if len(numbers) == 3 && numbers[2] == float32(uint8(fmath.Clamp(numbers[2], 0, math.MaxUint8))) {
			return defs.Point{X: numbers[0], Y: numbers[1], Floor: int(numbers[2])}
		}
	}
	if len(items) == 3 && len(route) == 0 {
		return defs.Coordinates{X: l.asNumber(items[0]), Y: l.asNumber(items[1]), Floor: l.asNumber(items[2])}
	}
	if len(items) == 2 && len(route) == 0 {
		return defs.Coordinates{X: l.asNumber(items[0]), Y: l.asNumber(items[1])}
	}
	return l.fail("a point is two numbers, [x, y], or three, [x, y, floor], and a route is a list of points of plain numbers")
}
