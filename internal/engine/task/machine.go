package task

import (
	"slices"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/engine/eval"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/state"
)

// Machine is a StateMachine node.
type Machine struct {
	Def  defs.StateMachine
	Node *Node

	states  []machineState
	initial uint32
	// current is the state's index, and forced one more than that of a state that the host asked for.
	current, forced   program.WordID
	succeeded, failed program.FlagID
}

type machineState struct {
	label                 int32
	onEnter, task, onExit *Node
	final                 bool
	// exits are the transitions from this state and from Any, in the config's order.
	exits []*transition
}

type transition struct {
	to      uint32
	fromAny bool
	when    eval.Condition
	event   program.FlagID
	after   defs.Outcome
}

func (b *Builder) machine(d defs.StateMachine) *Node {
	b.Labels.Add(d.Name) // a command names the machine by it
	m := &Machine{Def: d, current: b.WordSlot(), forced: b.WordSlot(), succeeded: b.note(), failed: b.note()}
	b.Machines = append(b.Machines, m)
	var tasks []defs.Task
	index := map[string]uint32{}
	for n, s := range d.States {
		tasks, index[s.Name] = append(tasks, s.OnEnter, s.Task, s.OnExit), uint32(n)
	}
	children := b.inTurn(tasks...)
	for n, s := range d.States {
		m.states = append(m.states, machineState{label: b.Labels.Add(s.Name), final: s.Final,
			onEnter: children[3*n], task: children[3*n+1], onExit: children[3*n+2]})
	}
	for _, def := range d.Transitions {
		t, asked := &transition{to: index[def.To], fromAny: def.From == defs.AnyState, event: program.None, after: def.After}, eval.Asking{Period: 1}
		if def.Event != "" {
			t.event, asked = b.heard(def.Event), eval.Asking{}
		}
		done := b.Ask(asked)
		t.when = b.Condition(def.When)
		done()
		for n := range m.states {
			if t.fromAny || d.States[n].Name == def.From {
				m.states[n].exits = append(m.states[n].exits, t)
			}
		}
	}
	m.initial = index[d.Initial]
	m.Node = b.Lasting(m.run, m.halt, children...)
	return m.Node
}

func (m *Machine) run(c *eval.Context, sel, fresh batch.Mask) (ok, failed batch.Mask) {
	if len(m.states) == 0 {
		return sel, none
	}
	if fresh.Any() {
		batch.FillWords(fresh, c.Words(m.forced), 0)
		ok = m.enter(c, fresh, m.initial)
	}
	forced := c.NonZero(sel, m.forced)
	// A row leaves rest before its state changes, so it is visited once.
	for rest := sel.AndNot(ok); rest.Any(); {
		index, rows := state.Peel(&rest, c.Words(m.current))
		s := &m.states[index]
		for pushed := rows.And(forced); pushed.Any(); {
			to, these := state.Peel(&pushed, c.Words(m.forced))
			batch.FillWords(these, c.Words(m.forced), 0)
			ok.Add(m.change(c, these, s, to-1))
		}
		rows.Remove(forced)
		var hidden batch.Mask
		for _, t := range s.exits {
			open := rows
			if t.fromAny {
				open.Remove(hidden)
			}
			if taking := m.holds(c, open, t); t.fromAny && t.to == index {
				hidden.Add(taking)
			} else if taking.Any() {
				rows.Remove(taking)
				ok.Add(m.change(c, taking, s, t.to))
			}
		}
		succeeded, lost := c.Flags(m.succeeded), c.Flags(m.failed)
		won, gaveUp := s.task.Tick(c, rows.AndNot(*succeeded).AndNot(*lost))
		succeeded.Add(won)
		lost.Add(gaveUp)
	}
	return ok, none
}

func (m *Machine) holds(c *eval.Context, sel batch.Mask, t *transition) batch.Mask {
	if t.event != program.None {
		sel = sel.And(*c.Flags(t.event))
	}
	switch t.after {
	case defs.Success:
		sel = sel.And(*c.Flags(m.succeeded))
	case defs.Failed:
		sel = sel.And(*c.Flags(m.failed))
	}
	if sel.Empty() {
		return sel
	}
	return t.when(c, sel)
}

func (m *Machine) change(c *eval.Context, sel batch.Mask, from *machineState, to uint32) (done batch.Mask) {
	from.task.Abort(c, sel)
	from.onExit.Tick(c, sel)
	return m.enter(c, sel, to)
}

func (m *Machine) enter(c *eval.Context, sel batch.Mask, index uint32) (done batch.Mask) {
	s := &m.states[index]
	batch.FillWords(sel, c.Words(m.current), index)
	c.Flags(m.succeeded).Remove(sel)
	c.Flags(m.failed).Remove(sel)
	c.Report(sel, state.Event{Kind: state.StateEntered, Label: s.label}, state.Nothing)
	s.onEnter.Tick(c, sel)
	if s.final {
		return sel
	}
	return none
}

func (m *Machine) halt(c *eval.Context, sel batch.Mask) {
	for sel.Any() {
		index, rows := state.Peel(&sel, c.Words(m.current))
		m.states[index].onExit.Tick(c, rows)
	}
}

// State is the state of a row in which the machine is running.
func (m *Machine) State(r state.Row) string { return m.Def.States[r.Word(m.current)].Name }

// Force makes a running machine change to a state on its next tick, if it has that state.
func (m *Machine) Force(r state.Row, name string) bool {
	n := slices.IndexFunc(m.Def.States, func(s defs.State) bool { return s.Name == name })
	if n >= 0 {
		r.SetWord(m.forced, uint32(n+1))
	}
	return n >= 0
}
