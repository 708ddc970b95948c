package state

import (
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/space/nav"
	"github.com/throng/throng/internal/space/tiles"
)

// WayFlags are the columns of the flags of a nav.Way, in the order in which Ways loads them.
var WayFlags = [...]program.FlagID{program.Planned, program.Detour, program.OnCorridor, program.OnHostPath, program.Waiting, program.Asking, program.Long}

// Routed reports whether a move of the table's agents may have to do more than go straight.
func (t *Table) Routed() bool {
	return !t.Terrain.Plain() || t.W.Host.Path != nil && !t.Terrain.Flies()
}

// ProvideMoves gives a table whose agents walk the columns that depend on the map and on their bodies.
func (t *Table) ProvideMoves() {
	if t.Routed() || t.HasBodies() {
		t.AddFloats(program.DestinationX)
		t.AddFloats(program.DestinationY)
	}
	if t.HasBodies() {
		t.AddWords(program.TargetActor)
		t.AddWords(program.Setbacks)
		for _, id := range ContactFlags {
			t.AddFlags(id)
		}
	}
}

// ContactFlags are what a body's move and its movement tell each other.
var ContactFlags = [...]program.FlagID{program.Arrived, program.Jostled, program.Joined, program.Queued}

// Ways is the ways of a batch of agents that walk. Only those of a table that is Routed can be stored.
type Ways struct {
	batch                    Batch
	out                      *Outbox
	flags                    [len(WayFlags)]*batch.Mask
	wayX, wayY, planX, planY *batch.Floats
	end, asked, list         *batch.Words
}

// Open points v at a batch, for the goroutine that has an outbox.
func (v *Ways) Open(b Batch, out *Outbox) {
	for n, id := range WayFlags {
		v.flags[n] = b.Flags(id)
	}
	v.batch, v.out, v.wayX, v.wayY = b, out, b.Floats(program.WaypointX), b.Floats(program.WaypointY)
	v.planX, v.planY = b.ReadFloats(program.DestinationX), b.ReadFloats(program.DestinationY)
	v.end, v.asked, v.list = out.ReadRareWords(b, program.RequestEnd), out.ReadRareWords(b, program.RequestTick), b.ReadWords(program.Waypoints)
}

// Load reads a row's way.
func (v *Ways) Load(i uint8, w *nav.Path) {
	f := &v.flags
	w.Planned, w.Detour, w.OnCorridor, w.OnHostPath = f[0].Has(i), f[1].Has(i), f[2].Has(i), f[3].Has(i)
	w.Waiting, w.Asking, w.Long = f[4].Has(i), f[5].Has(i), f[6].Has(i)
	w.Waypoint, w.Destination = grid.Point{X: v.wayX[i], Y: v.wayY[i]}, grid.Point{X: v.planX[i], Y: v.planY[i]}
	w.End, w.Asked, w.List = tiles.Tile(v.end[i]), v.asked[i], nil
	if w.OnCorridor || w.OnHostPath {
		w.List = &v.batch.Table.W.paths.items[v.list[i]-1]
	}
}

// Store writes a row's way.
func (v *Ways) Store(i uint8, w *nav.Path) {
	for n, on := range [...]bool{w.Planned, w.Detour, w.OnCorridor, w.OnHostPath, w.Waiting, w.Asking, w.Long} {
		v.flags[n].Put(i, on)
	}
	v.wayX[i], v.wayY[i] = w.Waypoint.X, w.Waypoint.Y
	// The path queue stores ways while bodies read each other's goals, which it leaves as they are.
	if w.Destination != (grid.Point{X: v.planX[i], Y: v.planY[i]}) {
		v.planX[i], v.planY[i] = w.Destination.X, w.Destination.Y
	}
	if w.Asking {
		v.end, v.asked = v.out.RareWords(v.batch, program.RequestEnd), v.out.RareWords(v.batch, program.RequestTick)
		v.end[i], v.asked[i] = uint32(w.End), w.Asked
	}
}

// Way reads the way of an agent that walks.
func (r Row) Way() (w nav.Path) {
	var ways Ways
	b, i := r.Batch()
	ways.Open(b, new(Outbox))
	ways.Load(i, &w)
	return w
}

// EditWay changes the way of an agent in a table that is Routed, and gives it a list. A worker may not call it.
func (r Row) EditWay(edit func(*nav.Path)) {
	var ways Ways
	b, i := r.Batch()
	ways.Open(b, &r.Table.W.Pending)
	w := &r.Table.W.editing
	ways.Load(i, w)
	w.List = r.EditList(program.Waypoints)
	edit(w)
	ways.Store(i, w)
}

// ForgetWay makes the agent choose its way again.
func (r Row) ForgetWay() {
	for _, id := range WayFlags {
		r.SetFlag(id, false)
	}
	r.SetFlag(program.NoPath, false)
}
