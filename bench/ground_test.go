package bench

import (
	"bytes"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/throng/throng"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/grid"
)

// battleOnGround is battle with mud on a tenth of its map, four kinds of walker, and a door and a link for each 100
// agents. None of battle's walls goes, but for those in and before a door.
func battleOnGround(tb testing.TB, agents int) *defs.Config {
	config := workload(tb, "battle", agents)
	battle := sceneEngine(tb, config, oneWorker)
	defer battle.Close()
	more, err := defs.Load("testdata/ground.yaml")
	failOn(tb, err)
	config.Terrains, config.Links = more.Terrains, more.Links
	config.Archetypes = slices.Concat(config.Archetypes, more.Archetypes)
	config.Archetypes[0].Terrain = map[string]defs.Passage{"Mud": {Speed: new(float32(0.25))}}
	for n, speed := range []float32{0.5, 0.6, 0.75} {
		army := &config.Scene.Actors[n]
		army.Archetype = "Soldier of " + army.Team
		config.Archetypes = append(config.Archetypes, defs.Archetype{Name: army.Archetype, Extends: "Soldier", Terrain: map[string]defs.Passage{"Mud": {Speed: &speed}}})
	}

	f := newField(battle.Grid(), config.Scene)
	for n := range agents / 200 {
		f.addYard(config.Scene.Actors[n%3].Team)
	}
	for range agents / 200 {
		f.addJump()
	}
	f.addMud()
	config.Scene.Map = defs.Map{}
	for _, row := range f.rows {
		config.Scene.Map.Rows = append(config.Scene.Map.Rows, string(bytes.ReplaceAll(row, []byte{reserved}, []byte{'.'})))
	}
	return config
}

// field is a square map being drawn.
type field struct {
	rows   [][]byte
	scene  *defs.Scene
	random *rand.Rand
	// plots are the squares of yardPlot tiles that have no yard yet.
	plots []int
}

const (
	// reserved marks the tiles of a door.
	reserved           = 'd'
	yardSide, yardPlot = 8, 13
)

func newField(g *grid.Grid, scene *defs.Scene) *field {
	side, _ := g.Size()
	f := &field{scene: scene, random: rand.New(rand.NewPCG(1, 1))}
	f.plots = f.random.Perm(side / yardPlot * (side / yardPlot))
	for y := range side {
		f.rows = append(f.rows, bytes.Repeat([]byte{'.'}, side))
		for x := range side {
			if g.At(x, y) == grid.Wall {
				f.rows[y][x] = '#'
			}
		}
	}
	return f
}

func middleOf(x, y int) *defs.Point { return &defs.Point{X: float32(x) + 0.5, Y: float32(y) + 0.5} }

// addYard walls a square in. A team has a door on two sides of it, and anyone can climb a ladder over a third.
func (f *field) addYard(team string) {
	across := len(f.rows) / yardPlot
	left, top := f.plots[0]%across*yardPlot+2, f.plots[0]/across*yardPlot+2
	right, bottom := left+yardSide-1, top+yardSide-1
	f.plots = f.plots[1:]
	for n := range yardSide {
		f.rows[top][left+n], f.rows[bottom][left+n], f.rows[top+n][left], f.rows[top+n][right] = '#', '#', '#', '#'
	}
	for _, x := range [...]int{left, right} {
		y := top + 2 + f.random.IntN(yardSide-4)
		f.rows[y][x-1], f.rows[y][x], f.rows[y][x+1] = '.', reserved, '.'
		f.scene.Actors = append(f.scene.Actors, defs.Actor{Archetype: "Door", Team: team, At: middleOf(x, y)})
	}
	for x := left + 1; ; x++ {
		if f.rows[top-1][x] == '.' && f.rows[top+1][x] == '.' || x == right-1 {
			f.rows[top-1][x], f.rows[top+1][x] = '.', '.'
			f.scene.Links = append(f.scene.Links, defs.SceneLink{Link: "Ladder", From: middleOf(x, top-1), To: middleOf(x, top+1)})
			return
		}
	}
}

// addJump joins two open tiles that are 3 to 6 apart on each axis, which is quicker than walking.
func (f *field) addJump() {
	const longest = 6
	for {
		x, y := longest+f.random.IntN(len(f.rows)-2*longest), longest+f.random.IntN(len(f.rows)-2*longest)
		by := func() int { return (3 + f.random.IntN(longest-2)) * (1 - 2*f.random.IntN(2)) }
		if toX, toY := x+by(), y+by(); f.rows[y][x] == '.' && f.rows[toY][toX] == '.' {
			f.scene.Links = append(f.scene.Links, defs.SceneLink{Link: "Jump", From: middleOf(x, y), To: middleOf(toX, toY)})
			return
		}
	}
}

// addMud lays patches of 2 to 6 tiles a side.
func (f *field) addMud() {
	side := len(f.rows)
	for left := side * side / 10; left > 0; {
		x, y, width, height := f.random.IntN(side), f.random.IntN(side), 2+f.random.IntN(5), 2+f.random.IntN(5)
		for _, row := range f.rows[y:min(y+height, side)] {
			for n := x; n < min(x+width, side); n++ {
				if row[n] == '.' {
					row[n] = 'm'
					left--
				}
			}
		}
	}
}

// BenchmarkGround has the target for terrain, doors and links under a battle.
func BenchmarkGround(b *testing.B) {
	runOnce(b, func() {
		n := *headcount
		e := sceneEngine(b, battleOnGround(b, n), oneWorker)
		defer e.Close()
		ground, battle := warmed(stepping("ground", e)), warmed(alone(b, "battle", "battle", n))
		ground.agents = battle.agents
		takeTurns(b, measuredTicks, ground, battle)
		rates := eventRates(e)
		b.ReportMetric(rates[throng.DoorOpened], "openings/step")
		b.ReportMetric(rates[throng.LinkCrossed], "crossings/step")
		b.ReportMetric(cartsStanding(e), "carts-standing")
		wantAtMost(b, "x-battle", ground.over(battle), 1.25)
		wantAtMost(b, "allocs/step", ground.allocations(), 0)
	})
}

// eventRates gives the events of each kind in a step.
func eventRates(e *throng.Engine) map[throng.EventKind]float64 {
	const steps = 60
	rates := map[throng.EventKind]float64{}
	for range steps {
		e.Step()
		for event := range e.Events() {
			rates[event.Kind] += 1.0 / steps
		}
	}
	return rates
}
