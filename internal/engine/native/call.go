package native

import (
	"slices"

	"github.com/throng/throng/components"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/config/resolve"
	"github.com/throng/throng/internal/engine/eval"
	"github.com/throng/throng/internal/engine/state"
	"github.com/throng/throng/internal/engine/task"
	"github.com/throng/throng/internal/save/wire"
)

// site is one use of a node in a config.
type site struct {
	name string
	args []eval.Operand
	salt uint64
	// tree is the behavior that an action is in. It is nil for a condition or a number.
	tree *task.Builder
}

func (n Node) site(b *eval.Builder, args []defs.Value) *site {
	// What Go code reads cannot be known, and may be the goal.
	b.Needs.Serial, b.UsesGoal = b.Needs.Serial || !n.parallel, true
	s := &site{name: n.name, salt: fmath.HashString(n.name)}
	for _, arg := range args {
		s.args = append(s.args, b.Operand(arg))
		s.salt = fmath.Fold(s.salt, fmath.HashString(resolve.Format(arg)))
	}
	return s
}

// Call is a worker's call of Go code. A worker has one: arguments are worked out before it opens,
// and Go code cannot run the engine.
type Call struct {
	C *eval.Context
	// Rows are those that the Go code is given, and Last the one that it took last.
	Rows []uint8
	Last uint8

	site *site
	args []eval.Values
	// stack holds the arguments of the calls that are waiting for a later argument.
	stack    []eval.Values
	draws    batch.Words
	list     batch.List
	verdicts [batch.Size]bool
	numbers  batch.Floats

	// The rest is for the tape: verdicts by row, the writes of the phase being called, and coders of answers.
	verdictOf      [batch.Size]bool
	writes         []Write
	reader, writer wire.Coder
}

var callKey eval.ScratchKey

// open works out the arguments, and readies the worker's Call.
func (s *site) open(c *eval.Context, sel batch.Mask) *Call {
	k := eval.ScratchOf[Call](c, &callKey)
	base := len(k.stack)
	for n := range s.args {
		values := s.argument(c, sel, &s.args[n])
		k.stack = append(k.stack, values)
	}
	k.C, k.site, k.args, k.stack = c, s, k.stack[base:], k.stack[:base]
	batch.FillWords(sel, &k.draws, 0)
	return k
}

func (s *site) argument(c *eval.Context, sel batch.Mask, o *eval.Operand) eval.Values {
	if o.Type == defs.RouteVar {
		count := c.NewFloats()
		batch.FillFloats(sel, count, float32(len(c.W.Program.Routes[o.Route])))
		return eval.Values{Ref: state.Ref{X: count, OK: sel}, Type: defs.NumberVar}
	}
	v := o.Eval(c, sel)
	if s.tree != nil {
		// A register may be the very column of a variable that the action goes on to write.
		v.X, v.Y, v.IDs = copied(v.X, c.NewFloats()), copied(v.Y, c.NewFloats()), copied(v.IDs, c.NewWords())
	}
	return v
}

func copied[T any](from, to *T) *T {
	if from == nil {
		return nil
	}
	*to = *from
	return to
}

// serve gives the Go code some rows, of which there must be one at least.
func (k *Call) serve(rows []uint8) { k.Rows, k.Last = rows, rows[0] }

// Name is the name of the node.
func (k *Call) Name() string { return k.site.name }

// Acting reports whether the node is an action.
func (k *Call) Acting() bool { return k.site.tree != nil }

// Args is the number of arguments.
func (k *Call) Args() int { return len(k.args) }

// Arg is a row's nth argument, unset if there is none.
func (k *Call) Arg(i uint8, n int) components.Value {
	if n < 0 || n >= len(k.args) {
		return components.Value{}
	}
	return k.args[n].Value(i)
}

// Random is a row's next draw in [0, 1).
func (k *Call) Random(i uint8) float32 {
	k.draws[i]++
	return k.C.Random(k.site.salt, i, k.draws[i]-1)
}

// hasState reports whether the action's behavior has a machine of a name, or for "" any, with a state.
func (k *Call) hasState(machine, state string) bool {
	return slices.ContainsFunc(k.site.tree.Machines, func(m *task.Machine) bool {
		return (machine == "" || machine == m.Def.Name) &&
			slices.ContainsFunc(m.Def.States, func(s defs.State) bool { return s.Name == state })
	})
}
