//go:build !purego

package crowd

import "github.com/throng/throng/internal/base/batch"

// findBucketsAVX2 is grid.bucket for every row.
//
//go:noescape
func findBucketsAVX2(gr *grid, x, y *batch.Floats, buckets *batch.Words)

// findRunsAVX2 finds the buckets that each row's search covers.
//
//go:noescape
func findRunsAVX2(gr *grid, x, y, reach *batch.Floats, runs *runs)

// broadPhaseAVX2 sets bits in found for each row whose runs may have more than selves bodies within reach.
//
//go:noescape
func broadPhaseAVX2(ix *index, x, y, reach *batch.Floats, runs *runs, rows []uint8, selves int, found *batch.Words)

// queryAVX2 is search.around for each row, but leaves out the row's own slot.
//
//go:noescape
func queryAVX2(ix *index, grids []*grid, q *queries, own *batch.Words, rows []uint8, setBits *[256]uint64)

// gatherAVX2 fills a body8 for each entry of slots, with the masses that Crowd.mass gives.
//
//go:noescape
func gatherAVX2(ix *index, slots []words8, out *body8)

// walkAVX2 is findContacts, pushedVelocity and clampToLimits for a group.
//
//go:noescape
func walkAVX2(group *walker8, neighbours int)

// setObstaclesAVX2 is setObstacle for each of the bodies.
//
//go:noescape
func setObstaclesAVX2(w *observer, bodies []body8, out *obstacle8)

// placeAroundAVX2 is samples.placeAround.
//
//go:noescape
func placeAroundAVX2(s, offsets *samples, follows *perSample, current vec)

// predictAVX2 is sampleCollisions.predict.
//
//go:noescape
func predictAVX2(s *samples, obstacles []obstacle8, speed, slowImpactSq float32, out *sampleCollisions)

// scoreAVX2 is penalty.score.
//
//go:noescape
func scoreAVX2(s *samples, c *sampleCollisions, p *penalty, out *perSample)
