package state

import (
	"bytes"
	"slices"
	"unsafe"

	"github.com/throng/throng/ecs"
	"github.com/throng/throng/internal/engine/program"
)

// lookup is the last list of actors that the game passed, and where each was found. A game passes the
// same list several times a frame, and comparing it costs far less than finding its actors again.
type lookup struct {
	actors []ecs.Entity
	// tables is None for an actor that does not exist.
	tables []int32
	rows   []uint32
	run    Run
	// starts is scratch for a shared write.
	starts []int32
}

// Rearranged notes that rows have come, gone or changed places.
func (w *World) Rearranged() {
	w.lookup.actors = w.lookup.actors[:0]
	w.Changed()
}

func (w *World) locateAll(actors []ecs.Entity) *lookup {
	r, n, directory := &w.lookup, len(actors), w.ECS
	if bytes.Equal(asBytes(r.actors), asBytes(actors)) {
		return r
	}
	w.sharing.current = false
	if 4*n >= directory.Cursor().Slots {
		w.WarmDirectory()
	}
	tables, rows := slices.Grow(r.tables[:0], n)[:n], slices.Grow(r.rows[:0], n)[:n]
	for k, actor := range actors {
		table, row, ok := directory.Locate(actor)
		if !ok {
			table = program.None
		}
		tables[k], rows[k] = int32(table), uint32(row)
	}
	r.actors, r.tables, r.rows = append(r.actors[:0], actors...), tables, rows
	return r
}

func asBytes(actors []ecs.Entity) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(actors))), 4*len(actors))
}
