package inspect

import (
	"github.com/throng/throng"
	"github.com/throng/throng/internal/engine/debug"
)

// account is what the page shows of the selected agent on one tick. It is not changed once it is made.
type account struct {
	Agent *throng.Explanation `json:"agent"`
	// Basis says how far to trust it.
	Basis basis `json:"basis"`
	// Did is the agent's events on the tick, unless the basis is a glance.
	Did []deed `json:"did"`
	// Acting is the behavior whose task ran last, and Marks the standing of the nodes of each behavior that has any.
	Acting string      `json:"acting"`
	Marks  debug.Marks `json:"marks"`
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
	if s.watch.Actor() != actor {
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

func glance(e *throng.Engine, watch *debug.Watch) account {
	view := debug.Of(e)
	a := account{Basis: glanced, Acting: view.Running(watch.Actor()), Marks: view.Marks(watch)}
	if x, err := e.Explain(watch.Actor()); err == nil {
		a.Agent = x.InTiles() // as the page draws the map
	}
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
	if s.shown().Len() > smallWorld {
		back = 1
	}
	e, err := s.recording.Seek(tick - min(back, tick-first))
	if err != nil || tick > throng.MaxTick {
		return a, false
	}
	var watch debug.Watch
	watch.Follow(actor)
	view := debug.Of(e)
	view.Attach(&watch)
	defer view.Detach()
	for e.Tick() < tick {
		if _, err := s.recording.Seek(e.Tick() + 1); err != nil {
			return a, false
		}
	}
	a.Basis = replayed
	if tick == last {
		a.Basis = foreseen
		view.SkipUnrecordedActions()
	}
	a.follow(view, &watch)
	return a, a.Agent != nil
}

// follow takes an engine through a tick. It leaves Agent nil if the tick's inputs destroy the watched actor.
func (a *account) follow(view debug.View, watch *debug.Watch) {
	actor := watch.Actor()
	turn, err := view.ExplainTick(watch.Actor, func() { a.Acting, a.Marks = view.Running(actor), view.Marks(watch) })
	if err != nil {
		return
	}
	a.Agent = turn.Explanation
	for _, did := range turn.Events {
		d := deed{Event: did.Kind.String(), Name: did.Name, Why: did.Why}
		if did.Target != 0 && did.Target != actor {
			d.Target = view.Label(did.Target)
		}
		if did.Kind == throng.Succeeded || did.Kind == throng.Failed {
			a.Acting = did.Name
		}
		a.Did = append(a.Did, d)
	}
}
