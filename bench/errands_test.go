package bench

import (
	"cmp"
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

var seed = flag.Uint64("seed", 1, "picks the maps and the places of the benchmarks of ways and of crowd scenes")

// errands is a world of walkers with no bodies, who each go to the place that they are given.
type errands struct {
	*throng.Engine
	tb      testing.TB
	ground  *grid.Grid
	to      throng.VarID
	walkers []throng.Actor
	from    []grid.Point
}

const errandRate, errandSpeed = 30, 3

func newErrands(tb testing.TB, ground *grid.Grid) *errands {
	config, err := defs.Parse("errands.yaml", fmt.Appendf(nil, `
ai_archetype: [{name: Walker, behaviors: [Go]}]
ai_behavior:
  - {name: Go, preConditions: [exists(vars.To)], task: [{MoveTo: {target: vars.To, speed: %d}}, {ClearVar: To}]}`, errandSpeed))
	failOn(tb, err)
	e, err := throng.New(config, throng.Options{Grid: ground, TickRate: errandRate, Workers: 1})
	failOn(tb, err)
	to, err := e.VarID("To")
	failOn(tb, err)
	return &errands{Engine: e, tb: tb, ground: ground, to: to}
}

// send spawns a walker at each of some places, and gives it a destination.
func (e *errands) send(from, to []grid.Point) []throng.Actor {
	walkers, err := e.SpawnMany(throng.Spawn{Archetype: "Walker"}, from)
	failOn(e.tb, err)
	for n, a := range walkers {
		e.SetVar(a, e.to, throng.PlaceValue(to[n]))
	}
	e.walkers, e.from = append(e.walkers, walkers...), append(e.from, from...)
	return walkers
}

func openTile(r *rand.Rand, g *grid.Grid) grid.Point {
	for w, h := g.Size(); ; {
		if p := gridtest.Centre(r.IntN(w), r.IntN(h)); g.Free(p) {
			return p
		}
	}
}

// trips draws pairs of connected tiles that pass a test.
func trips(r *rand.Rand, g *grid.Grid, n int, fit func(from, to grid.Point) bool) (from, to []grid.Point) {
	for len(from) < n {
		if a, b := openTile(r, g), openTile(r, g); g.Connected(a, b) && fit(a, b) {
			from, to = append(from, a), append(to, b)
		}
	}
	return from, to
}

func apart(a, b grid.Point) float64 { return math.Hypot(float64(a.X-b.X), float64(a.Y-b.Y)) }

// shortest is the length of a cheapest path between two tiles, once smoothed.
func shortest(g *grid.Grid, from, to grid.Point) (length float64) {
	path, _, _ := g.Path(nil, from, to)
	path = g.Smooth(path)
	for n := 1; n < len(path); n++ {
		length += apart(path[n-1], path[n])
	}
	return length
}

// departures counts the walkers that have set out, tick by tick.
type departures struct {
	waiting []throng.Actor
	from    []grid.Point
	all     int
	// most and last are the ticks that it took until 95% had, and until all had. They are 0 until then.
	ticks, most, last int
}

func watchDepartures(e *throng.Engine, walkers []throng.Actor) *departures {
	d := &departures{waiting: slices.Clone(walkers), from: make([]grid.Point, len(walkers)), all: len(walkers)}
	e.Positions(walkers, d.from)
	return d
}

// count is called after each tick.
func (d *departures) count(e *throng.Engine) {
	left := 0
	for n, a := range d.waiting {
		if e.Position(a) == d.from[n] {
			d.waiting[left], d.from[left] = a, d.from[n]
			left++
		}
	}
	d.waiting, d.ticks = d.waiting[:left], d.ticks+1
	if d.most == 0 && 20*left <= d.all {
		d.most = d.ticks
	}
	if d.last == 0 && left == 0 {
		d.last = d.ticks
	}
}

// seconds gives the two times, each infinite if it has not come.
func (d *departures) seconds(rate float64) (most, last float64) {
	in := func(ticks int) float64 { return cmp.Or(float64(ticks)/rate, math.Inf(1)) }
	return in(d.most), in(d.last)
}
