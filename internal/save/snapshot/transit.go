package snapshot

import (
	"unique"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/ecs"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/sim"
	"github.com/throng/throng/internal/engine/state"
	"github.com/throng/throng/internal/save/wire"
)

// transit is what is on its way between ticks: events for the host, and stimuli for agents. Their labels
// count into a list of its own.
type transit struct {
	labels             []string
	pending, published []owned[state.Event]
	stimuli            []owned[state.Stimulus]
	reasons            []owned[state.Failure]
}

type owned[T any] struct {
	actor ecs.Entity
	item  T
}

func (m *transit) code(c *wire.Coder) {
	wire.List(c, &m.labels, c.String)
	label := func(l *int32) {
		wire.Int(c, l)
		c.Require(int(*l) < len(m.labels), "an event has no name")
	}
	event := func(o *owned[state.Event]) {
		wire.Int(c, &o.actor)
		// In version 1 this is the kind alone.
		kind := uint32(o.item.Holds)<<8 | uint32(o.item.Kind)
		wire.Int(c, &kind)
		c.Require(kind>>8 <= uint32(state.HoldsText), "an event is of no known kind")
		o.item.Holds, o.item.Kind = state.Holds(kind>>8), state.EventKind(kind)
		label(&o.item.Label)
		wire.Int(c, &o.item.Target)
		c.Point(&o.item.At)
		c.Float(&o.item.Value)
		wire.Int(c, &o.item.Ticket)
	}
	wire.List(c, &m.pending, event)
	wire.List(c, &m.published, event)
	wire.List(c, &m.stimuli, func(o *owned[state.Stimulus]) {
		wire.Int(c, &o.actor)
		CodeStimulus(c, &o.item, label)
	})
	if c.Version >= 2 {
		wire.List(c, &m.reasons, func(o *owned[state.Failure]) {
			wire.Int(c, &o.actor)
			codeFailure(c, &o.item)
		})
	}
}

func codeFailure(c *wire.Coder, f *state.Failure) {
	var blame state.Blame
	if !c.Reading {
		blame = f.Blame.Value()
	}
	wire.Int(c, &blame.Cause)
	c.String(&blame.Node)
	c.String(&blame.Text)
	c.Bool(&blame.Measured)
	c.Float(&f.Value)
	c.Float(&f.Limit)
	if c.Reading {
		f.Blame = unique.Make(blame)
	}
}

// CodeStimulus codes a stimulus, and has label code its labels.
func CodeStimulus(c *wire.Coder, m *state.Stimulus, label func(*int32)) {
	label(&m.Event)
	c.Float(&m.Magnitude)
	wire.Int(c, &m.To)
	c.Float(&m.Radius)
	c.Point(&m.Center)
	c.Point(&m.From)
	c.Bool(&m.HasAbout)
	if m.HasAbout {
		c.Point(&m.About)
		wire.Int(c, &m.AboutActor)
	}
	wire.Int(c, &m.Relation)
	c.Require(m.Relation <= defs.Neutral, "a stimulus has no known relation")
	wire.Int(c, &m.Team)
	for n := range m.Payload {
		label(&m.Payload[n].Key)
		wire.Int(c, &m.Payload[n].Actor)
	}
}

func captureTransit(s *sim.Sim) transit {
	m := transit{pending: listed(&s.World.Pending.Events), published: listed(&s.Published), stimuli: listed(&s.World.Pending.Stimuli)}
	m.reasons = listed(&s.Reasons)
	var labels program.Names
	m.relabel(s.Program.Labels.List, &labels)
	m.labels = labels.List
	return m
}

func listed[T any](s *state.Stream[T]) []owned[T] {
	list := make([]owned[T], 0, s.Len())
	for actor, item := range s.All() {
		list = append(list, owned[T]{actor, *item})
	}
	return list
}

// relabel turns labels that count into one list into those of another.
func (m *transit) relabel(from []string, to *program.Names) {
	known := make([]int32, len(from)) // from 1
	turn := func(label *int32) {
		if known[*label] == 0 {
			known[*label] = to.Add(from[*label]) + 1
		}
		*label = known[*label] - 1
	}
	for _, events := range [...][]owned[state.Event]{m.pending, m.published} {
		for n := range events {
			turn(&events[n].item.Label)
		}
	}
	for n := range m.stimuli {
		stimulus := &m.stimuli[n].item
		turn(&stimulus.Event)
		for k := range stimulus.Payload {
			turn(&stimulus.Payload[k].Key)
		}
	}
}

// deliver adds to the engine's labels, so it waits until nothing can be refused.
func (m *transit) deliver(s *sim.Sim) {
	m.relabel(m.labels, s.Program.Labels)
	pour(&s.World.Pending.Events, m.pending)
	pour(&s.Published, m.published)
	pour(&s.Reasons, m.reasons)
	pour(&s.World.Pending.Stimuli, m.stimuli)
}

func pour[T any](s *state.Stream[T], list []owned[T]) {
	s.Fit(len(list))
	for _, o := range list {
		s.Add(o.actor, o.item)
	}
}
