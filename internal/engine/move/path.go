package move

import (
	"github.com/throng/throng/components"
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/state"
	"github.com/throng/throng/internal/space/nav"
)

// updatePaths gives each row a path to its destination: straight, by a waypoint, or waiting for one. It selects
// the rows that have none. Most have no news, and cost no more than a few masks. Most of the rest are settled
// by the first tests of a nav.Walker, and only what is left loads one.
func (m *Mover) updatePaths(g *Gait, sel batch.Mask, to *Destination) (noPath batch.Mask) {
	v := m.visit
	news := m.takeNews(sel, to)
	choosing := sel.AndNot(*v.Flags(program.Planned)).Or(news.drifted)
	attending := choosing.Or(news.bumped).Or(news.review)
	if attending.Empty() {
		return none
	}
	attending.Remove(m.settleNearby(attending.AndNot(news.concerned), choosing, news.bumped.Or(news.jostled), to))
	attending.Remove(m.askFar(attending, to))

	m.paths.open(v.Batch, v.Out)
	var rerouted batch.Mask
	var list batch.List
	for _, i := range attending.Rows(&list) {
		v.Ahead.Fetch()
		w := m.loadWalker(i, to)
		noPath.SetIf(i, !w.Update(nav.News{Drifted: news.drifted.Has(i), Bumped: news.bumped.Has(i), Jostled: news.jostled.Has(i),
			Review: news.review.Has(i), Edits: &m.world.Edits}))
		rerouted.SetIf(i, w.Rerouted)
		m.storeWalker(i, w)
	}
	m.turnedCorner(g, rerouted)
	return noPath
}

// news is a nav.News for each row. Of those that review, an edit is near the path of the concerned.
type news struct{ drifted, bumped, jostled, review, concerned batch.Mask }

// takeNews finds what rows have to attend to, and clears the flags that told of it. Being jostled waits for the
// row's turn to review its path.
func (m *Mover) takeNews(sel batch.Mask, to *Destination) (n news) {
	v := m.visit
	chosen := sel.And(*v.Flags(program.Planned))
	moved, drifted := m.drifted(chosen, to)
	n.drifted = drifted.Or(m.missedEdits(chosen))
	if m.world.linkHasOpened() {
		n.drifted.Add(m.inReview(chosen.AndNot(m.onLeg(chosen))))
	}
	n.bumped = sel.And(*v.Flags(program.Bumped))
	v.Flags(program.Bumped).Remove(sel)

	jostled := sel.And(v.ReadFlags(program.Jostled))
	jostled.Remove(m.canWait(jostled))
	moved.Remove(m.canWait(moved.And(v.ReadFlags(program.Queued))))
	n.review = moved.Or(jostled)
	if m.world.Edits.Any() {
		choosing, listed := sel.AndNot(chosen).Or(n.drifted), sel.And(v.Flags(program.OnCorridor).Or(*v.Flags(program.OnHostPath)))
		n.concerned = m.concerned(m.inReview(sel.AndNot(listed)), choosing, to)
		n.review.Add(n.concerned.Or(listed).Or(choosing).Or(n.bumped))
	}
	n.review = m.inReview(n.review)
	if n.jostled = jostled.And(n.review); n.jostled.Any() {
		v.Flags(program.Jostled).Remove(n.jostled)
	}
	return n
}

// concerned selects the rows whose short path an edit may change. Those that are choosing are taken to go straight.
func (m *Mover) concerned(sel, choosing batch.Mask, to *Destination) (concerned batch.Mask) {
	v, w := m.visit, &m.walker
	x, y := v.XY()
	turning, waypointX, waypointY := v.Flags(program.Detour).AndNot(choosing), v.Floats(program.WaypointX), v.Floats(program.WaypointY)
	concerned = sel.And(resized(v.Batch))
	var list batch.List
	for rest := sel.AndNot(concerned); rest.Any(); {
		passage, rows := v.PeelPassage(&rest)
		w.Terrain = passage.Terrain
		for _, i := range rows.Rows(&list) {
			w.At, w.To, w.State = grid.Point{X: x[i], Y: y[i]}, to.At(i), nav.Straight
			if turning.Has(i) {
				w.State, w.Waypoint = nav.Detour, grid.Point{X: waypointX[i], Y: waypointY[i]}
			}
			concerned.SetIf(i, w.Concerns(&m.world.Edits))
		}
	}
	return concerned
}

// drifted selects the rows whose destination has moved by more than half a tile since their path was
// chosen, and among them those where that is more than a quarter of its distance.
func (m *Mover) drifted(sel batch.Mask, to *Destination) (moved, drifted batch.Mask) {
	if to.Distance == nil || sel.Empty() {
		return none, none
	}
	v := m.visit
	drift := v.NewFloats()
	batch.Distance(sel, drift, v.Floats(program.DestinationX), v.Floats(program.DestinationY), to.X, to.Y)
	moved = batch.Less(sel, half, drift)
	if moved.Empty() {
		return none, none
	}
	slack := v.NewFloats()
	batch.Mul(moved, slack, to.Distance, quarter)
	return moved, batch.Less(moved, slack, drift)
}

// missedEdits selects the rows that level of detail has held back for so long that an edit has come and gone.
func (m *Mover) missedEdits(sel batch.Mask) (missed batch.Mask) {
	v, w := m.visit, m.world
	if late := sel.And(v.Late); late.Any() && w.LastEdit != 0 {
		var list batch.List
		for _, i := range late.Rows(&list) {
			missed.SetIf(i, v.Stride[i] > w.reviewTicks && w.LastEdit+v.Stride[i] > v.Now)
		}
	}
	return missed
}

// canWait selects the bodies in a crowd that need not review their path yet. On a corridor, one that is far
// from its waypoint cannot be swept past it, and takes only every fourth turn.
func (m *Mover) canWait(sel batch.Mask) batch.Mask {
	v := m.visit
	sel = sel.And(*v.Flags(program.OnCorridor))
	sel.Remove(m.inTurn(sel, 4*m.world.reviewTicks))
	if sel.Empty() {
		return none
	}
	far := v.NewFloats()
	batch.Splat(sel, far, nav.NearWaypoint(v.Table.Radius))
	return batch.Less(sel, far, m.distanceTo(sel, v.Floats(program.WaypointX), v.Floats(program.WaypointY)))
}

// inReview selects the rows whose turn it is to review their path.
func (m *Mover) inReview(sel batch.Mask) batch.Mask { return m.inTurn(sel, m.world.reviewTicks) }

// inTurn selects the rows whose turn it is, in a period that is a power of two. One that level of detail
// has held back may have missed its turn.
func (m *Mover) inTurn(sel batch.Mask, period uint32) batch.Mask {
	if sel.Empty() {
		return sel
	}
	v := m.visit
	turn, ids := sel.And(v.Late), v.IDs()
	// Of each bit of the period, a row's number must have it just where the tick does.
	phase := period - 1
	if set := v.Now & phase; set != 0 {
		sel = batch.AllBits(sel, ids, set)
	}
	return turn.Or(sel.AndNot(batch.AnyBits(sel, ids, phase&^v.Now)))
}

// loadWalker reads a row's move from the open columns. It is good until the next call.
func (m *Mover) loadWalker(i uint8, to *Destination) *nav.Walker {
	v, w := m.visit, &m.walker
	m.paths.load(i, &w.Path)
	x, y := v.XY()
	w.Terrain, w.Scratch, w.Now = v.Row(i).Terrain(), &m.scratch, v.Now
	w.At, w.To, w.Tolerance, w.Radius = grid.Point{X: x[i], Y: y[i]}, to.At(i), to.Tolerance[i], v.Table.Radius
	w.Hosted, w.AsksHost, w.Rerouted = v.W.Host.Path != nil && m.hosted(batch.One(i)).Any(), false, false
	w.Bypassing = w.State.HasHostPath() && v.Row(i).Flag(program.Bypassing)
	if w.Pass, w.Afoot = (nav.Pass{}), false; takesLinks(v.Table) && v.Words(program.Leg)[i] == 0 {
		w.Pass, w.Afoot = m.pass(i), v.Flags(program.Afoot).Has(i)
	}
	return w
}

// storeWalker writes a walker's path, and has the host asked for one if it needs that.
func (m *Mover) storeWalker(i uint8, w *nav.Walker) {
	m.paths.store(i, &w.Path)
	if w.Pass.Kinds != 0 {
		m.visit.Flags(program.Afoot).Put(i, w.Afoot)
	}
	if v := m.visit; w.AsksHost {
		v.Out.Commands.Add(v.ID(i), state.Command{Op: state.FindPath, Target: v.ID(i), Value: components.PlaceValue(w.To)})
	}
}
