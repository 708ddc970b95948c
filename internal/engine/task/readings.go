package task

import (
	"slices"

	"github.com/throng/throng/defs"
)

// readings collects the values of the world that conditions read, each once.
type readings struct{ values []defs.Number }

func (r *readings) add(value defs.Number) {
	if v, ok := value.(defs.Var); ok && slices.Contains(r.values, defs.Number(v)) {
		return
	}
	r.values = append(r.values, value)
}

func (r *readings) condition(def defs.Condition) {
	switch d := def.(type) {
	case defs.Bool:
	case defs.And:
		for _, part := range d.Conditions {
			r.condition(part)
		}
	case defs.Or:
		r.condition(defs.And(d))
	case defs.Not:
		r.condition(d.Condition)
	case defs.Compare:
		r.numbers(d.A, d.B)
	default:
		r.add(defs.Choose{Condition: def, Then: defs.Const(1), Else: defs.Const(0)})
	}
}

func (r *readings) numbers(list ...defs.Number) {
	for _, def := range list {
		switch d := def.(type) {
		case defs.Const:
		case defs.Math:
			r.numbers(d.A, d.B)
		case defs.Clamp:
			r.numbers(d.Value, d.Min, d.Max)
		case defs.RandomRange:
			r.numbers(d.Min, d.Max)
		case defs.Choose:
			r.condition(d.Condition)
			r.numbers(d.Then, d.Else)
		default:
			r.add(def)
		}
	}
}
