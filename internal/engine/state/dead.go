package state

import (
	"slices"

	"github.com/throng/throng/ecs"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/engine/program"
)

// NoteDeath notes that an actor has gained the dead tag. Whoever writes the tag without DeriveTags must call it.
func (w *World) NoteDeath() { w.HasDead, w.DiedThisTick = true, true }

// IsDead reports whether an actor exists and has the dead tag.
func (w *World) IsDead(actor ecs.Entity) bool {
	if !w.HasDead {
		return false
	}
	r, exists := w.Find(actor)
	return exists && r.IsDead()
}

// IsDead reports whether the actor has the dead tag.
func (r Row) IsDead() bool { return r.Table.W.HasDead && r.HasTag(r.Table.W.Program.DeadTag) }

// Dead selects the rows that have the dead tag.
func (b Batch) Dead(sel batch.Mask) batch.Mask {
	if !b.Table.W.HasDead || sel.Empty() {
		return batch.Mask{}
	}
	return b.Matching(sel, &b.Table.W.Program.Dead)
}

// NoteEnd notes that an actor is being destroyed.
func (r Row) NoteEnd() {
	w := r.Table.W
	finds := func(key *program.IndexKey) bool { return key.Markers && r.Matches(&key.Filter) }
	if r.Table.Shot && !slices.ContainsFunc(w.Program.Indexes.All, finds) {
		w.ShotEndedThisTick = true
	} else {
		w.DiedThisTick = true
	}
}

// SomeoneIsGone reports whether any actor has died or been destroyed since the start of the last tick.
func (w *World) SomeoneIsGone() bool { return w.DiedLastTick || w.ShotEndedLastTick }
