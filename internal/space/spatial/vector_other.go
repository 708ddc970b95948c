//go:build !amd64 || purego

package spatial

import "github.com/throng/throng/internal/base/batch"

const noAVX2 = "spatial: this build has no assembly"

func includeAVX2(box *tiles, p *Part) { panic(noAVX2) }

func locateAVX2(l *layout, p *Part, cells *batch.Words) { panic(noAVX2) }

func collectAVX2(ix *Index, starts *uint32, columns, rows int, x, y, reach2 float32, dst *Hit, setBits *[256]uint64) int {
	panic(noAVX2)
}

func closestAVX2(ix *Index, x, y, radius, reach2 float32) int { panic(noAVX2) }

func closestMarkedAVX2(ix *Index, x, y, radius, reach2 float32, s *sieve, marks *uint32) int {
	panic(noAVX2)
}

func closestInConeAVX2(ix *Index, x, y, radius, reach2 float32, s *sieve, marks *uint32) int {
	panic(noAVX2)
}

func siftAVX2(ix *Index, starts *uint32, columns, rows int, s *sieve, marks, dst *uint32, setBits *[256]uint64) int {
	panic(noAVX2)
}
