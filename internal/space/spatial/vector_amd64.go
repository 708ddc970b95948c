//go:build !purego

package spatial

import "github.com/throng/throng/internal/base/batch"

//go:noescape
func includeAVX2(box *tiles, p *Part)

//go:noescape
func locateAVX2(l *layout, p *Part, cells *batch.Words)

//go:noescape
func collectAVX2(ix *Index, starts *uint32, columns, rows int, x, y, reach2 float32, dst *Hit, setBits *[256]uint64) int

//go:noescape
func closestAVX2(ix *Index, x, y, radius, reach2 float32) int

//go:noescape
func closestMarkedAVX2(ix *Index, x, y, radius, reach2 float32, s *sieve, marks *uint32) int

//go:noescape
func closestInConeAVX2(ix *Index, x, y, radius, reach2 float32, s *sieve, marks *uint32) int

//go:noescape
func siftAVX2(ix *Index, starts *uint32, columns, rows int, s *sieve, marks, dst *uint32, setBits *[256]uint64) int
