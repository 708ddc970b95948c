package state

import (
	"math"
	"slices"

	"github.com/throng/throng/ecs"
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/engine/program"
)

// Lists holds what has no fixed size, behind handles: paths, plans, routes and ignored actors. A list
// belongs to one row, whose worker may change it. Handle 0 is no list.
type Lists struct {
	items [][]uint32
	free  []uint32
	slab  []uint32
	// room is what a list starts with, carved from the slab. Most never outgrow it.
	room int
}

const listRoom = 16

func (l *Lists) take() uint32 {
	if n := len(l.free); n > 0 {
		handle := l.free[n-1]
		l.free = l.free[:n-1]
		return handle
	}
	if len(l.slab) == 0 {
		l.grow()
	}
	l.items = append(l.items, l.slab[:0:l.room])
	l.slab = l.slab[l.room:]
	return uint32(len(l.items))
}

func (l *Lists) grow() {
	spare := min(max(len(l.items)/4, 64), 4096)
	l.slab, l.items = make([]uint32, spare*l.room), slices.Grow(l.items, spare)
	l.free = slices.Grow(l.free, cap(l.items)-len(l.free))
}

func (w *World) listsOf(id program.WordID) *Lists {
	if id == program.Waypoints {
		return &w.paths
	}
	return &w.Lists
}

// List reads a list column.
func (r Row) List(id program.WordID) []uint32 {
	if handle := r.Word(id); handle != 0 {
		return r.Table.W.listsOf(id).items[handle-1]
	}
	return nil
}

// EditList returns a list for writing. A worker may call it only for a row that has the list already.
func (r Row) EditList(id program.WordID) *[]uint32 {
	lists := r.Table.W.listsOf(id)
	handle := r.Word(id)
	if handle == 0 {
		handle = lists.take()
		r.SetWord(id, handle)
	}
	return &lists.items[handle-1]
}

// ListAt is the list of a column behind a handle that is not 0.
func (w *World) ListAt(id program.WordID, handle uint32) *[]uint32 {
	return &w.listsOf(id).items[handle-1]
}

// FreeLists gives up the lists of an actor that is being destroyed.
func (r Row) FreeLists() {
	for _, id := range r.Table.lists {
		r.FreeList(id)
	}
}

// FreeList gives up one list. A worker may not call it.
func (r Row) FreeList(id program.WordID) {
	if lists, handle := r.Table.W.listsOf(id), r.Word(id); handle != 0 {
		lists.items[handle-1] = lists.items[handle-1][:0]
		lists.free = append(lists.free, handle)
		r.SetWord(id, 0)
	}
}

// AppendPoint adds a point to a list, as two words.
func AppendPoint(list []uint32, p grid.Point) []uint32 {
	return append(list, math.Float32bits(p.X), math.Float32bits(p.Y))
}

// PointAt reads the nth point of a list.
func PointAt(list []uint32, n int) grid.Point {
	return grid.Point{X: math.Float32frombits(list[2*n]), Y: math.Float32frombits(list[2*n+1])}
}

// maxIgnored bounds the entries of an Ignored list; the oldest makes way.
const maxIgnored = 256

// Ignore makes the agent pass over an actor, for one reason, until a tick.
func (r Row) Ignore(actor ecs.Entity, reason, until uint32) {
	list := r.EditList(program.Ignored)
	kept := (*list)[:0]
	for entry := range slices.Chunk(*list, 3) {
		if entry[2] > r.Table.W.Now && (entry[0] != uint32(actor) || entry[1] != reason) {
			kept = append(kept, entry...)
		}
	}
	if len(kept) == 3*maxIgnored {
		kept = slices.Delete(kept, 0, 3)
	}
	*list = append(kept, uint32(actor), reason, until)
}

// Heed stops passing over all the actors that the agent ignores for a reason.
func (r Row) Heed(reason uint32) {
	list := r.EditList(program.Ignored)
	kept := (*list)[:0]
	for entry := range slices.Chunk(*list, 3) {
		if entry[1] != reason {
			kept = append(kept, entry...)
		}
	}
	*list = kept
}

// Ignores reports whether the agent is passing over an actor for a reason.
func (r Row) Ignores(actor ecs.Entity, reason uint32) bool {
	for list := r.List(program.Ignored); len(list) >= 3; list = list[3:] {
		if list[0] == uint32(actor) && list[1] == reason {
			return list[2] > r.Table.W.Now
		}
	}
	return false
}
