package eval

import (
	"github.com/throng/throng/components"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/ecs"
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/engine/sense"
	"github.com/throng/throng/internal/engine/state"
	"github.com/throng/throng/internal/space/tiles"
)

// push issues nothing where the place is missing, or on another floor. One who stands right on it goes the way that the source faces.
func (b *Builder) push(d defs.Push) Effect {
	from, distance := b.Target(d.From), b.Number(d.Distance)
	return func(c *Context, sel batch.Mask) {
		origin, elsewhere := from.Beside(c, sel, c.Subject.X, c.Subject.Y)
		origin.OK.Remove(elsewhere)
		lengths := distance(c, origin.OK)
		var list batch.List
		for _, i := range origin.OK.Rows(&list) {
			length := fmath.Clamp(lengths[i], -fmath.Min(tiles.Distance(origin.At(i), c.Subject.At(i)), 2*grid.MaxSide), 2*grid.MaxSide)
			by := sense.Along(grid.Point{}, c.Mover.Direction(i, origin.At(i), &c.Subject), length)
			c.issue(i, state.Command{Op: state.Push, Value: components.PlaceValue(by)})
		}
	}
}

// ofMotion builds a place that follows from where an actor is and from its velocity, with a number.
func (b *Builder) ofMotion(of defs.Target, def defs.Number, place func(own, at, velocity grid.Point, number float32) grid.Point) *Target {
	target, number, rate := b.Target(of), b.Number(def), b.Rate
	return &Target{places: func(c *Context, sel batch.Mask) (x, y *batch.Floats, ok batch.Mask) {
		x, y = c.NewFloats(), c.NewFloats()
		ids, numbers := target.Actors(c, sel), number(c, sel)
		var list batch.List
		for _, i := range sel.Rows(&list) {
			if actor, exists := c.W.Find(ecs.Entity(ids[i])); exists {
				p := place(c.Row(i).Position(), actor.Position(), velocityOf(actor, rate), numbers[i])
				x[i], y[i] = p.X, p.Y
				ok.Set(i)
			}
		}
		return x, y, ok
	}}
}

func (b *Builder) velocity(d defs.Velocity) *Target {
	return b.ofMotion(d.Of, defs.Const(0), func(_, _, velocity grid.Point, _ float32) grid.Point { return velocity })
}

func (b *Builder) intercept(d defs.Intercept) *Target {
	if !b.AimsSweep {
		return b.ofMotion(d.Of, d.Speed, interception)
	}
	// A sweep has each actor make its last step again, so the flight starts with the actor where that step began.
	back := -1 / b.Rate
	return b.ofMotion(d.Of, d.Speed, func(own, at, velocity grid.Point, speed float32) grid.Point {
		return interception(own, sense.Along(at, velocity, back), velocity, speed)
	})
}

func interception(own, at, velocity grid.Point, speed float32) grid.Point {
	p := sense.Along(at, velocity, fmath.InterceptTime(at.X-own.X, at.Y-own.Y, velocity.X, velocity.Y, speed))
	return grid.Point{X: fmath.Saturate(p.X), Y: fmath.Saturate(p.Y)}
}

func velocityOf(actor state.Row, rate float32) grid.Point {
	return sense.Along(grid.Point{}, actor.Displacement(), rate)
}
