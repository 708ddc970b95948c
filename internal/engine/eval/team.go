package eval

import (
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/engine/state"
)

func (b *Builder) teamAlive() Number {
	b.Census = true
	return func(c *Context, sel batch.Mask) *batch.Floats {
		out := c.NewFloats()
		c.eachTeam(sel, func(rows batch.Mask, team *state.Team) { batch.FillFloats(rows, out, float32(team.Alive)) })
		return out
	}
}

func (b *Builder) centroid() *Target {
	b.Census = true
	return &Target{places: func(c *Context, sel batch.Mask) (x, y *batch.Floats, ok batch.Mask) {
		return c.teamPlaces(sel, func(team *state.Team) (grid.Point, bool) { return team.Centroid, team.Alive > 0 })
	}}
}

func (b *Builder) holder(name string) *Target {
	tag := b.Tags.Get(name)
	return &Target{actors: func(c *Context, sel batch.Mask) *batch.Words {
		ids := c.NewWords()
		batch.FillWords(sel, ids, 0)
		c.eachTeam(sel, func(rows batch.Mask, team *state.Team) {
			for _, h := range team.Holders {
				if h.Tag.Within(tag) && len(h.Actors) > 0 {
					batch.FillWords(rows, ids, uint32(h.Actors[0]))
					return
				}
			}
		})
		return ids
	}}
}
