package brain

import (
	"slices"
	"strings"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/config/resolve"
	"github.com/throng/throng/internal/engine/eval"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/task"
)

// Entry is a behavior in the pool of an archetype.
type Entry struct {
	*Behavior
	// Number is its place in the pool, from 1.
	Number uint32
	// Level indexes the archetype's Levels, and Pick its Picks. Pick is None without a goal.
	Level, Pick int
	// Sources are its reasons to be in the pool; it is a candidate if any is open. A behavior that is only the
	// default has none.
	Sources []Source
	// Modifiable is set if some modifier injects or disables it.
	Modifiable bool
	// Stopwatches are those of the chances that decide whether it starts: its own, and its groups'.
	Stopwatches []*eval.Stopwatch
	// linkTasks are those of its archetype.
	linkTasks task.LinkTasks
}

// Source is one reason to be in the pool.
type Source struct {
	// Group is nil for a behavior that no group's conditions apply to.
	Group *PoolGroup
	// Modifier is nil unless the behavior is injected.
	Modifier *program.Modifier
}

// PoolGroup is a group as one archetype reaches it.
type PoolGroup struct {
	*Group
	Index int
	// Root is set if it needs no parent. Otherwise the conditions of some parent must hold too.
	Root    bool
	Parents []*PoolGroup
}

// Pick is a way to pick a goal.
type Pick struct {
	Type     *program.GoalType
	Selector defs.GoalSelector
	// Unclaimed leaves out actors with no free claim slot, and Reason, if not 0, those being ignored.
	Unclaimed bool
	Reason    uint32
	// Offer, if not nil, leaves out all actors but those that make it.
	Offer *Offer
}

// Enabled selects the rows in which no modifier disables the behavior.
func (e *Entry) Enabled(c *eval.Context, sel batch.Mask) batch.Mask {
	for _, m := range e.DisabledBy {
		sel.Remove(c.ReadFlags(m.On))
	}
	return sel
}

// Able selects the rows that are alive, or all if the dead may run the behavior.
func (e *Entry) Able(c *eval.Context, sel batch.Mask) batch.Mask {
	if e.RunsDead {
		return sel
	}
	return sel.AndNot(c.Dead(sel))
}

// Open selects the rows in which the source does not wait on a modifier.
func (w *Source) Open(c *eval.Context, sel batch.Mask) batch.Mask {
	if w.Modifier == nil {
		return sel
	}
	return sel.And(c.ReadFlags(w.Modifier.On))
}

// pooler gathers the pool of one archetype.
type pooler struct {
	*Compiler
	a       *Archetype
	entries map[string]*Entry
	reached map[string]*PoolGroup
}

func (k *Compiler) fillPool(a *Archetype) {
	p := pooler{k, a, map[string]*Entry{}, map[string]*PoolGroup{}}
	p.offer(a.Def.Behaviors, Source{})
	for _, name := range a.Def.BehaviorGroups {
		p.visit(name).Root = true
	}
	for _, m := range k.Modifiers.All {
		for _, injection := range m.Def.InjectedBehaviors {
			source := Source{Modifier: m}
			if injection.TargetGroup != "" {
				var added bool
				source.Group, added = p.reach(injection.TargetGroup)
				if added {
					source.Group.Root = true
				}
			}
			p.offer(injection.Behaviors, source)
		}
	}
	p.takeOffers()
	if a.Def.DefaultBehavior != "" {
		a.Default = p.entry(a.Def.DefaultBehavior)
	}
	p.rank()
	p.findStopwatches()
}

func (p *pooler) reach(name string) (g *PoolGroup, added bool) {
	if known := p.reached[name]; known != nil {
		return known, false
	}
	g = &PoolGroup{Group: p.groups.get(name), Index: len(p.a.Groups)}
	p.reached[name], p.a.Groups = g, append(p.a.Groups, g)
	p.a.Needs.Merge(&g.needs)
	return g, true
}

// visit walks groups depth first, each once however many paths lead to it.
func (p *pooler) visit(name string) *PoolGroup {
	g, added := p.reach(name)
	if added {
		p.offer(g.Def.Behaviors, Source{Group: g})
		for _, sub := range g.Def.SubGroups {
			child := p.visit(sub)
			child.Parents = append(child.Parents, g)
		}
	}
	return g
}

func (p *pooler) offer(behaviors []string, source Source) {
	for _, name := range behaviors {
		if e := p.entry(name); !slices.Contains(e.Sources, source) {
			e.Sources = append(e.Sources, source)
		}
	}
}

func (p *pooler) entry(name string) *Entry {
	if e := p.entries[name]; e != nil {
		return e
	}
	a := p.a
	e := &Entry{Behavior: p.behaviors.get(name), Number: uint32(len(a.Pool) + 1), Pick: program.None}
	p.entries[name], a.Pool = e, append(a.Pool, e)
	a.Needs.Merge(&e.needs)
	if e.GoalType != nil {
		pick := Pick{e.GoalType, e.Def.RequiredGoal.Selector, resolve.NeedsClaim(e.Def), e.Reason, e.Offer}
		e.Pick = slices.Index(a.Picks, pick)
		if e.Pick < 0 {
			e.Pick, a.Picks = len(a.Picks), append(a.Picks, pick)
		}
	}
	return e
}

func (p *pooler) rank() {
	sorted := slices.Clone(p.a.Pool)
	slices.SortStableFunc(sorted, func(a, b *Entry) int { return b.Def.InterruptPriority - a.Def.InterruptPriority })
	for n, e := range sorted {
		if n == 0 || e.Def.InterruptPriority != sorted[n-1].Def.InterruptPriority {
			p.a.Levels = append(p.a.Levels, nil)
		}
		e.Level = len(p.a.Levels) - 1
		if len(e.Sources) > 0 {
			p.a.Levels[e.Level] = append(p.a.Levels[e.Level], e)
		}
	}
}

// matches tests a behavior's tags. An empty query matches nothing.
func matches(q defs.TagQuery, tags []string) bool {
	has := func(want string) bool {
		return slices.ContainsFunc(tags, func(tag string) bool { return tag == want || strings.HasPrefix(tag, want+".") })
	}
	lacks := func(want string) bool { return !has(want) }
	return len(q.RequireAll)+len(q.RequireAny)+len(q.Exclude) > 0 && !slices.ContainsFunc(q.RequireAll, lacks) &&
		(len(q.RequireAny) == 0 || slices.ContainsFunc(q.RequireAny, has)) && !slices.ContainsFunc(q.Exclude, has)
}
