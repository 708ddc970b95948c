package move

import (
	"cmp"
	"slices"

	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/state"
	"github.com/throng/throng/internal/space/crowd"
	"github.com/throng/throng/internal/space/nav"
	"github.com/throng/throng/internal/space/search"
	"github.com/throng/throng/internal/space/tiles"
)

// A body that solids hold up is Bypassing until the line to its destination is clear, or it is found to have no path.
// Meanwhile it gets a path round them whenever it has none. That happens at the end of Commit, where the crowd knows
// who stands where. One that has no path goes on as it was, until its checks of progress end the move.

const (
	// tickNodes is about what the searches of one tick may reach. One that needs more is made on every longEvery-th
	// tick, and may then reach longNodes.
	tickNodes, longNodes, longEvery = 1 << 13, 1 << 17, 16
	// lineNodes is what a walker is charged for the test of its line.
	lineNodes = 32
	// Walkers share a search if they start and end within sharedRange of each other, in a straight line.
	sharedRange = 12
)

// bypasses is the scratch of passSolids.
type bypasses struct {
	nav.Bypass
	blockade crowd.Blockade
	askers   []asker
	shared   []grid.Point
	discs    []search.Disc
}

// asker is a walker that wants a path round solids.
type asker struct {
	row      state.Row
	part     int
	answered bool
}

// passSolids takes walkers on along their paths round solids, and finds those that are wanted.
func (w *World) passSolids() {
	c, by := &w.bodies, &w.bypasses
	by.askers, by.Work = by.askers[:0], 0
	var list batch.List
	for part, b := range c.batches {
		for _, i := range b.ReadFlags(program.Blocked).Or(b.ReadFlags(program.Bypassing)).And(b.Live()).Rows(&list) {
			if a := (asker{row: b.Row(i), part: part}); w.wantsBypass(a) {
				by.askers = append(by.askers, a)
			}
		}
	}
	if len(by.askers) == 0 {
		return
	}
	// The first turn goes round, so that nobody waits for ever behind long searches.
	slices.SortFunc(by.askers, func(a, b asker) int { return cmp.Compare(a.row.ID(), b.row.ID()) })
	first := int(fmath.Mix(uint64(w.state.Now)) % uint64(len(by.askers)))
	for n := range by.askers {
		if a := &by.askers[(first+n)%len(by.askers)]; !a.answered && by.Work < tickNodes {
			w.findBypass(a)
		}
	}
	for _, a := range by.askers {
		if !a.answered {
			// One that waits for its search is not stuck.
			a.row.SetFlag(program.Queued, true)
		}
	}
}

// wantsBypass sees to a row that is Blocked or Bypassing, and reports whether it needs a search.
func (w *World) wantsBypass(a asker) bool {
	r, blocked := a.row, a.row.Flag(program.Blocked)
	r.SetFlag(program.Blocked, false)
	hosted := w.state.Host.Path != nil && !r.Table.Terrain.Flies() && !r.Flag(program.BuiltIn)
	// One that flees has no destination to search for until its next tick, which finds it Bypassing.
	hasDestination := r.Float(program.DestinationX) != nowhere
	_, i := r.Batch()
	switch {
	case !blocked && !r.Flag(program.Planned):
		return false
	case hosted:
		r.SetFlag(program.Bypassing, false)
		return false
	case !w.bodies.Blocks() || !w.bodies.Parts[a.part].Bodies.Has(i):
		stopBypassing(r)
		return false
	case !r.Flag(program.Bypassing):
		// It has failed a check of its progress, for whatever reason. It may be in a queue behind a solid.
		const near = 12
		by := w.bypassOf(a)
		by.blockade.Anchored = false
		by.discs = by.blockade.AppendSolids(by.discs[:0], r.Position(), near)
		r.SetFlag(program.Bypassing, len(by.discs) > 0)
		return len(by.discs) > 0 && hasDestination
	case !hasDestination:
		return false
	}
	return blocked || !r.Flag(program.OnHostPath) || w.bodies.Parts[a.part].Walking.Has(i) && !w.followBypass(a)
}

func stopBypassing(r state.Row) {
	if r.Flag(program.Bypassing) && r.Flag(program.OnHostPath) {
		ForgetPath(r)
	}
	r.SetFlag(program.Bypassing, false)
}

// bypassOf sets the scratch up for a walker.
func (w *World) bypassOf(a asker) *bypasses {
	by := &w.bypasses
	_, i := a.row.Batch()
	by.blockade.Set(&w.bodies.Crowd, a.part, i)
	by.Terrain, by.Solids = a.row.Terrain(), &by.blockade
	return by
}

// followBypass heads for the next waypoint once the line to it is clear. The solids may also have left. It
// reports false if the walker has lost its line to the waypoint.
func (w *World) followBypass(a asker) (ok bool) {
	const reached = 1.0 / 16
	r, at := a.row, a.row.Position()
	left := tiles.Distance(at, r.Point(program.WaypointX))
	near := left <= fmath.Mul(r.Radius(), 2)+reached
	review := (uint32(r.ID())^w.state.Now)&(w.reviewTicks-1) == 0 || r.Word(program.Skipped) > 0
	if !near && !review {
		return true
	}
	by := w.bypassOf(a)
	if review && by.Clear(at, r.Point(program.DestinationX)) {
		stopBypassing(r)
		return true
	}
	w.editPath(r, false, func(p *nav.Path) {
		// A path leads through an anchored body only if there is no other.
		by.blockade.Anchored = !near
		if left <= reached || near && by.Passes(at, p.NextWaypoint()) || review && by.Clear(at, p.NextWaypoint()) {
			p.PassWaypoint()
		}
	})
	by.blockade.Anchored = false
	return !review || by.Passes(at, r.Point(program.WaypointX))
}

// findBypass searches for a walker, and lets those beside it share the result.
func (w *World) findBypass(a *asker) {
	r, by := a.row, w.bypassOf(*a)
	from, to, tolerance := r.Position(), r.Point(program.DestinationX), r.Float(program.Tolerance)
	if by.Work += lineNodes; by.Clear(from, to) {
		w.answerBypass(a, nil)
		return
	}
	nodes := tickNodes
	if w.state.Now%longEvery == 0 {
		nodes = longNodes
	}
	path, status := by.Find(from, to, tolerance, nodes)
	none := func() bool { return status == search.Exhausted || status == search.Running && nodes == longNodes }
	if none() && by.blockade.MetAnchored {
		by.blockade.Anchored = false
		path, status = by.Find(from, to, tolerance, nodes)
	}
	if status != search.Found && !none() {
		return
	}
	w.answerBypass(a, path)
	for n := range by.askers {
		other := &by.askers[n]
		if other.answered || other.row.Terrain() != by.Terrain || other.row.Radius() != r.Radius() {
			continue
		}
		at, end := other.row.Position(), other.row.Point(program.DestinationX)
		sameEnd := end == to && other.row.Float(program.Tolerance) == tolerance
		switch {
		case tiles.Distance(at, from) > sharedRange || !by.Passes(at, from):
		case path == nil && sameEnd:
			w.answerBypass(other, nil)
		case path != nil && (sameEnd || tiles.Distance(to, end) <= sharedRange && by.Passes(to, end)):
			by.shared = by.shared[:0]
			if !by.Passes(at, path[0]) {
				by.shared = append(by.shared, from)
			}
			by.shared = append(append(by.shared, path...), end)
			w.answerBypass(other, by.shared)
		}
	}
}

// answerBypass sets a walker on a path, or with none leaves it to go as if there were no solids.
func (w *World) answerBypass(a *asker, path []grid.Point) {
	r := a.row
	a.answered = true
	if path == nil {
		stopBypassing(r)
		return
	}
	w.editPath(r, true, func(p *nav.Path) { p.TakeBypass(path) })
	// Its failed checks still count, so a path that it cannot in fact get along ends the move.
	r.SetFlag(program.Stalled, false)
	r.SetPoint(program.ProgressX, r.Position())
}
