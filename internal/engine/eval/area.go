package eval

import (
	"cmp"
	"math"
	"slices"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/engine/sense"
	"github.com/throng/throng/internal/engine/state"
)

// withTargets issues its effect in rounds: round n takes the nth of every row's actors, in spawn order.
func (b *Builder) withTargets(d defs.WithTargets) Effect {
	query := b.Query(d.Query)
	defer b.drawFor(EachTarget)()
	effect := b.Effect(d.Effect)
	limit := cmp.Or(query.MaxResults, math.MaxInt32)
	query.IsArea = true
	return func(c *Context, sel batch.Mask) {
		outer, found := c.Subject, query.Run(c, sel, limit)
		var list batch.List
		for _, i := range found.Any.Rows(&list) {
			slices.SortFunc(found.Of(i), func(a, b sense.Result) int { return cmp.Compare(a.Actor(), b.Actor()) })
		}
		each := state.Ref{IDs: c.NewWords(), X: c.NewFloats(), Y: c.NewFloats(), OK: found.Any}
		mark := c.Mark()
		for n := 0; each.OK.Any(); n++ {
			for _, i := range each.OK.Rows(&list) {
				if results := found.Of(i); n < len(results) {
					each.IDs[i], each.X[i], each.Y[i] = uint32(results[n].Actor()), results[n].At.X, results[n].At.Y
				} else {
					each.OK.Clear(i)
				}
			}
			effect.Issue(c, each)
			c.Release(mark)
		}
		c.Subject = outer
	}
}

func (b *Builder) conditionalEffect(d defs.ConditionalEffect) Effect {
	condition, then, otherwise := b.Condition(d.Condition), b.Effect(d.ThenEffect), b.Effect(d.ElseEffect)
	return func(c *Context, sel batch.Mask) {
		yes := condition(c, sel)
		if yes.Any() {
			then(c, yes)
		}
		if no := sel.AndNot(yes); no.Any() {
			otherwise(c, no)
		}
	}
}
