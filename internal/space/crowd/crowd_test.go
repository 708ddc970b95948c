package crowd

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/space/tiles"
)

// openGround is a terrain with no walls.
type openGround struct{}

func (openGround) Flies() bool                 { return false }
func (openGround) Clearance() float32          { return 0 }
func (openGround) Clear(_, b tiles.Point) bool { return openGround{}.Fits(b) }
func (openGround) Fits(p tiles.Point) bool {
	return min(p.X, p.Y) >= 0 && max(p.X, p.Y) < tiles.MaxSide
}

func (f openGround) Slide(from, to tiles.Point) (tiles.Point, bool) {
	if f.Fits(to) {
		return to, false
	}
	return from, true
}

func (openGround) Parted(_, _ tiles.Point) bool { return false }

func (openGround) Advance(rows []uint8, _, _, _, _ []float32) []uint8 { return rows }

// member is a body that walks to its dest at a speed, or stands if that is 0.
type member struct {
	id            uint32
	at, dest      vec
	radius, speed float32
	// target is the id of the one whom it walks to, or 0.
	target uint32
}

// scatter puts members of a few sizes over a square. The first of them have a size of their own.
func scatter(random *rand.Rand, n int, side, speed float32) []member {
	place := func() vec { return vec{side * random.Float32(), side * random.Float32()} }
	members := make([]member, n)
	for k := range members {
		members[k] = member{uint32(k + 1), place(), place(), []float32{0.3, 0.3, 0.6}[k%3], speed * float32(random.IntN(3)), 0}
		if k > 0 && k%5 == 0 {
			// Its target is at hand.
			members[k].target, members[k].at = uint32(k), members[k-1].at.plus(vec{random.Float32(), 0.4})
			members[k].dest = members[k-1].at
		}
	}
	members[0].radius, members[1].radius = 3, 0.05
	return members
}

// world has a part for each run of up to 256 members whose radius is the same, but for one in seven.
type world struct {
	Crowd
	solver  Solver
	members [][]member
}

func newWorld(members []member) *world {
	w := new(world)
	for _, radius := range []float32{0.3, 0.6} {
		kind := slices.DeleteFunc(slices.Clone(members), func(m member) bool { return (m.radius == 0.6 && m.id%7 != 0) != (radius == 0.6) })
		for run := range slices.Chunk(kind, batch.Size) {
			w.members, w.Parts = append(w.members, run), append(w.Parts, newPart(run, radius))
		}
	}
	return w
}

func newPart(members []member, radius float32) Part {
	p := Part{Bodies: batch.FirstN(len(members)), Radius: radius, Terrain: openGround{}}
	if radius == 0.6 {
		p.Mass, p.Solid = 2, true
	}
	for _, column := range []**batch.Floats{&p.Radii, &p.Tolerance, &p.StepX, &p.StepY, &p.DestX, &p.DestY, &p.X, &p.Y, &p.MovedX, &p.MovedY} {
		*column = new(batch.Floats)
	}
	p.ID, p.Target, p.Skipped, p.Steering = new(batch.Words), new(batch.Words), new(batch.Words), new(batch.Words)
	for i, m := range members {
		p.ID[i], p.X[i], p.Y[i], p.DestX[i], p.DestY[i], p.Radii[i] = m.id, m.at.x, m.at.y, m.dest.x, m.dest.y, m.radius
		p.Resized.SetIf(uint8(i), m.radius != radius)
		p.Walking.SetIf(uint8(i), m.speed > 0)
		p.Fixed.SetIf(uint8(i), m.speed == 0 && m.id%11 == 0)
		p.Arrived.SetIf(uint8(i), m.id%2 == 0)
		p.Target[i] = m.target
	}
	return p
}

func (w *world) index(now uint32) {
	for n, p := range w.Parts {
		for i, m := range w.members[n] {
			p.StepX[i], p.StepY[i], _ = fmath.Steer(p.X[i], p.Y[i], m.dest.x, m.dest.y, m.speed)
		}
	}
	w.AssignSlots(Tick{Now: now, Rate: 30, FrameTicks: 1})
	for n := range w.Parts {
		w.CopyBodies(n)
	}
	w.SortOverfull()
}

// result is all that a body has after a tick.
type result struct {
	at, moved vec
	steering  uint32
}

// run gives the result of each member by id.
func (w *world) run(ticks uint32) map[uint32]result {
	for now := range ticks {
		w.index(now)
		for n := range w.Parts {
			w.solver.Update(&w.Crowd, n)
		}
	}
	results := map[uint32]result{}
	for n, p := range w.Parts {
		for i, m := range w.members[n] {
			results[m.id] = result{vec{p.X[i], p.Y[i]}, p.moved(uint8(i)), p.Steering[i]}
		}
	}
	return results
}

// The sides of the square range from a pile that overfills the buckets to a scattering in which many cells share each.
var sides = []float32{0.5, 12, 40, 100, 4000}

func TestSameBitsForAnyOrderAndKernels(t *testing.T) {
	defer func(was bool) { batch.AVX2 = was }(batch.AVX2)
	kernels, random := batch.AVX2, rand.New(rand.NewPCG(1, 2))
	for _, side := range sides {
		for _, speed := range []float32{1e-30, 0.05, 0.4, 1e30} {
			members := scatter(random, 700, side, speed)
			batch.AVX2 = kernels
			want := newWorld(members).run(12)
			random.Shuffle(len(members), func(i, j int) { members[i], members[j] = members[j], members[i] })
			batch.AVX2 = false
			for id, got := range newWorld(members).run(12) {
				if got != want[id] || !(openGround{}).Fits(got.at.point()) {
					t.Fatalf("side %v, speed %v: body %d has %+v, and had %+v", side, speed, id, got, want[id])
				}
			}
		}
	}
}

// A crowd presses on the edge of the map and comes to rest, but for those at one side, who stand, cross and squeeze past.
func TestSameBitsInAJam(t *testing.T) {
	defer func(was bool) { batch.AVX2 = was }(batch.AVX2)
	random := rand.New(rand.NewPCG(7, 8))
	members := scatter(random, 900, 20, 0.15)[2:]
	for k := range members {
		if m := &members[k]; m.at.y > 4 {
			m.dest, m.speed, m.target = vec{-1000, m.at.y}, 0.15, 0
		}
	}
	want := newWorld(members).run(150)
	batch.AVX2 = false
	var resting, squeezing int
	for id, got := range newWorld(members).run(150) {
		if got != want[id] {
			t.Fatalf("body %d has %+v, and had %+v", id, got, want[id])
		}
		resting += oneIf(steering(got.steering)&restMark == restMark)
		squeezing += oneIf(steering(got.steering).impatience() > squeezeImpatience)
	}
	if resting == 0 || squeezing == 0 {
		t.Errorf("%d rest and %d squeeze past", resting, squeezing)
	}
}

func TestSearchFindsEachBodyInReachOnce(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for _, side := range sides[2:] {
		members := scatter(random, 900, side, 0)
		w := newWorld(members)
		w.index(0)
		s := search{index: &w.Crowd.index}
		for _, from := range members {
			reach, times := 8*random.Float32(), map[uint32]int{}
			for _, slot := range s.around(w.gridsInUse[onGround], from.at, reach) {
				times[w.bodies[slot].id]++
			}
			for _, m := range members {
				if n := times[m.id]; n > 1 || n == 0 && m.at.near(from.at, reach+m.radius-0.001) {
					t.Fatalf("side %v: %+v was found %d times within %v of %v", side, m, n, reach, from.at)
				}
			}
		}
	}
}

func TestSearchOfAPileIsBounded(t *testing.T) {
	w := newWorld(scatter(rand.New(rand.NewPCG(5, 6)), 20_000, 1, 0))
	w.index(0)
	s := search{index: &w.Crowd.index}
	if n := len(s.around(w.gridsInUse[onGround], vec{0.5, 0.5}, 1)); n < windowSize || n > 4*bucketLimit {
		t.Errorf("it found %d", n)
	}
}

func TestSteeringKeepsItsFields(t *testing.T) {
	for degrees := range 360 {
		var sample vec
		sample.x, sample.y = fmath.Direction(float32(degrees))
		got := steering(0).withPriority(maxPriority).withImpatience(maxImpatience).withStall(blockedBySolid).withSample(sample)
		if !got.sample().near(sample, 1.0/sampleUnits) || got.priority() != maxPriority || got.impatience() != maxImpatience || got.stall() != blockedBySolid || got&smoothed != 0 {
			t.Fatalf("%v became %v, in %032b", sample, got.sample(), got)
		}
	}
}
