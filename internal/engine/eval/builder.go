package eval

import (
	"fmt"
	"math"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/ecs"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/engine/program"
)

// Builder turns resolved definitions into nodes, and notes what they need of a table.
type Builder struct {
	*program.Program
	Needs *program.Needs
	Host  Host
	// Locals are the bindings in scope, the nearest last.
	Locals []Local
	// Named finds the actor for an ActorName.
	Named func(name string) ecs.Entity
	// UsesGoal is set when a node is built whose result depends on the behavior being considered.
	UsesGoal bool
	// AimsSweep is set while the direction is built of a move that starts to sweep on the same tick.
	AimsSweep bool

	asking Asking
	// entry is set while the target of a move is built.
	entry     *Entry
	constants map[uint32]*batch.Floats
}

// Host builds the nodes that the game registered.
type Host struct {
	Numbers    map[string]func(b *Builder, args []defs.Value) Number
	Conditions map[string]func(b *Builder, args []defs.Value) Condition
}

// Local is a binding. It is stored like a variable that is always set.
type Local struct {
	Name string
	Var  program.Var
	// Computed is set for a computed place. Walked is set by a move that walks to the binding.
	Computed bool
	Walked   *bool
	// HoldsGoal is set for the bound goal, or a place by it.
	HoldsGoal bool
}

// Local is the nearest binding of a name, or nil.
func (b *Builder) Local(name string) *Local {
	for n := len(b.Locals) - 1; n >= 0; n-- {
		if b.Locals[n].Name == name {
			return &b.Locals[n]
		}
	}
	return nil
}

// Splat is a register that holds one value in every row. It must not be written.
func (b *Builder) Splat(v float32) *batch.Floats {
	register := b.constants[math.Float32bits(v)]
	if register == nil {
		if b.constants == nil {
			b.constants = map[uint32]*batch.Floats{}
		}
		register = new(batch.Floats)
		batch.FillFloats(batch.FirstN(batch.Size), register, v)
		b.constants[math.Float32bits(v)] = register
	}
	return register
}

// goalType looks up a goal type to read. If teams share it, the agent needs room for it even with
// no sense of its own.
func (b *Builder) goalType(name string) *program.GoalType {
	t := b.GoalTypes.Get(name)
	b.Needs.Counted = append(b.Needs.Counted, t)
	if t.Def.ShareWith == defs.ShareWithTeam {
		b.Needs.GoalTypes = append(b.Needs.GoalTypes, t)
	}
	return t
}

// Unknown stops the build at a kind of node that resolving should have rewritten or refused.
func Unknown[T any](def T) string { return fmt.Sprintf("throng: cannot compile a %T", def) }
