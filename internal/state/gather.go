package state

import (
	"github.com/throng/throng/ecs"
	"github.com/throng/throng/internal/batch"
	"github.com/throng/throng/internal/program"
)

// Whereabouts is where some actors are: their positions, and their rows.
type Whereabouts struct {
	X, Y   batch.Floats
	tables [batch.Size]int32
	rows   [batch.Size]int32
}

// Row is the row of the actor that Gather found for row i.
func (at *Whereabouts) Row(w *World, i uint8) Row {
	return Row{w.Tables[at.tables[i]], int(at.rows[i])}
}

// Gather finds the actors that some rows name, and selects those that do not exist. Nearly every
// look-up misses the cache, so they are made in loops of their own with nothing to mispredict, which
// lets the misses overlap.
func (w *World) Gather(rows []uint8, ids *batch.Words, into *Whereabouts) (missing batch.Mask) {
	directory := w.ECS
	for _, i := range rows {
		table, row, ok := directory.Locate(ecs.Entity(ids[i]))
		if !ok {
			table = program.None
		}
		into.tables[i], into.rows[i] = int32(table), int32(row)
	}
	var xs, ys []float32
	open := int32(program.None)
	for _, i := range rows {
		if table := into.tables[i]; table != open {
			if open, xs = table, nil; table != program.None {
				xs, ys = w.Tables[table].X.Rows(), w.Tables[table].Y.Rows()
			}
		}
		if row := uint(into.rows[i]); row < uint(len(xs)) {
			into.X[i], into.Y[i] = xs[row], ys[row]
		} else {
			missing.Set(i)
		}
	}
	return missing
}

// Words reads a word column of gathered actors, all of which must exist.
func (at *Whereabouts) Words(w *World, rows []uint8, id program.WordID, into *batch.Words) {
	var column []uint32
	open := int32(-1)
	for _, i := range rows {
		if table := at.tables[i]; table != open {
			open, column = table, nil
			if c := find(w.Tables[table].WordColumns, id); c != nil {
				column = c.Rows()
			}
		}
		if row := uint(at.rows[i]); row < uint(len(column)) {
			into[i] = column[row]
		} else {
			into[i] = 0
		}
	}
}
