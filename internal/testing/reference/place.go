package reference

import (
	"github.com/throng/throng/defs"
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/config/resolve"
	"github.com/throng/throng/internal/space/nav"
)

func placeAt(x, y float32, ok bool) ref { return ref{at: grid.Point{X: x, Y: y}, ok: ok} }

func (c *compiler) coordinate(def defs.Target, of func(grid.Point) float32) number {
	target := c.target(def)
	return func(a *actor) float32 {
		if r := target(a); r.ok {
			return of(r.at)
		}
		return 0
	}
}

func (c *compiler) placeSum(d defs.PlaceSum) target {
	first, second, op := c.target(d.A), c.target(d.B), fmath.Add
	if d.Subtract {
		op = fmath.Sub
	}
	return func(a *actor) ref {
		p, q := first(a), second(a)
		return placeAt(op(p.at.X, q.at.X), op(p.at.Y, q.at.Y), p.ok && q.ok)
	}
}

func (c *compiler) scaledPlace(d defs.ScaledPlace) target {
	of, by, op := c.target(d.Of), c.number(d.By), fmath.Mul
	if d.Divide {
		op = fmath.Div
	}
	return func(a *actor) ref {
		p, k := of(a), by(a)
		return placeAt(op(p.at.X, k), op(p.at.Y, k), p.ok)
	}
}

func (c *compiler) toward(d defs.Toward) target {
	from, to, length := c.target(d.From), c.target(d.To), c.number(d.Distance)
	return func(a *actor) ref {
		p, q, k := from(a), to(a), length(a)
		x, y := fmath.Unit(fmath.Sub(q.at.X, p.at.X), fmath.Sub(q.at.Y, p.at.Y))
		return placeAt(fmath.Add(p.at.X, fmath.Mul(x, k)), fmath.Add(p.at.Y, fmath.Mul(y, k)), p.ok && q.ok)
	}
}

func (c *compiler) ahead(d defs.Ahead) target {
	of, forward, right := c.target(d.Of), c.number(d.Forward), c.number(d.Right)
	_, own := d.Of.(defs.Self)
	onEntry := own && c.onEntry
	return func(a *actor) ref {
		other := of(a).actor
		if !other.exists() {
			return ref{}
		}
		p := pose{other.at, other.facing}
		if onEntry {
			p = a.entry
		}
		x, y := fmath.Unit(p.facing.X, p.facing.Y)
		f, r := forward(a), right(a)
		return placeAt(fmath.Add(p.at.X, fmath.Sub(fmath.Mul(x, f), fmath.Mul(y, r))), fmath.Add(p.at.Y, fmath.Add(fmath.Mul(y, f), fmath.Mul(x, r))), true)
	}
}

// bestPlace tries the whole map in reading order.
func (c *compiler) bestPlace(d defs.BestPlace) target {
	around, radius, minRadius := c.target(d.Around), c.number(d.Radius), c.number(d.MinRadius)
	defer c.drawForIt()()
	where, score := c.condition(d.Where), c.number(d.Score)
	return func(a *actor) (best ref) {
		middle, from, outer := around(a), a.at, a.it
		most, least := min(radius(a), float32(resolve.MaxPlaceSteps*d.Spacing)), minRadius(a)
		if !a.terrain().Fits(from) {
			from = a.terrain().Exit(from)
		}
		inLine := func(tile int, middle float32) bool { return (tile-int(fmath.Floor(middle)))%d.Spacing == 0 }
		var bestScore, bestGap float32
		width, height := a.w.grid.Size()
		for n := 0; middle.ok && n < width*height; n++ {
			x, y := n%width, n/width
			a.it = placeAt(float32(x)+0.5, float32(y)+0.5, true)
			far := distance(middle.at, a.it.at)
			if far > most || far < least || !inLine(x, middle.at.X) || !inLine(y, middle.at.Y) || !a.terrain().Connected(from, a.it.at) || !where(a) {
				continue
			}
			if s := score(a); !best.ok || s > bestScore || s == bestScore && far < bestGap {
				best, bestScore, bestGap = a.it, s, far
			}
		}
		a.it = outer
		return best
	}
}

func (c *compiler) pathDistance(d defs.PathDistance) number {
	from, to := c.target(d.From), c.target(d.To)
	return func(a *actor) float32 {
		if p, q := from(a), to(a); p.ok && q.ok {
			if length, found := a.walkBetween(p, q); found {
				return max(length-radii(p, q), 0)
			}
		}
		return fmath.Largest
	}
}

func (a *actor) walkBetween(p, q ref) (float32, bool) {
	terrain := nav.Travel{Terrain: a.terrain(), Scratch: &a.w.scratch}
	switch start, end := p.building(), q.building(); {
	case start == nil && end == nil:
		return terrain.Distance(p.at, q.at)
	case start == nil:
		return end.plot().Walk(terrain, p.at)
	case end == nil:
		return start.plot().WalkOut(terrain, q.at)
	default:
		return end.plot().WalkTo(terrain, start.plot())
	}
}

// hasPathTo starts from the centre of a query for an agent that has no body.
func (a *actor) hasPathTo(other *actor, center ref) bool {
	if !a.bodiless {
		center = a.ref()
	}
	_, found := a.walkBetween(center, other.ref())
	return found
}
