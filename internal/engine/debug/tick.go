package debug

import (
	"iter"

	"github.com/throng/throng"
	"github.com/throng/throng/internal/engine/explain"
)

// Events is Engine.Events, with the kinds that the game has not asked for. The engine writes all of those only
// while it is recorded or has a watch attached.
func (v View) Events() iter.Seq[throng.Event] {
	return func(yield func(throng.Event) bool) {
		host := &v.running().World.Host
		hidden := host.Hidden
		host.Hidden = 0
		defer func() { host.Hidden = hidden }()
		v.engine.Events()(yield)
	}
}

// Perceive is Engine.Perceive. It calls look once the tick's inputs are in, when the world is as the brains
// will find it. look only reads, and what it asks of the game's code is neither recorded nor used up.
func (v View) Perceive(look func()) {
	s := v.running()
	s.AfterInput = func() {
		s.World.Host.Tape.Aside = true
		look()
		s.World.Host.Tape.Aside = false
	}
	v.engine.Perceive()
	s.AfterInput = nil
}

// Probe is a condition that is no part of the config, to be tested in one engine.
type Probe = explain.Probe

// WhyFalse says why a probe is false of a living actor, or "" if it holds. It is for the look of [View.Perceive].
func (v View) WhyFalse(actor throng.Actor, probe *Probe) string {
	agent, _ := explain.Open(v.running(), actor)
	return agent.WhyFalse(probe)
}

// AgentTick is one agent's tick: the decision, in tiles, and what came of it.
type AgentTick struct {
	Explanation *throng.Explanation
	Events      []AgentEvent
}

// AgentEvent is an event of the agent. Why is given for an abort and for a failure.
type AgentEvent struct {
	throng.Event
	Why string
}

// ExplainTick runs a whole tick, and follows one actor through it. pick names the actor once the tick's inputs,
// which may spawn it, are in. acted, unless it is nil, is called between Act and Commit.
//
// If there is no such actor, the tick still runs to its end, and the error is throng.ErrNoActor.
func (v View) ExplainTick(pick func() throng.Actor, acted func()) (AgentTick, error) {
	var actor throng.Actor
	e, aborts := v.engine, explain.Aborts{}
	v.Perceive(func() {
		actor = pick()
		aborts.Foresee(v.running(), actor)
	})
	x, err := e.Explain(actor)
	e.Think()
	e.Act()
	if acted != nil {
		acted()
	}
	e.Commit()
	if err != nil {
		return AgentTick{}, err
	}
	if x.Running != "" && x.Winner != "" {
		aborts[x.Running] = x.Rule
	}
	tick := AgentTick{Explanation: x.InTiles()}
	for event := range v.Events() {
		if event.Actor != actor {
			continue
		}
		own := AgentEvent{event, event.Reason.String()}
		if event.Kind == throng.Aborted {
			own.Why = aborts.Take(event.Name, e.Exists(actor))
		}
		tick.Events = append(tick.Events, own)
	}
	return tick, nil
}

// TrackMotion has the engine work out velocities from now on, though its config reads none.
func (v View) TrackMotion() { v.running().Program.Tracks = true }
