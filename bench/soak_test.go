package bench

import (
	"math/rand/v2"
	"runtime"
	"slices"
	"strconv"
	"testing"

	"github.com/throng/throng"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/grid"
)

// soak is a small world that keeps every kind of state, and a game that never stops changing it.
type soak struct {
	tb      testing.TB
	engine  *throng.Engine
	configs [2]*defs.Config
	random  *rand.Rand
	actors  []throng.Actor
}

func newSoak(tb testing.TB) *soak {
	s := &soak{tb: tb, random: rand.New(rand.NewPCG(1, 1))}
	for n := range s.configs {
		config, err := defs.Load("../tests/testdata/snapshot/zone.yaml")
		failOn(tb, err)
		config.Behaviors[1].BehaviorTags, s.configs[n] = []string{"Edited"}[:n], config
	}
	s.engine = sceneEngine(tb, s.configs[0], oneWorker)
	s.actors = slices.Sorted(s.engine.Actors())[:6]
	s.engine.Record(256 << 10)
	return s
}

// run ends just before a reload is due, since a reload wipes any leak in the world by building it anew.
func (s *soak) run(ticks, reloadEvery int) {
	e := s.engine
	for tick := range ticks {
		if tick%reloadEvery == 0 {
			s.configs[0], s.configs[1] = s.configs[1], s.configs[0]
			failOn(s.tb, e.Reload(s.configs[0]))
		}
		if tick%2 == 0 {
			s.replace(&s.actors[0])
		}
		// The others live long enough to finish what they start.
		if tick%64 == 0 {
			s.replace(&s.actors[s.random.IntN(len(s.actors))])
		}
		if tick%50 == 0 {
			e.SetTile(7, 2+s.random.IntN(6), grid.Cost(s.random.IntN(3)))
		}
		e.Step()
		for event := range e.Events() {
			if event.Ticket != 0 && tick%2 == 0 {
				e.Finish(event.Ticket, true)
			}
		}
	}
}

func (s *soak) replace(a *throng.Actor) {
	spec := throng.Spawn{Name: strconv.Itoa(int(*a)), Archetype: []string{"Guard", "Guard", "Porter", "Mage"}[s.random.IntN(4)],
		Team: []string{"red", "blue"}[s.random.IntN(2)], At: throng.Point{X: 16 * s.random.Float32(), Y: 8.5}}
	s.engine.Despawn(*a)
	var err error
	*a, err = s.engine.Spawn(spec)
	failOn(s.tb, err)
}

// growth is the live heap before and after some ticks: the first share of them with frequent reloads,
// and the rest with none. The warm-up fills the recording and the list of departed names, and then
// lets what a reload built at its exact size grow to its working size.
func (s *soak) growth(withReloads, without int) (start, end float64) {
	s.run(18_000, 9_000)
	start = s.peakHeap()
	s.run(withReloads, 100)
	s.run(without, without)
	return start, s.peakHeap()
}

// peakHeap is the most live heap over a few more ticks, in which the recording drops and takes a snapshot.
func (s *soak) peakHeap() (peak float64) {
	for range 8 {
		for range 20 {
			s.engine.Step()
		}
		peak = max(peak, heapInUse())
	}
	runtime.KeepAlive(s)
	return peak
}

// slack allows for buffers that are at another point of their cycle.
const slack = 64 << 10

func TestMemoryStaysFlat(t *testing.T) {
	if start, end := newSoak(t).growth(2_000, 9_000); end > start+slack {
		t.Errorf("the heap grew from %.0f to %.0f bytes", start, end)
	}
}

// BenchmarkSoak runs a million ticks with spawns, despawns, reloads and map edits, while recording.
func BenchmarkSoak(b *testing.B) {
	runOnce(b, func() {
		start, end := newSoak(b).growth(300_000, 700_000)
		b.ReportMetric(start/1024, "start-KB")
		b.ReportMetric(end/1024, "end-KB")
		wantAtMost(b, "growth-KB", (end-start)/1024, slack/1024)
	})
}
