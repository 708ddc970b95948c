package systems

import (
	"slices"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/ecs"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/engine/eval"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/sim"
	"github.com/throng/throng/internal/engine/state"
)

// issue evaluates an effect for one source and one target, from outside the tick's batches.
func issue(s *sim.Sim, effect eval.Effect, source state.Row, target ecs.Entity) {
	c := &s.Context
	sel := c.BindRow(source)
	subject := state.Ref{IDs: c.NewWords()}
	subject.IDs[sel.First()] = uint32(target)
	subject.X, subject.Y, subject.OK = c.Locate(sel, subject.IDs)
	effect.Issue(c, subject)
}

// eachDue visits the rows whose deadline in a column is set and has come.
func eachDue(t *state.Table, deadline program.WordID, visit func(state.Row)) {
	var list batch.List
	for b := range t.Batches() {
		if set := b.NonZero(b.Live(), deadline); set.Any() {
			for _, i := range b.Over(set, deadline).Rows(&list) {
				visit(b.Row(i))
			}
		}
	}
}

// pulses is scratch for periodic effects.
type pulses struct{ due state.Stream[pulseOf] }

// fire issues the periodic effects that are due. All see the world as it was before any applies.
func (p *pulses) fire(s *sim.Sim) {
	for _, t := range s.World.Tables {
		for _, status := range t.Statuses {
			for n := range status.Pulses {
				pulse := &status.Pulses[n]
				eachDue(t, pulse.Next, func(r state.Row) {
					r.SetWord(pulse.Next, s.World.Now+pulse.Period)
					p.due.Add(r.ID(), pulseOf{status, pulse})
				})
			}
		}
	}
	p.due.Sort(&s.Sorter)
	for holder, due := range p.due.All() {
		source, _ := s.World.Find(holder)
		if applier, ok := s.World.Find(ecs.Entity(source.Word(due.status.Source))); ok {
			source = applier
		}
		issue(s, s.Pulses[due.pulse], source, holder)
	}
	p.due.Clear()
	p.due.Fit(0)
}

type pulseOf struct {
	status *program.Status
	pulse  *program.Pulse
}

// expire ends the statuses and the timed tags that are over.
func expire(s *sim.Sim) {
	for _, t := range s.World.Tables {
		for _, status := range t.Statuses {
			if status.Duration != program.Forever {
				eachDue(t, status.Until, func(r state.Row) { r.RemoveStatus(status) })
			}
		}
		for _, tag := range t.TimedTags {
			eachDue(t, tag.Until, func(r state.Row) { r.EndTimedTag(tag) })
		}
	}
}

// runScript applies the steps of the scene's script for this tick, each before the next is worked out.
func runScript(s *sim.Sim) {
	first, _ := slices.BinarySearchFunc(s.Script, int(s.World.Now), func(step defs.ScriptStep, tick int) int { return step.Tick - tick })
	for _, step := range s.Script[first:] {
		if step.Tick != int(s.World.Now) {
			return
		}
		runStep(s, step)
	}
}

// runStep applies a step to each actor that it names, from each of its sources. An actor is its own source unless
// the step names another. Those that are gone do nothing, and a ghost is left to its owner.
func runStep(s *sim.Sim, step defs.ScriptStep) {
	s.Compiler.For(new(program.Needs))
	done := s.Compiler.Ask(eval.Asking{Each: eval.EachTarget})
	effect := s.Compiler.Effect(step.Effect)
	done()
	targets, sources := s.Names.Members(step.Actor), s.Names.Members(step.Source)
	for _, target := range targets {
		if r, ok := s.World.Find(target); !ok || r.IsGhost() {
			continue
		}
		if step.Source == step.Actor {
			sources = []ecs.Entity{target}
		}
		for _, actor := range sources {
			if source, ok := s.World.Find(actor); ok {
				issue(s, effect, source, target)
				s.ApplyScript()
			}
		}
	}
}
