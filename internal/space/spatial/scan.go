package spatial

import (
	"slices"

	"github.com/throng/throng/internal/base/batch"
)

// The scans of this file take one run of points for each of rows rows of cells: from starts[0] up
// to starts[columns], and the same again a row of the index further on.

// collect appends the hits within reach2.
func (ix *Index) collect(dst []Hit, starts []uint32, columns, rows int, x, y, reach2 float32) []Hit {
	stride, examined := int(ix.columns), 0
	for row := range rows {
		examined += int(starts[row*stride+columns] - starts[row*stride])
	}
	n := len(dst)
	room := examined + 2 // the assembly lists eight numbers at a time, which is the size of two hits
	dst = slices.Grow(dst, room)[:n+room]
	if batch.AVX2 {
		return dst[:n+collectAVX2(ix, &starts[0], columns, rows, x, y, reach2, &dst[n], &batch.SetBits)]
	}
	for row := range rows {
		for at, to := starts[row*stride], starts[row*stride+columns]; at < to; at++ {
			hit := ix.hit(int(at), x, y)
			dst[n] = hit
			var within int
			if hit.D2 <= reach2 {
				within = 1
			}
			n += within
		}
	}
	return dst[:n]
}
