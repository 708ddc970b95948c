package spatial

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/base/fmath"
)

func TestClosestIsTheStartOfWhatCollectGives(t *testing.T) {
	eachForm(t, func(t *testing.T, r *rand.Rand) {
		var ix Index
		var sifter Sifter
		for range 150 {
			side := pick[float32](r, 3, 40, 300)
			points := scatter(r, pick(r, 1, 20, 700), 10, side)
			parts := partsOf(r, points, 0.8)
			for n := range parts {
				parts[n].Mark = new(batch.Words)
				for i, id := range parts[n].ID {
					parts[n].Mark[i] = id % 3
				}
			}
			ix.Build(3, pick(r, 16, 1000), parts)
			for range 20 {
				at, most := points[r.IntN(len(points))], pick(r, 1, 4, 50)
				p := Probe{X: at.X + pick[float32](r, 0, 0.3, -30), Y: at.Y, Radius: pick[float32](r, 0, 2, 8, 90, 1e30), Self: at.ID,
					InCone: r.IntN(2) == 0, FaceX: float32(r.IntN(3) - 1), FaceY: float32(r.IntN(3)-1) / 4, Cone: fmath.ConeLimit(pick[float32](r, 0, 45, 120)),
					ByMark: r.IntN(2) == 0 && !ix.Crowded(), SameMark: r.IntN(2) == 0, Mark: r.Uint32N(3), After: Hit{D2: pick[float32](r, 0, 0, 4)}.Key()}
				p.Reach2 = fmath.Reach2(p.Radius)
				want := byKey(slices.DeleteFunc(ix.Collect(nil, p.X, p.Y, p.Radius, p.Reach2, p.Self), func(h Hit) bool {
					return h.Key() <= p.After || p.InCone && !fmath.InCone(p.FaceX, p.FaceY, h.X-p.X, h.Y-p.Y, p.Cone) ||
						!p.ByMark && h.ID == p.Self || p.ByMark && (h.ID%3 == p.Mark) != p.SameMark
				}))
				if got := ix.Closest(nil, most, &p, &sifter); !slices.Equal(got, want[:min(most, len(want))]) {
					t.Fatalf("%+v gives %v, want the first %d of %v", p, got, most, want)
				}
				if got := nearest(&ix, p, false, &sifter); p.After == 0 && points[0].ID != 0 && got.ID != append(want, Hit{})[0].ID {
					t.Fatalf("%+v gives the nearest %v, want the first of %v", p, got, want)
				}
			}
		}
	})
}
