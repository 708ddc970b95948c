package spatial

import (
	"math"

	"github.com/throng/throng/internal/base/radix"
)

// keptKeys is the most sorting scratch that an index without crowds holds on to.
const keptKeys = 4096

// sortCrowds orders crowded cells by ID, so that a window does not depend on the order of parts.
func (ix *Index) sortCrowds() {
	if !ix.crowded {
		if cap(ix.keys) > keptKeys {
			ix.keys, ix.sorter = nil, radix.Sorter{}
		}
		return
	}
	for c, to := range ix.starts[1:] {
		if from := ix.starts[c]; to-from > ix.crowd {
			ix.sortByID(ix.xs[from:to], ix.ys[from:to], ix.ids[from:to])
		}
	}
}

func (ix *Index) sortByID(xs, ys []float32, ids []uint32) {
	ix.keys = resize(ix.keys, len(ids))
	keys := ix.keys
	for i, id := range ids {
		keys[i] = uint64(id)<<32 | uint64(i)
	}
	ix.sorter.Sort(keys)
	for i, k := range keys {
		ids[i] = uint32(k >> 32)
		keys[i] = uint64(math.Float32bits(xs[uint32(k)]))<<32 | uint64(math.Float32bits(ys[uint32(k)]))
	}
	for i, k := range keys {
		xs[i], ys[i] = math.Float32frombits(uint32(k>>32)), math.Float32frombits(uint32(k))
	}
}

// mayBeCrowded reports whether a row of the area is long enough to hold a crowded cell.
func (ix *Index) mayBeCrowded(a area) bool {
	for row, c := 0, a.first; ix.crowded && row < a.rows; row, c = row+1, c+int(ix.columns) {
		if ix.starts[c+a.columns]-ix.starts[c] > ix.crowd {
			return true
		}
	}
	return false
}

// thinned visits the runs of points that a search of the area examines: all but the crowded cells,
// and of each of those a window that starts where salt says and wraps round.
func (ix *Index) thinned(a area, salt uint32, visit func(from, to uint32)) {
	for row, c := 0, a.first; row < a.rows; row, c = row+1, c+int(ix.columns) {
		starts := ix.starts[c : c+a.columns+1]
		unvisited := starts[0]
		for i, to := range starts[1:] {
			from := starts[i]
			if to-from <= ix.crowd {
				continue
			}
			window := from + uint32(uint64(salt*0x9e3779b1)*uint64(to-from)>>32)
			end := min(window+ix.crowd, to)
			visit(window, end)
			if wrapped := from + ix.crowd - (end - window); unvisited < wrapped {
				visit(unvisited, wrapped)
			}
			unvisited = to
		}
		if end := starts[a.columns]; unvisited < end {
			visit(unvisited, end)
		}
	}
}
