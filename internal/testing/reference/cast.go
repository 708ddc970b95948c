package reference

import (
	"slices"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/config/resolve"
)

type ability struct {
	index              int
	def                *defs.Ability
	cooldown, castTime uint32
	// costs has one entry for each stat.
	costs     []cost
	blockedBy []*tag
	effect    effect
	reads     []*goalType
}

type cost struct {
	stat   *stat
	amount float32
	pay    func(command)
}

func (c *compiler) ability(index int, def *defs.Ability) {
	c.refuseIf(def.External, "an external ability")
	k := c.abilities[def.Name]
	c.reads = nil
	*k = ability{index, def, c.w.ticks(def.Cooldown), c.w.ticks(def.CastTime), nil, c.tagList(def.BlockedBy), c.effect(def.Effect), nil}
	k.reads = c.reads
	for _, part := range def.Costs {
		s := c.stats[part.Stat]
		if n := slices.IndexFunc(k.costs, func(x cost) bool { return x.stat == s }); n >= 0 {
			k.costs[n].amount = fmath.Add(k.costs[n].amount, part.Value)
			continue
		}
		k.costs = append(k.costs, cost{s, part.Value, func(cmd command) {
			state := &cmd.target.stats[s.index]
			state.paid = 0
			cmd.target.change(s, fmath.Sub(state.base, cmd.value.number))
		}})
	}
}

func (k *ability) canStart(a *actor) bool {
	return a.w.now >= a.ready[k.index] && !slices.ContainsFunc(k.blockedBy, a.has) &&
		!slices.ContainsFunc(k.costs, func(c cost) bool { return a.ownStat(c.stat) < c.amount })
}

// accepts reports whether a target exists, and is alive, the caster, or let in though dead.
func (k *ability) accepts(a *actor, at ref) bool {
	return at.ok && (!at.actor.isDead() || at.actor == a || k.def.IncludeDead)
}

func (k *ability) inRange(a *actor, at ref, leeway float32) bool {
	return k.def.Range == 0 || gap(a.ref(), at) <= fmath.Add(k.def.Range, leeway)
}

func (k *ability) inSight(a *actor, at ref) bool {
	return !*k.def.RequireLineOfSight || at.actor == a || a.w.sees(a.ref(), at)
}

// start pays, starts the cooldown and reports the cast.
func (k *ability) start(a *actor, at ref) {
	a.ready[k.index] = a.w.now + k.cooldown
	for _, c := range k.costs {
		a.stats[c.stat.index].paid = fmath.Add(a.stats[c.stat.index].paid, c.amount)
		a.queue(c.pay, a, value{number: c.amount})
	}
	a.report("cast", k.def.Name, at, 0)
}

// cast is one agent's CastAbility. It is walking until it has started.
type cast struct {
	*ability
	node     *node
	target   target
	mayWalk  bool
	atGoal   bool
	pursues  bool
	at       ref
	walking  bool
	deadline uint32
}

func (c *compiler) cast(d defs.CastAbility) blueprint {
	k, target := c.abilities[d.AbilityID], c.target(d.Target)
	c.reads = append(c.reads, k.reads...)
	_, atGoal := d.Target.(defs.BoundGoalLocation)
	pursues := *k.def.RequireLineOfSight && c.pursues(d.Target)
	return func(t *tree) *node {
		s := &cast{ability: k, target: target, mayWalk: resolve.Walks(d, k.def), atGoal: atGoal, pursues: pursues}
		s.node, t.casts = &node{run: s.run}, append(t.casts, s)
		return s.node
	}
}

func (s *cast) run(a *actor, fresh bool) result {
	switch {
	case fresh:
		s.at, s.walking = s.target(a), true
	case s.at.actor != nil:
		s.at = s.at.actor.ref()
	case s.atGoal:
		s.at.occupant = s.target(a).occupant
	}
	if !s.accepts(a, s.at) {
		return failed
	}
	if s.walking {
		sees := s.inSight(a, s.at)
		if (fresh || sees) && !(s.canStart(a) && s.inRange(a, s.at, 0)) {
			return failed
		}
		if !sees {
			return s.walk(a, fresh)
		}
		s.start(a, s.at)
		s.walking, s.deadline = false, a.w.now+s.castTime
	}
	if a.w.now < s.deadline {
		return running
	}
	if !s.inRange(a, s.at, *s.def.Leeway) || !s.inSight(a, s.at) {
		return failed
	}
	a.issue(s.effect, s.at)
	return succeeded
}

// walk takes a step toward a target that is out of sight, if the agent can and makes no other move.
func (s *cast) walk(a *actor, fresh bool) result {
	g := a.archetype.castGait
	if a.bodiless || slices.ContainsFunc(a.tree.moves, func(n *node) bool { return n.running }) ||
		slices.ContainsFunc(a.tree.casts, func(other *cast) bool { return other != s && other.node.running && other.walking }) {
		return failed
	}
	a.gotStuck = false
	outcome := failed
	if s.mayWalk && g != nil && !a.isBuilding() && g.reach(a) > 0 {
		g = g.touching(a, s.at)
		outcome, _ = g.head(a, g.aim(a, s.at, fresh), s.at.actor != nil, fresh)
	}
	if outcome == failed && s.pursues {
		a.giveUpOnGoal()
	}
	return outcome
}

// castGait has the archetype's speed, or else that of the first move in its pool. It is nil if there is neither.
func (c *compiler) castGait(t *archetype) *gait {
	var speed defs.Number = defs.Const(t.def.Speed)
	if t.def.Speed == 0 {
		speed = c.FirstSpeed(each(t.pool, func(o *option) defs.Task { return o.def.Task }))
	}
	if speed == nil {
		return nil
	}
	return c.gait(defs.Gait{Speed: speed, StuckAfter: new(float32(2))}, 0.75)
}
