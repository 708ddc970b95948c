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
	if b.Floors != nil {
		return localCoordinate(target, axis)
	}
	return func(c *Context, sel batch.Mask) *batch.Floats {
		out := c.NewFloats()
		x, y, ok := target.Places(c, sel)
		batch.Splat(sel, out, 0)
		batch.CopyFloats(ok, out, [...]*batch.Floats{x, y}[axis])
		return out
	}
}

func (b *Builder) coordinates(d defs.Coordinates) *Target {
	if d.Floor != nil {
		return b.localCoordinates(d)
	}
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
			x[i], y[i] = stepToward(ax[i], ay[i], bx[i], by[i], lengths[i])
		}
		return x, y, ok
	}}
}

func stepToward(x, y, aimX, aimY, length float32) (endX, endY float32) {
	dx, dy := fmath.Unit(fmath.Sub(aimX, x), fmath.Sub(aimY, y))
	return fmath.Add(x, fmath.Mul(dx, length)), fmath.Add(y, fmath.Mul(dy, length))
}

// view is the parts of an Ahead.
type view struct {
	of             *Target
	forward, right Number
}

func (b *Builder) view(d defs.Ahead) *view {
	v := &view{b.Target(d.Of), b.Number(d.Forward), b.Number(d.Right)}
	if v.of.entry != nil {
		v.of.entry.Faced = true
	}
	return v
}

// pose is where one of the view's actors is, and how it faces.
func (v *view) pose(c *Context, id uint32) (at, facing grid.Point, exists bool) {
	actor, exists := c.W.Find(ecs.Entity(id))
	switch e := v.of.entry; {
	case !exists:
		return at, facing, false
	case e != nil:
		return grid.Point{X: actor.Float(e.X), Y: actor.Float(e.Y)}, grid.Point{X: actor.Float(e.FaceX), Y: actor.Float(e.FaceY)}, true
	}
	return actor.Position(), actor.Point(program.FaceX), true
}

func aheadOf(at, facing grid.Point, forward, right float32) grid.Point {
	fx, fy := fmath.Unit(facing.X, facing.Y)
	if fx == 0 && fy == 0 {
		fx = 1
	}
	return grid.Point{X: fmath.Add(at.X, fmath.Sub(fmath.Mul(fx, forward), fmath.Mul(fy, right))),
		Y: fmath.Add(at.Y, fmath.Add(fmath.Mul(fy, forward), fmath.Mul(fx, right)))}
}

func (b *Builder) ahead(d defs.Ahead) *Target {
	view := b.view(d)
	return &Target{places: func(c *Context, sel batch.Mask) (x, y *batch.Floats, ok batch.Mask) {
		x, y = c.NewFloats(), c.NewFloats()
		ids, forwards, rights := view.of.Actors(c, sel), view.forward(c, sel), view.right(c, sel)
		var list batch.List
		for _, i := range sel.Rows(&list) {
			if at, facing, exists := view.pose(c, ids[i]); exists {
				place := aheadOf(at, facing, forwards[i], rights[i])
				x[i], y[i] = place.X, place.Y
				ok.Set(i)
			}
		}
		return x, y, ok
	}}
}

// OntoMap is a target that gives places, with those that are off the map brought onto it.
func (t *Target) OntoMap() *Target {
	return &Target{places: func(c *Context, sel batch.Mask) (x, y *batch.Floats, ok batch.Mask) {
		px, py, ok := t.Places(c, sel)
		off := ok.AndNot(c.W.OnMapRows(ok, px, py))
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
