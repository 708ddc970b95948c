//go:build !purego

package crowd

import "github.com/throng/throng/internal/base/batch"

//go:noescape
func locateAVX2(l *level, x, y *batch.Floats, buckets *batch.Words)

//go:noescape
func coverAVX2(l *level, x, y, reach *batch.Floats, runs *runs)

//go:noescape
func companyAVX2(ix *index, x, y, reach *batch.Floats, runs *runs, rows []uint8, own int, found *batch.Words)

//go:noescape
func scanAVX2(s *search, l *level, first, columns, rows uint32, setBits *[256]uint64) (ok bool)

//go:noescape
func spreadAVX2(f, offsets *fan, shares *lanes, present vec)

//go:noescape
func assessAVX2(f *fan, hazards []hazard, pace, slight float32, out *assessment)

//go:noescape
func priceAVX2(f *fan, a *assessment, t *tariff, costs *lanes)
