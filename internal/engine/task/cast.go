package task

import (
	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/config/resolve"
	"github.com/throng/throng/internal/engine/eval"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/state"
)

// caster is a CastAbility node. Its target is chosen once, at the start.
type caster struct {
	ability *program.Ability
	event   state.Event
	target  *eval.Target
	// reach is the range at the start, and lastReach that at the landing. Both are nil for any range.
	reach, lastReach *batch.Floats
	needsSight       bool
	effect           eval.Effect

	chosen   program.Var
	remember *eval.Target
	// shape gives the site of the chosen target: an actor has its own, and a place that of whoever was sensed there.
	shape *eval.Target
	// An external ability waits on a ticket, and any other that takes time for its deadline.
	ticket   *ticket
	deadline program.WordID
	// walk is nil for a cast that never walks.
	walk    *sightWalk
	moves   *moves
	pursuit *pursuit
}

func (b *Builder) cast(d defs.CastAbility) *Node {
	a := b.Abilities.Get(d.AbilityID)
	k := &caster{ability: a, event: state.Event{Kind: state.Cast, Holds: state.HoldsPlace, Label: a.Label}, target: b.Target(d.Target), deadline: program.None}
	b.withoutLocals(func() {
		defer b.Ask(eval.Asking{})()
		k.effect = b.Effect(a.Def.Effect)
	})
	if a.Def.Range > 0 && !k.target.IsSelf {
		k.reach, k.lastReach = b.Splat(a.Def.Range), b.Splat(fmath.Add(a.Def.Range, *a.Def.Leeway))
	}
	k.needsSight = *a.Def.RequireLineOfSight && !k.target.IsSelf
	if a.Cooldown > 0 {
		b.Needs.Words = append(b.Needs.Words, a.Ready)
	}
	for _, cost := range a.Costs {
		b.Needs.Floats = append(b.Needs.Floats, cost.Stat.Paid)
	}
	walks := resolve.Walks(d, &a.Def)
	n := b.castNode(k, walks)
	n.why = diagnoseCast(d)
	if walks {
		k.walk = b.sightWalk(n, k.target.IsActor())
	}
	if k.needsSight {
		k.moves, k.pursuit = &b.moves, b.pursuit(d.Target)
		n.Hidden = func(c *eval.Context, sel batch.Mask) batch.Mask {
			running := n.Running(c, sel)
			at := k.target.Resolve(c, sel.AndNot(running))
			k.dropElsewhere(c, &at)
			return k.aim(c, k.target, &at, nil).Or(k.walk.rows(c.Batch, running))
		}
	}
	return n
}

// castNode gives a cast that walks or takes time the columns in which it waits.
func (b *Builder) castNode(k *caster, walks bool) *Node {
	if !k.takesTime() && !walks {
		return b.over(k.run)
	}
	if k.target.IsActor() {
		k.chosen = b.local(defs.ActorVar)
	} else {
		k.chosen = b.local(defs.PlaceVar)
	}
	k.remember, k.shape = eval.LocalVariable(&k.chosen).Target(), k.target
	if k.target.IsActor() {
		k.shape = k.remember
	}
	if k.ability.Def.External {
		k.ticket = b.ticket(k.event)
		return b.Lasting(k.run, func(c *eval.Context, sel batch.Mask) { k.ticket.cancel(c, sel.AndNot(k.walk.rows(c.Batch, sel))) })
	}
	if k.takesTime() {
		k.deadline = b.WordSlot()
	}
	return b.Lasting(k.run, nil)
}

func (k *caster) takesTime() bool { return k.ability.CastTime > 0 || k.ability.Def.External }

func (k *caster) run(c *eval.Context, sel, fresh batch.Mask) (ok, failed batch.Mask) {
	walking := k.walk.rows(c.Batch, sel.AndNot(fresh))
	var started, going batch.Mask
	if fresh.Any() {
		started, going = k.begin(c, fresh)
	}
	if walking.Any() {
		sighted, still := k.approach(c, walking)
		started.Add(sighted)
		going.Add(still)
	}
	starting := fresh.Or(walking)
	if starting.Any() {
		k.walk.mark(c, starting, going)
		failed = starting.AndNot(started).AndNot(going)
	}
	if !k.takesTime() {
		return started, failed
	}
	ok, lost := k.await(c, sel.AndNot(starting))
	return ok, failed.Or(lost)
}

// begin chooses the target. It selects the rows in which the cast starts, and those that walk first.
func (k *caster) begin(c *eval.Context, sel batch.Mask) (started, walking batch.Mask) {
	sel = k.ready(c, sel)
	at := k.target.Resolve(c, sel)
	k.dropGone(c, sel, &at)
	k.dropElsewhere(c, &at)
	if hidden := k.aim(c, k.target, &at, k.reach); hidden.Any() {
		walking = k.seek(c, k.target, at, hidden, hidden)
		if k.deadline != program.None {
			batch.FillWords(walking, c.Words(k.deadline), 0)
		}
	}
	chosen := eval.Values{Ref: at, Type: k.chosen.Type}
	chosen.OK = walking
	if k.takesTime() {
		chosen.OK.Add(at.OK)
	}
	if chosen.OK.Any() {
		chosen.Store(c, &k.chosen)
	}
	k.start(c, at)
	return at.OK, walking
}

// approach is begin for the rows that are walking. Range and readiness count again only once they see the target.
func (k *caster) approach(c *eval.Context, sel batch.Mask) (started, walking batch.Mask) {
	at := k.remember.Resolve(c, sel)
	k.dropGone(c, sel, &at)
	if hidden := k.aim(c, k.shape, &at, nil); hidden.Any() {
		walking = k.seek(c, k.shape, at, hidden, none)
	}
	at.OK = k.ready(c, at.OK)
	k.aim(c, k.shape, &at, k.reach)
	k.start(c, at)
	return at.OK, walking
}

// start pays for the ability and reports the cast. One that takes no time also lands.
func (k *caster) start(c *eval.Context, at state.Ref) {
	a := k.ability
	if at.OK.Empty() {
		return
	}
	if a.Cooldown > 0 {
		batch.FillWords(at.OK, c.Words(a.Ready), c.Now+a.Cooldown)
	}
	for _, cost := range a.Costs {
		paid := c.Floats(cost.Stat.Paid)
		var list batch.List
		for _, i := range at.OK.Rows(&list) {
			paid[i] = fmath.Add(paid[i], cost.Value)
			c.Out.Commands.Add(c.ID(i), state.Command{Op: state.Pay, Target: c.ID(i), Index: cost.Stat.Index, Amount: -cost.Value})
		}
	}
	if k.ticket != nil {
		k.ticket.issue(c, at.OK, at)
		return
	}
	c.Report(at.OK, k.event, at)
	if a.CastTime > 0 {
		batch.FillWords(at.OK, c.Words(k.deadline), c.Now+a.CastTime)
	} else {
		k.effect.Issue(c, at)
	}
}

// await runs the casts that started on an earlier tick.
func (k *caster) await(c *eval.Context, sel batch.Mask) (ok, failed batch.Mask) {
	// A cast needs a look at its target only when it may end, or when somebody has died.
	if k.ticket == nil && !c.W.SomeoneIsGone() {
		sel = c.Over(sel, k.deadline)
	}
	if sel.Empty() {
		return none, none
	}
	at := k.remember.Resolve(c, sel)
	k.dropGone(c, sel, &at)
	failed = sel.AndNot(at.OK)
	if k.ticket == nil {
		landing := c.Over(at.OK, k.deadline)
		at.OK = landing
		k.dropElsewhere(c, &at)
		k.aim(c, k.shape, &at, k.lastReach)
		ok = at.OK
		failed.Add(landing.AndNot(ok))
	} else {
		// The host's word stands even if the target is gone or dead: the cast may be what killed it.
		var refused batch.Mask
		ok, refused = k.ticket.answers(c, sel)
		refuse(c, refused.And(at.OK), refusedByGame)
		failed = failed.AndNot(ok).Or(refused)
		k.ticket.cancel(c, ok.Or(failed))
	}
	at.OK = at.OK.And(ok)
	k.effect.Issue(c, at)
	return ok, failed
}

// ready selects the rows that can afford the ability, and in which it is neither cooling nor blocked.
func (k *caster) ready(c *eval.Context, sel batch.Mask) batch.Mask {
	ready := c.CanActivate(sel, k.ability)
	if rest := sel.AndNot(ready); rest.Any() {
		cool := c.Over(rest, k.ability.Ready)
		unblocked := c.Matching(cool, &k.ability.Unblocked)
		refuse(c, rest.AndNot(cool), cooling)
		refuse(c, cool.AndNot(unblocked), blocked)
		refuse(c, unblocked, costly)
	}
	return ready
}

// dropGone takes out of a target the rows in which it is dead, unless the ability includes the dead or the caster
// aims at itself. It refuses those, and the selected rows in which the target is missing.
func (k *caster) dropGone(c *eval.Context, sel batch.Mask, at *state.Ref) {
	refuse(c, sel.AndNot(at.OK), targetMissing)
	if c.W.HasDead && !k.ability.Def.IncludeDead && k.target.IsActor() {
		dead := c.DeadActors(atOthers(c, at.OK, at), at.IDs)
		refuse(c, dead, targetDead)
		at.OK.Remove(dead)
	}
}

// dropElsewhere takes out of a target the rows in which it is on another floor. The agent of a team has no floor, so
// that is no bar to its casts of any range.
func (k *caster) dropElsewhere(c *eval.Context, at *state.Ref) {
	if c.W.Floors != nil && (k.reach != nil || c.Table.Kind != state.Bodiless) {
		elsewhere := c.Elsewhere(at.OK, at.X, at.Y)
		refuse(c, elsewhere, onAnotherFloor)
		at.OK.Remove(elsewhere)
	}
}

// aim takes out of a target the rows in which it is beyond a reach, which may be nil, or hidden by a wall where
// the cast needs sight. It selects the hidden ones. No wall hides the caster from itself.
func (k *caster) aim(c *eval.Context, target *eval.Target, at *state.Ref, reach *batch.Floats) (hidden batch.Mask) {
	if reach == nil && !k.needsSight || at.OK.Empty() {
		return none
	}
	own, site := c.Sensor.OwnSite(at.OK), target.SiteOf(c, *at)
	if reach != nil {
		distance := c.NewFloats()
		c.Sensor.Distances(at.OK, distance, &own, &site)
		if near := batch.LessEq(at.OK, distance, reach); near != at.OK {
			refuseAsFar(c, at.OK.AndNot(near), distance, reach)
			at.OK = near
		}
	}
	if !k.needsSight {
		return none
	}
	if seen := c.Sensor.InSight(at.OK, &own, &site); seen != at.OK {
		hidden = atOthers(c, at.OK.AndNot(seen), at)
		refuse(c, hidden, behindWall)
		at.OK.Remove(hidden)
	}
	return hidden
}

// atOthers selects the rows whose target is not the caster.
func atOthers(c *eval.Context, sel batch.Mask, at *state.Ref) batch.Mask {
	return sel.AndNot(batch.Same(sel, at.IDs, c.IDs()))
}
