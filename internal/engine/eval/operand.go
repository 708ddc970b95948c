package eval

import (
	"cmp"
	"math"

	"github.com/throng/throng/components"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/state"
)

// Operand is a value to store or to pass on: a number, an actor, a place or a route.
type Operand struct {
	Type defs.VarType
	// Route indexes the Program's routes.
	Route  uint32
	number Number
	// timed is set in place of number for a timed one.
	timed  wide
	target *Target
}

// Values is an evaluated operand. A number, or the id of a text, is in X. A timed number has its low part in Y.
type Values struct {
	state.Ref
	Type defs.VarType
}

// Operand builds an operand.
func (b *Builder) Operand(def defs.Value) Operand {
	switch d := def.(type) {
	case defs.Float:
		o := Operand{Type: defs.NumberVar}
		if v, ok := d.Value.(defs.Var); ok {
			o.Type = b.Variable(v.VarKey).Type
		}
		if o.Type == defs.NumberVar && b.Config.IsTimed(d.Value) {
			o.timed = b.wide(d.Value)
		} else {
			o.number = b.narrow(d.Value)
		}
		return o
	case defs.Text:
		return Operand{Type: defs.TextVar, number: b.Number(defs.Const(math.Float32frombits(fmath.TextID(string(d)))))}
	case defs.TerrainAt:
		return Operand{Type: defs.TextVar, number: b.terrainAt(d)}
	case defs.ActorOrLocation:
		o := Operand{Type: defs.PlaceVar, target: b.Target(d.Selector)}
		if o.target.IsActor() {
			o.Type = defs.ActorVar
		}
		return o
	case defs.Route:
		b.Routes = append(b.Routes, b.Points(d))
		return Operand{Type: defs.RouteVar, Route: uint32(len(b.Routes) - 1)}
	}
	panic(Unknown(def))
}

// OperandFor builds an operand for a variable. An actor given to a place variable gives its position.
func (b *Builder) OperandFor(v Variable, def defs.Value) Operand {
	o := b.Operand(def)
	o.Type = v.Type
	return o
}

// AvoidBodies has an operand that is a BestPlace give a body no place that another stands on, or is bound for.
func (o *Operand) AvoidBodies() { o.target.search.avoidsBodies = true }

// Eval evaluates an operand that is not a route.
func (o *Operand) Eval(c *Context, sel batch.Mask) Values {
	if o.Type == defs.TextVar {
		ids := o.number(c, sel)
		return Values{state.Ref{X: ids, OK: sel.AndNot(batch.Equal(sel, ids, &state.NoFloats))}, o.Type}
	}
	if o.number != nil {
		return Values{state.Ref{X: o.number(c, sel), OK: sel}, o.Type}
	}
	if o.timed != nil {
		times := o.timed(c, sel)
		return Values{state.Ref{X: times.high, Y: times.low, OK: sel}, o.Type}
	}
	return Values{o.target.Resolve(c, sel), o.Type}
}

// Value is the value of a row, unset if its target is missing.
func (v *Values) Value(i uint8) components.Value {
	switch {
	case !v.OK.Has(i):
		return components.Value{}
	case v.Type == defs.NumberVar && v.Y != nil:
		return state.WideValue(fmath.Wide{High: v.X[i], Low: v.Y[i]})
	case v.Type == defs.NumberVar:
		return components.NumberValue(v.X[i])
	case v.Type == defs.TextVar:
		return components.TextValue(math.Float32bits(v.X[i]))
	case v.Type == defs.ActorVar:
		return components.ActorValue(v.Actor(i))
	}
	return components.PlaceValue(v.At(i))
}

// Store copies the values that exist into the columns of a variable or a binding.
func (v *Values) Store(c *Context, to *program.Var) {
	if v.Type == defs.ActorVar {
		batch.CopyWords(v.OK, c.Words(to.Word), v.IDs)
		return
	}
	if to.Y != program.None {
		batch.CopyFloats(v.OK, c.Floats(to.Y), cmp.Or(v.Y, &state.NoFloats))
	}
	batch.CopyFloats(v.OK, c.Floats(to.X), v.X)
}

func (b *Builder) sameText(d defs.SameText) Condition {
	first, second := b.Operand(d.A), b.Operand(d.B)
	return func(c *Context, sel batch.Mask) batch.Mask {
		text := first.Eval(c, sel)
		return batch.Equal(text.OK, text.X, second.Eval(c, sel).X)
	}
}
