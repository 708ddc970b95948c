package spatial

import (
	"fmt"
	"math"

	"github.com/throng/throng/internal/base/batch"
)

// Build replaces the points. Cells are 1<<shift tiles wide. A search examines only crowd points of
// a cell that holds more, unless the whole index has at most 32.
func (ix *Index) Build(shift uint, crowd int, parts []Part) {
	if crowd < 1 {
		panic(fmt.Sprintf("spatial: a crowd of %d", crowd))
	}
	n, box := measure(parts)
	ix.len, ix.crowd = n, uint32(min(crowd, math.MaxInt32))
	if n == 0 {
		return
	}
	fine := uint32(min(shift, worldShift))
	if n <= listMax {
		fine, ix.crowd = worldShift, listMax
	}
	// Few points far apart get wider cells. No search can tell, provided that none is crowded.
	ix.layout = box.cover(fine)
	for ix.cells() > 4*n+256 {
		ix.layout = box.cover(ix.shift + 1)
	}
	ix.count(parts)
	if ix.crowded && ix.shift != fine {
		ix.layout = box.cover(fine)
		ix.count(parts)
	}
	ix.xs, ix.ys, ix.ids = resize(ix.xs, n+overread), resize(ix.ys, n+overread), resize(ix.ids, n+overread)
	if parts[0].Mark != nil {
		ix.marks = resize(ix.marks, n+overread)
	}
	for i := range parts {
		ix.place(&parts[i])
	}
	ix.sortCrowds()
}

// resize leaves slack, so that a length that wavers does not reallocate. The contents are lost.
func resize[T any](s []T, n int) []T {
	if n > cap(s) {
		return make([]T, n, n+n/16+64)
	}
	return s[:n]
}

func measure(parts []Part) (n int, box tiles) {
	box = tiles{math.MaxInt32, math.MaxInt32, math.MinInt32, math.MinInt32}
	for i := range parts {
		n += parts[i].Sel.Count()
		box.include(&parts[i])
	}
	if n > 0 && (min(box.left, box.top) < 0 || max(box.right, box.bottom) >= 1<<worldShift) {
		panic(fmt.Sprintf("spatial: points on tiles %+v, outside [0, %d)", box, 1<<worldShift))
	}
	return n, box
}

func (t *tiles) include(p *Part) {
	if batch.AVX2 {
		includeAVX2(t, p)
		return
	}
	box := *t
	for _, i := range p.Sel.Rows(new(batch.List)) {
		x, y := int32(p.X[i]), int32(p.Y[i])
		box = tiles{min(box.left, x), min(box.top, y), max(box.right, x), max(box.bottom, y)}
	}
	*t = box
}

// locate finds the cell of each selected row, and lists those rows.
func (l *layout) locate(p *Part, cells *batch.Words, buf *batch.List) []uint8 {
	rows := p.Sel.Rows(buf)
	if batch.AVX2 {
		locateAVX2(l, p, cells)
		return rows
	}
	x, y, into := p.X[:], p.Y[:], cells[:]
	shift, columns, origin := l.shift&31, l.columns, l.origin
	for _, i := range rows {
		into[i] = uint32(int32(y[i])>>shift*columns + int32(x[i])>>shift - origin)
	}
	return rows
}

// count leaves the start of cell c in starts[c+1], from where place advances it to the cell's end.
func (ix *Index) count(parts []Part) {
	ix.starts = resize(ix.starts, ix.cells()+1)
	clear(ix.starts)
	counts := ix.starts[1:]
	var cells batch.Words
	var buf batch.List
	for p := range parts {
		for _, i := range ix.locate(&parts[p], &cells, &buf) {
			counts[cells[i]]++
		}
	}
	var sum, fullest uint32
	for c, n := range counts {
		counts[c] = sum
		sum, fullest = sum+n, max(fullest, n)
	}
	ix.crowded = fullest > ix.crowd
}

// place takes two passes: in one, each read of a cell's cursor would wait for the addresses of the
// stores before it, which come from the last such read.
func (ix *Index) place(p *Part) {
	var at batch.Words
	rows := ix.locate(p, &at, new(batch.List))
	next := ix.starts[1:]
	for _, i := range rows {
		cursor := &next[at[i]]
		at[i] = *cursor
		*cursor = at[i] + 1
	}
	ix.store(p, rows, &at)
	if p.Mark != nil {
		for _, i := range rows {
			ix.marks[at[i]] = p.Mark[i]
		}
	}
}

func (ix *Index) store(p *Part, rows []uint8, at *batch.Words) {
	xs := ix.xs
	ys, ids := ix.ys[:len(xs)], ix.ids[:len(xs)]
	x, y, id, places := p.X[:], p.Y[:], p.ID[:], at[:]
	for _, i := range rows {
		to := places[i]
		xs[to], ys[to], ids[to] = x[i], y[i], id[i]
	}
}
