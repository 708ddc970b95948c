package native

import (
	"reflect"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/engine/eval"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/task"
)

// How a tick of an action, or the action itself, has ended.
const (
	Ongoing = iota
	Success
	Failure
	Halted
)

// Phase is Go code for some rows, with a state and an outcome for each.
type Phase[S any, O ~uint8] func(k *Call, states []S, outcomes []O)

// Steps is the code of an action. Any of it may be nil.
type Steps[S any, O ~uint8] struct {
	Start, Tick, End Phase[S, O]
	// Singly takes one agent through all its phases before the next, so that the order of calls does
	// not show where batches divide.
	Singly bool
}

// action is one use of an action in a config.
type action[S any, O ~uint8] struct {
	Steps[S, O]
	layout
	site    *site
	key     *eval.ScratchKey
	columns []program.WordID
}

// desk is a worker's scratch for an action.
type desk[S any, O ~uint8] struct {
	cell     cell[S]
	states   [batch.Size]S
	outcomes [batch.Size]O
	// byRow is the outcomes by row, and not by place in a call.
	byRow [batch.Size]O
	some  batch.List
	// replayed is the outcomes that a tape has given.
	replayed [batch.Size]O
}

// Action makes an action.
func Action[S any, O ~uint8](name string, steps Steps[S, O]) Node {
	l, fault := layoutOf(reflect.TypeFor[S]())
	key := new(eval.ScratchKey)
	return Node{name: name, fault: fault, add: func(n Node, r *Registry) {
		r.Names.Actions, r.Shapes[name] = append(r.Names.Actions, name), l.shape
		r.Actions[name] = func(b *task.Builder, def defs.Action) *task.Node {
			return (&action[S, O]{Steps: steps, layout: l, key: key}).build(b, n, def)
		}
	}}
}

func (a *action[S, O]) build(b *task.Builder, n Node, def defs.Action) *task.Node {
	a.site = n.site(b.Builder, def.Args)
	for range a.used {
		a.columns = append(a.columns, b.WordSlot())
	}
	// Only the engine's own goroutine can add a column as it is first written.
	if n.parallel {
		for _, name := range b.Vars.List {
			b.Writable(name)
		}
	}
	node := b.Lasting(a.run, a.halt)
	a.site.tree = b
	a.site.salt = fmath.Fold(a.site.salt, fmath.HashString(b.Behavior+"/"+b.Columns.Flags.All[node.Flag].Name))
	return node
}

func (a *action[S, O]) run(c *eval.Context, sel, fresh batch.Mask) (ok, failed batch.Mask) {
	k, d := a.site.open(c, sel), eval.ScratchOf[desk[S, O]](c, a.key)
	for _, id := range a.columns {
		batch.FillWords(fresh, c.Words(id), 0)
	}
	for rest := sel.Rows(&k.list); len(rest) > 0; {
		rows := rest
		if a.Singly {
			rows = rest[:1]
		}
		rest = rest[len(rows):]
		starting := d.some[:0]
		for _, i := range rows {
			d.byRow[i] = Ongoing
			if fresh.Has(i) {
				starting = append(starting, i)
			}
		}
		a.callTaped(k, d, a.Start, startPhase, starting)
		a.callTaped(k, d, a.Tick, tickPhase, rows)
		ending := d.some[:0]
		for place, i := range rows {
			switch {
			case a.Tick == nil || d.outcomes[place] == Success:
				ok.Set(i)
				ending, d.byRow[i] = append(ending, i), Success
			case d.outcomes[place] != Ongoing:
				failed.Set(i)
				ending, d.byRow[i] = append(ending, i), Failure
			}
		}
		a.callTaped(k, d, a.End, endPhase, ending)
	}
	return ok, failed
}

func (a *action[S, O]) halt(c *eval.Context, sel batch.Mask) {
	if a.End == nil {
		return
	}
	k, d := a.site.open(c, sel), eval.ScratchOf[desk[S, O]](c, a.key)
	rows := sel.Rows(&k.list)
	for _, i := range rows {
		d.byRow[i] = Halted
	}
	a.callTaped(k, d, a.End, endPhase, rows)
}

// call gives a phase copies of the states of some rows, and stores them afterwards.
func (a *action[S, O]) call(k *Call, d *desk[S, O], phase Phase[S, O], rows []uint8) {
	if phase == nil || len(rows) == 0 {
		return
	}
	n, words := len(rows), d.cell.words(len(a.columns))
	for place, i := range rows {
		for w, id := range a.columns {
			words[w] = k.C.Words(id)[i]
		}
		d.states[place], d.outcomes[place] = d.cell.state, d.byRow[i]
	}
	k.serve(rows)
	phase(k, d.states[:n:n], d.outcomes[:n:n])
	for place, i := range rows {
		d.cell.state = d.states[place]
		for w, id := range a.columns {
			k.C.Words(id)[i] = words[w] & a.used[w]
		}
	}
}
