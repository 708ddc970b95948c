package sense

import (
	"math"
	"math/bits"
	"slices"

	"github.com/throng/throng/ecs"
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/state"
	"github.com/throng/throng/internal/space/spatial"
)

const (
	// locatorShift makes a Locator's cells 4 tiles wide.
	locatorShift = 2
	// smallReach is the radius above which a body is indexed apart, so that one giant does not widen every search.
	smallReach = 1
	// An epoch ends once more than a share of the actors have been edited, or leastEdits if that is more.
	editedShare, leastEdits = 16, 256
)

// tagIndex holds the actors that had a tag when it was built: the small ones, and then the large.
type tagIndex struct {
	epoch   uint64
	centres [2]spatial.Index
	// reach bounds the distance from a centre to its actor's edge.
	reach [2]float32
}

func isLocated(t *state.Table) bool { return t.Kind == state.Bodies || t.Kind == state.Ghosts }

// catchUp takes in what has changed since the last question.
func (l *Locator) catchUp() {
	edited, room := &l.w.Edited, max(leastEdits, l.w.ECS.Len()/editedShare)
	if edited.Incomplete || len(l.recent.entries)+len(edited.Actors) > room {
		l.epoch++
		l.recent.reset(room)
		*edited = state.Edited{Actors: slices.Grow(edited.Actors[:0], room)}
		return
	}
	for _, actor := range edited.Actors {
		if r, exists := l.w.Find(actor); exists && isLocated(r.Table) {
			l.recent.add(r)
		}
	}
	edited.Actors = edited.Actors[:0]
}

// index is that of the holders of a tag, or for nil of everyone.
func (l *Locator) index(tag *program.Tag) *tagIndex {
	ix := &l.everyone
	if tag != nil {
		if l.byTag[tag.Index] == nil {
			l.byTag[tag.Index] = new(tagIndex)
		}
		ix = l.byTag[tag.Index]
	}
	if ix.epoch != l.epoch {
		l.build(ix, tag)
	}
	return ix
}

func (l *Locator) build(ix *tagIndex, tag *program.Tag) {
	ix.epoch, ix.reach = l.epoch, [2]float32{}
	l.parts = [2][]spatial.Part{l.parts[0][:0], l.parts[1][:0]}
	for _, t := range l.w.Tables {
		if isLocated(t) {
			l.listParts(ix, t, tag)
		}
	}
	for size := range ix.centres {
		ix.centres[size].Build(locatorShift, math.MaxInt32, l.parts[size])
	}
}

func (l *Locator) listParts(ix *tagIndex, t *state.Table, tag *program.Tag) {
	for b := range t.Batches() {
		sel := b.Live()
		if tag != nil {
			sel = b.Holding(sel, tag)
		}
		if sel.Empty() {
			continue
		}
		reach, size := sizesOf(b, sel).most, 0
		if t.IsBuilding() {
			reach = t.Footprint.Overhang()
		}
		if reach > smallReach {
			size = 1
		}
		x, y := b.XY()
		l.parts[size], ix.reach[size] = append(l.parts[size], spatial.Part{Sel: sel, X: x, Y: y, ID: b.IDs()}), max(ix.reach[size], reach)
	}
}

func (ix *tagIndex) collect(dst []spatial.Hit, at grid.Point, radius float32) []spatial.Hit {
	for size := range ix.centres {
		if ix.centres[size].Len() > 0 {
			far := outmost(radius, ix.reach[size])
			dst = ix.centres[size].CollectAll(dst, at.X, at.Y, far, float32(far*far))
		}
	}
	return dst
}

// outmost is more than the distance to the centre of any actor whose edge is within a radius, however that is rounded.
func outmost(radius, reach float32) float32 {
	return fmath.Mul(fmath.Add(radius, reach+state.Edge), 1.0001)
}

// recent is the actors that have been edited in this epoch, chained by a hash of the cell that each was then in.
type recent struct {
	// heads, of which there are a power of two, and the next of an entry count the entries from 1.
	heads   []int32
	entries []recentEntry
	reach   float32
}

type recentEntry struct {
	actor ecs.Entity
	next  int32
}

func (c *recent) reset(room int) {
	if len(c.heads) < room {
		c.heads = make([]int32, 1<<bits.Len(uint(room)))
	} else if len(c.entries) > 0 {
		clear(c.heads)
	}
	c.entries, c.reach = slices.Grow(c.entries[:0], room), 0
}

func cellOf(coordinate float32) int { return int(fmath.Clamp(coordinate, 0, 1<<20)) >> locatorShift }

func (c *recent) head(column, row int) *int32 {
	return &c.heads[fmath.Mix(uint64(row)<<32|uint64(column))&uint64(len(c.heads)-1)]
}

func (c *recent) add(r state.Row) {
	// An actor that is edited again and again is among the latest of its chain.
	const latest = 16
	c.reach = max(c.reach, r.Radius())
	if r.Table.IsBuilding() {
		c.reach = max(c.reach, r.Table.Footprint.Overhang())
	}
	at := r.Position()
	head := c.head(cellOf(at.X), cellOf(at.Y))
	for n, seen := *head, 0; n != 0 && seen < latest; n, seen = c.entries[n-1].next, seen+1 {
		if c.entries[n-1].actor == r.ID() {
			return
		}
	}
	c.entries = append(c.entries, recentEntry{r.ID(), *head})
	*head = int32(len(c.entries))
}

// collect appends hits that have only an ID.
func (c *recent) collect(dst []spatial.Hit, at grid.Point, radius float32) []spatial.Hit {
	far := outmost(radius, c.reach)
	left, right, top, bottom := cellOf(at.X-far), cellOf(at.X+far), cellOf(at.Y-far), cellOf(at.Y+far)
	if int64(right-left+1)*int64(bottom-top+1) >= int64(len(c.entries)) {
		for _, entry := range c.entries {
			dst = append(dst, spatial.Hit{ID: uint32(entry.actor)})
		}
		return dst
	}
	for row := top; row <= bottom; row++ {
		for column := left; column <= right; column++ {
			for n := *c.head(column, row); n != 0; n = c.entries[n-1].next {
				dst = append(dst, spatial.Hit{ID: uint32(c.entries[n-1].actor)})
			}
		}
	}
	return dst
}
