package move

import (
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/state"
	"github.com/throng/throng/internal/space/nav"
	"github.com/throng/throng/internal/space/tiles"
)

// Tour is the part of a move that follows a navigation graph, and the columns in which it keeps its place.
type Tour struct {
	*nav.Network
	// These hold a nav.Tour.
	Node           program.WordID
	OnLink         program.FlagID
	PointX, PointY program.FloatID
	// EndX and EndY are where the destination was when the aim was chosen.
	EndX, EndY program.FloatID
}

// strayed is how far the destination may move, once no node is left, before the agent looks at the graph again.
const strayed = 1

// onLastLeg selects the rows that are heading for the destination itself.
func (t *Tour) onLastLeg(v *state.Visit, sel batch.Mask) batch.Mask {
	return batch.Is(sel, v.Words(t.Node), nav.OffNetwork).AndNot(*v.Flags(t.OnLink))
}

// followTour replaces each destination by the next place on the way there, and selects the rows that have one.
func (m *Mover) followTour(g *Gait, t *Tour, sel, fresh batch.Mask, to *Destination) (linked batch.Mask) {
	v := m.visit
	x, y, reach, crowded := v.NewFloats(), v.NewFloats(), g.Reach, m.Joined(sel)
	nodes, pointX, pointY, endX, endY := v.Words(t.Node), v.Floats(t.PointX), v.Floats(t.PointY), v.Floats(t.EndX), v.Floats(t.EndY)
	var turned, onLink batch.Mask
	var list batch.List
	for _, i := range sel.Rows(&list) {
		r := v.Row(i)
		trip := nav.Trip{Network: t.Network, Travel: m.travel(i), At: r.Terrain().Footing(r.Position()), To: to.At(i)}
		was := nav.Tour{Node: nodes[i], OnLink: r.Flag(t.OnLink), Point: grid.Point{X: pointX[i], Y: pointY[i]}}
		joining := fresh.Has(i) || !t.HasNode(was.Node) && tiles.Distance(trip.To, grid.Point{X: endX[i], Y: endY[i]}) > strayed
		// An aim that is less than a step away is passed now, so that passing it costs no time.
		now, ok := was, true
		if r.Flag(program.Crossing) && !fresh.Has(i) {
			joining = false // a new aim would end the crossing
		} else {
			now, ok = advance(&trip, was, joining, crowded.Has(i), max(0.5, 2*r.Radius(), reach[i]-1.0/64))
		}
		if joining || now != was {
			endX[i], endY[i] = trip.To.X, trip.To.Y
		}
		nodes[i], pointX[i], pointY[i] = now.Node, now.Point.X, now.Point.Y
		aim, onNetwork := trip.Aim(&now)
		if !onNetwork {
			aim = trip.To
		}
		x[i], y[i] = aim.X, aim.Y
		linked.SetIf(i, ok)
		onLink.SetIf(i, now.OnLink)
		turned.SetIf(i, now != was)
	}
	v.Flags(t.OnLink).Assign(sel, onLink)
	m.Begin(g, turned)
	to.X, to.Y = x, y
	return linked
}

// advance passes the aims that are near enough, that others stand on, or that can no longer be reached.
func advance(trip *nav.Trip, tour nav.Tour, joining, crowded bool, near float32) (_ nav.Tour, ok bool) {
	ok = true
	if joining {
		tour, ok = trip.Join()
	}
	for range len(trip.Nodes) + 2 {
		aim, onNetwork := trip.Aim(&tour)
		cutOff := onNetwork && trip.Fits(trip.At) && !trip.Serves(aim)
		if !ok || !onNetwork || !crowded && !cutOff && tiles.Distance(trip.At, aim) > near {
			break
		}
		tour, ok = trip.Next(tour)
		crowded = false
	}
	return tour, ok
}
