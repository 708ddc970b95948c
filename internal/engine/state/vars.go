package state

import (
	"math"

	"github.com/throng/throng/components"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/ecs"
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/engine/program"
)

// Var reads a variable of the actor's own. A route reads as its number of points.
func (r Row) Var(v *program.Var) components.Value {
	switch {
	case !r.Flag(v.Set):
		return components.Value{}
	case v.IsTimed():
		return WideValue(fmath.Wide{High: r.Float(v.X), Low: r.Float(v.Y)})
	case v.Type == defs.NumberVar:
		return components.NumberValue(r.Float(v.X))
	case v.Type == defs.TextVar:
		return components.TextValue(math.Float32bits(r.Float(v.X)))
	case v.Type == defs.ActorVar:
		return components.ActorValue(ecs.Entity(r.Word(v.Word)))
	case v.Type == defs.PlaceVar:
		return components.PlaceValue(r.Point(v.X))
	}
	return components.NumberValue(float32(len(r.List(v.Word)) / 2))
}

// Scalar is a number, or the id of a text as a column holds it. It is 0 for any other value.
func Scalar(value components.Value) float32 {
	if id, isText := value.TextID(); isText {
		return math.Float32frombits(id)
	}
	n, _ := value.Number()
	return n
}

// WideValue holds a timed number.
func WideValue(w fmath.Wide) components.Value { return components.Float64Value(w.Float64()) }

// WideOf is the number in a value, or 0.
func WideOf(value components.Value) fmath.Wide {
	n, _ := value.Float64()
	return fmath.Widen(n)
}

// kept is a value as a variable keeps it: a number that is not timed is rounded to a float32.
func kept(v *program.Var, value components.Value) components.Value {
	if n, isNumber := value.Number(); isNumber && !v.IsTimed() {
		return components.NumberValue(n)
	}
	return value
}

// PutVar writes a value of the variable's type, or unsets it, and tells nobody. A route can only be unset.
func (r Row) PutVar(v *program.Var, value components.Value) {
	if !value.IsSet() && !r.Flag(v.Set) {
		return
	}
	r.SetFlag(v.Set, value.IsSet())
	switch v.Type {
	case defs.NumberVar, defs.TextVar:
		r.SetFloat(v.X, Scalar(value))
		if v.IsTimed() {
			r.SetFloat(v.Y, WideOf(value).Low)
		}
	case defs.ActorVar:
		a, _ := value.Actor()
		r.SetWord(v.Word, uint32(a))
	case defs.PlaceVar:
		p, _ := value.Place()
		r.SetPoint(v.X, p)
	case defs.RouteVar:
		list := r.EditList(v.Word)
		*list = (*list)[:0]
	}
}

// SetVar is PutVar that reports a change, if the host is watching the variable.
func (r Row) SetVar(out *Outbox, v *program.Var, value components.Value) {
	if r.Table.W.Watching(v) && r.Var(v) != kept(v, value) {
		out.varChanged(r.ID(), v, value)
	}
	r.PutVar(v, value)
}

// SetRoute writes a route variable.
func (r Row) SetRoute(out *Outbox, v *program.Var, points []grid.Point) {
	list := r.EditList(v.Word)
	same := r.Flag(v.Set) && len(*list) == 2*len(points)
	for i := 0; same && i < len(points); i++ {
		same = PointAt(*list, i) == points[i]
	}
	if same {
		return
	}
	*list = (*list)[:0]
	for _, p := range points {
		*list = AppendPoint(*list, p)
	}
	r.SetFlag(v.Set, true)
	if r.Table.W.Watching(v) {
		out.varChanged(r.ID(), v, r.Var(v))
	}
}

func (o *Outbox) varChanged(actor ecs.Entity, v *program.Var, value components.Value) {
	e := Event{Kind: VarChanged, Label: v.Label}
	if v.Type != defs.TextVar {
		e.Carry(value)
	}
	o.Events.Add(actor, e)
}
