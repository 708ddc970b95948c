package eval

import (
	"github.com/throng/throng/components"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/state"
)

// spawn issues nothing where the place is missing. The commands that describe the new actor come first.
func (b *Builder) spawn(d defs.Spawn) Effect {
	var parts []Effect
	if d.Team != "" {
		parts = append(parts, command(state.Command{Op: state.SpawnTeam, Index: b.Labels.Add(d.Team)}))
	}
	for _, stat := range d.Stats {
		parts = append(parts, b.withAmount(state.Command{Op: state.SpawnStat, Index: b.Stats.Find(stat.Stat)}, stat.Value))
	}
	for _, v := range d.Vars {
		parts = append(parts, b.setVar(v, state.SpawnVar, state.SpawnRoute))
	}
	var facing *Target
	if d.Facing != nil {
		facing = b.Target(d.Facing)
	}
	var into state.Command
	if d.Into != "" {
		into = b.varCommand(state.SpawnInto, d.Into)
	}
	label, at, describe := b.Labels.Add(d.Archetype), b.Target(d.At), inOrder(parts)
	return func(c *Context, sel batch.Mask) {
		place, faced, teams := at.Resolve(c, sel), state.Nothing, c.ReadWords(program.Team)
		if place.OK.Empty() {
			return
		}
		if facing != nil {
			faced, _ = facing.Beside(c, place.OK, place.X, place.Y)
		}
		describe(c, place.OK)
		var list batch.List
		for _, i := range place.OK.Rows(&list) {
			if into.Op == state.SpawnInto {
				cmd := into
				cmd.OfTeam = teams[i]
				c.Out.Commands.Add(c.ID(i), cmd)
			}
			c.issue(i, state.Command{Op: state.SpawnFacing, Value: components.PlaceValue(c.Mover.Direction(i, place.At(i), &faced))})
			c.issue(i, state.Command{Op: state.Spawn, Index: label, Word: teams[i], Value: components.PlaceValue(place.At(i))})
		}
	}
}
