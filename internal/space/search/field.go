package search

import (
	"math/bits"

	"github.com/throng/throng/internal/space/tiles"
)

// A field's steps cost 5 and 7 times their ground. That is within 1% of their lengths, and small
// enough for the frontier to be a ring of buckets, one for each cost.
const (
	fieldStraight = 5
	ringSize      = 4096 // more than the dearest step
	pageBits      = 6
	pageSide      = 1 << pageBits
)

// page holds 4 bits a tile: 0 until it is settled, then 8 plus the direction it was entered in.
type page [pageSide * pageSide / 2]uint8

// Pages is the memory that fields have given back, for other fields to take.
type Pages struct{ free []*page }

// Field is a flow field: for each tile it has settled, the next step of a cheapest path to its
// origin. It grows outward from there, cheapest tiles first. The zero Field can be started.
type Field struct {
	m       *tiles.Map
	origin  tiles.Tile
	store   *Pages
	pages   []*page
	across  int
	ring    []int32 // the first link of each bucket, or 0
	links   []link
	spare   int32 // the first unused link, or 0
	waiting int
	cost    int64 // of the bucket being emptied
	work    int64
}

type link struct {
	packed uint32 // a tile, then the direction it would be entered in
	next   int32
}

// Start empties the field and gives it an open tile as its origin. The map must not change while
// the field is in use.
func (f *Field) Start(m *tiles.Map, origin tiles.Tile, store *Pages) {
	f.Release()
	if f.m != m {
		w, h := m.Size()
		f.across = (w + pageSide - 1) / pageSide
		f.pages, f.ring = make([]*page, f.across*((h+pageSide-1)/pageSide)), make([]int32, ringSize)
	}
	clear(f.ring)
	f.m, f.origin, f.store = m, origin, store
	f.links, f.spare = append(f.links[:0], link{}), 0
	f.push(origin, nowhere, 0)
}

// Release empties the field and gives its pages back.
func (f *Field) Release() {
	for i, p := range f.pages {
		if p != nil {
			f.store.free, f.pages[i] = append(f.store.free, p), nil
		}
	}
	f.waiting, f.cost, f.work = 0, 0, 0
}

// Work is the number of nodes spent so far.
func (f *Field) Work() int64 { return f.work }

// Complete reports whether nothing is left to settle.
func (f *Field) Complete() bool { return f.waiting == 0 }

// Radius is how far the field has grown, in tiles of the cheapest ground.
func (f *Field) Radius() int64 { return f.cost / (fieldStraight * 2 * int64(f.m.Cheapest())) }

func (f *Field) locate(t tiles.Tile) (page, index int, shift uint) {
	x, y := t.XY()
	return y>>pageBits*f.across + x>>pageBits, (y&(pageSide-1)<<pageBits | x&(pageSide-1)) >> 1, uint(x&1) * 4
}

func (f *Field) mark(t tiles.Tile) uint8 {
	page, i, shift := f.locate(t)
	if p := f.pages[page]; p != nil {
		return p[i] >> shift & 15
	}
	return 0
}

// Settled reports whether the field knows the way from t.
func (f *Field) Settled(t tiles.Tile) bool { return f.mark(t) != 0 }

// Next is the tile after a settled one that is not the origin.
func (f *Field) Next(t tiles.Tile) tiles.Tile { return direction(f.mark(t) + 4).from(t) }

// Steps counts the steps from a settled tile to the origin, up to limit.
func (f *Field) Steps(t tiles.Tile, limit int) int {
	steps := 0
	for ; t != f.origin && steps < limit; steps++ {
		t = f.Next(t)
	}
	return steps
}

// Grow settles tiles until t is one of them, none is left, or Work reaches until.
func (f *Field) Grow(t tiles.Tile, until int64) {
	if !f.Settled(t) {
		for f.waiting > 0 && f.work < until && f.advance() != t {
		}
	}
}

// Replay grows the field until Work reaches until or no tile is left.
func (f *Field) Replay(until int64) {
	for f.waiting > 0 && f.work < until {
		f.advance()
	}
}

// advance takes the cheapest tile off the frontier, settles it if it is new, and returns it.
func (f *Field) advance() tiles.Tile {
	const bucketsPerNode = 32
	before := f.cost
	for f.ring[f.cost&(ringSize-1)] == 0 {
		f.cost++
	}
	f.work += 1 + (f.cost-before)/bucketsPerNode
	head := &f.ring[f.cost&(ringSize-1)]
	l := f.links[*head]
	f.links[*head].next, f.spare, *head = f.spare, *head, l.next
	f.waiting--

	t, entered := tiles.Tile(l.packed&0xffffff), direction(l.packed>>24)
	page, i, shift := f.locate(t)
	if f.pages[page] == nil {
		f.pages[page] = f.store.take()
	}
	if marks := &f.pages[page][i]; *marks>>shift&15 == 0 {
		*marks |= uint8(8|entered) << shift
		f.expand(t, entered)
	}
	return t
}

func (f *Field) expand(t tiles.Tile, entered direction) {
	rows, _ := f.m.Planes()
	uniform, ground := f.m.Uniform(), 2*int64(f.m.Cheapest())
	if !uniform {
		entered = nowhere
		f.work += 2
	}
	for set := onward[entered][rows.Around(t.XY())]; set != 0; set &= set - 1 {
		d := direction(bits.TrailingZeros8(set))
		next := d.from(t)
		if f.Settled(next) {
			continue
		}
		if !uniform {
			ground = int64(f.m.At(t.XY())) + int64(f.m.At(next.XY()))
		}
		f.push(next, d, f.cost+(fieldStraight+2*int64(d&1))*ground)
	}
}

func (f *Field) push(t tiles.Tile, entered direction, cost int64) {
	head, i := &f.ring[cost&(ringSize-1)], f.spare
	if i == 0 {
		i, f.links = int32(len(f.links)), append(f.links, link{})
	}
	f.spare = f.links[i].next
	f.links[i], *head = link{uint32(t) | uint32(entered)<<24, *head}, i
	f.waiting++
}

func (p *Pages) take() *page {
	if len(p.free) == 0 {
		return new(page)
	}
	taken := p.free[len(p.free)-1]
	p.free, *taken = p.free[:len(p.free)-1], page{}
	return taken
}
