package throng

import (
	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/sense"
	"github.com/throng/throng/internal/engine/state"
	"github.com/throng/throng/internal/save/journal"
)

// Stimulus is an event for agents to sense: a hit, a shout, a noise. A config calls it an event, and
// takes it in with OnEvent. It goes into the engine; an [Event] comes out.
type Stimulus struct {
	Event EventID
	// Source is who caused it. With none, or one that is gone, it comes from the place At.
	Source Actor
	At     Point
	// To is who gets it. With a Radius, all within that of the source get it instead.
	To        Actor
	Radius    float32
	Magnitude float32
	// Relation narrows who gets it, by their relation to the source.
	Relation defs.Relation
	// Payload carries up to four actors for EventPayloadActor.
	Payload [state.MaxPayload]PayloadActor
}

// PayloadActor is an actor that a Stimulus carries under the name of a variable.
type PayloadActor struct {
	Key   string
	Actor Actor
}

// Send delivers a stimulus on the next tick. One with no event, or a number that is not finite, is refused.
// It is on the floor of its Source, or else, unless it has a Radius, on that of To.
func (e *Engine) Send(stimulus Stimulus) bool {
	floor := e.only()
	switch {
	case floor.n == 0:
	case e.Exists(stimulus.Source):
		floor.n = e.FloorOf(stimulus.Source)
	case stimulus.Radius <= 0:
		floor.n = max(e.FloorOf(stimulus.To), 0)
	}
	return floor.Send(stimulus)
}

// Send is [Engine.Send] for a stimulus whose At is on the floor.
func (f Floor) Send(stimulus Stimulus) bool {
	e := f.e
	u, ok := f.units()
	if !ok || stimulus.Event.label == 0 || int(stimulus.Event.label) >= len(e.labels.List) || notFinite(stimulus.At) ||
		!fmath.Finite(stimulus.Radius) || !fmath.Finite(stimulus.Magnitude) || stimulus.Relation > defs.Neutral {
		return false
	}
	m := state.Stimulus{Event: stimulus.Event.label, Magnitude: stimulus.Magnitude, To: stimulus.To, Radius: u.LengthIn(stimulus.Radius),
		From: u.PlaceIn(stimulus.At), Relation: stimulus.Relation}
	for n, carried := range stimulus.Payload {
		if carried.Actor != 0 {
			m.Payload[n] = state.PayloadActor{Key: e.labels.Add(carried.Key), Actor: carried.Actor}
		}
	}
	e.stimuli = append(e.stimuli, m)
	return e.submit(journal.Input{Op: journal.OpSend, Actor: stimulus.Source, Word: uint32(len(e.stimuli) - 1)})
}

func (e *Engine) send(source Actor, m state.Stimulus) {
	if r, ok := e.sim.World.Find(source); ok {
		m.From, m.Team = r.Position(), r.Word(program.Team)
		e.sim.World.Address(r, &m)
	} else {
		source = 0
	}
	m.Center, m.Radius = m.From, sense.RadiusFrom(e.sim.World, source, m.Radius)
	e.sim.World.Pending.Stimuli.Add(source, m)
}

// DroppedStimuli is how many stimuli, the game's and those of SendEvent, have been dropped so far because
// too many of one event reached one agent on one tick. What [Engine.Events] reports is never dropped.
func (e *Engine) DroppedStimuli() uint64 { return e.sim.World.Dropped }
