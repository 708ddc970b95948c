package eval

import (
	"github.com/throng/throng/defs"
	"github.com/throng/throng/ecs"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/state"
)

// related holds where a target exists, and its team stands in a relation to the agent's.
func (b *Builder) related(def defs.Target, relation defs.Relation) Condition {
	target := b.Target(def)
	return func(c *Context, sel batch.Mask) (holds batch.Mask) {
		ids, teams := target.Actors(c, sel), c.ReadWords(program.Team)
		var list batch.List
		for _, i := range sel.Rows(&list) {
			other, exists := c.W.Find(ecs.Entity(ids[i]))
			holds.SetIf(i, exists && c.W.Stances.Related(relation, teams[i], other.Word(program.Team)))
		}
		return holds
	}
}

// setStance issues nothing for a target that has no team.
func (b *Builder) setStance(d defs.SetStance) Effect {
	template := state.Command{Op: state.SetStance, Index: b.Labels.Add(d.Team), Word: uint32(d.Stance)}
	return func(c *Context, sel batch.Mask) {
		cmd := template
		var list batch.List
		for _, i := range sel.Rows(&list) {
			if target, exists := c.W.Find(c.Subject.Actor(i)); exists && target.Word(program.Team) != 0 {
				cmd.OfTeam = target.Word(program.Team)
				c.issue(i, cmd)
			}
		}
	}
}
