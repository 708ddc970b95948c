package sim

import (
	"cmp"
	"slices"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/ecs"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/engine/eval"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/state"
)

// issue evaluates an effect for one source and one target, from outside the tick's batches.
func (s *Sim) issue(effect eval.Effect, source state.Row, target ecs.Entity) {
	c := &s.Context
	sel := c.BindRow(source)
	subject := eval.Ref{IDs: c.NewWords()}
	subject.IDs[sel.First()] = uint32(target)
	subject.X, subject.Y, subject.OK = c.Locate(sel, subject.IDs)
	effect.Issue(c, subject)
}

// due visits the rows whose deadline in a column is set and has come.
func due(t *state.Table, deadline program.WordID, visit func(state.Row)) {
	var list batch.List
	for b := range t.Batches() {
		if set := b.NonZero(b.Live(), deadline); set.Any() {
			for _, i := range b.Over(set, deadline).Rows(&list) {
				visit(b.Row(i))
			}
		}
	}
}

// Pulse issues the periodic effects that are due. All see the world as it was before any applies.
func (s *Sim) Pulse() {
	for _, t := range s.Tables {
		for _, status := range t.Statuses {
			for n := range status.Pulses {
				pulse := &status.Pulses[n]
				due(t, pulse.Next, func(r state.Row) {
					r.SetWord(pulse.Next, s.Now+pulse.Period)
					s.pulsing.Add(r.ID(), pulseOf{status, pulse})
				})
			}
		}
	}
	s.pulsing.Sort(&s.Sorter)
	for holder, p := range s.pulsing.All() {
		source, _ := s.Find(holder)
		if applier, ok := s.Find(ecs.Entity(source.Word(p.status.Source))); ok {
			source = applier
		}
		s.issue(s.pulses[p.pulse], source, holder)
	}
	s.pulsing.Clear()
	s.pulsing.Fit(0)
}

type pulseOf struct {
	status *program.Status
	pulse  *program.Pulse
}

// Expire ends the statuses and the timed tags that are over.
func (s *Sim) Expire() {
	for _, t := range s.Tables {
		for _, status := range t.Statuses {
			if status.Duration != program.Forever {
				due(t, status.Until, func(r state.Row) { r.RemoveStatus(status) })
			}
		}
		for _, tag := range t.TimedTags {
			due(t, tag.Until, func(r state.Row) { r.EndTimedTag(tag) })
		}
	}
}

func (s *Sim) compileScript() {
	if s.Settings.Script && s.Config.Scene != nil {
		s.script = slices.Clone(s.Config.Scene.Script)
		slices.SortStableFunc(s.script, func(a, b defs.ScriptStep) int { return a.Tick - b.Tick })
	}
}

// RunScript applies the steps of the scene's script for this tick, each before the next is worked
// out. A step whose actor or source is gone does nothing.
func (s *Sim) RunScript() {
	first, _ := slices.BinarySearchFunc(s.script, int(s.Now), func(step defs.ScriptStep, tick int) int { return step.Tick - tick })
	for _, step := range s.script[first:] {
		if step.Tick != int(s.Now) {
			return
		}
		if source, ok := s.Find(s.Names.Actor(cmp.Or(step.Source, step.Actor))); ok {
			s.Compiler.For(new(program.Needs))
			s.issue(s.Compiler.Effect(step.Effect), source, s.Names.Actor(step.Actor))
			s.Apply()
		}
	}
}
