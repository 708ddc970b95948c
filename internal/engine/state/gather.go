package state

import (
	"unsafe"

	"github.com/throng/throng/ecs"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/base/directory"
	"github.com/throng/throng/internal/engine/program"
)

// Whereabouts is where some actors are: their positions, and their rows.
type Whereabouts struct {
	X, Y    batch.Floats
	entries [batch.Size]directory.Entry
}

// WarmDirectory comes before many actors are looked up at random.
func (w *World) WarmDirectory() { directory.Warm(directory.Of(unsafe.Pointer(w.ECS))) }

// Gather finds the actors that some rows name, and selects those that do not exist. Nearly every
// look-up misses the cache, so they are made in short loops with nothing to mispredict, which lets the
// misses overlap. The loops are not inlined, so that each keeps all it needs in registers.
func (w *World) Gather(rows []uint8, ids *batch.Words, into *Whereabouts) (missing batch.Mask) {
	into.readSlots(directory.Of(unsafe.Pointer(w.ECS)), rows, ids)
	return w.placeAll(rows, ids, into)
}

// GatherGoals is Gather for the actors of goals, which it writes to ids.
func (w *World) GatherGoals(rows []uint8, goals *Goals, ids *batch.Words, into *Whereabouts) (missing batch.Mask) {
	into.readGoalSlots(directory.Of(unsafe.Pointer(w.ECS)), rows, goals, ids)
	return w.placeAll(rows, ids, into)
}

//go:noinline
func (at *Whereabouts) readSlots(slots []directory.Entry, rows []uint8, ids *batch.Words) {
	entries, actors, last := at.entries[:], ids[:], uint(len(slots)-1)
	_ = slots[last]
	for _, i := range rows {
		entries[i] = slots[uint(actors[i])&last]
	}
}

//go:noinline
func (at *Whereabouts) readGoalSlots(slots []directory.Entry, rows []uint8, all *Goals, ids *batch.Words) {
	entries, goals, actors, last := at.entries[:], all[:], ids[:], uint(len(slots)-1)
	_ = slots[last]
	for _, i := range rows {
		actor := goals[i].Actor()
		actors[i], entries[i] = uint32(actor), slots[uint(actor)&last]
	}
}

func (w *World) placeAll(rows []uint8, ids *batch.Words, into *Whereabouts) (missing batch.Mask) {
	for len(rows) > 0 {
		i := rows[0]
		table, row, ok := w.ECS.Locate(ecs.Entity(ids[i]))
		if !ok {
			missing.Set(i)
			rows = rows[1:]
			continue
		}
		// In a zone, the slot may be another actor's.
		into.entries[i] = directory.NewEntry(ids[i], table, row)
		rows = into.place(rows, ids, directory.NewEntry(0, table, 0), w.Tables[table].X.Rows(), w.Tables[table].Y.Rows())
		if len(rows) > 0 {
			rows = into.placeAmong(rows, ids, w.Tables)
		}
	}
	return missing
}

// place reads positions for as long as the actors are alive and in one table, and returns the rows that
// are left. first is the entry that the null actor would have in the first row of that table.
//
//go:noinline
func (at *Whereabouts) place(rows []uint8, ids *batch.Words, first directory.Entry, xs, ys []float32) []uint8 {
	ys, entries, actors := ys[:len(xs)], at.entries[:], ids[:]
	first -= directory.NewEntry(0, 0, 0)
	for n, i := range rows {
		row := uint64(entries[i] - first - directory.NewEntry(actors[i], 0, 0))
		if row >= uint64(len(xs)) {
			return rows[n:]
		}
		at.X[i], at.Y[i] = xs[row], ys[row]
	}
	return nil
}

// placeAmong is place for actors of any tables.
//
//go:noinline
func (at *Whereabouts) placeAmong(rows []uint8, ids *batch.Words, tables []*Table) []uint8 {
	entries, actors := at.entries[:], ids[:]
	for n, i := range rows {
		table := entries[i].Table()
		if uint(table) >= uint(len(tables)) {
			return rows[n:]
		}
		xs, ys := tables[table].X.Rows(), tables[table].Y.Rows()
		row := uint64(entries[i] - directory.NewEntry(actors[i], table, 0))
		if row >= uint64(len(xs)) {
			return rows[n:]
		}
		at.X[i], at.Y[i] = xs[row], ys[row]
	}
	return nil
}

// Words reads a word column of gathered actors, all of which must exist.
func (at *Whereabouts) Words(w *World, rows []uint8, id program.WordID, into *batch.Words) {
	for len(rows) > 0 {
		table := at.entries[rows[0]].Table()
		if column := find(w.Tables[table].WordColumns, id); column != nil {
			rows = rows[at.readRun(rows, table, column.Rows(), into):]
		} else {
			into[rows[0]], rows = 0, rows[1:]
		}
	}
}

// Floats is Words for a column of numbers that every table has.
func (at *Whereabouts) Floats(w *World, rows []uint8, id program.FloatID, into *batch.Floats) {
	for len(rows) > 0 {
		table := at.entries[rows[0]].Table()
		column := w.Tables[table].FloatColumns[id].Rows()
		bits := unsafe.Slice((*uint32)(unsafe.Pointer(&column[0])), len(column))
		rows = rows[at.readRun(rows, table, bits, (*batch.Words)(unsafe.Pointer(into))):]
	}
}

// Radii reads the radii of gathered actors, all of which must exist.
func (at *Whereabouts) Radii(w *World, rows []uint8, into *batch.Floats) {
	known, radius := -1, float32(0)
	for _, i := range rows {
		if entry := at.entries[i]; entry.Table() != known {
			t := w.Tables[entry.Table()]
			known, radius = entry.Table(), t.Radius
			if t.HasFlags(program.Resized) {
				known, radius = -1, Row{t, entry.Row()}.Radius()
			}
		}
		into[i] = radius
	}
}

// readRun reads for as long as the actors are in one table, and returns how many that is.
//
//go:noinline
func (at *Whereabouts) readRun(rows []uint8, table int, column []uint32, into *batch.Words) int {
	entries, to, first := at.entries[:], into[:], uint64(table)*directory.MaxRows
	for n, i := range rows {
		row := uint64(entries[i])%(directory.MaxTables*directory.MaxRows) - first
		if row >= uint64(len(column)) {
			return n
		}
		to[i] = column[row]
	}
	return len(rows)
}
