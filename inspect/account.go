package inspect

import (
	"github.com/throng/throng"
	"github.com/throng/throng/internal/engine/explain"
	"github.com/throng/throng/internal/engine/sim"
	"github.com/throng/throng/internal/engine/state"
)

// account is what the page shows of the selected agent on one tick. It is not changed once it is made.
type account struct {
	Agent *throng.Explanation `json:"agent"`
	// Basis says how far to trust it.
	Basis basis `json:"basis"`
	// Did is the agent's events on the tick, unless the basis is a glance.
	Did []deed `json:"did"`
	// Acting is the behavior whose task ran last, and Marks the standing of the nodes of each behavior that has any.
	Acting string                  `json:"acting"`
	Marks  map[string]map[int]mark `json:"marks"`
}

type basis string

const (
	// replayed is a tick that has run, and has been run again to watch the agent.
	replayed basis = "replayed"
	// foreseen is the game's next tick, run in the second engine with no further input and no Go action.
	foreseen basis = "foreseen"
	// glanced is the agent between ticks, which costs no replay.
	glanced basis = "glanced"
)

// deed is an event of the agent. Why is given for an abort and for a failure.
type deed struct {
	Event  string `json:"event"`
	Name   string `json:"name"`
	Target string `json:"target,omitempty"`
	Why    string `json:"why,omitempty"`
}

// accountKey is all that an account of a paused game depends on.
type accountKey struct {
	actor      throng.Actor
	tick, last uint32
	hash       uint64
	edition    int
}

// account is that of an actor on the tick shown, whose state has a hash. Its Agent is nil if there is no such actor.
func (s *session) account(actor throng.Actor, hash uint64) account {
	e := s.shown()
	if s.watch.Actor != actor {
		s.watch.Follow(actor)
	}
	if !e.Exists(actor) {
		return account{}
	}
	if !s.paused || s.recording == nil {
		return glance(e, &s.watch)
	}
	_, last := s.span()
	if key := (accountKey{actor, e.Tick(), last, hash, s.edition}); key != s.examinedKey {
		s.examined, s.examinedKey = s.examine(actor), key
	}
	return s.examined
}

// explanationOf is in tiles, as the page draws the map. It is nil if the actor cannot be explained.
func explanationOf(e *throng.Engine, actor throng.Actor) *throng.Explanation {
	x, err := e.Explain(actor)
	if err != nil {
		return nil
	}
	return x.InTiles()
}

func glance(e *throng.Engine, watch *state.NodeWatch) account {
	a := account{Basis: glanced}
	a.Agent = explanationOf(e, watch.Actor) // the actor exists, and the engine is between ticks
	a.noteNodes(sim.Of(e), watch)
	return a
}

// lookBack is how many ticks are replayed to find the last results of an agent's nodes, in a small world.
const lookBack = 256

// examine runs the tick shown in the second engine, and then puts that engine back.
func (s *session) examine(actor throng.Actor) account {
	tick, showsPast := s.shown().Tick(), s.past != nil
	a, ok := s.rerun(actor, tick)
	if showsPast {
		if err := s.seek(tick); err != nil {
			s.announce(err.Error())
		}
	}
	if !ok {
		return glance(s.shown(), &s.watch)
	}
	return a
}

func (s *session) rerun(actor throng.Actor, tick uint32) (a account, ok bool) {
	first, last := s.span()
	back := uint32(lookBack)
	if sim.Of(s.shown()).World.ECS.Len() > smallWorld {
		back = 1
	}
	e, err := s.recording.Seek(tick - min(back, tick-first))
	if err != nil || tick > throng.MaxTick {
		return a, false
	}
	var watch state.NodeWatch
	watch.Follow(actor)
	sim.Of(e).World.Host.Nodes = &watch
	defer func() { sim.Of(e).World.Host.Nodes, sim.Of(e).World.Host.Tape.Hushed = nil, false }()
	for e.Tick() < tick {
		if _, err := s.recording.Seek(e.Tick() + 1); err != nil {
			return a, false
		}
	}
	a.Basis = replayed
	if tick == last {
		a.Basis, sim.Of(e).World.Host.Tape.Hushed = foreseen, true
	}
	a.follow(e, &watch)
	return a, a.Agent != nil
}

// follow takes an engine through a tick, as throng explain does.
func (a *account) follow(e *throng.Engine, watch *state.NodeWatch) {
	world, actor, aborts := sim.Of(e), watch.Actor, explain.Aborts{}
	world.AfterInput = func() {
		world.World.Host.Tape.Aside = true
		aborts.Foresee(world, actor)
		world.World.Host.Tape.Aside = false
	}
	e.Perceive()
	world.AfterInput = nil
	a.Agent = explanationOf(e, actor) // nil if the tick's inputs have destroyed it
	if x := a.Agent; x != nil && x.Running != "" && x.Winner != "" {
		aborts[x.Running] = x.Rule
	}
	e.Think()
	e.Act()
	a.noteNodes(world, watch)
	e.Commit()
	for event := range allEvents(e) {
		if event.Actor != actor {
			continue
		}
		d := deed{Event: event.Kind.String(), Name: event.Name, Why: event.Reason.String()}
		if event.Target != 0 && event.Target != actor {
			d.Target = world.Names.Label(event.Target)
		}
		switch event.Kind {
		case throng.Aborted:
			d.Why = aborts.Take(event.Name, e.Exists(actor))
		case throng.Succeeded, throng.Failed:
			a.Acting = event.Name
		}
		a.Did = append(a.Did, d)
	}
}
