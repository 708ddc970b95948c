package state

import (
	"github.com/throng/throng/ecs"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/engine/program"
)

// Whereabouts is where some actors are: their positions, and their rows.
type Whereabouts struct {
	X, Y batch.Floats
	// spots hold an actor's table, counted from 1, above its row. They are 0 for a missing actor.
	spots [batch.Size]uint64
}

// Gather finds the actors that some rows name, and selects those that do not exist. Nearly every
// look-up misses the cache, so they are made in short loops with nothing to mispredict, which lets the
// misses overlap. The loops are not inlined, so that each keeps all it needs in registers.
func (w *World) Gather(rows []uint8, ids *batch.Words, into *Whereabouts) (missing batch.Mask) {
	into.locate(w.ECS, rows, ids)
	for len(rows) > 0 {
		if table := into.spots[rows[0]] >> 32; table == 0 {
			missing.Set(rows[0])
			rows = rows[1:]
		} else {
			rows = into.place(rows, table<<32, w.Tables[table-1].X.Rows(), w.Tables[table-1].Y.Rows())
		}
	}
	return missing
}

//go:noinline
func (at *Whereabouts) locate(directory *ecs.World, rows []uint8, ids *batch.Words) {
	spots, actors := at.spots[:], ids[:]
	for _, i := range rows {
		table, row, ok := directory.Locate(ecs.Entity(actors[i]))
		spot := uint64(table+1)<<32 | uint64(row)
		if !ok {
			spot = 0
		}
		spots[i] = spot
	}
}

// place reads positions for as long as the actors are in the table whose first spot is given, and
// returns the rows that are left.
//
//go:noinline
func (at *Whereabouts) place(rows []uint8, first uint64, xs, ys []float32) []uint8 {
	ys, spots := ys[:len(xs)], at.spots[:]
	for n, i := range rows {
		row := spots[i] - first
		if row >= uint64(len(xs)) {
			return rows[n:]
		}
		at.X[i], at.Y[i] = xs[row], ys[row]
	}
	return nil
}

// Words reads a word column of gathered actors, all of which must exist.
func (at *Whereabouts) Words(w *World, rows []uint8, id program.WordID, into *batch.Words) {
	var column []uint32
	var first uint64
	for _, i := range rows {
		row := at.spots[i] - first
		if row >= uint64(len(column)) {
			first, row, column = at.spots[i]>>32<<32, uint64(uint32(at.spots[i])), nil
			c := find(w.Tables[first>>32-1].WordColumns, id)
			if c == nil {
				into[i] = 0
				continue
			}
			column = c.Rows()
		}
		into[i] = column[row]
	}
}
