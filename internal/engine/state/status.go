package state

import (
	"slices"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/ecs"
	"github.com/throng/throng/internal/engine/program"
)

// ApplyStatus starts a status or restarts its duration, and reports false if it is refused.
func (r Row) ApplyStatus(s *program.Status, source ecs.Entity) bool {
	if slices.ContainsFunc(s.Grants, r.Blocks) {
		return false
	}
	if r.startStatus(s, source) {
		r.deriveAfter(s)
	}
	return true
}

// ApplyOwnStatuses is ApplyStatus for many, from the actor itself, and works out their effects only once.
func (r Row) ApplyOwnStatuses(names []string) {
	for _, name := range names {
		if s := r.Table.W.Program.Statuses.Get(name); !slices.ContainsFunc(s.Grants, r.Blocks) {
			r.startStatus(s, r.ID())
		}
	}
	if len(names) > 0 {
		r.Derive()
	}
}

// startStatus sets the timers of a status, and reports whether it is new.
func (r Row) startStatus(s *program.Status, source ecs.Entity) bool {
	r.Table.AddStatus(s)
	now, wasOn := r.Table.W.Now, r.Word(s.Until) != 0
	r.SetWord(s.Until, program.After(now, s.Duration))
	if s.Source != program.None {
		r.SetWord(s.Source, uint32(source))
	}
	if !wasOn {
		for _, pulse := range s.Pulses {
			r.SetWord(pulse.Next, now+pulse.Period)
		}
		r.reportStatus(s, StatusOn, CueOn)
	}
	return !wasOn
}

// RemoveStatus ends a status, if the actor has it.
func (r Row) RemoveStatus(s *program.Status) {
	if r.Word(s.Until) != 0 {
		r.SetWord(s.Until, 0)
		for _, pulse := range s.Pulses {
			r.SetWord(pulse.Next, 0)
		}
		r.reportStatus(s, StatusOff, CueOff)
		r.deriveAfter(s)
	}
}

func (r Row) reportStatus(s *program.Status, kind, cueKind EventKind) {
	events := &r.Table.W.Pending.Events
	events.Add(r.ID(), Event{Kind: kind, Label: s.Label})
	for _, cue := range s.Cues {
		events.Add(r.ID(), Event{Kind: cueKind, Label: cue})
	}
}

// deriveAfter works out again what a status has an effect on.
func (r Row) deriveAfter(s *program.Status) {
	for _, change := range s.Changes {
		r.ModifyStat(change.Stat, defs.StatMul, 1)
	}
	if len(s.Grants) > 0 {
		r.DeriveTags()
	}
	for _, m := range s.Modifiers {
		r.deriveModifier(m)
	}
}

// HoldModifier holds or lets go of a modifier for the host.
func (r Row) HoldModifier(m *program.Modifier, on bool) {
	r.Table.AddModifier(m)
	r.SetFlag(m.Held, on)
	r.deriveModifier(m)
}

func (r Row) deriveModifier(m *program.Modifier) {
	on := r.Flag(m.Held)
	for _, s := range r.Table.Statuses {
		on = on || slices.Contains(s.Modifiers, m) && r.Word(s.Until) != 0
	}
	if on != r.Flag(m.On) {
		r.SetFlag(m.On, on)
		r.SetFlag(program.Rethink, true)
	}
}

// AddStatus gives the table the columns of a status.
func (t *Table) AddStatus(s *program.Status) {
	at, found := slices.BinarySearchFunc(t.Statuses, s, func(a, b *program.Status) int { return int(a.Index - b.Index) })
	if found {
		return
	}
	t.Statuses = slices.Insert(t.Statuses, at, s)
	if len(s.Blocks) > 0 {
		t.blockers = append(t.blockers, s)
	}
	t.AddWords(s.Until)
	for _, pulse := range s.Pulses {
		t.AddWords(pulse.Next)
	}
	for _, m := range s.Modifiers {
		t.AddModifier(m)
	}
}

// AddModifier notes that some row of the table may hold a modifier.
func (t *Table) AddModifier(m *program.Modifier) {
	if !slices.Contains(t.Modifiers, m) {
		t.Modifiers = append(t.Modifiers, m)
	}
}
