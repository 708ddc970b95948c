package spatial

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/testing/alloctest"
)

// partsOf scatters points over a share of the rows of some batches. The other rows hold NaN.
func partsOf(r *rand.Rand, points []Hit, share float64) (parts []Part) {
	for len(points) > 0 {
		p := Part{X: new(batch.Floats), Y: new(batch.Floats), ID: new(batch.Words)}
		for i := range batch.Size {
			p.X[i], p.Y[i] = float32(math.NaN()), -1e30
			if len(points) > 0 && r.Float64() < share {
				p.Sel.Set(uint8(i))
				p.X[i], p.Y[i], p.ID[i], points = points[0].X, points[0].Y, points[0].ID, points[1:]
			}
		}
		parts = append(parts, p)
	}
	return parts
}

// scatter spreads n points over a square. Half lie on whole numbers, to make ties.
func scatter(r *rand.Rand, n int, corner, side float32) []Hit {
	points, firstID := make([]Hit, n), r.Uint32()*r.Uint32N(2)
	for i := range points {
		x, y := corner+r.Float32()*side, corner+r.Float32()*side
		if i%2 == 0 {
			x, y = float32(int(x)), float32(int(y))
		}
		points[i] = Hit{ID: firstID - uint32(i)*0x9e3779b1, X: x, Y: y}
	}
	return points
}

func byKey(hits []Hit) []Hit {
	slices.SortFunc(hits, func(a, b Hit) int { return cmp.Compare(a.Key(), b.Key()) })
	return hits
}

func within(points []Hit, x, y, radius float32) (hits []Hit) {
	reach2 := fmath.Reach2(radius)
	for _, p := range points {
		if p.D2 = fmath.Length2(p.X-x, p.Y-y); p.D2 <= reach2 {
			hits = append(hits, p)
		}
	}
	return byKey(hits)
}

func eachForm(t *testing.T, test func(*testing.T, *rand.Rand)) {
	available := batch.AVX2
	defer func() { batch.AVX2 = available }()
	for name, on := range map[string]bool{"portable": false, "AVX2": true} {
		if batch.AVX2 = on; available || !on {
			t.Run(name, func(t *testing.T) { test(t, rand.New(rand.NewPCG(1, 2))) })
		}
	}
}

func pick[T any](r *rand.Rand, values ...T) T { return values[r.IntN(len(values))] }

// search returns what Collect finds, having checked that Nearests finds the first of them.
func search(t *testing.T, ix *Index, x, y, radius float32, salt uint32) []Hit {
	t.Helper()
	reach2, kept := fmath.Reach2(radius), Hit{ID: 7}
	hits := ix.Collect([]Hit{kept}, x, y, radius, reach2, salt)
	if hits[0] != kept {
		t.Fatal("Collect overwrote dst")
	}
	hits = byKey(hits[1:])
	if len(hits) > 0 && hits[0].ID == 0 {
		return hits
	}
	rest := slices.DeleteFunc(slices.Clone(hits), func(h Hit) bool { return h.ID == salt })
	// A probe leaves out its own ID, which the plain form may take not to be there.
	apart := !slices.ContainsFunc(hits, func(h Hit) bool { return h.ID == salt })
	got := nearest(ix, Probe{X: x, Y: y, Radius: radius, Reach2: reach2, Self: salt}, apart, new(Sifter))
	if want := append(rest, Hit{})[0]; got.ID != want.ID || got.ID != 0 && (got.X != want.X || got.Y != want.Y) {
		t.Fatalf("the nearest within %v of (%v, %v) is %v, want %v", radius, x, y, got, want)
	}
	return hits
}

// probeRows is the columns of a batch of probes, and of what they find.
var probeRows struct {
	x, y, faceX, faceY, foundX, foundY batch.Floats
	self, mark, found                  batch.Words
}

// nearest asks Nearests about one row.
func nearest(ix *Index, p Probe, apart bool, s *Sifter) Hit {
	const i = 77
	c := &probeRows
	c.x[i], c.y[i], c.faceX[i], c.faceY[i], c.self[i], c.mark[i] = p.X, p.Y, p.FaceX, p.FaceY, p.Self, p.Mark
	probes := Probes{Probe: p, X: &c.x, Y: &c.y, FaceX: &c.faceX, FaceY: &c.faceY, Self: &c.self, Mark: &c.mark, Apart: apart}
	ix.Nearests([]uint8{i}, &probes, s, Nearest{&c.found, &c.foundX, &c.foundY})
	return Hit{ID: c.found[i], X: c.foundX[i], Y: c.foundY[i]}
}

func TestSearchesAgreeWithBruteForce(t *testing.T) {
	eachForm(t, func(t *testing.T, r *rand.Rand) {
		var ix Index
		search(t, &ix, 0, 0, 1, 0)
		for range 300 {
			corner, side := pick[float32](r, 0, 5, 8000), pick[float32](r, 1, 20, 100, 8000)
			points := scatter(r, pick(r, 0, 1, 32, 33, r.IntN(1000)), corner, side)
			ix.Build(r.UintN(6), math.MaxInt, partsOf(r, points, pick(r, 0.01, 0.5, 1)))
			if ix.Len() != len(points) {
				t.Fatalf("Len is %d, want %d", ix.Len(), len(points))
			}
			for _, at := range scatter(r, 20, corner-side/4, side*1.5) {
				x := pick(r, at.X, at.X, at.X, at.X, -1e9, fmath.Largest)
				radius := pick(r, -1, 0, 1, 5, 8, side*r.Float32(), 1e9, fmath.Largest)
				if got, want := search(t, &ix, x, at.Y, radius, 0), within(points, x, at.Y, radius); !slices.Equal(got, want) {
					t.Fatalf("within %v of (%v, %v): got %d hits, want %d", radius, x, at.Y, len(got), len(want))
				}
			}
		}
	})
}

func TestRoundingAtTheEdgeOfACellLosesNoPoint(t *testing.T) {
	eachForm(t, func(t *testing.T, r *rand.Rand) {
		points := append(scatter(r, 100, 0, 20), Hit{ID: 1, X: math.Nextafter32(1, 0)})
		var ix Index
		ix.Build(0, 1000, partsOf(r, points, 1))
		if !slices.Contains(search(t, &ix, 101, 0, 100, 0), Hit{10000, 1, points[100].X, 0}) {
			t.Error("a point whose distance rounds to the radius is missing")
		}
	})
}

func TestCrowdsAreThinnedWhateverTheOrder(t *testing.T) {
	const shift, crowd = 2, 12
	cellOf := func(h Hit) [2]int { return [2]int{int(h.X) >> shift, int(h.Y) >> shift} }
	eachForm(t, func(t *testing.T, r *rand.Rand) {
		var a, b Index
		for range 100 {
			points := scatter(r, 33+r.IntN(500), 0, pick[float32](r, 3, 10, 25))
			points[0].X = pick(r, points[0].X, 9000)
			a.Build(shift, crowd, partsOf(r, points, 1))
			r.Shuffle(len(points), func(i, j int) { points[i], points[j] = points[j], points[i] })
			b.Build(shift, crowd, partsOf(r, points, 0.3))
			salt, missing := r.Uint32(), map[[2]int]int{}
			for _, p := range points {
				missing[cellOf(p)] = min(missing[cellOf(p)]+1, crowd)
			}
			examined := search(t, &a, 0, 0, 1e5, salt)
			for _, h := range examined {
				missing[cellOf(h)]--
			}
			for cell, n := range missing {
				if n != 0 {
					t.Fatalf("cell %v gave %d points too few", cell, n)
				}
			}
			for _, at := range scatter(r, 10, 0, 25) {
				radius := r.Float32() * 15
				if !slices.Equal(search(t, &b, at.X, at.Y, radius, salt), within(examined, at.X, at.Y, radius)) {
					t.Fatalf("within %v of %v: the set depends on the order or on the place", radius, at)
				}
			}
		}
	})
}

func TestSomeSaltReachesEveryPointOfACrowd(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 4))
	var ix Index
	ix.Build(3, 8, partsOf(r, scatter(r, 200, 0, 7), 1))
	seen := map[uint32]bool{}
	for salt := range uint32(100) {
		for _, h := range search(t, &ix, 0, 0, 20, salt) {
			seen[h.ID] = true
		}
	}
	if len(seen) != 200 {
		t.Errorf("saw %d points of 200", len(seen))
	}
}

func TestBuildRefusesPointsOffTheWorld(t *testing.T) {
	eachForm(t, func(t *testing.T, r *rand.Rand) {
		for _, bad := range []Hit{{X: -1}, {Y: 16384}} {
			func() {
				defer func() {
					if _, named := recover().(string); !named {
						t.Errorf("%v: no panic of our own", bad)
					}
				}()
				new(Index).Build(3, 8, partsOf(r, append(scatter(r, 50, 0, 9), bad), 0.5))
			}()
		}
	})
}

func TestSteadyUseDoesNotAllocate(t *testing.T) {
	eachForm(t, func(t *testing.T, r *rand.Rand) {
		parts := partsOf(r, append(scatter(r, 5000, 0, 100), scatter(r, 500, 50, 2)...), 1)
		var ix Index
		var hits []Hit
		var sifter Sifter
		tick := 0
		if n := alloctest.Count(func() {
			tick++
			ix.Build(3, 64, parts[tick%2:])
			hits = ix.Collect(hits[:0], 50, 50, 8, 64, 0)
			nearest(&ix, Probe{X: 50, Y: 50, Radius: 100, Reach2: 10000}, true, &sifter)
		}); n != 0 {
			t.Errorf("%v allocations", n)
		}
	})
}
