package tests

import (
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/throng/throng"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/testing/gridtest"
)

// march is a random world of walkers, each with one move to make.
type march struct {
	*throng.Engine
	t       *testing.T
	r       *rand.Rand
	walkers []marcher
}

type marcher struct {
	build
	actor  throng.Actor
	at, to throng.Point
	// ended is how the move has, and fitted is set once the walker has stood where it fits.
	ended  throng.EventKind
	fitted bool
}

type build struct {
	radius, clearance, speed float32
	flies                    bool
}

func pick[T any](r *rand.Rand, from ...T) T { return from[r.IntN(len(from))] }

// newMarch draws a map, and walkers of three builds. Without bodies, each of them is as good as alone.
func newMarch(t *testing.T, seed uint64, bodies bool, workers int) *march {
	r := rand.New(rand.NewPCG(seed, 11))
	g := gridtest.Random(r, 90, r.IntN(3) == 0)
	if r.IntN(6) == 0 {
		g = gridtest.Maze(r, 11+2*r.IntN(16))
	}
	var builds [3]build
	var archetypes, behaviors string
	for n := range builds {
		b := build{clearance: pick[float32](r, 0, 0, 0, 0.2, 0.5, 0.7, 1, 1.2), speed: pick[float32](r, 3, 5, 9), flies: r.IntN(12) == 0}
		if b.flies {
			b.clearance = 0
		}
		if bodies {
			b.radius, b.speed = pick[float32](r, 0.25, 0.4, 0.4, 0.9), pick[float32](r, 3, 5)
		}
		builds[n] = b
		archetypes += fmt.Sprintf("  - {name: A%d, radius: %v, clearance: %v, flies: %v, behaviors: [Go%[1]d]}\n", n, b.radius, b.clearance, b.flies)
		behaviors += fmt.Sprintf("  - {name: Go%d, cooldown: 1e6, task: {MoveTo: {target: vars.To, speed: %v}}}\n", n, b.speed)
	}
	config, err := defs.Parse("march.yaml", []byte("ai_archetype:\n"+archetypes+"ai_behavior:\n"+behaviors))
	succeed(t, err)
	e, err := throng.New(config, throng.Options{Grid: g, TickRate: pick[float32](r, 10, 30), PathBudget: pick(r, 0, 0, 200), Workers: workers})
	succeed(t, err)
	t.Cleanup(e.Close)
	to, err := e.VarID("To")
	succeed(t, err)
	m := &march{Engine: e, t: t, r: r}
	for range 1 + r.IntN(6) {
		goal := gridtest.FreePoint(r, g)
		for range 1 + r.IntN(10) {
			n := r.IntN(len(builds))
			w := marcher{build: builds[n], at: gridtest.FreePoint(r, g), to: goal}
			if r.IntN(3) == 0 {
				w.to = gridtest.FreePoint(r, g)
			}
			w.actor, err = e.Spawn(throng.Spawn{Archetype: fmt.Sprint("A", n), At: w.at})
			succeed(t, err)
			e.SetVar(w.actor, to, throng.PlaceValue(w.to))
			m.walkers = append(m.walkers, w)
		}
	}
	return m
}

// fits reports whether a square of some half-side, around a place, holds no wall.
func (m *march) fits(at throng.Point, clearance float32) bool {
	for y := math.Floor(float64(at.Y - clearance)); y <= float64(at.Y+clearance); y++ {
		for x := math.Floor(float64(at.X - clearance)); x <= float64(at.X+clearance); x++ {
			if m.Tile(int(x), int(y)) == grid.Wall {
				return false
			}
		}
	}
	return true
}

// edit changes a tile or a short line of them. Those that it lands on are excused until they are out.
func (m *march) edit() {
	width, height := m.Grid().Size()
	x, y, dx, cost := m.r.IntN(width), m.r.IntN(height), m.r.IntN(2), pick(m.r, grid.Wall, grid.Wall, grid.Open, grid.Open, 5)
	for n := range 1 + m.r.IntN(9) {
		m.SetTile(x+n*dx, y+n*(1-dx), cost)
	}
	for n := range m.walkers {
		w := &m.walkers[n]
		w.fitted = w.fitted && m.fits(w.at, w.clearance)
	}
}

// step runs a tick, checks where everyone stands, and counts the moves that go on.
func (m *march) step() (going int) {
	const rounding = 0.001
	m.Step()
	for event := range m.Events() {
		if event.Kind == throng.Succeeded || event.Kind == throng.Failed {
			m.walkers[event.Actor-1].ended = event.Kind
		}
	}
	for n := range m.walkers {
		w := &m.walkers[n]
		w.at = m.Position(w.actor)
		fits := w.flies || m.fits(w.at, max(w.clearance-rounding, 0))
		if w.fitted && !fits {
			m.t.Fatalf("tick %d: %+v is in a wall, or too near one", m.Tick(), *w)
		}
		w.fitted = fits && (w.fitted || m.fits(w.at, w.clearance))
		if w.ended == 0 {
			going++
		}
	}
	return going
}

// run edits the map during the first seconds, and goes on until every move has ended.
func (m *march) run(editing float32) {
	const patience = 900 // seconds
	for m.step() > 0 {
		seconds := float32(m.Tick()) / m.TickRate()
		if seconds < editing && m.r.IntN(4) == 0 {
			m.edit()
		}
		if seconds > patience {
			m.t.Fatalf("the move of %+v has not ended", m.walkers[slices.IndexFunc(m.walkers, func(w marcher) bool { return w.ended == 0 })])
		}
	}
}

// hasWay floods the places, half a tile apart, where a walker fits. They take in the middle of every gap.
func (m *march) hasWay(w *marcher) bool {
	const tight = 0.001
	snap := func(p throng.Point) [2]int { return [2]int{int(2*p.X) | 1, int(2*p.Y) | 1} }
	if w.clearance > 0 {
		snap = func(p throng.Point) [2]int { return [2]int{int(2*p.X + 0.5), int(2*p.Y + 0.5)} }
	}
	fits := func(p [2]int) bool {
		return m.fits(throng.Point{X: float32(p[0]) / 2, Y: float32(p[1]) / 2}, max(w.clearance-tight, tight))
	}
	start, goal := snap(w.at), snap(w.to)
	if !m.fits(w.at, w.clearance) || !m.fits(w.to, w.clearance) || !fits(start) {
		return false
	}
	seen := map[[2]int]bool{start: true}
	for queue := [][2]int{start}; len(queue) > 0 && !seen[goal]; queue = queue[1:] {
		for _, s := range [...][2]int{{1, 0}, {0, 1}, {-1, 0}, {0, -1}} {
			if next := [2]int{queue[0][0] + s[0], queue[0][1] + s[1]}; !seen[next] && fits(next) {
				seen[next], queue = true, append(queue, next)
			}
		}
	}
	return seen[goal]
}

// shift is how far from its destination a walker may stop, to keep its clearance there, now or before an edit.
func (w *marcher) shift(m *march, edited bool) float64 {
	if !edited && m.fits(w.to, w.clearance) {
		return 0
	}
	return math.Sqrt2 * float64(w.clearance)
}

var marches = flag.Uint64("marches", 60, "how many random worlds each test of moves runs")

func eachMarch(t *testing.T, test func(t *testing.T, seed uint64)) {
	for seed := range *marches {
		t.Run(fmt.Sprint(seed), func(t *testing.T) { test(t, seed) })
	}
}

func TestALoneWalkerWithAWayArrives(t *testing.T) {
	eachMarch(t, func(t *testing.T, seed uint64) {
		m := newMarch(t, seed, false, 1)
		for going := true; going; {
			// Each failure is judged on the map of its own tick.
			if float32(m.Tick()) < 5*m.TickRate() && seed%2 == 0 && m.r.IntN(4) == 0 {
				m.edit()
			}
			going = m.step() > 0 && float32(m.Tick()) < 900*m.TickRate()
			for event := range m.Events() {
				if w := &m.walkers[event.Actor-1]; event.Kind == throng.Failed && (w.flies || m.hasWay(w)) {
					t.Fatalf("tick %d: %+v has a way, and has failed", m.Tick(), *w)
				}
			}
		}
		for _, w := range m.walkers {
			if w.ended == 0 || w.ended == throng.Succeeded && gapBetween(w.at, w.to) > 0.011+w.shift(m, seed%2 == 0) {
				t.Fatalf("%+v has not arrived", w)
			}
		}
	})
}

func TestEveryMoveOfACrowdEnds(t *testing.T) {
	eachMarch(t, func(t *testing.T, seed uint64) { newMarch(t, seed, true, 1).run(float32(seed%2) * 5) })
}

// In this world a body goes round and round some who have arrived, and turns at a waypoint each time.
func TestPassingTheSameWaypointsIsNoProgress(t *testing.T) { newMarch(t, 127, true, 1).run(5) }

// The second engine's ground has another history, and so other things worked out.
func TestAMarchGoesOnTheSameAfterARestore(t *testing.T) {
	eachMarch(t, func(t *testing.T, seed uint64) {
		first, second := newMarch(t, seed, seed%2 == 0, 1), newMarch(t, seed, seed%2 == 0, 3)
		second.r = rand.New(rand.NewPCG(seed, 12))
		for range 1 + seed%20 {
			for _, m := range [...]*march{first, second} {
				m.edit()
				m.Step()
			}
		}
		succeed(t, second.Restore(snapshotOf(t, first.Engine)))
		first.r, second.r = rand.New(rand.NewPCG(seed, 13)), rand.New(rand.NewPCG(seed, 13))
		for tick := range 60 {
			for _, m := range [...]*march{first, second} {
				if tick%7 == 3 {
					m.edit()
				}
				m.Step()
			}
			if first.Hash() != second.Hash() {
				t.Fatalf("they differ %d ticks after the restore", tick+1)
			}
		}
	})
}
