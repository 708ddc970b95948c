package nav

import (
	"math/bits"
	"slices"

	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/space/tiles"
)

// Edit is a recent change to a part of the map, which walkers weigh their paths against.
type Edit struct {
	tiles.Box
	EditKind
	// Tick is that of the last change in the box.
	Tick uint32
	// Minor is set if a wall has come or gone that takes only a few steps to walk round.
	Minor bool
}

// EditKind is what the changes in one box have alike.
type EditKind struct {
	// Cheaper is set if ground has opened or got cheaper, and clear if it has closed or got dearer.
	Cheaper bool
	// From and To differ for a change of terrain, which is cheaper or dearer as those are to each walker.
	From, To tiles.TerrainID
	// Door is the group of a door that has swung, which changes nothing for those who pass it.
	Door DoorGroup
}

// Digest is a hash of the edit.
func (e *Edit) Digest() uint64 {
	box := uint64(tiles.TileAt(e.Left, e.Top))<<24 | uint64(tiles.TileAt(e.Right, e.Bottom))
	if e.Cheaper {
		box |= 1 << 48
	}
	if e.Minor {
		box |= 1 << 49
	}
	return fmath.Fold(box, uint64(e.From)<<48|uint64(e.To)<<32|uint64(e.Tick)) + uint64(e.Door)
}

// change says what an edit has done to the terrain's map.
func (t *Terrain) change(e *EditKind) (cheaper, changed bool) {
	if e.From != e.To {
		from, to := t.costs.of(e.From), t.costs.of(e.To)
		return from == 0 || to != 0 && to < from, from != to
	}
	return e.Cheaper, e.Door == 0 || !t.Passes(e.Door)
}

// Edits are the recent edits of a map, kept by place. The zero Edits is empty.
type Edits struct {
	list []Edit
	// The edits of a cell are chained, by their places in the list from 1. An edit is in the cell of one of its tiles.
	// Cells repeat across a large map.
	first *[editCells * editCells]int32
	next  []int32
	// wide chains those that are over editSide.
	wide int32
}

const (
	// editSide is how large a box grows before another is begun, and minorSide before it is no longer minor.
	editSide  = 8
	minorSide = 2
	// A cell is 1<<editCellShift tiles across, and so many make a row.
	editCellShift = 5
	editCells     = 64
)

// ReviewTicks is how often a walker reviews its path: at least three times a second. It is a power of 2.
func ReviewTicks(rate float32) uint32 { return 1 << (bits.Len32(max(uint32(rate/3), 1)) - 1) }

// Any reports whether there are edits.
func (r *Edits) Any() bool { return r != nil && len(r.list) > 0 }

// All lists the edits, oldest box first. The list is good until they change.
func (r *Edits) All() []Edit { return r.list }

// Restore replaces the edits by some that All has listed.
func (r *Edits) Restore(edits []Edit) {
	r.list = append(r.list[:0], edits...)
	r.chainAll()
}

// Expire drops the edits that every walker has had its turn to review.
func (r *Edits) Expire(now, reviewTicks uint32) {
	if r.list = slices.DeleteFunc(r.list, func(e Edit) bool { return now-e.Tick > reviewTicks }); len(r.list) < len(r.next) {
		r.chainAll()
	}
}

// Set changes a tile of the ground, and notes the edit. It reports whether that was more than the swing of a door.
func (r *Edits) Set(g *Ground, x, y int, cost grid.Cost, now uint32) (lasting bool) {
	m, old := g.base(), grid.Cost(g.base().At(x, y))
	if !m.HasTile(x, y) || old == cost {
		return false
	}
	even := m.Uniform() && !m.HasTerrain()
	g.Set(x, y, cost)
	// Less one, a wall wraps round to be the dearest.
	kind := EditKind{Cheaper: cost-1 < old-1}
	if d := g.doorways[tiles.TileAt(x, y)]; min(old, cost) == grid.Wall && max(old, cost) == d.Ground {
		kind.Door = d.Group
	}
	r.add(Edit{tiles.TileAt(x, y).Box(), kind, now, even && m.Uniform() && m.Bypassed(x, y) && !g.besideDoorway(x, y)})
	return kind.Door == 0
}

// SetTerrain is Set for the terrain of a tile.
func (r *Edits) SetTerrain(g *Ground, x, y int, id tiles.TerrainID, now uint32) {
	if m := g.base(); m.HasTile(x, y) && m.Terrain(x, y) != id {
		r.add(Edit{Box: tiles.TileAt(x, y).Box(), EditKind: EditKind{From: m.Terrain(x, y), To: id}, Tick: now})
		g.SetTerrain(x, y, id)
	}
}

// SetDoorway is Set for a doorway, and reports whether it has changed any map.
func (r *Edits) SetDoorway(g *Ground, x, y int, d Doorway, now uint32) bool {
	old, box := g.doorways[tiles.TileAt(x, y)], tiles.TileAt(x, y).Box()
	if old == d {
		return false
	}
	g.SetDoorway(x, y, d)
	if g.base().At(x, y) != tiles.Wall {
		return false
	}
	if old.Group != 0 {
		r.add(Edit{Box: box, Tick: now})
	}
	if d.Group != 0 {
		r.add(Edit{Box: box, EditKind: EditKind{Cheaper: true}, Tick: now})
	}
	return true
}

// StaysOpen notes that the tiles of a door which has swung open are open for long.
func (r *Edits) StaysOpen(door tiles.Box, now uint32) {
	r.add(Edit{Box: door, EditKind: EditKind{Cheaper: true}, Tick: now})
}

// add joins an edit to the box of its kind that grows least by it, which of equals is the oldest, or else begins one.
func (r *Edits) add(e Edit) {
	nearest, least := len(r.list), editSide
	r.find(e.Grow(editSide), func(n int) bool {
		known := &r.list[n]
		if side := known.Join(e.Box).Side(); known.EditKind == e.EditKind && (side < least || side == least && n < nearest) {
			nearest, least = n, side
		}
		return false
	})
	if nearest == len(r.list) {
		r.list = append(r.list, e)
		r.chain(&e)
		return
	}
	known := &r.list[nearest]
	known.Box, known.Tick = known.Join(e.Box), e.Tick
	known.Minor = known.Minor && e.Minor && known.Side() <= minorSide
}

func (r *Edits) chainAll() {
	if r.first != nil {
		clear(r.first[:])
	}
	r.next, r.wide = r.next[:0], 0
	for n := range r.list {
		r.chain(&r.list[n])
	}
}

// chain files the first edit that is in no chain.
func (r *Edits) chain(e *Edit) {
	if r.first == nil {
		r.first = new([editCells * editCells]int32)
	}
	first := &r.first[editCell(e.Left>>editCellShift, e.Top>>editCellShift)]
	if e.Side() > editSide {
		first = &r.wide
	}
	r.next = append(r.next, *first)
	*first = int32(len(r.next))
}

func editCell(x, y int) int { return y&(editCells-1)*editCells + x&(editCells-1) }

// find reports whether the place in the list of some edit that meets a box passes a test. It may try one twice.
func (r *Edits) find(box tiles.Box, passes func(n int) bool) bool {
	wide := box.Grow(editSide - 1)
	left, top, right, bottom := wide.Left>>editCellShift, wide.Top>>editCellShift, wide.Right>>editCellShift, wide.Bottom>>editCellShift
	if (right-left+1)*(bottom-top+1) >= len(r.list) {
		for n := range r.list {
			if r.list[n].Meets(box) && passes(n) {
				return true
			}
		}
		return false
	}
	for y := top; y <= bottom; y++ {
		for x := left; x <= right; x++ {
			if first := r.first[editCell(x, y)]; first != 0 && r.findInChain(first, box, passes) {
				return true
			}
		}
	}
	return r.wide != 0 && r.findInChain(r.wide, box, passes)
}

func (r *Edits) findInChain(first int32, box tiles.Box, passes func(n int) bool) bool {
	for n := int(first) - 1; n >= 0; n = int(r.next[n]) - 1 {
		if r.list[n].Meets(box) && passes(n) {
			return true
		}
	}
	return false
}

// changed reports whether some edit that meets a box has changed a terrain's map, and passes a test.
func (r *Edits) changed(t *Terrain, box tiles.Box, passes func(e *Edit, cheaper bool) bool) bool {
	return r.Any() && r.find(box, func(n int) bool {
		cheaper, changed := t.change(&r.list[n].EditKind)
		return changed && passes(&r.list[n], cheaper)
	})
}
