package task

import (
	"reflect"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/config/resolve"
	"github.com/throng/throng/internal/engine/state"
)

// diagnose makes the tests of start again, in their order. A start that failed has changed nothing.
func (k *caster) diagnose(d defs.CastAbility) diagnosis {
	node := accused(resolve.Format(d))
	cooling, blocked := node.of(state.NotReady, "the ability is cooling down"), node.of(state.NotReady, "a tag blocks the ability")
	costly, gone := node.of(state.NotReady, "the ability costs more than the agent has"), node.gone(d.Target)
	far, hidden := node.measured(state.OutOfRange, "out of range"), node.of(state.OutOfSight, "out of sight: a wall is between")
	refused, unseen := node.of(state.GameRefused, "the game reported a failure"), node.of(state.OtherCause, "its target is missing or out of reach")
	asksGame := callsGo(reflect.ValueOf(d.Target))
	return func(q inquiry, failed batch.Mask) {
		c := q.Context
		if casting := failed.AndNot(q.fresh); casting.Any() {
			q.give(casting, gone)
			q.give(k.remember.Resolve(c, casting).OK, refused)
		}
		// Each test takes the blame for all that are left, and hands on those that pass it.
		rows := failed.And(q.fresh)
		q.give(rows, cooling)
		rows = c.Over(rows, k.ability.Ready)
		q.give(rows, blocked)
		rows = c.Matching(rows, &k.ability.Unblocked)
		q.give(rows, costly)
		rows = c.CanActivate(rows, k.ability)
		if asksGame || rows.Empty() {
			q.give(rows, unseen)
			return
		}
		q.give(rows, gone)
		at := k.target.Resolve(c, rows)
		q.give(at.OK, hidden)
		if k.reach != nil {
			distance, own, site := c.NewFloats(), c.Sensor.OwnSite(at.OK), k.target.SiteOf(c, at)
			c.Sensor.Distances(at.OK, distance, &own, &site)
			q.measure(batch.Less(at.OK, k.reach, distance), far, distance, k.reach)
		}
	}
}
