package task

import (
	"slices"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/config/resolve"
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
	if resolve.Transparent(def) {
		r.operands(resolve.Operands(def))
	} else {
		r.add(defs.Choose{Condition: def, Then: defs.Const(1), Else: defs.Const(0)})
	}
}

func (r *readings) number(def defs.Number) {
	if resolve.Transparent(def) {
		r.operands(resolve.Operands(def))
	} else {
		r.add(def)
	}
}

func (r *readings) operands(list []resolve.Operand) {
	for _, operand := range list {
		switch {
		case operand.Number != nil:
			r.number(operand.Number)
		case operand.Condition != nil:
			r.condition(operand.Condition)
		default:
			panic("throng: a planner cannot see through to the target " + resolve.Format(operand.Target))
		}
	}
}
