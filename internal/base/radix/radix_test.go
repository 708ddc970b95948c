package radix

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/throng/throng/internal/testing/alloctest"
)

func randomKeys(r *rand.Rand, n int, varying uint32) []uint64 {
	keys, fixed := make([]uint64, n), r.Uint32()&^varying
	for i := range keys {
		keys[i] = uint64(r.Uint32()&varying|fixed)<<32 | uint64(r.Uint32())
	}
	return keys
}

func TestSortIsStableOnTheHighHalf(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	var s Sorter
	for _, n := range []int{0, 1, 2, insertionMax, insertionMax + 1, 300, 5000, 64} {
		for _, varying := range []uint32{0, 1, 1 << 31, 1<<17 - 1, 0xff0000ff, 0x80000001, 1<<32 - 1, r.Uint32(), r.Uint32()} {
			got := randomKeys(r, n, varying)
			want := slices.Clone(got)
			slices.SortStableFunc(want, func(a, b uint64) int { return cmp.Compare(a>>32, b>>32) })
			if s.Sort(got); !slices.Equal(got, want) {
				t.Fatalf("%d keys that vary in %#x are out of order", n, varying)
			}
		}
	}
}

func TestScratchFollowsRecentUse(t *testing.T) {
	keys := randomKeys(rand.New(rand.NewPCG(3, 4)), 20_000, 1<<17-1)
	var s Sorter
	if n := alloctest.Count(func() {
		s.Sort(keys)
		for range 50 {
			s.Sort(keys[:100])
		}
	}); n != 0 {
		t.Errorf("%v allocations in steady use", n)
	}
	for range patience {
		s.Sort(keys[:10])
	}
	if len(s.scratch) > alwaysKept {
		t.Errorf("scratch for %d keys is retained", len(s.scratch))
	}
}

func BenchmarkSort(b *testing.B) {
	unsorted := randomKeys(rand.New(rand.NewPCG(5, 6)), 10_000, 1<<17-1)
	keys := slices.Clone(unsorted)
	var s Sorter
	for b.Loop() {
		copy(keys, unsorted)
		s.Sort(keys)
	}
	b.ReportMetric(float64(b.Elapsed())/float64(b.N*len(keys)), "ns/key")
}
