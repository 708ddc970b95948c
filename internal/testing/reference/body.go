package reference

import (
	"slices"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/base/fmath"
)

// body is an actor's stats, tags, statuses and abilities.
type body struct {
	stats []statState
	// holders counts, for each tag, the grants of it and of its descendants.
	holders []int32
	grants  []grant
	// statuses are those that last, in the config's order.
	statuses []statusState
	// ready is the tick on which each ability has cooled.
	ready []uint32
}

func (c *compiler) newBody() body {
	return body{stats: make([]statState, len(c.stats)), holders: make([]int32, len(c.tags)), ready: make([]uint32, len(c.abilities))}
}

type stat struct {
	index                int
	name                 string
	initial, least, most float32
	depleted             *tag
	// fatal is set if depleted is the dead tag.
	fatal bool
}

type statState struct {
	// paid is what the agent has spent on this tick, which only it knows until Commit.
	base, value, paid float32
	depleted          bool
}

func (c *compiler) stat(index int, def *defs.Stat) {
	s := c.stats[def.Name]
	*s = stat{index, def.Name, def.DefaultValue, -fmath.Largest, fmath.Largest, c.tags[def.OnDepletedGrantTag], c.IsDeadTag(def.OnDepletedGrantTag)}
	if def.HardMin != nil {
		s.least = *def.HardMin
	}
	if def.HardMax != nil {
		s.most = *def.HardMax
	}
	c.statList = append(c.statList, s)
}

// change is setBase for all but an override. It does not raise a stat that has killed.
func (b *body) change(s *stat, base float32) {
	if state := &b.stats[s.index]; s.fatal && state.depleted {
		b.keepDepleted(s, fmath.Min(base, state.base))
	} else {
		b.setBase(s, base)
	}
}

func (b *body) keepDepleted(s *stat, base float32) {
	state := &b.stats[s.index]
	state.base = fmath.Clamp(base, s.least, s.most)
	if b.valueOf(s) > 0 {
		state.base = fmath.Min(state.base, 0)
	}
	state.value = fmath.Min(b.valueOf(s), 0)
}

// setBase also works out the value. It revives only with a base above 0.
func (b *body) setBase(s *stat, base float32) {
	state := &b.stats[s.index]
	if s.fatal && state.depleted && base <= 0 {
		b.keepDepleted(s, base)
		return
	}
	state.base = fmath.Clamp(base, s.least, s.most)
	state.value = b.valueOf(s)
	if depleted := state.value <= 0; depleted != state.depleted {
		state.depleted = depleted
		b.hold(s.depleted, depleted)
	}
}

// valueOf is (base + sum of Add) x product of Mul.
func (b *body) valueOf(s *stat) float32 {
	sum, product := b.stats[s.index].base, float32(1)
	for _, held := range b.statuses {
		for _, m := range held.changes {
			if m.stat == s && m.op == defs.StatAdd {
				sum = fmath.Add(sum, m.value)
			} else if m.stat == s {
				product = fmath.Mul(product, m.value)
			}
		}
	}
	return fmath.Clamp(fmath.Mul(sum, product), s.least, s.most)
}

func (b *body) ownStat(s *stat) float32 {
	return fmath.Sub(b.stats[s.index].value, b.stats[s.index].paid)
}

type tag struct {
	index  int
	parent *tag
}

// grant is a tag that was given by itself, and not by a status or a stat.
type grant struct {
	*tag
	until uint32
}

type tagQuery struct{ all, some, none []*tag }

func (c *compiler) tagList(names []string) []*tag {
	return each(names, func(name string) *tag { return c.tags[name] })
}

func (c *compiler) tagQuery(q defs.TagQuery) *tagQuery {
	return &tagQuery{c.tagList(q.RequireAll), c.tagList(q.RequireAny), c.tagList(q.Exclude)}
}

func (t *tag) within(ancestor *tag) bool {
	return t != nil && (t == ancestor || t.parent.within(ancestor))
}

func (b *body) has(t *tag) bool { return b.holders[t.index] > 0 }

func (b *body) matches(q *tagQuery) bool {
	for _, t := range q.all {
		if !b.has(t) {
			return false
		}
	}
	return (len(q.some) == 0 || slices.ContainsFunc(q.some, b.has)) && !slices.ContainsFunc(q.none, b.has)
}

func (b *body) hold(t *tag, on bool) {
	for ; t != nil; t = t.parent {
		if on {
			b.holders[t.index]++
		} else {
			b.holders[t.index]--
		}
	}
}

// grant keeps the later end of two grants of one tag.
func (b *body) grant(t *tag, until uint32) {
	if n := slices.IndexFunc(b.grants, func(g grant) bool { return g.tag == t }); n >= 0 {
		b.grants[n].until = max(b.grants[n].until, until)
		return
	}
	b.grants = append(b.grants, grant{t, until})
	b.hold(t, true)
}

func (b *body) revoke(ends func(grant) bool) {
	b.grants = slices.DeleteFunc(b.grants, func(g grant) bool {
		if ends(g) {
			b.hold(g.tag, false)
		}
		return ends(g)
	})
}
