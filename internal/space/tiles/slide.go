package tiles

import "math"

const (
	// gap is how far from a wall a walker stops. It is exact in a float32 anywhere on a map.
	gap = 1.0 / 1024
	// graze is how near its corner a walker may hit a wall and be put round it. Rounding drifts
	// walkers off lines that were clear, at angles too flat for sliding to free them.
	graze = 1.0 / 16
)

// pair is a point whose axes can be picked by number.
type pair [2]float32

func (p pair) fix() fixed {
	return fixed{int64(math.Floor(float64(p[0]) * one)), int64(math.Floor(float64(p[1]) * one))}
}

// CrossFreely takes the steps of some rows of columns that lead to a free tile beside their own, as Slide
// would. It cuts rows down to the others.
func (m *Map) CrossFreely(rows []uint8, x, y, stepX, stepY []float32) []uint8 {
	x, y, stepX, stepY = x[:256], y[:256], stepX[:256], stepY[:256]
	plane, left := m.planes[byRow], rows[:0]
	// As bits, what is negative or not finite is above every size.
	right, bottom := math.Float32bits(m.extent.X), math.Float32bits(m.extent.Y)
	for _, i := range rows {
		toX, toY := x[i]+stepX[i], y[i]+stepY[i]
		column, line := int(toX), int(toY)
		dx, dy := column-int(x[i]), line-int(y[i])
		if math.Float32bits(toX) < right && math.Float32bits(toY) < bottom && dx*dx+dy*dy == 1 && !plane.wall(column, line) {
			x[i], y[i] = toX, toY
		} else {
			left = append(left, i)
		}
	}
	return left
}

// Slide moves from one point toward another. At a wall it keeps the motion along the wall.
func (m *Map) Slide(from, to Point) (end Point, bumped bool) {
	if m.Contains(from) && m.Contains(to) {
		x, y := int(to.X), int(to.Y)
		crossed := abs(x-int(from.X)) + abs(y-int(from.Y))
		if crossed == 0 || crossed == 1 && !m.planes[byRow].wall(x, y) || crossed > 1 && m.Clear(from, to) {
			return to, false
		}
	}
	nearMap := from.X >= -1 && from.Y >= -1 && from.X < float32(m.w+1) && from.Y < float32(m.h+1)
	if !nearMap || to.X != to.X || to.Y != to.Y {
		return from, true
	}
	a := pair{from.X, from.Y}
	b := shorten(a, pair{to.X, to.Y})
	s := m.walk(a.fix(), b.fix(), Dearest, false)
	if s.blocked() {
		b = m.deflect(a, b, s)
	}
	end = (Point{b[0], b[1]})
	if !m.Contains(end) {
		return from, true
	}
	return end, s.blocked()
}

// shorten cuts a move that is longer than any map, and keeps its direction.
func shorten(a, b pair) pair {
	const longest = 2 * MaxSide
	var d [2]float64
	for i := range d {
		d[i] = float64(min(max(b[i], -math.MaxFloat32), math.MaxFloat32)) - float64(a[i])
	}
	length := max(math.Abs(d[0]), math.Abs(d[1]))
	if length <= longest {
		return b
	}
	return pair{a[0] + float32(d[0]/length*longest), a[1] + float32(d[1]/length*longest)}
}

// deflect is the end of a move from a to b whose walk was stopped.
func (m *Map) deflect(a, b pair, s stop) pair {
	into, along := 0, 1
	if s.step[0] == 0 {
		into, along = 1, 0
	}
	face := float32(s.tile[into] + max(s.step[into], 0))
	share := float32((face - a[into]) / (b[into] - a[into]))
	var hit pair
	hit[into] = face - float32(float32(s.step[into])*gap)
	hit[along] = keepIn(a[along]+float32(share*(b[along]-a[along])), s.tile[along])

	end := hit
	end[along] = b[along]
	slid := m.walk(hit.fix(), end.fix(), Dearest, false)
	end[along] = keepIn(end[along], slid.tile[along])
	if slid.tile == s.tile {
		end[along] = m.roundCorner(s, along, end[along], b[along]-a[along])
	}
	// Whoever looks only at the two ends of a move must not see it cut a corner either.
	if !m.walk(a.fix(), end.fix(), Dearest, false).blocked() {
		return end
	}
	if earlier := m.walk(a.fix(), hit.fix(), Dearest, false); earlier.blocked() {
		return m.deflect(a, hit, earlier)
	}
	return hit
}

// roundCorner moves a position along a wall into the next tile, if it grazes the wall's end and is
// not heading away from it.
func (m *Map) roundCorner(s stop, along int, at, heading float32) float32 {
	within, side := at-float32(s.tile[along]), 0
	switch {
	case within >= 1-graze && heading >= 0:
		side = 1
	case within <= graze && heading <= 0:
		side = -1
	}
	next := s.tile
	next[along] += side
	if m.Blocked(next[0], next[1]) || m.Blocked(next[0]+s.step[0], next[1]+s.step[1]) {
		return at
	}
	return keepIn(at, next[along])
}

// keepIn brings a coordinate that lies outside a tile just inside it.
func keepIn(v float32, tile int) float32 {
	switch low := float32(tile); {
	case v < low:
		return low + gap
	case v >= low+1:
		return low + 1 - gap
	}
	return v
}
