package eval

import (
	"github.com/throng/throng/defs"
	"github.com/throng/throng/ecs"
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/engine/program"
)

// coordinate is the x, for axis 0, or the y of a target.
func (b *Builder) coordinate(def defs.Target, axis int) Number {
	target := b.Target(def)
	return func(c *Context, sel batch.Mask) *batch.Floats {
		out := c.NewFloats()
		x, y, ok := target.Places(c, sel)
		batch.Splat(sel, out, 0)
		batch.CopyFloats(ok, out, [...]*batch.Floats{x, y}[axis])
		return out
	}
}

func (b *Builder) coordinates(d defs.Coordinates) *Target {
	x, y := b.Number(d.X), b.Number(d.Y)
	return &Target{places: func(c *Context, sel batch.Mask) (_, _ *batch.Floats, _ batch.Mask) { return x(c, sel), y(c, sel), sel }}
}

func (b *Builder) placeSum(d defs.PlaceSum) *Target {
	first, second, kernel := b.Target(d.A), b.Target(d.B), batch.Add
	if d.Subtract {
		kernel = batch.Sub
	}
	return &Target{places: func(c *Context, sel batch.Mask) (x, y *batch.Floats, ok batch.Mask) {
		ax, ay, ok := first.Places(c, sel)
		bx, by, ok := second.Places(c, ok)
		x, y = c.NewFloats(), c.NewFloats()
		kernel(ok, x, ax, bx)
		kernel(ok, y, ay, by)
		return x, y, ok
	}}
}

func (b *Builder) scaledPlace(d defs.ScaledPlace) *Target {
	place, factor, kernel := b.Target(d.Of), b.Number(d.By), batch.Mul
	if d.Divide {
		kernel = batch.Div
	}
	return &Target{places: func(c *Context, sel batch.Mask) (x, y *batch.Floats, ok batch.Mask) {
		px, py, ok := place.Places(c, sel)
		x, y = c.NewFloats(), c.NewFloats()
		factors := factor(c, ok)
		kernel(ok, x, px, factors)
		kernel(ok, y, py, factors)
		return x, y, ok
	}}
}

// toward stays at its start if both targets are in one place.
func (b *Builder) toward(d defs.Toward) *Target {
	from, to, distance := b.Target(d.From), b.Target(d.To), b.Number(d.Distance)
	return &Target{places: func(c *Context, sel batch.Mask) (x, y *batch.Floats, ok batch.Mask) {
		ax, ay, ok := from.Places(c, sel)
		bx, by, ok := to.Places(c, ok)
		x, y = c.NewFloats(), c.NewFloats()
		lengths := distance(c, ok)
		var list batch.List
		for _, i := range ok.Rows(&list) {
			dx, dy := fmath.Unit(fmath.Sub(bx[i], ax[i]), fmath.Sub(by[i], ay[i]))
			x[i], y[i] = fmath.Add(ax[i], fmath.Mul(dx, lengths[i])), fmath.Add(ay[i], fmath.Mul(dy, lengths[i]))
		}
		return x, y, ok
	}}
}

func (b *Builder) ahead(d defs.Ahead) *Target {
	of, forward, right := b.Target(d.Of), b.Number(d.Forward), b.Number(d.Right)
	if of.entry != nil {
		of.entry.Faced = true
	}
	return &Target{places: func(c *Context, sel batch.Mask) (x, y *batch.Floats, ok batch.Mask) {
		x, y = c.NewFloats(), c.NewFloats()
		ids, forwards, rights := of.Actors(c, sel), forward(c, sel), right(c, sel)
		var list batch.List
		for _, i := range sel.Rows(&list) {
			actor, exists := c.W.Find(ecs.Entity(ids[i]))
			if !exists {
				continue
			}
			at, facing := actor.Position(), actor.Point(program.FaceX)
			if e := of.entry; e != nil {
				at, facing = grid.Point{X: actor.Float(e.X), Y: actor.Float(e.Y)}, grid.Point{X: actor.Float(e.FaceX), Y: actor.Float(e.FaceY)}
			}
			fx, fy := fmath.Unit(facing.X, facing.Y)
			if fx == 0 && fy == 0 {
				fx = 1
			}
			x[i] = fmath.Add(at.X, fmath.Sub(fmath.Mul(fx, forwards[i]), fmath.Mul(fy, rights[i])))
			y[i] = fmath.Add(at.Y, fmath.Add(fmath.Mul(fy, forwards[i]), fmath.Mul(fx, rights[i])))
			ok.Set(i)
		}
		return x, y, ok
	}}
}

// OntoMap is a target that gives places, with those that are off the map brought onto it.
func (t *Target) OntoMap() *Target {
	return &Target{places: func(c *Context, sel batch.Mask) (x, y *batch.Floats, ok batch.Mask) {
		px, py, ok := t.Places(c, sel)
		width, height := c.W.Grid.Size()
		off := ok.AndNot(batch.Inside(ok, px, py, float32(width), float32(height)))
		if off.Empty() {
			return px, py, ok
		}
		x, y = c.NewFloats(), c.NewFloats()
		batch.CopyFloats(ok, x, px)
		batch.CopyFloats(ok, y, py)
		var list batch.List
		for _, i := range off.Rows(&list) {
			at := c.Row(i).Terrain().OntoMap(grid.Point{X: x[i], Y: y[i]})
			x[i], y[i] = at.X, at.Y
		}
		return x, y, ok
	}}
}
