package bench

import (
	"math"

	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/fmath"
)

const (
	sightRadius = 8
	keepRadius  = 12
	forgetTicks = 60

	// Cells are narrow because a run of them along x costs no more to look up than one.
	cellWidthBits, cellHeightBits = 2, 3
)

// cellIndex has the standing soldiers, counting-sorted by team and cell.
type cellIndex struct {
	width, height int
	// bounds has where each cell's entries start. The fallen go in one cell after all the others.
	bounds  []uint32
	keys    []uint32
	entries []cellEntry
}

type cellEntry struct {
	at  grid.Point
	row uint32
}

func newCellIndex(g *grid.Grid, soldiers int) cellIndex {
	w, h := g.Size()
	c := cellIndex{width: w>>cellWidthBits + 1, height: h>>cellHeightBits + 1}
	c.bounds, c.keys, c.entries = make([]uint32, 2*c.width*c.height+1), make([]uint32, soldiers), make([]cellEntry, soldiers)
	return c
}

func (c *cellIndex) build(at []grid.Point, side []uint8) {
	bounds, keys, entries, width, height := c.bounds, c.keys[:len(at)], c.entries, c.width, c.height
	side = side[:len(at)]
	clear(bounds)
	last := len(bounds) - 1
	for row, p := range at {
		beyond := (int(side[row])*height+int(p.Y)>>cellHeightBits)*width + int(p.X)>>cellWidthBits - last
		key := last + beyond&int(int64(beyond)>>63)
		keys[row] = uint32(key)
		bounds[key]++
	}
	var sum uint32
	for key, count := range bounds {
		sum += count
		bounds[key] = sum
	}
	for row, key := range keys {
		bounds[key]--
		entries[bounds[key]] = cellEntry{at[row], uint32(row)}
	}
}

// nearest looks in the cells within a radius. It returns the least rank from a given one on, where a
// rank is the bits of a squared distance and then a row. With none it returns less than from.
func (c *cellIndex) nearest(p grid.Point, team uint8, radius float32, from uint64) uint64 {
	left, right := max(int(p.X-radius), 0)>>cellWidthBits, min(int(p.X+radius)>>cellWidthBits+1, c.width)
	top, bottom := max(int(p.Y-radius), 0)>>cellHeightBits, min(int(p.Y+radius)>>cellHeightBits+1, c.height)
	best := uint64(math.MaxUint64)
	for y := top; y < bottom; y++ {
		line := (int(team)*c.height + y) * c.width
		for _, e := range c.entries[c.bounds[line+left]:c.bounds[line+right]] {
			best = min(best, rankOf(apart2(p, e.at), e.row)-from)
		}
	}
	return best + from
}

func rankOf(distance2 float32, n uint32) uint64 {
	return uint64(math.Float32bits(distance2))<<32 | uint64(n)
}

func apart2(p, q grid.Point) float32 { return fmath.Length2(q.X-p.X, q.Y-p.Y) }

// recollection is a soldier's Enemy goals.
type recollection struct {
	// last is the row of the enemy that it saw last.
	last, count uint32
	enemies     [4]sighting
}

type sighting struct {
	at        grid.Point
	row, tick uint32
}

// perceive scans and validates.
func (a *army) perceive(first, end int) {
	for row := first; row < end; row++ {
		m, p := &a.memories[row], a.at[row]
		if a.mode[row] == stunned && a.now < a.soldiers[row].stunEnds {
			continue
		}
		if seen, found := a.scan(p, a.side[row]&1^1, m.last); found {
			m.last = seen
			a.remember(row, m, sighting{a.at[seen], seen, a.now})
		}
		for slot := int(m.count) - 1; slot >= 0; slot-- {
			if e := &m.enemies[slot]; a.side[e.row] >= fallen || a.now-e.tick >= forgetTicks || apart2(p, a.at[e.row]) >= keepRadius*keepRadius {
				a.forget(row, e.row)
				m.count--
				*e = m.enemies[m.count]
			}
		}
	}
}

// scan finds the nearest standing enemy in sight. The last one is tried first as a bound, since it is
// usually still close.
func (a *army) scan(p grid.Point, team uint8, last uint32) (row uint32, found bool) {
	radius := float32(sightRadius)
	if a.side[last] == team {
		radius = fmath.Min(fmath.Sqrt(apart2(p, a.at[last]))+0.01, sightRadius)
	}
	for from := uint64(1); ; radius = sightRadius {
		rank := a.cells.nearest(p, team, radius, from)
		if rank < from || rank > rankOf(sightRadius*sightRadius, math.MaxUint32) {
			return 0, false
		}
		if a.visible(p, a.at[uint32(rank)]) {
			return uint32(rank), true
		}
		from = rank + 1
	}
}

// visible traces no line between tiles that touch along a side: both hold a soldier, so both are open.
func (a *army) visible(p, q grid.Point) bool {
	dx, dy := int(p.X)-int(q.X), int(p.Y)-int(q.Y)
	return dx*dx+dy*dy <= 1 || a.ground.Visible(p, q)
}

func (a *army) remember(row int, m *recollection, seen sighting) {
	stalest := &m.enemies[0]
	for slot := range m.count {
		e := &m.enemies[slot]
		if e.row == seen.row {
			*e = seen
			return
		}
		if e.tick < stalest.tick {
			stalest = e
		}
	}
	if int(m.count) < len(m.enemies) {
		m.enemies[m.count] = seen
		m.count++
		return
	}
	a.forget(row, stalest.row)
	*stalest = seen
}

// forget ends a chase on the next tick, if it was after that enemy.
func (a *army) forget(row int, enemy uint32) {
	if s := &a.soldiers[row]; enemy == a.target[row] && s.doing == chasing {
		s.lostAt, a.wake[row] = a.now+1, min(a.wake[row], a.now+1)
	}
}

// nearest is the row of the enemy that is remembered nearest. There must be one.
func (m *recollection) nearest(p grid.Point) uint32 {
	best := uint64(math.MaxUint64)
	for _, e := range m.enemies[:m.count] {
		best = min(best, rankOf(apart2(p, e.at), e.row))
	}
	return uint32(best)
}
