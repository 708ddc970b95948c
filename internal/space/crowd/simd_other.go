//go:build !amd64 || purego

package crowd

import "github.com/throng/throng/internal/base/batch"

// batch.AVX2 is false in this build, so nothing calls these.

const noAVX2 = "crowd: this build has no assembly"

func findBucketsAVX2(gr *grid, x, y *batch.Floats, buckets *batch.Words) { panic(noAVX2) }

func findRunsAVX2(gr *grid, x, y, reach *batch.Floats, runs *runs) { panic(noAVX2) }

func broadPhaseAVX2(ix *index, x, y, reach *batch.Floats, runs *runs, rows []uint8, selves int, found *batch.Words) {
	panic(noAVX2)
}

func queryAVX2(ix *index, grids []*grid, q *queries, own *batch.Words, rows []uint8, setBits *[256]uint64) {
	panic(noAVX2)
}

func gatherAVX2(ix *index, slots []words8, out *body8) { panic(noAVX2) }

func walkAVX2(group *walker8, neighbours int) { panic(noAVX2) }

func setObstaclesAVX2(w *observer, bodies []body8, out *obstacle8) { panic(noAVX2) }

func placeAroundAVX2(s, offsets *samples, follows *perSample, current vec) { panic(noAVX2) }

func predictAVX2(s *samples, obstacles []obstacle8, speed, slowImpactSq float32, out *sampleCollisions) {
	panic(noAVX2)
}

func scoreAVX2(s *samples, c *sampleCollisions, p *penalty, out *perSample) { panic(noAVX2) }
