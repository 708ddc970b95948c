package tiles

import "github.com/throng/throng/internal/base/fmath"

// A margin makes a walker a square that reaches that far from its centre on both axes. It is 0, or
// from LeastMargin to a half.
const LeastMargin = 1.0 / 64

// give is how far rounding may take a square into its margin. Without it, one that fills a passage
// exactly would not fit.
const give = 1.0 / 2048

// Fits is Free for a walker with a margin.
func (m *Map) Fits(p Point, margin float32) bool {
	if margin == 0 {
		return m.Free(p)
	}
	r := margin - give
	low, high := Point{p.X - r, p.Y - r}, Point{p.X + r, p.Y + r}
	return m.Contains(low) && m.Contains(high) && m.openBetween(low, high)
}

// Passes is Clear for a walker with a margin.
func (m *Map) Passes(a, b Point, margin float32) bool {
	if margin == 0 {
		return m.Clear(a, b)
	}
	if passes, sure := m.sweep(a, b, margin); sure {
		return passes
	}
	return m.passesExactly(a, b, margin)
}

// sweep tests at once the run of tiles that a walker covers in each row. It is sure of a short line that neither
// grazes a wall nor comes near the edge of the map.
func (m *Map) sweep(a, b Point, margin float32) (passes, sure bool) {
	const doubt, widest, tallest, flat = 1.0 / 128, WindowTiles - 4, 12, 1.0 / 16
	if a.Y > b.Y {
		a, b = b, a
	}
	r, rise, run := margin+doubt, b.Y-a.Y, b.X-a.X
	if !(a.Y >= 1 && a.X >= 1 && b.X >= 1 && b.Y < m.extent.Y-1 && fmath.Max(a.X, b.X) < m.extent.X-1 && rise < tallest && fmath.Abs(run) < widest) {
		return false, false
	}
	// A flat line is taken to lie in all of its rows, so only walls that it misses are sure.
	var slope, start float32 = 0, run
	if rise >= flat {
		slope, start = run/rise, 0
	}
	plane := &m.planes[byRow]
	covers := func(y int, r float32) uint64 {
		top := float32(y) - a.Y
		from, to := float32(fmath.Max(top-r, 0)*slope)+start, float32(fmath.Min(top+1+r, rise)*slope)
		if from > to {
			from, to = to, from
		}
		left, right := int(a.X+from-r), int(a.X+to+r)
		return plane.Window(left, y) << ((63 + left - right) & 63)
	}
	for y, last := int(a.Y-r), int(b.Y+r); y <= last; y++ {
		if covers(y, r) != 0 {
			inner := margin - doubt
			return false, rise >= flat && y >= int(a.Y-inner) && y <= int(b.Y+inner) && covers(y, inner) != 0
		}
	}
	return true, true
}

// passesExactly relies on no tile being small enough to lie between the lines that the square's two outer corners draw.
func (m *Map) passesExactly(a, b Point, margin float32) bool {
	x := margin - give
	y := x
	low, high := Point{fmath.Min(a.X, b.X) - x, fmath.Min(a.Y, b.Y) - x}, Point{fmath.Max(a.X, b.X) + x, fmath.Max(a.Y, b.Y) + x}
	if m.Contains(a) && m.Contains(low) && m.Contains(high) && m.openBetween(low, high) {
		return true
	}
	if (b.X > a.X) == (b.Y > a.Y) {
		y = -x
	}
	return m.Fits(a, margin) && m.Fits(b, margin) &&
		m.Clear(Point{a.X + x, a.Y + y}, Point{b.X + x, b.Y + y}) && m.Clear(Point{a.X - x, a.Y - y}, Point{b.X - x, b.Y - y})
}

// Inset is the point nearest to p that is in a tile and a margin from its sides.
func (t Tile) Inset(p Point, margin float32) Point {
	c, room := t.Centre(), 0.5-margin
	return Point{fmath.Clamp(p.X, c.X-room, c.X+room), fmath.Clamp(p.Y, c.Y-room, c.Y+room)}
}

// SlideWithin is Slide for a walker with a margin, which must fit where it starts.
func (m *Map) SlideWithin(from, to Point, margin float32) (end Point, bumped bool) {
	if margin == 0 {
		return m.Slide(from, to)
	}
	if m.Passes(from, to, margin) {
		return to, false
	}
	if to.X != to.X || to.Y != to.Y {
		return from, true
	}
	far := shorten(pair{from.X, from.Y}, pair{to.X, to.Y})
	for at := from; ; {
		dx, dy, last := fmath.Steer(at.X, at.Y, far[0], far[1], 0.5)
		next := Point{at.X + dx, at.Y + dy}
		if last || !m.Passes(at, next, margin) {
			return m.scrape(at, pair{dx, dy}, margin), true
		}
		at = next
	}
}

// scrape takes a step of up to half a tile one axis at a time, the longer first. A walker that only
// its margin keeps from passing a corner is eased round it.
func (m *Map) scrape(from Point, step pair, margin float32) Point {
	at, major := pair{from.X, from.Y}, 0
	if fmath.Abs(step[1]) > fmath.Abs(step[0]) {
		major = 1
	}
	minor := 1 - major
	ahead, stopped := m.advance(&at, major, step[major], margin)
	lane := int(at[minor])
	var next [2]int
	next[major], next[minor] = ahead, lane
	if stopped && !m.Blocked(next[0], next[1]) {
		centred := fmath.Clamp(at[minor], float32(lane)+margin, float32(lane+1)-margin)
		most := fmath.Abs(step[major])
		step[minor] = fmath.Clamp(centred-at[minor], -most, most)
	}
	m.advance(&at, minor, step[minor], margin)
	return Point{at[0], at[1]}
}

// advance moves along one axis as far as the walker fits. It returns the line of tiles that its leading
// side would reach.
func (m *Map) advance(at *pair, axis int, by, margin float32) (ahead int, stopped bool) {
	to := *at
	to[axis] += by
	if m.Fits(Point{to[0], to[1]}, margin) {
		*at = to
		return 0, false
	}
	if by > 0 {
		ahead = int(to[axis] + (margin - give))
		at[axis] = fmath.Clamp(float32(ahead)-margin, at[axis], to[axis])
	} else {
		ahead = int(to[axis]-(margin-give)+1) - 1
		at[axis] = fmath.Clamp(float32(ahead+1)+margin, to[axis], at[axis])
	}
	return ahead, true
}
