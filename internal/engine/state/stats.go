package state

import (
	"math/bits"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/engine/program"
)

// ModifyStat changes the base of a stat. Only an override raises one that has killed the actor.
func (r Row) ModifyStat(s *program.Stat, op defs.StatOp, amount float32) {
	base := *r.Table.FloatColumns[s.Base].At(r.Index)
	switch op {
	case defs.StatAdd:
		amount = fmath.Add(base, amount)
	case defs.StatMul:
		amount = fmath.Mul(base, amount)
	}
	if s.Fatal && op != defs.StatOverride && r.Float(s.Value) <= 0 {
		r.keepDepleted(s, fmath.Min(base, amount))
	} else if r.SetBase(s, amount) {
		r.DeriveTags()
	}
}

// SetBase is the part of setting a stat that touches only the actor's own row, so a worker may call it. If it
// reports true, the stat has gained or lost its depleted tag, and DeriveTags must follow.
func (r Row) SetBase(s *program.Stat, amount float32) (retag bool) {
	base, value := r.Table.FloatColumns[s.Base].At(r.Index), r.Table.FloatColumns[s.Value].At(r.Index)
	wasDepleted := *value <= 0
	if wasDepleted && s.Fatal && amount <= 0 {
		r.keepDepleted(s, amount)
		return false
	}
	*base = fmath.Clamp(amount, s.Min, s.Max)
	if s.Value != s.Base {
		*value = r.modified(s, *base)
	}
	return s.Depleted != nil && wasDepleted != (*value <= 0)
}

// keepDepleted sets the base of a fatal stat that is depleted, and keeps the value from rising above 0. A base that
// would raise it becomes 0, so that any override which revives is a change.
func (r Row) keepDepleted(s *program.Stat, amount float32) {
	base := fmath.Clamp(amount, s.Min, s.Max)
	if r.modified(s, base) > 0 {
		base = fmath.Min(base, 0)
	}
	*r.Table.FloatColumns[s.Base].At(r.Index) = base
	if s.Value != s.Base {
		*r.Table.FloatColumns[s.Value].At(r.Index) = fmath.Min(r.modified(s, base), 0)
	}
}

// modified is the value of a stat under the actor's statuses, taken in the config's order.
func (r Row) modified(s *program.Stat, base float32) float32 {
	sum, product, override, overridden := base, float32(1), float32(0), false
	for _, status := range r.Table.Statuses {
		if len(status.Changes) == 0 || r.Word(status.Until) == 0 {
			continue
		}
		for _, change := range status.Changes {
			switch {
			case change.Stat != s:
			case change.Op == defs.StatAdd:
				sum = fmath.Add(sum, change.Value)
			case change.Op == defs.StatMul:
				product = fmath.Mul(product, change.Value)
			default:
				override, overridden = change.Value, true
			}
		}
	}
	if overridden {
		return fmath.Clamp(override, s.Min, s.Max)
	}
	return fmath.Clamp(fmath.Mul(sum, product), s.Min, s.Max)
}

// Derive works out the actor's stat values, held tags and modifiers from what it is made of.
func (r Row) Derive() {
	for _, s := range r.Table.W.Program.Stats.All {
		value := r.modified(s, fmath.Clamp(r.Float(s.Base), s.Min, s.Max))
		if r.Flag(s.Spent) {
			value = fmath.Clamp(fmath.Min(value, 0), s.Min, s.Max)
		}
		r.SetFloat(s.Value, value)
	}
	r.DeriveTags()
	for _, m := range r.Table.Modifiers {
		r.deriveModifier(m)
	}
}

// DeriveTags works out the tags that the actor holds. A worker may not call it.
func (r Row) DeriveTags() {
	w := r.Table.W
	held := w.tagWords
	clear(held)
	hold := func(t *program.Tag) {
		for ; t != nil; t = t.Parent {
			held[t.Word] |= t.Bit
		}
	}
	for i, word := range w.Program.TagWords {
		for own := r.Word(word.Own); own != 0; own &= own - 1 {
			hold(w.Program.Tags.All[i*32+bits.TrailingZeros32(own)])
		}
	}
	for _, t := range r.Table.TimedTags {
		if r.Word(t.Until) != 0 {
			hold(t)
		}
	}
	for _, status := range r.Table.Statuses {
		if len(status.Grants) > 0 && r.Word(status.Until) != 0 {
			for _, t := range status.Grants {
				hold(t)
			}
		}
	}
	for _, s := range w.Program.Stats.All {
		depleted := s.Depleted != nil && r.Float(s.Value) <= 0
		if depleted {
			hold(s.Depleted)
		}
		if s.Spent != program.None {
			r.SetFlag(s.Spent, depleted)
		}
	}
	if dead := w.Program.DeadTag; held[dead.Word]&dead.Bit != 0 && !r.HasTag(dead) {
		w.NoteDeath()
	}
	for i, word := range w.Program.TagWords {
		r.SetWord(word.Held, held[i])
	}
	r.Changed()
}
