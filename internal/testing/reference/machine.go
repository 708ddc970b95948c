package reference

import (
	"slices"

	"github.com/throng/throng/defs"
)

type machine struct {
	def         *defs.StateMachine
	initial     int
	transitions []transition
	// These have a node for each state.
	onEnter, tasks, onExit []*node

	current int
	// outcome is how the state's task ended, or running.
	outcome result
}

type transition struct {
	// from is -1 for Any, and event -1 for none.
	from, to, event int
	when            condition
	after           result
}

func (c *compiler) machine(d defs.StateMachine) blueprint {
	index := func(name string) int {
		return slices.IndexFunc(d.States, func(s defs.State) bool { return s.Name == name })
	}
	transitions := each(d.Transitions, func(t defs.Transition) transition {
		how := asking{period: 1}
		if t.Event != "" {
			how = asking{}
		}
		defer c.ask(how)()
		return transition{index(t.From), index(t.To), c.await(t.Event), c.condition(t.When), outcomes[t.After]}
	})
	var onEnter, tasks, onExit []blueprint
	for _, s := range d.States {
		onEnter, tasks, onExit = append(onEnter, c.task(s.OnEnter)), append(tasks, c.task(s.Task)), append(onExit, c.task(s.OnExit))
	}
	initial := index(d.Initial)
	return func(t *tree) *node {
		m := &machine{def: &d, initial: initial, transitions: transitions, onEnter: t.build(onEnter), tasks: t.build(tasks), onExit: t.build(onExit)}
		return &node{run: m.run, halt: m.exit, children: m.tasks}
	}
}

func (m *machine) run(a *actor, fresh bool) result {
	if fresh && m.enter(a, m.initial) == succeeded {
		return succeeded
	}
	if to, ok := m.next(a); ok {
		m.tasks[m.current].abort(a)
		m.exit(a)
		return m.enter(a, to)
	}
	if m.outcome == running {
		m.outcome = m.tasks[m.current].tick(a)
	}
	return running
}

// next finds the first transition that holds. One from Any that leads to the current state is not
// taken, and hides the later ones from Any.
func (m *machine) next(a *actor) (to int, ok bool) {
	hidden := false
	for _, t := range m.transitions {
		fromAny := t.from < 0
		switch {
		case t.from != m.current && (!fromAny || hidden):
		case t.event >= 0 && !a.got(t.event), t.after != running && t.after != m.outcome, !t.when(a):
		case fromAny && t.to == m.current:
			hidden = true
		default:
			return t.to, true
		}
	}
	return 0, false
}

func (m *machine) enter(a *actor, state int) result {
	m.current, m.outcome = state, running
	a.report("state", m.def.States[state].Name, ref{}, 0)
	if m.onEnter[state].tick(a); m.def.States[state].Final {
		return succeeded
	}
	return running
}

func (m *machine) exit(a *actor) { m.onExit[m.current].tick(a) }
