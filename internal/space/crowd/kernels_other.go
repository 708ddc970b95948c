//go:build !amd64 || purego

package crowd

import "github.com/throng/throng/internal/base/batch"

const noAVX2 = "crowd: this build has no assembly"

func locateAVX2(l *level, x, y *batch.Floats, buckets *batch.Words) { panic(noAVX2) }

func coverAVX2(l *level, x, y, reach *batch.Floats, runs *runs) { panic(noAVX2) }

func companyAVX2(ix *index, x, y, reach *batch.Floats, runs *runs, rows []uint8, own int, found *batch.Words) {
	panic(noAVX2)
}

func scanAVX2(s *search, l *level, first, columns, rows uint32, setBits *[256]uint64) (ok bool) {
	panic(noAVX2)
}

func spreadAVX2(f, offsets *fan, shares *lanes, present vec) { panic(noAVX2) }

func assessAVX2(f *fan, hazards []hazard, pace, slight float32, out *assessment) { panic(noAVX2) }

func priceAVX2(f *fan, a *assessment, t *tariff, costs *lanes) { panic(noAVX2) }
