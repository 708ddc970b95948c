package reference

import (
	"slices"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/base/fmath"
)

type status struct {
	index          int
	def            *defs.Status
	grants, blocks []*tag
	changes        []statChange
	modifiers      []int
	pulses         []pulse
}

type statChange struct {
	stat  *stat
	op    defs.StatOp
	value float32
}

type pulse struct {
	period uint32
	effect effect
}

type statusState struct {
	*status
	source       *actor
	since, until uint32
}

func (c *compiler) status(index int, def *defs.Status) {
	s := c.statuses[def.Name]
	*s = status{index: index, def: def, grants: c.tagList(def.GrantedTags), blocks: c.tagList(def.BlockTags)}
	for _, part := range def.Behaviors {
		switch p := part.(type) {
		case defs.StatModifier:
			s.changes = append(s.changes, statChange{c.stats[p.Stat], p.Op, p.Value})
		case defs.AIModifier:
			s.modifiers = append(s.modifiers, c.modifiers[p.ModifierID])
		case defs.Periodic:
			c.w.pulses = true
			period := fmath.Period(p.Period, c.w.rate)
			done := c.ask(asking{eachTarget: true, period: period})
			s.pulses = append(s.pulses, pulse{period, c.effect(p.Effect)})
			done()
		default:
			refuse[defs.StatusBehavior](c, part)
		}
	}
}

// blocks reports whether a status refuses a tag.
func (b *body) blocks(t *tag) bool {
	return slices.ContainsFunc(b.statuses, func(s statusState) bool { return slices.ContainsFunc(s.blocks, t.within) })
}

func (b *body) modified(modifier int) bool {
	return slices.ContainsFunc(b.statuses, func(s statusState) bool { return slices.Contains(s.modifiers, modifier) })
}

func (b *body) findStatus(s *status) (n int, found bool) {
	return slices.BinarySearchFunc(b.statuses, s.index, func(held statusState, index int) int { return held.index - index })
}

func (a *actor) applyStatus(s *status, source *actor) {
	if slices.ContainsFunc(s.grants, a.blocks) {
		return
	}
	until := a.w.end(a.w.ticks(s.def.Duration))
	a.w.nextEnd = min(a.w.nextEnd, until)
	n, found := a.findStatus(s)
	if found {
		a.statuses[n].source, a.statuses[n].until = source, until
		return
	}
	a.noteModifiers(s)
	a.statuses = slices.Insert(a.statuses, n, statusState{s, source, a.w.now, until})
	a.statusChanged(s, true, "status_on", "cue_on")
}

func (a *actor) removeStatus(s *status) {
	if n, found := a.findStatus(s); found {
		a.statuses = slices.Delete(a.statuses, n, n+1)
		a.noteModifiers(s)
		a.statusChanged(s, false, "status_off", "cue_off")
	}
}

// noteModifiers makes the agent think if a status that it does not hold has a modifier that no other has.
func (a *actor) noteModifiers(s *status) {
	for _, m := range s.modifiers {
		a.rethink = a.rethink || !a.modified(m)
	}
}

func (a *actor) statusChanged(s *status, on bool, kind, cueKind string) {
	a.report(kind, s.def.Name, ref{}, 0)
	for _, cue := range s.def.CuesWhileActive {
		a.report(cueKind, cue, ref{}, 0)
	}
	for _, change := range s.changes {
		a.change(change.stat, a.stats[change.stat.index].base)
	}
	for _, t := range s.grants {
		a.hold(t, on)
	}
}

// pulse issues the periodic effects that are due, from whoever applied the status if it still exists.
func (a *actor) pulse() {
	for _, s := range a.statuses {
		for _, p := range s.pulses {
			if age := a.w.now - s.since; age > 0 && age%p.period == 0 && !a.destroyed {
				source := a
				if s.source.exists() {
					source = s.source
				}
				source.useBound(false)
				source.issue(p.effect, a.ref())
			}
		}
	}
}

func (a *actor) expire() {
	for n := 0; n < len(a.statuses) && !a.destroyed; {
		if s := a.statuses[n]; s.until <= a.w.now {
			a.removeStatus(s.status)
		} else {
			a.w.nextEnd = min(a.w.nextEnd, s.until)
			n++
		}
	}
	a.revoke(func(g grant) bool { return g.until <= a.w.now })
	for _, g := range a.grants {
		a.w.nextEnd = min(a.w.nextEnd, g.until)
	}
}
