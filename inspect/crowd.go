package inspect

import (
	"math"

	"github.com/throng/throng"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/sim"
	"github.com/throng/throng/internal/engine/state"
)

// smallWorld is the most actors for which a frame has every name and facing.
const smallWorld = 2000

// crowd is every body in a world, as columns.
type crowd struct {
	// Behaviors is indexed by the codes in doing. The first two are for no brain and no behavior.
	Behaviors []tally `json:"behaviors"`
	// Teams is indexed by the codes in teams. The first is for no team.
	Teams []tally `json:"teams"`
	Named []named `json:"named"`
	// Faces is set if facings, in 256ths of a turn, is filled in.
	Faces bool `json:"faces"`
	// Buildings are the bodies that have a footprint.
	Buildings []building `json:"buildings"`

	ids            []uint32
	xs, ys         []float32
	doing          []uint16
	teams, facings []uint8
	// radii are in 32nds of a tile, and 0 for an actor that has none.
	radii []uint8
}

func (c *crowd) columns() []any {
	return []any{c.ids, c.xs, c.ys, c.doing, c.teams, c.facings, c.radii}
}

type tally struct {
	Name  string `json:"name"`
	Count int    `json:"count"`
}

// building is a body's place in the columns, and the left, top, right and bottom of its tiles.
type building struct {
	Body int        `json:"body"`
	Box  [4]float32 `json:"box"`
}

type named struct {
	Actor throng.Actor `json:"actor"`
	Name  string       `json:"name"`
}

// gather runs on the game's goroutine for every frame shown, so it reads whole columns.
func (c *crowd) gather(world *sim.Sim) {
	n := world.World.ECS.Len()
	*c = crowd{Behaviors: make([]tally, 2), Named: []named{}, Buildings: []building{}, Faces: n <= smallWorld,
		ids: make([]uint32, n), xs: make([]float32, n), ys: make([]float32, n), doing: make([]uint16, n), teams: make([]uint8, n), facings: make([]uint8, n),
		radii: make([]uint8, n)}
	for _, team := range world.World.Teams[:min(len(world.World.Teams), math.MaxUint8+1)] {
		c.Teams = append(c.Teams, tally{Name: team.Name})
	}
	n = 0
	// Behaviors are listed in the config's order, even those that no agent has yet.
	known := map[string]uint16{}
	for _, behavior := range world.Program.Config.Behaviors {
		c.code(known, behavior.Name)
	}
	for index, table := range world.World.Tables {
		if table.Kind == state.Bodiless || table.Kind == state.Bodies && c.Faces {
			c.addNames(world, table)
		}
		if table.Kind == state.Bodiless && world.Brains[index] != nil {
			c.addTeamAgents(world, table, known)
		}
		if table.Kind != state.Bodies {
			continue
		}
		codes := []uint16{0}
		if brain := world.Brains[index]; brain != nil {
			codes[0] = 1
			for _, entry := range brain.Pool {
				codes = append(codes, c.code(known, entry.Def.Name))
			}
		}
		for b := range table.Batches() {
			n = c.addBodies(n, b, codes)
		}
	}
	c.ids, c.xs, c.ys, c.doing, c.teams, c.facings = c.ids[:n], c.xs[:n], c.ys[:n], c.doing[:n], c.teams[:n], c.facings[:n]
	c.radii = c.radii[:n]
}

// code numbers a behavior. Those past the last code share it, as teams do.
func (c *crowd) code(known map[string]uint16, behavior string) uint16 {
	if known[behavior] == 0 {
		if len(c.Behaviors) <= math.MaxUint16 {
			c.Behaviors = append(c.Behaviors, tally{Name: behavior})
		}
		known[behavior] = uint16(len(c.Behaviors) - 1)
	}
	return known[behavior]
}

// addTeamAgents counts the behaviors of agents that have no body.
func (c *crowd) addTeamAgents(world *sim.Sim, table *state.Table, known map[string]uint16) {
	for _, actor := range table.Entities() {
		row, ok := world.World.Find(actor)
		if !ok {
			continue
		}
		if running := world.Brain(row).Running(row); running != nil {
			code := c.code(known, running.Def.Name)
			c.Behaviors[code].Count++
		}
	}
}

func (c *crowd) addNames(world *sim.Sim, table *state.Table) {
	for _, actor := range table.Entities() {
		if name := world.Names.Of(actor); name != "" {
			c.Named = append(c.Named, named{actor, name})
		}
	}
}

// addBodies writes a batch from place n on, and returns the place after it.
func (c *crowd) addBodies(n int, b state.Batch, codes []uint16) int {
	ids, running, teams := b.IDs(), b.ReadWords(program.Running), b.ReadWords(program.Team)
	x, y := b.XY()
	var list batch.List
	live, bodies := b.Live(), b.Table.HasBodies()
	for _, i := range live.Rows(&list) {
		doing, team := codes[running[i]], uint8(min(teams[i], math.MaxUint8))
		c.ids[n], c.xs[n], c.ys[n], c.doing[n], c.teams[n] = ids[i], x[i], y[i], doing, team
		c.Behaviors[doing].Count++
		c.Teams[team].Count++
		if c.Faces {
			face := b.Row(i).Point(program.FaceX)
			c.facings[n] = uint8(int(fmath.Degrees(face.X, face.Y)) * 256 / 360)
		}
		if bodies {
			c.radii[n] = uint8(min(math.Ceil(float64(32*b.Row(i).Radius())), math.MaxUint8))
		}
		if b.Table.IsBuilding() {
			e := b.Row(i).Extent()
			c.Buildings = append(c.Buildings, building{n, [4]float32{e.Min.X, e.Min.Y, e.Max.X, e.Max.Y}})
		}
		n++
	}
	return n
}
