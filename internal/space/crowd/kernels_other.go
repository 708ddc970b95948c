//go:build !amd64 || purego

package crowd

import "github.com/throng/throng/internal/base/batch"

const noAVX2 = "crowd: this build has no assembly"

func locateAVX2(l *level, x, y *batch.Floats, buckets *batch.Words) { panic(noAVX2) }

func coverAVX2(l *level, x, y, reach *batch.Floats, runs *runs) { panic(noAVX2) }

func companyAVX2(ix *index, x, y, reach *batch.Floats, runs *runs, rows []uint8, own int, found *batch.Words) {
	panic(noAVX2)
}

func findAVX2(ix *index, levels []*level, n *nearby, own *batch.Words, rows []uint8, setBits *[256]uint64) {
	panic(noAVX2)
}

func fetchAVX2(ix *index, slots []words8, out *eight) { panic(noAVX2) }

func gangAVX2(of *gang, layers int) { panic(noAVX2) }

func surveyAVX2(e *eye, bodies []eight, out *hazards) { panic(noAVX2) }

func spreadAVX2(f, offsets *fan, shares *lanes, present vec) { panic(noAVX2) }

func assessAVX2(f *fan, all []hazards, pace, slight float32, out *assessment) { panic(noAVX2) }

func priceAVX2(f *fan, a *assessment, t *tariff, costs *lanes) { panic(noAVX2) }
