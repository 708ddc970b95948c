package inspect

import (
	"slices"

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
	// Places are the searches for a place that the agent has made since the acting behavior began.
	Places []placeSearch `json:"places"`

	// nearby is the agent's own log of the ticks about this one. It is nil unless the session's has lost them, or never saw them.
	nearby *behaviorLog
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

type examined struct {
	key accountKey
	account
}

// maxExamined is how many accounts a session keeps.
const maxExamined = 4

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
		return s.glance()
	}
	_, last := s.span()
	key := accountKey{actor, e.Tick(), last, hash, s.edition}
	if n := slices.IndexFunc(s.examined, func(x examined) bool { return x.key == key }); n >= 0 {
		return s.examined[n].account
	}
	a := s.examine(actor)
	s.examined = append(s.examined[max(len(s.examined)+1-maxExamined, 0):], examined{key, a})
	return a
}

// keepsAnswers reports whether the history that an engine plays has all that the game's code answered.
func (s *session) keepsAnswers(past debug.View) bool {
	if s.live == nil {
		return past.HasPlayedAnswers()
	}
	return !s.options.RerunNodes
}

func (s *session) glance() account {
	e, watch := s.shown(), &s.watch
	view := debug.Of(e)
	if s.past != nil && s.keepsAnswers(view) {
		defer view.KeepToRecord()()
	}
	a := account{Basis: glanced, Acting: view.Running(watch.Actor()), Marks: view.Marks(watch)}
	if x, err := e.Explain(watch.Actor()); err == nil {
		a.Agent = x.InTiles() // as the page draws the map
		a.Places = withinFloors(view, watch.Searches(actingSince(x)))
	}
	return a
}

// actingSince is the tick on which an agent's acting behavior began. It is that of the explanation if none was running.
func actingSince(x *throng.Explanation) uint32 {
	if x.Running == "" {
		return x.Tick
	}
	return x.Since
}

// lookBack is how many ticks are replayed to find the last results of an agent's nodes, in a small world.
const lookBack = 256

// examine runs the tick shown in the second engine, and then puts that engine back.
func (s *session) examine(actor throng.Actor) account {
	tick, showsPast := s.shown().Tick(), s.past != nil
	s.replays.Add(1)
	defer s.replays.Add(-1)
	a, ok := s.rerun(actor, tick)
	if showsPast {
		if err := s.seek(tick); err != nil {
			s.announce(err.Error())
		}
	}
	if !ok {
		return s.glance()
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
	log := &behaviorLog{only: actor}
	if !s.replayTo(e, tick, log) {
		return a, false
	}
	a.Basis = replayed
	if tick == last {
		a.Basis = foreseen
		view.SkipUnrecordedActions()
	} else if s.keepsAnswers(view) {
		defer view.KeepToRecord()()
	}
	a.follow(view, &watch)
	if !s.log.covers(tick) {
		if a.nearby = log; tick < last {
			log.observe(e)
			s.replayTo(e, tick+min(back, last-tick), log) // what it does not reach is marked as a gap
		}
	}
	return a, a.Agent != nil
}

// replayTo takes the second engine forward to a tick, and logs the ticks on the way. It reports whether it got there.
func (s *session) replayTo(e *throng.Engine, tick uint32, log *behaviorLog) bool {
	for e.Tick() < tick {
		if _, err := s.recording.Seek(e.Tick() + 1); err != nil {
			return false
		}
		log.observe(e)
	}
	return true
}

// follow takes an engine through a tick. It leaves Agent nil if the tick's inputs destroy the watched actor.
func (a *account) follow(view debug.View, watch *debug.Watch) {
	actor := watch.Actor()
	turn, err := view.ExplainTick(watch.Actor, func() { a.Acting, a.Marks = view.Running(actor), view.Marks(watch) })
	if err != nil {
		return
	}
	a.Agent = turn.Explanation
	since := actingSince(a.Agent)
	for _, did := range turn.Events {
		d := deed{Event: did.Kind.String(), Name: did.Name, Why: did.Why}
		if did.Target != 0 && did.Target != actor {
			d.Target = view.Label(did.Target)
		}
		if did.Kind == throng.Succeeded || did.Kind == throng.Failed {
			a.Acting = did.Name
		}
		if did.Kind == throng.Started {
			since = did.Tick
		}
		a.Did = append(a.Did, d)
	}
	a.Places = withinFloors(view, watch.Searches(since))
}
