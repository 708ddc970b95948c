package reference

import (
	"slices"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/base/fmath"
)

// aimed is an instant leaf that fails if its target is missing.
func (c *compiler) aimed(def defs.Target, do func(a *actor, at ref)) blueprint {
	target := c.target(def)
	return instant(func(a *actor) bool {
		at := target(a)
		if at.ok {
			do(a, at)
		}
		return at.ok
	})
}

func wait(duration number) step {
	var deadline uint32
	return func(a *actor, fresh bool) result {
		if fresh {
			deadline = a.deadline(duration)
		}
		if a.w.now < deadline {
			return running
		}
		return succeeded
	}
}

// animate waits for good if it has no duration, since a scene has no game to report the end.
func (c *compiler) animate(d defs.PlayAnimation) blueprint {
	play := func(a *actor) { a.report("animate", d.AnimName, ref{}, d.BlendInTime) }
	if !d.WaitForCompletion {
		return always(play)
	}
	if d.Duration == nil {
		d.Duration = defs.Const(fmath.Largest)
	}
	duration, cancel := c.number(d.Duration), func(a *actor) { a.report("cancel", d.AnimName, ref{}, 0) }
	return func(*tree) *node {
		playing := wait(duration)
		return &node{halt: cancel, run: func(a *actor, fresh bool) result {
			if fresh {
				play(a)
			}
			return playing(a, fresh)
		}}
	}
}

// assignment is a task's write to a blackboard.
type assignment struct {
	to     variable
	value  operand
	commit func(command)
}

func newAssignment(to variable, value operand) *assignment {
	teams := to
	teams.team = true
	return &assignment{to, value, teams.write(overwrite)}
}

func (c *compiler) assignment(key string, def defs.Value) *assignment {
	to := c.blackboard(key)
	return newAssignment(to, c.operand(def, to.holds))
}

// apply writes nothing, and reports false, if the value is a target that is missing.
func (s *assignment) apply(a *actor) bool {
	v := s.value(a)
	if v.set {
		s.store(a, v)
	}
	return v.set
}

// store writes the agent's own variable at once, and its team's at Commit.
func (s *assignment) store(a *actor, v value) {
	if s.to.team || a.bodiless && !s.to.local {
		a.queue(s.commit, a, v)
	} else {
		*s.to.in(a) = v
	}
}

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
			cmd.target.setBase(s, fmath.Sub(state.base, cmd.value.number))
		}})
	}
}

func (k *ability) canStart(a *actor) bool {
	return a.w.now >= a.ready[k.index] && !slices.ContainsFunc(k.blockedBy, a.has) &&
		!slices.ContainsFunc(k.costs, func(c cost) bool { return a.ownStat(c.stat) < c.amount })
}

// start pays, starts the cooldown and reports the cast, if it can.
func (k *ability) start(a *actor, at ref) bool {
	if !at.ok || !k.canStart(a) || k.def.Range > 0 && gap(a.ref(), at) > k.def.Range {
		return false
	}
	if k.def.RequireLineOfSight && at.actor != a && !a.w.sees(a.ref(), at) {
		return false
	}
	a.ready[k.index] = a.w.now + k.cooldown
	for _, c := range k.costs {
		a.stats[c.stat.index].paid = fmath.Add(a.stats[c.stat.index].paid, c.amount)
		a.queue(c.pay, a, value{number: c.amount})
	}
	a.report("cast", k.def.Name, at, 0)
	return true
}

func (c *compiler) cast(d defs.CastAbility) blueprint {
	c.reads = append(c.reads, c.abilities[d.AbilityID].reads...)
	k, target := c.abilities[d.AbilityID], c.target(d.Target)
	return leaf(func() step {
		var at ref
		var deadline uint32
		return func(a *actor, fresh bool) result {
			if fresh {
				at, deadline = target(a), a.w.now+k.castTime
				at.ok = k.start(a, at)
			} else if at.actor != nil {
				at = at.actor.ref()
			}
			if at.ok && a.w.now < deadline {
				return running
			}
			a.issue(k.effect, at)
			return resultOf(at.ok)
		}
	})
}
