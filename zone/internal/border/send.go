package border

import (
	"math"

	"github.com/throng/throng/ecs"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/engine/state"
)

// Outgoing is a message for a neighbour.
type Outgoing struct {
	To   int
	Data []byte
	// Sum digests who is in it and where, which a replay must arrive at again.
	Sum uint32
}

// draft is what a zone has decided on sending. It takes effect once the neighbours' messages are found sound.
type draft struct {
	leavers []leaver
	// owners has the zone that each leaver goes to.
	owners map[ecs.Entity]int
	// shown is the rows whose Shown column is to change.
	shown []shown
	// left is the ghosts that the leavers are until their new owner has spoken of them.
	left []*group

	leaving  []picked
	slab     []uint32
	outgoing []Outgoing
}

func (f *draft) clear() {
	f.leavers, f.shown, f.left, f.leaving, f.slab, f.outgoing = f.leavers[:0], f.shown[:0], f.left[:0], f.leaving[:0], f.slab[:0], f.outgoing[:0]
	clear(f.owners)
}

type leaver struct {
	state.Row
	actor ecs.Entity
	to    int
}

type shown struct {
	state.Row
	to uint32
}

// lingerTicks is how often the ghosts that have gone out of sight are dropped. Each time costs the
// neighbour a pass over all goals, as a death does.
const lingerTicks = 16

// Send makes the message for each neighbour, and changes nothing. They are good until the next call.
// leave, if not nil, gives the game's data for an actor that is handed off.
func (d *Side) Send(leave func(ecs.Entity) []byte) ([]Outgoing, error) {
	if !d.HasEngine() {
		return nil, ErrReplaced
	}
	// The game may have resized a body. A neighbour learns of that from its ghost, and then shows more in turn.
	if d.widest != d.s.World.Widest {
		d.arrange(d.s)
	}
	f := &d.draft
	f.clear()
	for n := range d.neighbours {
		to := &d.neighbours[n]
		to.seen, to.handed = to.seen[:0], to.handed[:0]
		to.message = message{world: d.World, from: d.Zone, to: to.zone, tick: d.s.World.Now}
	}
	d.survey()
	d.route()
	for _, rows := range f.leaving {
		f.left = append(f.left, d.packGhosts(rows))
	}
	for n := range d.neighbours {
		to := &d.neighbours[n]
		for _, rows := range to.seen {
			to.message.ghosts = append(to.message.ghosts, d.packGhosts(rows))
		}
		for _, rows := range to.handed {
			to.message.arrivals = append(to.message.arrivals, d.packArrivals(rows, leave))
		}
		to.data = messageFormat.Write(to.data[:0], to.message.code)
		f.outgoing = append(f.outgoing, Outgoing{to.zone, to.data, sumOf(to.seen) + sumOf(to.handed)})
	}
	return f.outgoing, nil
}

// survey finds the actors that a neighbour sees, and those that leave.
func (d *Side) survey() {
	if len(d.neighbours) == 0 {
		return
	}
	var list batch.List
	for _, t := range d.s.World.Tables {
		if t.Kind != state.Bodies {
			continue
		}
		for b := range t.Batches() {
			live, limits := b.Live(), &d.core
			x, y := d.placesOf(b)
			inner := batch.Less(batch.LessEq(live, &limits[0], x), x, &limits[1])
			inner = batch.Less(batch.LessEq(inner, &limits[2], y), y, &limits[3])
			for _, i := range live.AndNot(inner).Or(b.NonZero(live, d.s.Border.Shown)).Rows(&list) {
				d.consider(b.Row(i))
			}
		}
	}
}

// placesOf is placeOf for the live rows of a batch. The result is good until the next call.
func (d *Side) placesOf(b state.Batch) (x, y *batch.Floats) {
	if d.s.World.Floors == nil {
		return b.XY()
	}
	var list batch.List
	x, y = &d.places[0], &d.places[1]
	for _, i := range b.Live().Rows(&list) {
		at := placeOf(b.Row(i))
		x[i], y[i] = at.X, at.Y
	}
	return x, y
}

// setCore notes the part of the zone in which no neighbour sees an actor. It reaches to the edges of the map.
func (d *Side) setCore(sight float32) {
	area := d.Area(d.Zone)
	core := area.grown(-sight)
	limits := [...]float32{core.Min.X, core.Max.X, core.Min.Y, core.Max.Y}
	for n, onEdge := range [...]bool{area.Min.X == 0, area.Max.X == float32(d.Width), area.Min.Y == 0, area.Max.Y == float32(d.Height)} {
		if onEdge {
			limits[n] = float32(n%2) * fmath.Largest
		}
		batch.FillFloats(batch.FirstN(batch.Size), &d.core[n], limits[n])
	}
}

func (d *Side) consider(r state.Row) {
	f, at, owner := &d.draft, placeOf(r), d.nextOwner(r)
	before, now := r.Word(d.s.Border.Shown), uint32(0)
	if d.s.World.Now%lingerTicks != 0 {
		now = before
	}
	for n := range d.neighbours {
		switch to := &d.neighbours[n]; {
		case to.zone == owner:
			pick(&to.handed, r)
		case to.view.holds(at) || now>>n&1 != 0:
			pick(&to.seen, r)
			now |= 1 << n
		}
	}
	switch {
	case owner != d.Zone:
		pick(&f.leaving, r)
		f.leavers, f.owners[r.ID()] = append(f.leavers, leaver{r, r.ID(), owner}), owner
	case now != before:
		f.shown = append(f.shown, shown{r, now})
	}
}

// nextOwner is the zone that is to own an actor on the next tick. A load goes with its carrier. An actor that
// has jumped far is passed on, a zone a tick.
func (d *Side) nextOwner(r state.Row) int {
	for carrier, carried := carrierOf(r); carried; carrier, carried = carrierOf(r) {
		if r = carrier; r.IsGhost() {
			return d.toward(d.Zone, int(r.Word(d.s.Border.Owner)))
		}
	}
	if at := placeOf(r); !d.home.holds(at) {
		return d.toward(d.Zone, d.At(at))
	}
	return d.Zone
}

func sumOf(groups []picked) (sum uint32) {
	for _, g := range groups {
		xs, ys := g.table.X.Rows(), g.table.Y.Rows()
		for _, key := range g.keys {
			place := uint64(math.Float32bits(xs[uint32(key)]))<<32 | uint64(math.Float32bits(ys[uint32(key)]))
			sum += uint32(fmath.Mix(place + key>>32))
		}
	}
	return sum
}
