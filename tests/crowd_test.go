package tests

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/throng/throng"
	"github.com/throng/throng/grid"
)

// mob is a scene of agents that each walk to the place in To, if they have one. All but a Ghost have
// a radius.
type mob struct {
	*scenario
	agents []throng.Actor
}

func newMob(t *testing.T, workers int, scene string) *mob {
	t.Helper()
	s := newScenarioOn(t, mobConfig+scene, workers)
	return &mob{s, slices.Sorted(s.Actors())}
}

const mobConfig = `
ai_archetype:
  - {name: Small, radius: 0.3, behaviors: [Go]}
  - {name: Slim, radius: 0.3, clearance: 0, behaviors: [Go]}
  - {name: Large, radius: 0.6, clearance: 0.45, behaviors: [Go]}
  - {name: Tiny, radius: 0.15, behaviors: [Go]}
  - {name: Giant, radius: 1.5, clearance: 0, behaviors: [Go]}
  - {name: Heavy, radius: 0.3, mass: 0.9, behaviors: [Go]}
  - {name: Wide, radius: 0.45, behaviors: [Go]}
  - {name: Solid, radius: 0.6, solid: true, behaviors: [Go]}
  - {name: Flier, radius: 0.3, flies: true, behaviors: [Go]}
  - {name: Exact, radius: 0.4, behaviors: [GoExactly]}
  - {name: Ghost, behaviors: [Go]}
ai_behavior:
  - name: Go
    preConditions: [exists(vars.To)]
    task: [{MoveTo: {target: vars.To, speed: "vars.Speed + 3 * (1 - min(vars.Speed, 1))", tolerance: 3}}, {ClearVar: To}]
  - name: GoExactly
    preConditions: [exists(vars.To)]
    task: [{MoveTo: {target: vars.To, speed: 3}}, {ClearVar: To}]
scene: `

// overlap is the deepest overlap of two agents, as a share of the distance that they should keep.
func (m *mob) overlap() (deepest float64) {
	places, radii := make([]throng.Point, len(m.agents)), make([]float64, len(m.agents))
	for i, a := range m.agents {
		places[i], radii[i] = m.Position(a), float64(m.Radius(a))
		if m.Tile(int(places[i].X), int(places[i].Y)) == grid.Wall {
			m.t.Fatalf("before tick %d, an agent is in the wall at %v", m.Tick(), places[i])
		}
		for j := range i {
			deepest = max(deepest, 1-gapBetween(places[i], places[j])/(radii[i]+radii[j]))
		}
	}
	return deepest
}

// cross runs until all have arrived, and returns the mean and the greatest of
// each tick's deepest overlap, once the first second has parted those spawned on top of each other.
func (m *mob) cross(limit float32) (mean, deepest float64) {
	m.t.Helper()
	to, n, seconds := m.variable("To"), 0.0, float32(0)
	for slices.ContainsFunc(m.agents, func(a throng.Actor) bool { return m.Var(a, to).IsSet() }) {
		m.through(m.Tick())
		if seconds = float32(m.Tick()) / m.TickRate(); seconds > limit {
			m.t.Errorf("not all have arrived after %v s", limit)
			break
		}
		if now := m.overlap(); seconds > 1 {
			mean, deepest, n = mean+now, max(deepest, now), n+1
		}
	}
	m.t.Logf("%.1f s; deepest overlap %.2f on an average tick, and %.2f at worst", seconds, mean/n, deepest)
	return mean / n, deepest
}

func TestStandingCrowdSpreadsAndSettles(t *testing.T) {
	m := newMob(t, 1, "{tickRate: 30, actors: [{archetype: Small, count: 80, at: [30, 30]}, {archetype: Large, count: 20, at: [30, 30]}]}")
	m.through(149)
	if got := m.overlap(); got > 0.05 {
		t.Errorf("after 5 s the deepest overlap is %.2f", got)
	}
	before := m.through(599).Position(m.agents[0])
	if moved := gapBetween(before, m.through(629).Position(m.agents[0])); moved != 0 {
		t.Errorf("after 20 s an agent still moves by %v a second", moved)
	}
}

func TestOnlyTheLivingWithARadiusTakeUpRoom(t *testing.T) {
	m := newMob(t, 1, `{actors: [{name: ann, archetype: Small, at: [5, 5]}, {name: ghost, archetype: Ghost, at: [5.1, 5]},
  {name: corpse, archetype: Small, at: [5, 5.1], tags: [State.Dead]}]}`)
	m.through(5).isAt("ann", 5, 5)
	m.isAt("ghost", 5.1, 5)
	m.isAt("corpse", 5, 5.1)
}

func TestTwoWhoMeetHeadOnPass(t *testing.T) {
	m := newMob(t, 1, "{tickRate: 30, actors: [{archetype: Small, at: [5, 5], vars: {To: [20, 5]}}, {archetype: Small, at: [15, 5], vars: {To: [0, 5]}}]}")
	if _, deepest := m.cross(4.5); deepest > 0.1 {
		t.Errorf("they overlapped by %.2f", deepest)
	}
}

func TestStreamsCrossInTheOpen(t *testing.T) {
	m := newMob(t, 1, `{tickRate: 30, actors: [{archetype: Small, count: 40, area: [10, 26, 18, 34], vars: {To: [50, 30]}},
  {archetype: Small, count: 40, area: [42, 26, 50, 34], vars: {To: [10, 30]}}]}`)
	if mean, deepest := m.cross(30); mean > 0.15 || deepest > 0.2 {
		t.Errorf("they overlapped by %.2f, and at worst %.2f", mean, deepest)
	}
}

func TestWalkerPushesThroughThoseWhoStandInAGap(t *testing.T) {
	for _, x := range []string{"1.2", "1.6", "1.9", "2.3"} {
		newMob(t, 1, `{tickRate: 15, map: {rows: [".....", ".....", ".....", ".....", ".....", "##..#", ".....", ".....", "....."]}, actors: [
  {archetype: Small, at: [`+x+`, 8.5], vars: {To: [2.5, 0.5]}}, {archetype: Small, at: [2.2, 6.2]}, {archetype: Small, at: [2.5, 5.6]}]}`).cross(3.5)
	}
}

// doorway has two groups change rooms through a gap one tile wide, in a wall of some thickness.
func doorway(each, rate, thickness, seed int) string {
	room := strings.Repeat(".", 16)
	rows := slices.Repeat([]string{`"` + room + strings.Repeat("#", thickness) + room + `"`}, 15)
	rows[7] = strings.ReplaceAll(rows[7], "#", ".")
	return fmt.Sprintf(`{tickRate: %d, seed: %d, map: {rows: [%s]}, actors: [
  {archetype: Small, count: %d, area: [4, 1, 14, 14], vars: {To: [30, 7.5]}},
  {archetype: Small, count: %[4]d, area: [21, 1, 31, 14], vars: {To: [3, 7.5]}}]}`, rate, seed, strings.Join(rows, ", "), each)
}

func TestTwoGroupsShareADoorway(t *testing.T) {
	for _, c := range []struct{ each, rate, thickness int }{{5, 30, 1}, {20, 30, 1}, {20, 10, 1}, {20, 60, 1}, {20, 30, 4}, {50, 30, 1}} {
		t.Run(fmt.Sprintf("%+v", c), func(t *testing.T) {
			for seed := range 3 {
				// With no clearance, two fit the doorway side by side.
				m := newMob(t, 1, strings.ReplaceAll(doorway(c.each, c.rate, c.thickness, seed+1), "Small", "Slim"))
				if mean, _ := m.cross(12 + float32(c.each)); mean > 0.15 {
					t.Errorf("seed %d: they overlapped by %.2f", seed+1, mean)
				}
				m.shows("fail")
			}
		})
	}
}

func TestTwoGroupsShareADoorwayThatFitsOne(t *testing.T) {
	for _, c := range []struct{ rate, thickness int }{{10, 1}, {30, 1}, {30, 4}} {
		m := newMob(t, 1, doorway(20, c.rate, c.thickness, 1))
		m.cross(50)
		m.shows("fail")
	}
}

const packedSquare = `{tickRate: 30, map: {width: 64, height: 64, walls: 0.05}, actors: [
  {archetype: Small, count: 4500, vars: {To: [32, 32]}}, {archetype: Large, count: 300}, {archetype: Small, count: 100, at: [9, 9]}]}`

func TestCrowdIsTheSameForAnyWorkers(t *testing.T) {
	want := newMob(t, 1, packedSquare).through(40).Hash()
	for _, workers := range []int{2, 7} {
		if got := newMob(t, workers, packedSquare).through(40).Hash(); got != want {
			t.Errorf("%d workers give %x, and one gives %x", workers, got, want)
		}
	}
}

func TestCrowdDoesNotAllocate(t *testing.T) {
	m := newMob(t, 1, doorway(50, 30, 1, 1)).through(150)
	if n := testing.AllocsPerRun(100, m.Step); n != 0 {
		t.Errorf("%v allocations a step", n)
	}
}
