package native

import (
	"github.com/throng/throng/components"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/engine/eval"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/state"
	"github.com/throng/throng/internal/save/wire"
)

// Write is a change that an action makes to its agent.
type Write struct {
	Row uint8
	Op  WriteOp
	// Name is the variable or the state.
	Name, Machine string
	Value         components.Value
}

// WriteOp is what a Write does. Recordings store these numbers: only add to the end.
type WriteOp uint8

// The ops.
const (
	SetVar WriteOp = iota
	Despawn
	ForceState
)

// Fits reports whether a variable, which may be nil, can take a value from the game.
func Fits(v *program.Var, value components.Value) bool {
	if v == nil {
		return false
	}
	if n, ok := value.Number(); ok {
		return v.Type == defs.NumberVar && fmath.Finite(n)
	}
	if id, ok := value.TextID(); ok {
		return v.Type == defs.TextVar && fmath.IsTextID(id)
	}
	if p, ok := value.Place(); ok {
		return v.Type == defs.PlaceVar && fmath.Finite(p.X) && fmath.Finite(p.Y)
	}
	return v.Type == defs.ActorVar || !value.IsSet()
}

// Write makes a change, and reports false for one that cannot be made.
func (k *Call) Write(w Write) bool {
	c, actor := k.C, k.C.ID(w.Row)
	switch w.Op {
	case SetVar:
		v := eval.BlackboardOf(c.W.Program, w.Name)
		if !Fits(v.Var, w.Value) {
			return false
		}
		v.Write(c, w.Row, w.Value)
	case Despawn:
		c.Out.Commands.Add(actor, state.Command{Op: state.Destroy, Target: actor})
	case ForceState:
		if !k.hasState(w.Machine, w.Name) {
			return false
		}
		c.Out.Commands.Add(actor, state.Command{Op: state.ForceState, Target: actor, Index: c.W.Program.Labels.Find(w.Name), Word: uint32(c.W.Program.Labels.Find(w.Machine))})
	default:
		return false
	}
	if c.W.Host.Tape.Keeps() {
		k.writes = append(k.writes, w)
	}
	return true
}

func (w *Write) code(c *wire.Coder) {
	wire.Int(c, &w.Op)
	c.String(&w.Name)
	c.String(&w.Machine)
	c.Value(&w.Value)
}
