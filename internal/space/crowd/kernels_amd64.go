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
func findAVX2(ix *index, levels []*level, n *nearby, own *batch.Words, rows []uint8, setBits *[256]uint64)

//go:noescape
func fetchAVX2(ix *index, slots []words8, out *eight)

//go:noescape
func gangAVX2(of *gang, layers int)

//go:noescape
func surveyAVX2(e *eye, bodies []eight, out *hazards)

//go:noescape
func spreadAVX2(f, offsets *fan, shares *lanes, present vec)

//go:noescape
func assessAVX2(f *fan, all []hazards, pace, slight float32, out *assessment)

//go:noescape
func priceAVX2(f *fan, a *assessment, t *tariff, costs *lanes)
