package tiles

// Lines are traced between points rounded down to 1/65536 of a tile, in integers, so that a line
// and its reverse cross the same tiles.
const (
	fraction = 16
	one      = 1 << fraction
)

type fixed struct{ x, y int64 }

// fix needs a point that is not negative.
func fix(p Point) fixed { return fixed{int64(p.X * one), int64(p.Y * one)} }

// Visible reports whether no wall lies between two points. An exact corner blocks only between two walls.
func (m *Map) Visible(a, b Point) bool { return m.unbroken(a, b, true) }

// Clear reports whether a walker can go straight. An exact corner blocks beside any wall.
func (m *Map) Clear(a, b Point) bool { return m.unbroken(a, b, false) }

// Obstructed reports whether one of a few points on the line between two on the map is in a wall. The line
// is then not Clear. For a long one that is far quicker to find out, since nothing here branches.
func (m *Map) Obstructed(from, to Point) bool {
	const shift, parts = 4, 16
	a, b, p := fix(from), fix(to), m.planes[byRow]
	x, y, dx, dy := a.x*parts, a.y*parts, b.x-a.x, b.y-a.y
	var walls uint32
	for range parts - 1 {
		x, y = x+dx, y+dy
		column := int(x >> (fraction + shift))
		walls |= uint32(p.bytes[p.offset(column, int(y>>(fraction+shift)))]) >> (column & 7)
	}
	return walls&1 != 0
}

// ClearWithin is Clear over tiles that cost at most limit.
func (m *Map) ClearWithin(a, b Point, limit uint8) bool {
	if m.Uniform() {
		return m.Clear(a, b)
	}
	return m.Free(a) && m.Contains(b) && m.At(int(a.X), int(a.Y)) <= limit &&
		!m.walk(fix(a), fix(b), limit, false).blocked()
}

// Obstacle is the first wall that stops a walker between two free points, if one does.
func (m *Map) Obstacle(a, b Point) (x, y int, found bool) {
	s := m.walk(fix(a), fix(b), Dearest, false)
	return s.tile[0] + s.step[0], s.tile[1] + s.step[1], s.blocked()
}

// unbroken tests the whole run of tiles that the line crosses in a row at once, along the axis
// that gives fewer rows. Its crossings have 32 bits of fraction and drift by under two units a row,
// so it leaves a line that comes within doubt of a corner to the exact walk.
func (m *Map) unbroken(from, to Point, sight bool) bool {
	const doubt, shortLine = 4 * MaxSide, 6
	if !m.Contains(from) || !m.Contains(to) {
		return false
	}
	if m.openBetween(from, to) {
		return true
	}
	a, b := fix(from), fix(to)
	// A short line keeps to the rows, which its neighbours have brought into the cache.
	steep := (max(abs(b.x-a.x), shortLine*one) - abs(b.y-a.y)) >> 63
	a.x, a.y = swapIf(steep, a.x, a.y)
	b.x, b.y = swapIf(steep, b.x, b.y)
	backward := (b.y - a.y) >> 63
	a.x, b.x = swapIf(backward, a.x, b.x)
	a.y, b.y = swapIf(backward, a.y, b.y)

	plane := &m.planes[steep&1]
	rise := b.y - a.y
	slope := int64(float64(b.x-a.x) * (1 << 32) / float64(rise-(rise-1)>>63)) // 1 for a rise of 0
	crossing := a.x<<(32-fraction) + (one-a.y&(one-1))*slope>>fraction
	for x, y := a.x>>fraction, a.y>>fraction; ; y++ {
		next, last := crossing>>32, y == b.y>>fraction
		if last {
			next = b.x >> fraction
		} else if uint32(crossing+doubt) < 2*doubt {
			return m.unbrokenExactly(from, to, sight)
		}
		left, right := swapIf((next-x)>>63, x, next)
		for ; right-left >= WindowTiles; left += WindowTiles {
			if plane.Window(int(left), int(y))<<(64-WindowTiles) != 0 {
				return false
			}
		}
		if walls := plane.Window(int(left), int(y)) << ((63 + left - right) & 63); last || walls != 0 {
			return walls == 0
		}
		x, crossing = next, crossing+slope
	}
}

// openBetween reports whether two points on the map are the corners of a small box with no wall, as
// the ends of most lines are.
func (m *Map) openBetween(a, b Point) bool {
	dx, dy := int64(b.X)-int64(a.X), int64(b.Y)-int64(a.Y)
	left, top, width, height := int64(a.X)+dx&(dx>>63), int64(a.Y)+dy&(dy>>63), (dx^dx>>63)-dx>>63, (dy^dy>>63)-dy>>63
	if height>>2|width>>3 != 0 {
		return false
	}
	// Of a box up to four high, these are the first two rows and the last two.
	p := &m.planes[byRow]
	first := p.offset(int(left), int(top))
	last, next := first+int(height)*p.stride, p.stride&int(-height>>63)
	walls := p.pair(first) | p.pair(first+next) | p.pair(last-next) | p.pair(last)
	return walls>>(left&7)&(2<<(width&7)-1) == 0
}

// swapIf swaps when mask is all ones and not when it is 0, with no branch to mispredict.
func swapIf(mask, a, b int64) (int64, int64) {
	differ := (a ^ b) & mask
	return a ^ differ, b ^ differ
}

func (m *Map) unbrokenExactly(a, b Point, sight bool) bool {
	return m.Free(a) && !m.walk(fix(a), fix(b), Dearest, sight).blocked()
}

// stop is the last tile of a walk, and the step along one axis that it could not take, if any.
type stop struct{ tile, step [2]int }

func (s stop) blocked() bool { return s.step != [2]int{} }

// walk goes tile by tile until one is a wall or costs more than limit. It ignores a's own tile.
func (m *Map) walk(a, b fixed, limit uint8, sight bool) stop {
	x, stepX, leftX, edgeX := crossings(a.x, b.x)
	y, stepY, leftY, edgeY := crossings(a.y, b.y)
	spanX, spanY := abs(b.x-a.x), abs(b.y-a.y)
	lead := edgeX*spanY - edgeY*spanX // negative while the next edge is crossed along x
	for leftX+leftY > 0 {
		alongX := leftY == 0 || leftX > 0 && lead < 0
		corner := leftX > 0 && leftY > 0 && lead == 0
		if corner {
			wallX, wallY := m.Blocked(x+stepX, y), m.Blocked(x, y+stepY)
			switch {
			case wallX && (wallY || !sight):
				return stop{[2]int{x, y}, [2]int{stepX, 0}}
			case wallY && !sight:
				return stop{[2]int{x, y}, [2]int{0, stepY}}
			}
			x, leftX, lead = x+stepX, leftX-1, lead+spanY<<fraction
		}
		dx, dy := 0, 0
		if alongX {
			dx, leftX, lead = stepX, leftX-1, lead+spanY<<fraction
		} else {
			dy, leftY, lead = stepY, leftY-1, lead-spanX<<fraction
		}
		if m.At(x+dx, y+dy)-1 >= limit { // a wall wraps round to the top
			return stop{[2]int{x, y}, [2]int{dx, dy}}
		}
		x, y = x+dx, y+dy
	}
	return stop{tile: [2]int{x, y}}
}

// crossings describes one axis of a line: its first tile, its direction, how many tile edges it
// crosses and how far off the first one is.
func crossings(from, to int64) (tile, step, count int, edge int64) {
	tile, count = int(from>>fraction), int(abs(to>>fraction-from>>fraction))
	if to > from {
		return tile, 1, count, one - from&(one-1)
	}
	return tile, -1, count, from & (one - 1)
}
