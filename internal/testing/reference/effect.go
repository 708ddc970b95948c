package reference

import (
	"cmp"
	"slices"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/fmath"
)

// effect works out its numbers now, and queues what it does to the source's subject.
type effect func(source *actor)

// command is an effect that waits for Commit.
type command struct {
	apply          func(command)
	source, target *actor
	// team is the one that the target had when the command was issued, and sourceTeam the source's.
	team, sourceTeam *team
	value            value
}

func (a *actor) issue(e effect, subject ref) {
	if subject.ok {
		a.subject = subject
		e(a)
	}
}

func (a *actor) queue(apply func(command), target *actor, v value) {
	cmd := command{apply: apply, source: a, target: target, sourceTeam: a.team, value: v}
	if target != nil {
		cmd.team = target.team
	}
	a.w.commands = append(a.w.commands, cmd)
}

// applyCommands also applies those that it gives rise to: the last tasks of a destroyed agent may issue some.
// ofTasks is set for those of Act, by which an agent may revive itself.
func (w *World) applyCommands(ofTasks bool) {
	for n := 0; n < len(w.commands); n++ {
		cmd := w.commands[n]
		onOwnCorpse := ofTasks && cmd.source == cmd.target && cmd.source.isDead()
		cmd.apply(cmd)
		if onOwnCorpse && !cmd.source.isDead() {
			cmd.source.wasDead = false
		}
	}
	w.commands = w.commands[:0]
}

func nothing(*actor) value { return value{} }

func deferred(of operand, apply func(command)) effect {
	return func(a *actor) { a.queue(apply, a.subject.actor, of(a)) }
}

// onTarget is an effect that does nothing to a place, or to an actor that is gone by Commit.
func onTarget(of operand, apply func(command)) effect {
	return deferred(of, func(cmd command) {
		if cmd.target.exists() {
			apply(cmd)
		}
	})
}

func (c *compiler) amount(def defs.Number) operand {
	return c.operand(defs.Float{Value: def}, defs.NumberVar)
}

func (c *compiler) effect(def defs.Effect) effect {
	switch d := def.(type) {
	case defs.Effects:
		parts := each(d, c.effect)
		return func(a *actor) {
			for _, part := range parts {
				part(a)
			}
		}
	case defs.ModifyStat:
		s, op := c.stats[d.Stat], statOps[d.Op]
		set := (*body).change
		if d.Op == defs.StatOverride {
			set = (*body).setBase
		}
		return onTarget(c.amount(d.Value), func(cmd command) { set(&cmd.target.body, s, op(cmd.target.stats[s.index].base, cmd.value.number)) })
	case defs.ApplyStatus:
		s := c.statuses[d.Status]
		return onTarget(nothing, func(cmd command) { cmd.target.applyStatus(s, cmd.source) })
	case defs.RemoveStatus:
		s := c.statuses[d.Status]
		return onTarget(nothing, func(cmd command) { cmd.target.removeStatus(s) })
	case defs.GrantTag:
		tags := c.tagList(d.Tags)
		return onTarget(c.amount(d.Duration), func(cmd command) {
			if a := cmd.target; !slices.ContainsFunc(tags, a.blocks) {
				until := a.w.end(a.w.ticks(cmd.value.number))
				a.w.nextEnd = min(a.w.nextEnd, until)
				for _, t := range tags {
					a.grant(t, until)
				}
			}
		})
	case defs.RevokeTag:
		tags := c.tagList(d.Tags)
		return onTarget(nothing, func(cmd command) {
			cmd.target.revoke(func(g grant) bool { return slices.ContainsFunc(tags, g.within) })
		})
	case defs.SetVar:
		v := c.blackboard(d.VarKey)
		return deferred(c.operand(d.Value, v.holds), v.write(overwrite))
	case defs.ClearVar:
		return deferred(nothing, c.blackboard(d.VarKey).write(overwrite))
	case defs.AddVar:
		return deferred(c.amount(d.Value), c.blackboard(d.VarKey).write(func(old, given value) value {
			if c.IsTimedVar(d.VarKey) {
				return wideValue(fmath.Clock(c.w.rate).Add(old.wide(), given.wide()))
			}
			return value{set: true, number: fmath.Add(old.number, given.number)}
		}))
	case defs.Teleport:
		return onTarget(c.operand(defs.ActorOrLocation{Selector: d.Destination}, defs.PlaceVar), func(cmd command) {
			if cmd.value.set {
				cmd.target.teleport(cmd.value.at)
			}
		})
	case defs.SetTile:
		return c.setTile(d)
	case defs.Destroy:
		return onTarget(nothing, func(cmd command) {
			a, name := cmd.target, ""
			a.destroy()
			if a.archetype != nil {
				name = a.archetype.def.Name
			}
			a.report("destroy", name, ref{actor: cmd.source, at: a.at}, 0)
		})
	case defs.ResetCooldowns:
		return onTarget(nothing, func(cmd command) { cmd.target.resetCooldowns() })
	case defs.WithTargets:
		return c.withTargets(d)
	case defs.ConditionalEffect:
		holds, then, otherwise := c.condition(d.Condition), c.effect(d.ThenEffect), c.effect(d.ElseEffect)
		return func(a *actor) { map[bool]effect{true: then, false: otherwise}[holds(a)](a) }
	case defs.SetStance:
		return c.setStance(d)
	case defs.SetTeam:
		return onTarget(nothing, func(cmd command) { cmd.target.join(c.team(d.Team)) })
	case defs.SendEvent:
		return c.sendEvent(d)
	}
	return refuse[effect](c, def)
}

func (c *compiler) setTile(d defs.SetTile) effect {
	place, cost, duration := c.target(d.At), c.number(cmp.Or[defs.Number](d.Cost, defs.Const(0))), c.number(cmp.Or[defs.Number](d.Duration, defs.Const(0)))
	return func(a *actor) {
		at := place(a)
		if !at.ok {
			return
		}
		w, x, y, cost, seconds := a.w, int(at.at.X), int(at.at.Y), grid.Cost(fmath.Clamp(cost(a), 0, 255)), duration(a)
		if d.Duration != nil && !(seconds > 0) {
			return
		}
		a.queue(func(command) {
			if w.offMap(at.at) {
				return
			}
			if d.Cost != nil {
				w.setTile(x, y, cost)
			}
			w.lay(x, y, d.Terrain, seconds)
		}, nil, value{})
	}
}

var statOps = [...]func(base, amount float32) float32{
	defs.StatAdd: fmath.Add, defs.StatMul: fmath.Mul, defs.StatOverride: func(_, amount float32) float32 { return amount },
}

func overwrite(_, given value) value { return given }

// write changes a variable of a command's target. A team's is that of the target, or else of the source,
// even if that actor is gone by now.
func (v variable) write(change func(old, given value) value) func(command) {
	return func(cmd command) {
		if !v.team {
			if cmd.target.exists() {
				*v.in(cmd.target) = change(*v.in(cmd.target), cmd.value)
			}
			return
		}
		t := cmd.team
		if t == nil || !t.named {
			t = cmd.sourceTeam
		}
		if t.named {
			t.vars[v.index] = change(t.vars[v.index], cmd.value)
		}
	}
}
