package randomconfig

import (
	"cmp"
	"math"
	"slices"

	"github.com/throng/throng/defs"
)

// seedling is the archetype that Spawn effects make. It spawns nothing and soon destroys itself, so a
// world never grows without bound.
const seedling = "Seedling"

const tilesPerActor = 10

func (g *generator) scene(cfg *defs.Config, actors int) {
	actors = cmp.Or(actors, 12)
	side := max(minSide, int(math.Sqrt(float64(actors*tilesPerActor))))
	s := &defs.Scene{TickRate: pick[float32](g, 10, 10, 20, 30), Seed: g.Uint64(), Map: g.tiles(side)}
	named := numbered("actor", 4)
	for _, name := range named {
		a := g.sceneActor(named)
		a.Name, a.Area = name, &[4]float32{0, 0, minSide, minSide}
		// On the centres of tiles, distances tie and ranges are met exactly.
		if g.one(2) {
			a.Area, a.At = nil, &defs.Point{X: float32(g.IntN(6)) + 0.5, Y: float32(g.IntN(6)) + 0.5}
		}
		s.Actors = append(s.Actors, a)
	}
	for groups := 5; actors > 0; groups-- {
		a := g.sceneActor(named)
		a.Count = (actors + groups - 1) / groups
		s.Actors, actors = append(s.Actors, a), actors-a.Count
	}
	scripted := slices.Clone(named)
	if last := &s.Actors[len(s.Actors)-1]; last.Name == "" && last.Count <= 20 {
		last.Name, scripted = "group", append(scripted, "group")
	}
	s.Script = some(g, 10, 30, func() defs.ScriptStep {
		return defs.ScriptStep{Tick: g.IntN(100), Actor: pick(g, scripted...), Source: maybe(g, 2, pick(g, scripted...)), Effect: g.effect(scope{depth: 1, named: named})}
	})
	cfg.Scene = s
	if g.one(3) {
		g.smartObjects(cfg)
	}
	if g.one(3) {
		g.buildings(cfg)
	}
	if g.teams {
		cfg.NavGraphs = []defs.NavGraph{g.graph()}
		life := defs.Sequence{Tasks: []defs.Task{defs.Wait{Duration: defs.Const(0.3)}, defs.ApplyEffect{Effect: defs.Destroy{}}}}
		cfg.Behaviors = append(cfg.Behaviors, defs.Behavior{Name: "Wilt", InterruptPriority: 9, Task: life})
		cfg.Archetypes = append(cfg.Archetypes, defs.Archetype{Name: seedling, Behaviors: []string{"Wilt"}})
		if g.one(2) {
			g.doors(cfg)
		}
	}
}

func (g *generator) sceneActor(named []string) defs.Actor {
	a := defs.Actor{
		Facing: float32(45 * g.IntN(8)), Team: pick(g, "", "red", "red", "blue", "blue", "green"), Tags: g.subset(0, 2, tags[:6]), Stats: g.stats(),
		Statuses: maybe(g, 4, g.subset(1, 2, g.names["Status"])), Vars: map[string]defs.Value{pick(g, numberVars...): defs.Const(g.IntN(3))},
	}
	if !g.one(8) {
		a.Archetype = g.name("Archetype")
	}
	if g.one(2) {
		a.Vars[actorVar] = defs.ActorName(pick(g, named...))
	}
	if g.one(3) {
		a.Vars[placeVar], a.Vars[routeVar] = g.point(), g.route()
	}
	a.ClaimSlots = g.IntN(3)
	return a
}

// tiles is an open map, one with scattered walls, or one drawn with costs, terrain and long walls that have few doors.
func (g *generator) tiles(side int) defs.Map {
	if !g.one(3) {
		return defs.Map{Width: side, Height: side, Walls: pick[float32](g, 0, 0.1, 0.3)}
	}
	var m defs.Map
	for y := range side {
		row := make([]byte, side)
		for x := range row {
			switch row[x] = '.'; {
			case y%5 == 4 && !g.one(10):
				row[x] = '#'
			case g.one(8):
				row[x] = pick(g, []byte(terrainSymbols)...)
			case g.one(12):
				row[x] = pick[byte](g, '#', '2', '5')
			}
		}
		m.Rows = append(m.Rows, string(row))
	}
	return m
}
