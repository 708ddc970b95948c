package bench

import (
	"fmt"
	"slices"
	"testing"

	"github.com/throng/throng"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/grid"
)

// engine puts the scene's walkers in a world of their own, each with its goal.
func (s *crowdScene) engine(tb testing.TB) (*throng.Engine, []throng.Actor) {
	tb.Helper()
	config, err := defs.Parse("crowd.yaml", fmt.Appendf(nil, `
ai_archetype: [{name: Walker, radius: %v, behaviors: [Go]}]
ai_behavior:
  - name: Go
    preConditions: [exists(vars.To)]
    task: [{MoveTo: {target: vars.To, speed: %v, tolerance: 0.1, stuckAfter: 2}}, {ClearVar: To}]
`, walkerRadius, walkerSpeed))
	failOn(tb, err)
	g, err := grid.FromFunc(s.w, s.h, func(x, y int) grid.Cost {
		if s.wallX > 0 && x == s.wallX && (y < s.gap0 || y >= s.gap1) {
			return grid.Wall
		}
		return grid.Open
	})
	failOn(tb, err)
	e, err := throng.New(config, throng.Options{Grid: g, TickRate: crowdRate, Workers: 1})
	failOn(tb, err)
	actors, err := e.SpawnMany(throng.Spawn{Archetype: "Walker"}, s.from)
	failOn(tb, err)
	to, err := e.VarID("To")
	failOn(tb, err)
	for n, a := range actors {
		if !e.SetVar(a, to, throng.PlaceValue(s.to[n])) {
			tb.Fatal("a goal was refused")
		}
	}
	return e, actors
}

// crowdResult is how well a scene went.
type crowdResult struct {
	// arrived is in percent, and timeRatio is the mean time to arrive over that of a free walk.
	arrived, timeRatio float64
	// overlap is the percentage of agent-ticks with an overlap deeper than a tenth of the two radii, and
	// worst the deepest, in percent of them.
	overlap, worst float64
	// reversals counts turns of over 90 degrees from one tick to the next, for each agent and second.
	reversals float64
}

// run plays the scene. One that has arrived is removed.
func (s *crowdScene) run(tb testing.TB) crowdResult {
	e, actors := s.engine(tb)
	defer e.Close()
	n := len(actors)
	places, last, moves := make([]throng.Point, n), slices.Clone(s.from), make([]throng.Point, n)
	gone, gauge := make([]bool, n), s.newGauge()
	var lived, deep, worst, reversals, ratios float64
	left := n
	for tick := 0; tick < s.ticks && left > 0; tick++ {
		e.Step()
		e.Positions(actors, places)
		depths := gauge.measure(places, gone)
		for i, p := range places {
			if gone[i] {
				continue
			}
			lived, worst = lived+1, max(worst, depths[i])
			if depths[i] > .1 {
				deep++
			}
			move := throng.Point{X: p.X - last[i].X, Y: p.Y - last[i].Y}
			if reverses(moves[i], move) {
				reversals++
			}
			moves[i], last[i] = move, p
			if between(p, s.to[i]) <= arrivalRange {
				gone[i], left = true, left-1
				ratios += float64(tick+1) / crowdRate / s.freeWalk(i)
				e.Despawn(actors[i])
			}
		}
	}
	return crowdResult{arrived: 100 * float64(n-left) / float64(n), timeRatio: ratios / max(float64(n-left), 1),
		overlap: 100 * deep / lived, worst: 100 * worst, reversals: reversals / lived * crowdRate}
}

func reverses(before, move throng.Point) bool {
	const least = .05 * walkerSpeed / crowdRate
	return between(move, throng.Point{}) > least && between(before, throng.Point{}) > least && move.X*before.X+move.Y*before.Y < 0
}

// gauge finds overlaps by a list for each tile, with a border of empty ones.
type gauge struct {
	w, h        int
	heads, next []int32
	depths      []float64
}

func (s *crowdScene) newGauge() *gauge {
	return &gauge{s.w, s.h, make([]int32, (s.w+2)*(s.h+2)), make([]int32, len(s.from)), make([]float64, len(s.from))}
}

// measure gives each agent's deepest overlap, as a share of the two radii.
func (g *gauge) measure(places []throng.Point, gone []bool) []float64 {
	clear(g.heads)
	clear(g.depths)
	for i, p := range places {
		if gone[i] {
			continue
		}
		cell := (min(max(int(p.Y), 0), g.h-1)+1)*(g.w+2) + min(max(int(p.X), 0), g.w-1) + 1
		for dy := -1; dy <= 1; dy++ {
			for dx := -1; dx <= 1; dx++ {
				for j := g.heads[cell+dy*(g.w+2)+dx]; j != 0; j = g.next[j-1] {
					depth := 1 - between(p, places[j-1])/(2*walkerRadius)
					g.depths[i], g.depths[j-1] = max(g.depths[i], depth), max(g.depths[j-1], depth)
				}
			}
		}
		g.next[i], g.heads[cell] = g.heads[cell], int32(i+1)
	}
	return g.depths
}
