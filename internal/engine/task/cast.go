package task

import (
	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/engine/eval"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/state"
)

// caster is a CastAbility node. Its target is chosen once, at the start.
type caster struct {
	ability *program.Ability
	event   state.Event
	target  *eval.Target
	reach   *batch.Floats // nil for any range
	effect  eval.Effect

	chosen   program.Var
	remember *eval.Target
	// An external ability waits on a ticket, and any other for its deadline.
	ticket   *ticket
	deadline program.WordID
}

func (b *Builder) cast(d defs.CastAbility) *Node {
	a := b.Abilities.Get(d.AbilityID)
	k := &caster{ability: a, event: state.Event{Kind: state.Cast, Holds: state.HoldsPlace, Label: a.Label}, target: b.Target(d.Target)}
	b.withoutLocals(func() { k.effect = b.Effect(a.Def.Effect) })
	if a.Def.Range > 0 {
		k.reach = b.Splat(a.Def.Range)
	}
	if a.Cooldown > 0 {
		b.Needs.Words = append(b.Needs.Words, a.Ready)
	}
	for _, cost := range a.Costs {
		b.Needs.Floats = append(b.Needs.Floats, cost.Stat.Paid)
	}
	n := b.castNode(k)
	n.why = k.diagnose(d)
	if a.Def.RequireLineOfSight {
		n.Hidden = func(c *eval.Context, sel batch.Mask) batch.Mask { return k.hidden(c, k.target.Resolve(c, sel)) }
	}
	return n
}

// castNode gives a cast that takes time the columns in which it waits.
func (b *Builder) castNode(k *caster) *Node {
	a := k.ability
	if a.CastTime == 0 && !a.Def.External {
		return b.instant(k.atOnce)
	}
	if k.target.IsActor() {
		k.chosen = b.local(defs.ActorVar)
	} else {
		k.chosen = b.local(defs.PlaceVar)
	}
	k.remember = eval.LocalVariable(&k.chosen).Target()
	if a.Def.External {
		k.ticket = b.ticket(k.event)
		return b.Lasting(k.run, k.ticket.cancel)
	}
	k.deadline = b.WordSlot()
	return b.Lasting(k.run, nil)
}

// start pays for the ability and reports the cast, in the rows where it can start.
func (k *caster) start(c *eval.Context, sel batch.Mask) state.Ref {
	a := k.ability
	at := k.target.Resolve(c, c.CanActivate(sel, a))
	if k.reach != nil {
		distance, own, site := c.NewFloats(), c.Sensor.OwnSite(at.OK), k.target.SiteOf(c, at)
		c.Sensor.Distances(at.OK, distance, &own, &site)
		at.OK = batch.LessEq(at.OK, distance, k.reach)
	}
	if a.Def.RequireLineOfSight {
		at.OK.Remove(k.hidden(c, at))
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
	} else {
		c.Report(at.OK, k.event, at)
	}
	return at
}

// hidden selects the rows in which a wall is between the caster and its target. None hides it from itself.
func (k *caster) hidden(c *eval.Context, at state.Ref) batch.Mask {
	others := at.OK.AndNot(batch.Same(at.OK, at.IDs, c.IDs()))
	own, site := c.Sensor.OwnSite(others), k.target.SiteOf(c, at)
	return others.AndNot(c.Sensor.InSight(others, &own, &site))
}

func (k *caster) atOnce(c *eval.Context, sel batch.Mask) batch.Mask {
	at := k.start(c, sel)
	k.effect.Issue(c, at)
	return at.OK
}

func (k *caster) run(c *eval.Context, sel, fresh batch.Mask) (ok, failed batch.Mask) {
	if fresh.Any() {
		started := eval.Values{Ref: k.start(c, fresh), Type: k.chosen.Type}
		started.Store(c, &k.chosen)
		failed = fresh.AndNot(started.OK)
		if k.ticket == nil {
			batch.FillWords(started.OK, c.Words(k.deadline), c.Now+k.ability.CastTime)
		}
	}
	// A cast needs a look at its target only when it may end, or when somebody has been destroyed.
	casting := sel.AndNot(fresh)
	if k.ticket == nil && !c.W.DiedLastTick {
		casting = c.Over(casting, k.deadline)
	}
	if casting.Empty() {
		return none, failed
	}
	at := k.remember.Resolve(c, casting)
	missing := casting.AndNot(at.OK)
	if k.ticket == nil {
		ok = c.Over(at.OK, k.deadline)
	} else {
		// The host's word stands even if the target is gone: the cast may be what destroyed it.
		var refused batch.Mask
		ok, refused = k.ticket.answers(c, casting)
		missing = missing.AndNot(ok).Or(refused)
		k.ticket.cancel(c, ok.Or(missing))
	}
	at.OK = at.OK.And(ok)
	k.effect.Issue(c, at)
	return ok, failed.Or(missing)
}
