package snapshot

import (
	"cmp"
	"slices"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/config/resolve"
	"github.com/throng/throng/internal/engine/brain"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/sim"
	"github.com/throng/throng/internal/engine/state"
)

// adapt makes a filled table fit to run under its config.
func (f *filler) adapt() {
	s := f.loader.Sim
	for _, stop := range f.stopped {
		stop.event.Label = s.Program.Labels.Add(stop.behavior)
		s.World.Pending.Events.Add(f.Entities()[stop.row], stop.event)
	}
	f.stand()
	if !f.exact {
		f.giveDefaults()
		for n := range f.Len() {
			f.adaptRow(f.row(n))
		}
	}
	f.noteDead()
	if f.brain == nil {
		return
	}
	for n := range f.Len() {
		s.Equip(f.row(n))
	}
	if f.brain.Needs.Serial {
		s.SortByActor(f.Table)
	}
}

// noteDead tells the world of the dead. Under another config or older rules, goals may still be about them.
func (f *filler) noteDead() {
	w := f.W
	for b := range f.Batches() {
		var list batch.List
		for _, i := range b.Matching(b.Live(), &w.Program.Dead).Rows(&list) {
			w.HasDead = true
			if !f.exact || f.loader.im.version < 3 {
				w.NoteDeath()
				b.Row(i).DeriveTags()
			}
		}
	}
}

// stand stops agents that can no longer walk, because nothing else would.
func (f *filler) stand() {
	for _, flag := range [...]program.FlagID{program.Moving, program.Coasting} {
		if f.HasFlags(flag) && f.Kind != state.Ghosts && (f.brain == nil || !f.brain.Needs.Walks) {
			clear(f.AddFlags(flag).Words())
		}
	}
	if f.HasFlags(program.Turning) {
		f.Provide(&program.Needs{Floats: []program.FloatID{program.TurnX, program.TurnY, program.FaceX, program.FaceY}})
	}
}

// giveDefaults fills the stats and the variables that are new to the config.
func (f *filler) giveDefaults() {
	w, def := f.W, &defs.Archetype{}
	if f.brain != nil {
		def = f.brain.Def
	}
	for n, stat := range w.Program.Stats.All {
		kept, bases := f.listed(floats, w.Program.Columns.Floats.All[stat.Base].Name), f.AddFloats(stat.Base).Rows()
		initial := sim.InitialStat(def, w.Program.Stats.List[n], stat)
		for row, base := range bases {
			bases[row] = fmath.Clamp(base, stat.Min, stat.Max)
			if !kept {
				bases[row] = initial
			}
		}
	}
	for _, declared := range def.Vars {
		v := w.Program.Vars.Get(declared.Name)
		if f.Kind == state.Bodiless || slices.Contains(f.loader.im.vars, resolve.Var{Name: declared.Name, Type: v.Type}) {
			continue
		}
		for n := range f.Len() {
			f.loader.SetDefault(f.row(n), v, declared.Default)
		}
	}
}

func (f *filler) adaptRow(r state.Row) {
	for _, status := range f.Statuses {
		adaptStatus(r, status)
	}
	for _, t := range f.GoalTypes {
		adaptGoals(r, t, f.loader.Goals.Of(r, t))
	}
	r.Derive()
	if f.brain != nil {
		if e := f.brain.Running(r); e != nil {
			reconsider(r, e)
		}
	}
}

// reconsider has the next tick abort a behavior that the config's modifiers now withdraw.
func reconsider(r state.Row, e *brain.Entry) {
	on := func(m *program.Modifier) bool { return r.Flag(m.On) }
	open := func(w brain.Source) bool { return w.Modifier == nil || on(w.Modifier) }
	closed := len(e.Sources) > 0 && !r.Flag(program.Fallback) && !slices.ContainsFunc(e.Sources, open)
	if closed {
		r.Table.AddModifier(e.Sources[0].Modifier)
	}
	if closed || slices.ContainsFunc(e.DisabledBy, on) {
		r.SetFlag(program.Rethink, true)
	}
}

// adaptStatus starts the timers that a status did not have before.
func adaptStatus(r state.Row, status *program.Status) {
	now, until := r.Table.W.Now, r.Word(status.Until)
	if until == program.Forever {
		r.SetWord(status.Until, program.After(now, status.Duration))
	}
	for _, pulse := range status.Pulses {
		if until != 0 && r.Word(pulse.Next) == 0 {
			r.SetWord(pulse.Next, now+pulse.Period)
		}
	}
}

// adaptGoals gives each goal the end of its life, if the config now keeps that for each.
func adaptGoals(r state.Row, t *program.GoalType, goals []state.Goal) {
	for slot, id := range t.Until[:min(len(goals), len(t.Until))] {
		r.SetWord(id, cmp.Or(r.Word(id), program.After(goals[slot].Sensed(), t.Life)))
	}
}
