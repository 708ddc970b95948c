package move

import (
	"math/bits"

	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/state"
	"github.com/throng/throng/internal/space/nav"
	"github.com/throng/throng/internal/space/tiles"
)

// pathFlags hold the bits of a nav.State, lowest first, and then the two of a nav.Want. Masks select rows by them,
// but only this file writes them, and always as a whole state.
var pathFlags = [nav.StateBits + 2]program.FlagID{
	program.Planned, program.Detour, program.OnCorridor, program.OnHostPath, program.Waiting, program.Asking, program.Long,
}

func packed(s nav.State, w nav.Want) uint8 { return uint8(s) | uint8(w)<<nav.StateBits }

// setPaths puts the paths of some rows in one state.
func (m *Mover) setPaths(sel batch.Mask, s nav.State, w nav.Want) {
	m.forgetPaths(sel)
	for rest := packed(s, w); rest != 0; rest &= rest - 1 {
		m.visit.Flags(pathFlags[bits.TrailingZeros8(rest)]).Add(sel)
	}
}

// forgetPaths puts them in the state nav.Unchosen.
func (m *Mover) forgetPaths(sel batch.Mask) { m.clearFlags(sel, pathFlags[:]) }

// ForgetPath makes an agent choose its path again.
func ForgetPath(r state.Row) {
	for _, id := range pathFlags {
		r.SetFlag(id, false)
	}
	r.SetFlag(program.NoPath, false)
}

// pathColumns is the paths of a batch of agents that walk. Only those of a table that hasPaths or has
// bodies can be stored.
type pathColumns struct {
	batch                      state.Batch
	out                        *state.Outbox
	flags                      [len(pathFlags)]*batch.Mask
	waypointX, waypointY       *batch.Floats
	destinationX, destinationY *batch.Floats
	end, asked, list           *batch.Words
}

// open points c at a batch, for the goroutine that has an outbox.
func (c *pathColumns) open(b state.Batch, out *state.Outbox) {
	for n, id := range pathFlags {
		c.flags[n] = b.Flags(id)
	}
	c.batch, c.out, c.waypointX, c.waypointY = b, out, b.Floats(program.WaypointX), b.Floats(program.WaypointY)
	c.destinationX, c.destinationY = b.ReadFloats(program.DestinationX), b.ReadFloats(program.DestinationY)
	c.end, c.asked, c.list = out.ReadRareWords(b, program.RequestEnd), out.ReadRareWords(b, program.RequestTick), b.ReadWords(program.Waypoints)
}

func (c *pathColumns) state(i uint8) (nav.State, nav.Want) {
	f := &c.flags
	s := f[0].Bit(i) | f[1].Bit(i)<<1 | f[2].Bit(i)<<2 | f[3].Bit(i)<<3 | f[4].Bit(i)<<4
	return nav.State(s), nav.Want(f[5].Bit(i) | f[6].Bit(i)<<1)
}

func (c *pathColumns) load(i uint8, p *nav.Path) {
	p.State, p.Wants = c.state(i)
	p.Waypoint, p.Destination = grid.Point{X: c.waypointX[i], Y: c.waypointY[i]}, grid.Point{X: c.destinationX[i], Y: c.destinationY[i]}
	p.End, p.Asked, p.List = tiles.Tile(c.end[i]), c.asked[i], nil
	if p.State.HasCorridor() || p.State.HasHostPath() {
		p.List = c.batch.Table.W.ListAt(program.Waypoints, c.list[i])
	}
}

func (c *pathColumns) store(i uint8, p *nav.Path) {
	all := packed(p.State, p.Wants)
	for n, flag := range c.flags {
		flag.Put(i, all>>n&1 != 0)
	}
	c.waypointX[i], c.waypointY[i] = p.Waypoint.X, p.Waypoint.Y
	// The path queue stores paths while bodies read each other's destinations, which it leaves as they are.
	if p.Destination != (grid.Point{X: c.destinationX[i], Y: c.destinationY[i]}) {
		c.destinationX[i], c.destinationY[i] = p.Destination.X, p.Destination.Y
	}
	if p.Wants != nav.NoCorridor {
		c.end, c.asked = c.out.RareWords(c.batch, program.RequestEnd), c.out.RareWords(c.batch, program.RequestTick)
		c.end[i], c.asked[i] = uint32(p.End), p.Asked
	}
}

// PathOf reads the path of an agent that walks. It reports false if the agent keeps none: it has yet to choose,
// or its map has nothing to walk round.
func PathOf(r state.Row) (p nav.Path, ok bool) {
	var columns pathColumns
	b, i := r.Batch()
	columns.open(b, &r.Table.W.Pending)
	columns.load(i, &p)
	return p, (hasPaths(r.Table) || r.Flag(program.Bypassing)) && (p.State.Chosen() || p.State.HasCorridor())
}

// editPath changes the path of an agent that can store one, and with withList gives it a list. A worker may not call it.
func (w *World) editPath(r state.Row, withList bool, edit func(*nav.Path)) {
	var columns pathColumns
	b, i := r.Batch()
	columns.open(b, &w.state.Pending)
	columns.load(i, &w.editing)
	if withList {
		w.editing.List = r.EditList(program.Waypoints)
	}
	edit(&w.editing)
	columns.store(i, &w.editing)
}

// reclaimEvery is the number of ticks between two calls of reclaimLists that do anything.
const reclaimEvery = 64

// reclaimLists frees the lists of paths that have been walked or given up, which a worker cannot do.
func (w *World) reclaimLists() {
	if w.state.Now%reclaimEvery != 0 {
		return
	}
	var list batch.List
	for _, t := range w.state.Tables {
		for b := range t.Batches() {
			unused := b.Live().AndNot(b.ReadFlags(program.OnHostPath)).AndNot(b.ReadFlags(program.OnCorridor))
			for _, i := range b.NonZero(unused, program.Waypoints).Rows(&list) {
				b.Row(i).FreeList(program.Waypoints)
			}
		}
	}
}
