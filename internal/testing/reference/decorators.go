package reference

import (
	"math"

	"github.com/throng/throng/defs"
)

func (c *compiler) mapped(task defs.Task, change func(result) result) blueprint {
	return c.around(task, func(child *node) step {
		return func(a *actor, _ bool) result { return change(child.tick(a)) }
	})
}

// repeat runs a task until it gives stop or the count is spent, and starts at most one iteration a tick.
func (c *compiler) repeat(task defs.Task, count defs.Number, stop result) blueprint {
	times := c.number(count)
	return c.around(task, func(child *node) step {
		// left never reaches 0 from below, which is no limit.
		var left float64
		return func(a *actor, fresh bool) result {
			if fresh {
				left = math.Floor(float64(times(a)))
			}
			for started := false; left != 0; left-- {
				if started {
					return running
				}
				started = !child.running
				if r := child.tick(a); r != stop.inverted() {
					return r
				}
			}
			return stop.inverted()
		}
	})
}

func (c *compiler) cooldown(d defs.Cooldown) blueprint {
	duration := c.number(d.Duration)
	return c.around(d.Task, func(child *node) step {
		return func(a *actor, _ bool) result {
			if a.w.now < a.tree.cooling[child] {
				return failed
			}
			r := child.tick(a)
			if r != running {
				a.tree.cooling[child] = a.deadline(duration)
			}
			return r
		}
	})
}

// unless ticks the node or, if it is cut off, aborts it and gives a result in its place.
func (n *node) unless(a *actor, cut bool, instead result) result {
	if cut {
		n.abort(a)
		return instead
	}
	return n.tick(a)
}

func (c *compiler) timeout(d defs.Timeout) blueprint {
	duration := c.number(d.Duration)
	return c.around(d.Task, func(child *node) step {
		timer := wait(duration)
		return func(a *actor, fresh bool) result { return child.unless(a, timer(a, fresh) != running, failed) }
	})
}

func (c *compiler) finally(d defs.Finally) blueprint {
	task, onEnd := c.task(d.Task), c.task(d.OnEnd)
	return func(t *tree) *node {
		child, last := task(t), onEnd(t)
		return &node{children: []*node{child}, halt: func(a *actor) { last.tick(a) }, run: func(a *actor, _ bool) result {
			r := child.tick(a)
			if r != running {
				last.tick(a)
			}
			return r
		}}
	}
}

// gateState is shared by the gates of one name. Until it is switched, each is as the config gives it.
type gateState struct{ switched, open bool }

type gateSwitch struct {
	event, gate int
	open        bool
}

func (c *compiler) gateIndex(name string) int {
	if _, known := c.gates[name]; !known {
		c.gates[name] = len(c.gates)
	}
	return c.gates[name]
}

// await is the index of an event that a node of the behavior waits for, or -1 for "".
func (c *compiler) await(name string) int {
	event := c.event(name)
	if event >= 0 {
		c.behavior.events = append(c.behavior.events, event)
	}
	return event
}

func (c *compiler) gate(d defs.Gate) blueprint {
	gate := c.gateIndex(d.Name)
	c.behavior.switches = append(c.behavior.switches, gateSwitch{c.await(d.OpenEvent), gate, true}, gateSwitch{c.await(d.CloseEvent), gate, false})
	return c.around(d.Task, func(child *node) step {
		return func(a *actor, _ bool) result {
			state := a.gates[gate]
			return child.unless(a, !state.open && (state.switched || !*d.Open), failed)
		}
	})
}

func (a *actor) switchGates(event int) {
	for _, s := range a.archetype.switches {
		if s.event == event {
			a.gates[s.gate] = gateState{true, s.open}
		}
	}
}

type interrupt struct {
	name      string
	requested bool
}

func (c *compiler) interrupt(d defs.Interrupt) blueprint {
	event, task := c.await(d.Event), c.task(d.Task)
	return func(t *tree) *node {
		i, child := &interrupt{name: d.Name}, task(t)
		t.interrupts = append(t.interrupts, i)
		return &node{children: []*node{child}, run: func(a *actor, fresh bool) result {
			// What came while it was not running is dropped.
			cut := !fresh && (i.requested || a.got(event))
			i.requested = false
			return child.unless(a, cut, outcomes[d.Result])
		}}
	}
}

func (t *tree) request(name string) {
	for _, i := range t.interrupts {
		i.requested = i.requested || i.name == name
	}
}
