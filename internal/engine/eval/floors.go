package eval

import (
	"github.com/throng/throng/defs"
	"github.com/throng/throng/ecs"
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/config/resolve"
	"github.com/throng/throng/internal/engine/state"
)

// On a map with several floors, places are computed as a config writes them, with an x and a y within a floor. Only the
// result becomes a point of the plane.
//
// An offset, such as a - b or [1, 0], is on no floor, and counts as floor 0. Weights tell the two apart: a place weighs 1
// and an offset 0, and they are added and scaled along with the coordinates. So (a + b) / 2 is a place again.

// local is a place or an offset.
type local struct {
	at     grid.Point
	floor  int32
	weight float32
}

// leastWeight is more than rounding leaves of weights that cancel.
const leastWeight = 1.0 / 1024

// weighing is l with another weight, which may make it an offset.
func (l local) weighing(weight float32) local {
	if weight < leastWeight {
		return local{at: l.at}
	}
	return local{l.at, l.floor, weight}
}

// plus adds another times 1 or -1. The sum is on the floor of the first that is a place.
func (l local) plus(other local, sign float32) local {
	sum := local{at: grid.Point{X: fmath.Add(l.at.X, fmath.Mul(other.at.X, sign)), Y: fmath.Add(l.at.Y, fmath.Mul(other.at.Y, sign))}, floor: l.floor}
	if l.weight == 0 {
		sum.floor = other.floor
	}
	return sum.weighing(fmath.Add(l.weight, fmath.Mul(other.weight, sign)))
}

// scaled multiplies or divides by a number.
func (l local) scaled(operator func(a, b float32) float32, by float32) local {
	l.at = grid.Point{X: operator(l.at.X, by), Y: operator(l.at.Y, by)}
	return l.weighing(operator(l.weight, by))
}

// locals is a local for each row in OK.
type locals struct {
	x, y, weight *batch.Floats
	floor        *batch.Words
	ok           batch.Mask
}

func (c *Context) newLocals(ok batch.Mask) locals {
	return locals{c.NewFloats(), c.NewFloats(), c.NewFloats(), c.NewWords(), ok}
}

func (l *locals) at(i uint8) local {
	return local{grid.Point{X: l.x[i], Y: l.y[i]}, int32(l.floor[i]), l.weight[i]}
}

func (l *locals) set(i uint8, to local) {
	l.x[i], l.y[i], l.floor[i], l.weight[i] = to.at.X, to.at.Y, uint32(to.floor), to.weight
}

// localsOf gives a target as a config writes it, in registers that the caller may write.
func (t *Target) localsOf(c *Context, sel batch.Mask) locals {
	if t.locals != nil {
		return t.locals(c, sel)
	}
	x, y, ok := t.Places(c, sel)
	out := c.newLocals(ok)
	var list batch.List
	for _, i := range ok.Rows(&list) {
		place := c.localOf(grid.Point{X: x[i], Y: y[i]})
		if t.mayBeOffset && place.floor == 0 {
			place.weight = 0
		}
		out.set(i, place)
	}
	return out
}

func (c *Context) localOf(point grid.Point) local {
	at, floor := c.W.Floors.Local(point)
	return local{at, int32(floor), 1}
}

// points puts locals on the plane.
func (l *locals) points(c *Context) (x, y *batch.Floats) {
	x, y = c.NewFloats(), c.NewFloats()
	var list batch.List
	for _, i := range l.ok.Rows(&list) {
		point := c.W.Floors.Place(l.at(i).at, int(l.floor[i]))
		x[i], y[i] = point.X, point.Y
	}
	return x, y
}

// fromLocals is the target of a place that is computed within a floor.
func fromLocals(compute func(c *Context, sel batch.Mask) locals) *Target {
	return &Target{locals: compute, places: func(c *Context, sel batch.Mask) (x, y *batch.Floats, ok batch.Mask) {
		l := compute(c, sel)
		x, y = l.points(c)
		return x, y, l.ok
	}}
}

// onFloors builds a computed place for a map with several floors. It gives nil for any other target.
func (b *Builder) onFloors(def defs.Target) *Target {
	switch d := def.(type) {
	case defs.Coordinates:
		return b.localCoordinates(d)
	case defs.PlaceSum:
		return b.localSum(d)
	case defs.ScaledPlace:
		return b.localScaled(d)
	case defs.Toward:
		return b.localToward(d)
	case defs.Ahead:
		return b.localAhead(d)
	case defs.Velocity:
		return b.localMotion(d.Of, defs.Const(0), func(_ grid.Point, _ local, velocity grid.Point, _ float32) local { return local{at: velocity} })
	case defs.Intercept:
		return b.localMotion(d.Of, d.Speed, func(own grid.Point, actor local, velocity grid.Point, speed float32) local {
			actor.at = interception(own, actor.at, velocity, speed)
			return actor
		})
	case defs.GoalPlaceSum:
		return b.localTotal(d, false)
	case defs.GoalPlaceMean:
		return b.localTotal(defs.GoalPlaceSum(d), true)
	}
	return nil
}

// literal is the locals of a place that is written out. One on floor 0 may be meant as an offset.
func literal(d defs.Point) func(*Context, batch.Mask) locals {
	place := local{grid.Point{X: d.X, Y: d.Y}, int32(d.Floor), float32(min(d.Floor, 1))}
	return func(c *Context, sel batch.Mask) locals {
		out := c.newLocals(sel)
		var list batch.List
		for _, i := range sel.Rows(&list) {
			out.set(i, place)
		}
		return out
	}
}

// localCoordinates is missing where its floor is none of the map's.
func (b *Builder) localCoordinates(d defs.Coordinates) *Target {
	x, y := b.Number(d.X), b.Number(d.Y)
	var floor Number
	var anchor *Target
	if d.Floor != nil {
		floor = b.Number(d.Floor)
	} else if of := resolve.AnchorOf(d); of != nil {
		anchor = b.Target(of)
	}
	return fromLocals(func(c *Context, sel batch.Mask) locals {
		xs, ys, out := x(c, sel), y(c, sel), c.newLocals(sel)
		var list batch.List
		for _, i := range sel.Rows(&list) {
			out.set(i, local{at: grid.Point{X: xs[i], Y: ys[i]}})
		}
		if floor != nil {
			floors := floor(c, sel)
			for _, i := range sel.Rows(&list) {
				n := int(fmath.Clamp(floors[i], -1, grid.MaxFloors))
				out.floor[i], out.weight[i] = uint32(n), 1
				out.ok.ClearIf(i, float32(n) != floors[i] || !c.W.Floors.Has(n))
			}
		} else if anchor != nil {
			read := anchor.localsOf(c, sel)
			for _, i := range read.ok.Rows(&list) {
				out.floor[i], out.weight[i] = read.floor[i], read.weight[i]
			}
		}
		return out
	})
}

func (b *Builder) localSum(d defs.PlaceSum) *Target {
	first, second, sign := b.Target(d.A), b.Target(d.B), float32(1)
	if d.Subtract {
		sign = -1
	}
	return fromLocals(func(c *Context, sel batch.Mask) locals {
		a := first.localsOf(c, sel)
		out := second.localsOf(c, a.ok)
		var list batch.List
		for _, i := range out.ok.Rows(&list) {
			out.set(i, a.at(i).plus(out.at(i), sign))
		}
		return out
	})
}

func (b *Builder) localScaled(d defs.ScaledPlace) *Target {
	place, factor, operator := b.Target(d.Of), b.Number(d.By), fmath.Mul
	if d.Divide {
		operator = fmath.Div
	}
	return fromLocals(func(c *Context, sel batch.Mask) locals {
		out := place.localsOf(c, sel)
		factors := factor(c, out.ok)
		var list batch.List
		for _, i := range out.ok.Rows(&list) {
			out.set(i, out.at(i).scaled(operator, factors[i]))
		}
		return out
	})
}

// localToward stays on the floor that it starts from, and heads for the point that is above or below a place on another.
func (b *Builder) localToward(d defs.Toward) *Target {
	from, to, distance := b.Target(d.From), b.Target(d.To), b.Number(d.Distance)
	return fromLocals(func(c *Context, sel batch.Mask) locals {
		out := from.localsOf(c, sel)
		aim := to.localsOf(c, out.ok)
		out.ok = aim.ok
		lengths := distance(c, out.ok)
		var list batch.List
		for _, i := range out.ok.Rows(&list) {
			out.x[i], out.y[i] = stepToward(out.x[i], out.y[i], aim.x[i], aim.y[i], lengths[i])
		}
		return out
	})
}

func (b *Builder) localAhead(d defs.Ahead) *Target {
	view := b.view(d)
	return fromLocals(func(c *Context, sel batch.Mask) locals {
		out := c.newLocals(batch.Mask{})
		ids, forwards, rights := view.of.Actors(c, sel), view.forward(c, sel), view.right(c, sel)
		var list batch.List
		for _, i := range sel.Rows(&list) {
			if at, facing, exists := view.pose(c, ids[i]); exists {
				place := c.localOf(at)
				place.at = aheadOf(place.at, facing, forwards[i], rights[i])
				out.set(i, place)
				out.ok.Set(i)
			}
		}
		return out
	})
}

// localMotion is ofMotion within the actor's floor.
func (b *Builder) localMotion(of defs.Target, def defs.Number, place func(own grid.Point, actor local, velocity grid.Point, number float32) local) *Target {
	target, number, rate := b.Target(of), b.Number(def), b.Rate
	return fromLocals(func(c *Context, sel batch.Mask) locals {
		out, ids, numbers := c.newLocals(batch.Mask{}), target.Actors(c, sel), number(c, sel)
		var list batch.List
		for _, i := range sel.Rows(&list) {
			if actor, exists := c.W.Find(ecs.Entity(ids[i])); exists {
				out.set(i, place(c.localOf(c.Row(i).Position()).at, c.localOf(actor.Position()), velocityOf(actor, rate), numbers[i]))
				out.ok.Set(i)
			}
		}
		return out
	})
}

// localTotal is on the agent's floor if any of its places is, and otherwise on that of the first.
func (b *Builder) localTotal(d defs.GoalPlaceSum, mean bool) *Target {
	var place *Target
	goals := b.goalLoop(d.GoalDef, d.Where, func() { place = b.Target(d.Value) })
	return fromLocals(func(c *Context, sel batch.Mask) locals {
		out, count := c.newLocals(sel), c.zeros(sel)
		var list batch.List
		for _, i := range sel.Rows(&list) {
			out.set(i, local{})
		}
		goals.each(c, sel, func(counted batch.Mask) {
			values := place.localsOf(c, counted)
			for _, i := range values.ok.Rows(&list) {
				out.set(i, out.at(i).plus(values.at(i), 1))
				count[i]++
				if values.weight[i] > 0 && int(values.floor[i]) == c.W.Floors.Of(c.Row(i).Position()) {
					out.floor[i] = values.floor[i]
				}
			}
		})
		if mean {
			out.ok = batch.Less(sel, &state.NoFloats, count)
			for _, i := range out.ok.Rows(&list) {
				out.set(i, out.at(i).scaled(fmath.Div, count[i]))
			}
		}
		return out
	})
}

// localCoordinate is the x, for axis 0, or the y of a target within its floor.
func localCoordinate(target *Target, axis int) Number {
	return func(c *Context, sel batch.Mask) *batch.Floats {
		l := target.localsOf(c, sel)
		out := [...]*batch.Floats{l.x, l.y}[axis]
		batch.FillFloats(sel.AndNot(l.ok), out, 0)
		return out
	}
}

func (b *Builder) floorOf(d defs.FloorOf) Number {
	target := b.Target(d.Of)
	return func(c *Context, sel batch.Mask) *batch.Floats {
		out := c.NewFloats()
		batch.Splat(sel, out, 0)
		l := target.localsOf(c, sel)
		var list batch.List
		for _, i := range l.ok.Rows(&list) {
			out[i] = float32(l.floor[i])
		}
		return out
	}
}

// Beside is Places for taking a direction from other places, one for each row. It gives the point that lies straight above
// or below the target on the floor of that place, however far off the map. It also selects the rows in which the target
// is on another floor.
func (t *Target) Beside(c *Context, sel batch.Mask, fromX, fromY *batch.Floats) (aim state.Ref, elsewhere batch.Mask) {
	floors := c.W.Floors
	if floors == nil {
		aim.IDs = &state.NoWords
		aim.X, aim.Y, aim.OK = t.Places(c, sel)
		return aim, elsewhere
	}
	l := t.localsOf(c, sel)
	var list batch.List
	for _, i := range l.ok.Rows(&list) {
		floor := floors.Of(grid.Point{X: fromX[i], Y: fromY[i]})
		origin := floors.Origin(floor)
		elsewhere.SetIf(i, floor != int(l.floor[i]))
		l.x[i], l.y[i] = fmath.Add(l.x[i], origin.X), fmath.Add(l.y[i], origin.Y)
	}
	return state.Ref{IDs: &state.NoWords, X: l.x, Y: l.y, OK: l.ok}, elsewhere
}

// siteAndLocals is Site, with the target as a config writes it.
func (t *Target) siteAndLocals(c *Context, sel batch.Mask) (state.Ref, locals) {
	if t.locals != nil {
		l := t.locals(c, sel)
		site := state.Ref{IDs: &state.NoWords, OK: l.ok}
		site.X, site.Y = l.points(c)
		return site, l
	}
	site := t.Site(c, sel)
	l := c.newLocals(site.OK)
	var list batch.List
	for _, i := range site.OK.Rows(&list) {
		l.set(i, c.localOf(site.At(i)))
	}
	return site, l
}

// localDistance is distance where a place is computed, and so may be further off its floor than the plane can hold.
func localDistance(from, to *Target) Number {
	return func(c *Context, sel batch.Mask) *batch.Floats {
		out := c.NewFloats()
		defer c.Release(c.Mark())
		start, a := from.siteAndLocals(c, sel)
		end, b := to.siteAndLocals(c, start.OK)
		c.Sensor.Distances(end.OK, out, &start, &end)
		batch.FillFloats(sel.AndNot(end.OK), out, fmath.Largest)
		onMap := c.W.OnMapRows(c.W.OnMapRows(end.OK, start.X, start.Y), end.X, end.Y)
		var list batch.List
		for _, i := range batch.Same(end.OK.AndNot(onMap), a.floor, b.floor).Rows(&list) {
			// Each was measured from as near as the plane could hold it.
			held := fmath.Distance(start.X[i], start.Y[i], end.X[i], end.Y[i])
			out[i] = fmath.Max(fmath.Add(fmath.Distance(a.x[i], a.y[i], b.x[i], b.y[i]), out[i]-held), 0)
		}
		return out
	}
}
