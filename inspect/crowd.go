package inspect

import (
	"math"

	"github.com/throng/throng"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/engine/debug"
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
	// Buildings, Shots and Crossings are those on the floor that is shown. Shots are places in the columns, and are listed only with Faces.
	Buildings []building `json:"buildings"`
	Shots     []int      `json:"shots"`
	Crossings []crossing `json:"crossings"`

	ids []uint32
	// xs and ys are NaN for a body on another floor, which is then neither drawn nor picked.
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
	// Door is "shut", "opening" or "open", or "" for any other building.
	Door   string `json:"door,omitempty"`
	Locked bool   `json:"locked,omitempty"`
}

// crossing is a body that is on a link, and the share of the link's time that has passed.
type crossing struct {
	Body  int     `json:"body"`
	Share float32 `json:"share"`
}

type named struct {
	Actor throng.Actor `json:"actor"`
	Name  string       `json:"name"`
}

// gather takes in a world of n actors, to show one floor. It runs on the game's goroutine for every frame shown.
func (c *crowd) gather(view debug.View, n, floor int) {
	*c = crowd{Behaviors: make([]tally, 2), Named: []named{}, Buildings: []building{}, Shots: []int{}, Crossings: []crossing{}, Faces: n <= smallWorld,
		ids: make([]uint32, n), xs: make([]float32, n), ys: make([]float32, n), doing: make([]uint16, n), teams: make([]uint8, n), facings: make([]uint8, n),
		radii: make([]uint8, n)}
	teams := view.Teams()
	for _, team := range teams[:min(len(teams), math.MaxUint8+1)] {
		c.Teams = append(c.Teams, tally{Name: team})
	}
	n = 0
	// Behaviors are listed in the config's order, even those that no agent has yet.
	known := map[string]uint16{}
	for _, behavior := range view.Config().Behaviors {
		c.code(known, behavior.Name)
	}
	for _, table := range view.Tables() {
		if table.Bodiless() || c.Faces {
			c.addNames(view, table)
		}
		if table.Bodiless() {
			c.addTeamAgents(view, table, known)
			continue
		}
		codes := []uint16{0}
		if pool, ok := table.Pool(); ok {
			codes[0] = 1
			for _, behavior := range pool {
				codes = append(codes, c.code(known, behavior))
			}
		}
		n = c.addBodies(view, n, table, codes, floor)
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
func (c *crowd) addTeamAgents(view debug.View, table debug.Table, known map[string]uint16) {
	for _, actor := range table.Actors() {
		if running := view.Running(actor); running != "" {
			code := c.code(known, running)
			c.Behaviors[code].Count++
		}
	}
}

func (c *crowd) addNames(view debug.View, table debug.Table) {
	for _, actor := range table.Actors() {
		if name := view.Name(actor); name != "" {
			c.Named = append(c.Named, named{actor, name})
		}
	}
}

// addBodies writes a table from place n on, and returns the place after it.
func (c *crowd) addBodies(view debug.View, n int, table debug.Table, codes []uint16, floor int) int {
	flat := view.Grid().Floors() == nil && !view.HasLinks()
	for body := range table.Bodies() {
		doing, team := codes[body.Running], uint8(min(body.Team, math.MaxUint8))
		c.ids[n], c.xs[n], c.ys[n], c.doing[n], c.teams[n] = uint32(body.Actor), body.At.X, body.At.Y, doing, team
		c.Behaviors[doing].Count++
		c.Teams[team].Count++
		if c.Faces {
			face := body.Facing()
			c.facings[n] = uint8(int(fmath.Degrees(face.X, face.Y)) * 256 / 360)
		}
		c.radii[n] = uint8(min(math.Ceil(float64(32*body.Radius())), math.MaxUint8))
		if flat || c.place(view, n, body, floor) {
			c.addShape(n, body)
		}
		n++
	}
	return n
}

// place writes where a body is drawn, and reports whether that is on a floor.
func (c *crowd) place(view debug.View, n int, body debug.Body, floor int) bool {
	at, share, crosses := view.Crossing(body)
	at, on := view.Local(at)
	if on != floor {
		c.xs[n], c.ys[n] = float32(math.NaN()), float32(math.NaN())
		return false
	}
	c.xs[n], c.ys[n] = at.X, at.Y
	if crosses {
		c.Crossings = append(c.Crossings, crossing{n, share})
	}
	return true
}

// addShape lists a body that has been placed, if it is drawn as other than a disc.
func (c *crowd) addShape(n int, body debug.Body) {
	if c.Faces && body.IsShot() {
		c.Shots = append(c.Shots, n)
	}
	if !body.IsBuilding() {
		return
	}
	e, dx, dy := body.Extent(), c.xs[n]-body.At.X, c.ys[n]-body.At.Y
	b := building{Body: n, Box: [4]float32{e.Min.X + dx, e.Min.Y + dy, e.Max.X + dx, e.Max.Y + dy}}
	if door, ok := body.Door(); ok {
		b.Door, b.Locked = "shut", door.Locked
		if door.Open {
			b.Door = "open"
		} else if door.Opening {
			b.Door = "opening"
		}
	}
	c.Buildings = append(c.Buildings, b)
}
