package eval

import (
	"cmp"
	"math"

	"github.com/throng/throng/components"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/ecs"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/engine/move"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/sense"
	"github.com/throng/throng/internal/engine/state"
)

// Effect issues commands and messages from the selected rows, aimed at the context's Subject.
type Effect func(c *Context, sel batch.Mask)

// Issue aims the effect at the rows in which a target exists.
func (e Effect) Issue(c *Context, target state.Ref) {
	if target.OK.Any() {
		c.Subject = target
		e(c, target.OK)
	}
}

// Effect builds an effect.
func (b *Builder) Effect(def defs.Effect) Effect {
	switch d := def.(type) {
	case defs.Effects:
		parts := make([]Effect, len(d))
		for i, part := range d {
			parts[i] = b.Effect(part)
		}
		return inOrder(parts)
	case defs.ModifyStat:
		return b.withAmount(state.Command{Op: state.ModifyStat, StatOp: d.Op, Index: b.Stats.Find(d.Stat)}, d.Value)
	case defs.ApplyStatus:
		return command(state.Command{Op: state.ApplyStatus, Index: b.Statuses.Find(d.Status)})
	case defs.RemoveStatus:
		return command(state.Command{Op: state.RemoveStatus, Index: b.Statuses.Find(d.Status)})
	case defs.GrantTag:
		return b.withAmount(state.Command{Op: state.GrantTag, Index: b.TagSet(d.Tags)}, d.Duration)
	case defs.RevokeTag:
		return command(state.Command{Op: state.RevokeTag, Index: b.TagSet(d.Tags)})
	case defs.SetVar:
		return b.setVar(defs.Binding(d), state.SetVar, state.SetRoute)
	case defs.AddVar:
		return b.addVar(d)
	case defs.ClearVar:
		return command(b.varCommand(state.SetVar, d.VarKey))
	case defs.SendEvent:
		return b.sendEvent(d)
	case defs.Teleport:
		return b.withPlace(state.Command{Op: state.Teleport}, d.Destination)
	case defs.Destroy:
		return command(state.Command{Op: state.Destroy})
	case defs.Attach:
		return command(state.Command{Op: state.Attach})
	case defs.Detach:
		return command(state.Command{Op: state.Detach})
	case defs.Spawn:
		return b.spawn(d)
	case defs.Push:
		return b.push(d)
	case defs.SetTile:
		return b.setTile(d)
	case defs.AddLink:
		return b.editLinks(move.AddLink, d.Link, d.From, d.To)
	case defs.RemoveLink:
		return b.editLinks(move.RemoveLink, d.Link, d.At, d.To)
	case defs.ShutLink:
		return b.editLinks(move.ShutLink, d.Link, d.At, d.To)
	case defs.OpenLink:
		return b.editLinks(move.OpenLink, d.Link, d.At, d.To)
	case defs.OpenDoor:
		return openDoor(d)
	case defs.CloseDoor:
		return workDoor(state.CloseDoor)
	case defs.LockDoor:
		return workDoor(state.LockDoor)
	case defs.UnlockDoor:
		return workDoor(state.UnlockDoor)
	case defs.ResetCooldowns:
		return command(state.Command{Op: state.ResetCooldowns})
	case defs.WithTargets:
		return b.withTargets(d)
	case defs.ConditionalEffect:
		return b.conditionalEffect(d)
	case defs.SetStance:
		return b.setStance(d)
	case defs.SetTeam:
		return command(state.Command{Op: state.SetTeam, Index: b.Labels.Add(d.Team)})
	}
	panic(Unknown(def))
}

func inOrder(parts []Effect) Effect {
	return func(c *Context, sel batch.Mask) {
		mark := c.Mark()
		for _, part := range parts {
			part(c, sel)
			c.Release(mark)
		}
	}
}

func (c *Context) issue(i uint8, cmd state.Command) {
	cmd.Target = c.Subject.Actor(i)
	if cmd.Team {
		cmd.OfTeam = c.teamOf(cmd.Target, i)
	}
	c.Out.Commands.Add(c.ID(i), cmd)
}

// teamOf is the team of an effect's target, or else of its source.
func (c *Context) teamOf(target ecs.Entity, source uint8) uint32 {
	if r, ok := c.W.Find(target); ok && r.Word(program.Team) != 0 {
		return r.Word(program.Team)
	}
	return c.Row(source).Word(program.Team)
}

func command(cmd state.Command) Effect {
	return func(c *Context, sel batch.Mask) {
		var list batch.List
		for _, i := range sel.Rows(&list) {
			c.issue(i, cmd)
		}
	}
}

func (b *Builder) withAmount(template state.Command, def defs.Number) Effect {
	number := b.Number(def)
	return func(c *Context, sel batch.Mask) {
		cmd, amounts := template, number(c, sel)
		var list batch.List
		for _, i := range sel.Rows(&list) {
			cmd.Amount = amounts[i]
			c.issue(i, cmd)
		}
	}
}

// withPlace issues nothing where the place is missing.
func (b *Builder) withPlace(template state.Command, def defs.Target) Effect {
	target := b.Target(def)
	return func(c *Context, sel batch.Mask) {
		cmd, place := template, target.Resolve(c, sel)
		var list batch.List
		for _, i := range place.OK.Rows(&list) {
			cmd.Value = components.PlaceValue(place.At(i))
			c.issue(i, cmd)
		}
	}
}

// setTile issues nothing where the place is missing. It rounds the cost down, and keeps it within 0 and 255.
func (b *Builder) setTile(d defs.SetTile) Effect {
	target, terrain := b.Target(d.At), b.Labels.Add(d.Terrain)
	cost, duration := b.Number(cmp.Or[defs.Number](d.Cost, defs.Const(0))), b.Number(cmp.Or[defs.Number](d.Duration, defs.Const(0)))
	return func(c *Context, sel batch.Mask) {
		place := target.Resolve(c, sel)
		costs, durations := cost(c, place.OK), duration(c, place.OK)
		var list batch.List
		for _, i := range place.OK.Rows(&list) {
			cmd := state.Command{Op: state.SetTile, Value: components.PlaceValue(place.At(i)), Word: state.KeepCost, Index: terrain, Amount: durations[i]}
			if d.Cost != nil {
				cmd.Word = uint32(fmath.Clamp(costs[i], 0, math.MaxUint8))
			}
			// A duration that has been worked out as nothing lays nothing.
			if d.Duration == nil || durations[i] > 0 {
				c.issue(i, cmd)
			}
		}
	}
}

func (b *Builder) varCommand(op state.Op, key string) state.Command {
	v := b.Blackboard(key)
	return state.Command{Op: op, Team: v.team, Index: v.Index}
}

// addVar puts the low part of a timed amount in the command's Value.
func (b *Builder) addVar(d defs.AddVar) Effect {
	template := b.varCommand(state.AddVar, d.VarKey)
	if !b.Config.IsTimed(d.Value) {
		return b.withAmount(template, d.Value)
	}
	number := b.wide(d.Value)
	return func(c *Context, sel batch.Mask) {
		cmd, amounts := template, number(c, sel)
		var list batch.List
		for _, i := range sel.Rows(&list) {
			cmd.Amount, cmd.Value = amounts.high[i], components.NumberValue(amounts.low[i])
			c.issue(i, cmd)
		}
	}
}

// setVar issues one of two commands: for a route, and for any other value.
func (b *Builder) setVar(d defs.Binding, op, routeOp state.Op) Effect {
	template, operand := b.varCommand(op, d.VarKey), b.OperandFor(b.Blackboard(d.VarKey), d.Value)
	if operand.Type == defs.RouteVar {
		template.Op, template.Word = routeOp, operand.Route
		return command(template)
	}
	return func(c *Context, sel batch.Mask) {
		cmd, values := template, operand.Eval(c, sel)
		var list batch.List
		for _, i := range sel.Rows(&list) {
			cmd.Value = values.Value(i)
			c.issue(i, cmd)
		}
	}
}

func (b *Builder) sendEvent(d defs.SendEvent) Effect {
	event, magnitude, radius := b.Labels.Add(d.Event), b.Number(d.Magnitude), b.Number(d.Radius)
	var about *Target
	if d.About != nil {
		about = b.Target(d.About)
	}
	keys, payload := make([]int32, len(d.Payload)), make([]*Target, len(d.Payload))
	for n, binding := range d.Payload {
		keys[n], payload[n] = b.Labels.Add(binding.VarKey), &Target{}
		if target := b.Operand(binding.Value).target; target != nil {
			payload[n] = target
		}
	}
	return func(c *Context, sel batch.Mask) {
		magnitudes, radii, teams, topic := magnitude(c, sel), radius(c, sel), c.ReadWords(program.Team), state.Nothing
		if about != nil {
			topic = about.Resolve(c, sel)
		}
		var carried [state.MaxPayload]*batch.Words
		for n, target := range payload {
			carried[n] = target.Actors(c, sel)
		}
		var list batch.List
		for _, i := range sel.Rows(&list) {
			m := state.Stimulus{Event: event, Magnitude: magnitudes[i], To: c.Subject.Actor(i), Radius: sense.RadiusFrom(c.W, c.Subject.Actor(i), radii[i]),
				Center: c.Subject.At(i), From: c.Row(i).Position(), Relation: d.Relation, Team: teams[i]}
			m.HasAbout = topic.OK.Has(i)
			if m.HasAbout {
				m.About, m.AboutActor = topic.At(i), topic.Actor(i)
			}
			for n, key := range keys {
				m.Payload[n] = state.PayloadActor{Key: key, Actor: ecs.Entity(carried[n][i])}
			}
			if c.W.Stances.Unchecked.Any() {
				c.W.Address(c.Row(i), &m)
			}
			c.Out.Stimuli.Add(c.ID(i), m)
		}
	}
}
