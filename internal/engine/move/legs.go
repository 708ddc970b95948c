package move

import (
	"cmp"

	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/state"
	"github.com/throng/throng/internal/space/nav"
	"github.com/throng/throng/internal/space/tiles"
)

// A move whose path takes a link is on a leg: the column Leg names the end of that link, which stands in for its
// destination. Paths, progress and the crowd then see a plain move to that place. The queue sets the leg, and the
// crossing ends it.

// takesLinks reports whether the agents of a table have the columns for legs.
func takesLinks(t *state.Table) bool { return t.HasWords(program.Leg) }

// needsNoLinks reports whether the actors of a table get everywhere in a straight line.
func needsNoLinks(t *state.Table) bool { return t.Terrain.Flies() && t.W.Floors == nil }

func provideLegs(t *state.Table) {
	if !takesLinks(t) && (len(t.W.Program.Config.Links) == 0 || needsNoLinks(t)) {
		return
	}
	t.AddFloats(program.LegSpeed)
	for _, id := range [...]program.WordID{program.Leg, program.LegEnd, program.LegTick} {
		t.AddWords(id)
	}
	for _, id := range [...]program.FlagID{program.Afoot, program.AtLink, program.Crossing, program.CrossingDone} {
		t.AddFlags(id)
	}
}

// onLeg selects the rows that are on a leg.
func (m *Mover) onLeg(sel batch.Mask) batch.Mask {
	if !takesLinks(m.visit.Table) {
		return none
	}
	return m.visit.NonZero(sel, program.Leg)
}

// Travel is the ground as a row meets it when it is on no move. It weighs links at its archetype's speed.
func (m *Mover) Travel(i uint8) nav.Travel {
	r := m.visit.Row(i)
	return nav.Travel{Terrain: r.Terrain(), Scratch: &m.scratch, Pass: m.world.PassOf(r, cmp.Or(r.Table.Speed, 1))}
}

// travel is Travel at the speed of the row's move.
func (m *Mover) travel(i uint8) nav.Travel {
	r := m.visit.Row(i)
	return nav.Travel{Terrain: r.Terrain(), Scratch: &m.scratch, Pass: m.pass(i)}
}

func (m *Mover) pass(i uint8) nav.Pass {
	if v := m.visit; takesLinks(v.Table) {
		return m.world.PassOf(v.Row(i), fmath.Mul(v.Floats(program.LegSpeed)[i], v.W.Program.Rate))
	}
	return nav.Pass{}
}

// noteSpeed keeps the speed at which rows weigh links.
func (m *Mover) noteSpeed(g *Gait, sel batch.Mask) {
	batch.CopyFloats(sel, m.visit.Floats(program.LegSpeed), cmp.Or(g.PerTick, g.Reach))
}

// forgetLegs has rows choose their links afresh.
func (m *Mover) forgetLegs(sel batch.Mask) {
	batch.FillWords(sel, m.visit.Words(program.Leg), 0)
	m.visit.Flags(program.Afoot).Remove(sel)
	m.visit.Flags(program.CrossingDone).Remove(sel)
	m.atLink.Remove(sel)
}

// leaveLegs is forgetLegs in the middle of a move.
func (m *Mover) leaveLegs(g *Gait, sel batch.Mask) {
	if sel.Empty() {
		return
	}
	m.forgetLegs(sel)
	m.forgetPaths(sel)
	if m.visit.Table.HasBodies() {
		m.clearFlags(sel, contactFlags[:])
	}
	m.restartProgress(g, sel)
}

// takeLegs gives the destination of rows with the end of a link in place of that of each one that is on a leg. It
// selects those, and among them the ones that have got there and stand.
func (m *Mover) takeLegs(g *Gait, sel batch.Mask, to *Destination) (next Destination, legs, standing batch.Mask) {
	v := m.visit
	m.noteSpeed(g, sel)
	if legs = m.onLeg(sel); legs.Empty() {
		return *to, none, none
	}
	next = *to
	next.X, next.Y, next.Tolerance = m.copyOf(sel, to.X), m.copyOf(sel, to.Y), m.copyOf(sel, to.Tolerance)
	links, ends, crossing := &m.world.Ground.Links, v.Words(program.Leg), *v.Flags(program.Crossing)
	stale, review, carried := m.mayHaveBetterLegs(legs), m.inReview(legs), v.NonZero(legs, program.Carrier)
	var lost, queueing batch.Mask
	var list batch.List
	for _, i := range legs.Rows(&list) {
		t, end := m.travel(i), nav.End(ends[i])
		link := links.Of(end)
		if link == nil || link.Kind() < 0 {
			lost.Set(i)
			continue
		}
		entry, enters := t.Landing(link.At(end))
		exit, leaves := t.Landing(link.At(end.Other()))
		if !leaves || !crossing.Has(i) && !(enters && links.Admits(t.Pass, link, end)) {
			lost.Set(i)
			continue
		}
		there := !carried.Has(i) && (crossing.Has(i) || m.atEntry(i, entry))
		// There may be no way back, so the rest of the path must still be there.
		if there && !crossing.Has(i) && !t.Reaches(exit, to.At(i), to.Tolerance[i]) {
			lost.Set(i)
			continue
		}
		next.X[i], next.Y[i], next.Tolerance[i] = entry.X, entry.Y, m.nearEntry(i)
		standing.SetIf(i, there)
		queueing.SetIf(i, there || m.world.crossings.isFull(link))
		if review.Has(i) && !crossing.Has(i) {
			m.reviewLeg(i, t, link, to, stale.Has(i))
		}
	}
	m.leaveLegs(g, lost)
	legs.Remove(lost)
	m.noteDestination(legs, &next)
	m.restartProgress(g, queueing)
	if v.Table.HasBodies() {
		batch.FillWords(legs, v.Words(program.TargetActor), 0)
		v.Flags(program.Joined).Remove(legs)
		v.Flags(program.Bypassing).Remove(standing)
	}
	if v.Table.HasInertia() {
		batch.FillWords(standing, v.Words(program.Driven), 0)
	}
	m.atLink.Add(standing)
	m.walked.Add(standing)
	return next, legs, standing
}

// nearEntry is how near a row must come to the end of a link. The game's own steps may never land on a place.
func (m *Mover) nearEntry(i uint8) float32 {
	if m.visit.W.Host.Moves {
		return max(m.visit.Row(i).Radius(), 0.25)
	}
	return max(m.visit.Row(i).Radius(), 1.0/32)
}

// atEntry reports whether a row may go onto its link from where it is, and notes since when. A body need only get to
// one that stands there, and keeps its turn if others then push it a little.
func (m *Mover) atEntry(i uint8, entry grid.Point) bool {
	r := m.visit.Row(i)
	since, distance := &m.visit.Words(program.LegTick)[i], tiles.Distance(r.Position(), entry)
	beside := (*since != 0 || r.Flag(program.Joined)) && distance <= fmath.Mul(r.Radius(), 3)+0.5
	if distance > m.nearEntry(i) && !beside || !r.Terrain().Flies() && r.Terrain().Parted(r.Position(), entry) {
		return false
	}
	*since = cmp.Or(*since, m.visit.Now+1)
	return true
}

// mayHaveBetterLegs selects the rows whose turn it is to ask for their leg again, because the ground has changed.
// A map may change all the time, so for that each has a turn only about every two seconds.
func (m *Mover) mayHaveBetterLegs(legs batch.Mask) batch.Mask {
	w := m.world
	period := 8 * w.reviewTicks
	switch {
	case w.linkHasOpened():
		return legs
	case w.LastEdit != 0 && w.state.Now < w.LastEdit+period:
		return m.inTurn(legs, period)
	}
	return none
}

// linkHasOpened reports whether some walker has yet to have its turn to review its path since then.
func (w *World) linkHasOpened() bool {
	return w.LinkOpened != 0 && w.state.Now < w.LinkOpened+w.reviewTicks
}

// reviewLeg asks for a row's leg again if it is stale, or the destination has moved far from the end that it was chosen
// for. The row walks on meanwhile.
func (m *Mover) reviewLeg(i uint8, t nav.Travel, link *nav.Link, to *Destination, stale bool) {
	v, r := m.visit, m.visit.Row(i)
	end, was := nav.End(r.Word(program.Leg)), t.PlaceOf(tiles.Tile(r.Word(program.LegEnd)))
	left := tiles.Distance(r.Position(), link.At(end)) + min(tiles.Distance(link.At(end.Other()), was), tiles.ChunkSide)
	if !stale && tiles.Distance(was, to.At(i)) <= to.Tolerance[i]+1+fmath.Mul(left, 0.25) {
		return
	}
	tile, found := t.EndFor(r.Position(), to.At(i), to.Tolerance[i])
	if !found {
		// The next tick finds the link gone, and the move chooses again or fails.
		if t.Fits(r.Position()) {
			v.Words(program.Leg)[i] = uint32(noLink)
		}
		return
	}
	var path nav.Path
	m.paths.open(v.Batch, v.Out)
	if m.paths.load(i, &path); path.Wants == nav.NoCorridor && path.State.Chosen() {
		path.Wants, path.End, path.Asked = nav.ShortCorridor, tile, v.Now
		m.paths.store(i, &path)
	}
}

// noLink is the end of no link, since the id of each is odd.
const noLink nav.End = 4

// routes reports whether the row's request is for the whole of its move, and so may take links.
func (m *Mover) routes(i uint8, end tiles.Tile) bool {
	r := m.visit.Row(i)
	leg := nav.End(r.Word(program.Leg))
	if leg == 0 {
		return takesLinks(r.Table) && !r.Flag(program.Afoot)
	}
	link := m.world.Ground.Links.Of(leg)
	if link == nil {
		return false
	}
	entry, _ := r.Terrain().Landing(link.At(leg))
	return r.Terrain().TileOf(entry) != end
}

// receiveLeg takes the part of an answer that is about links, and reports whether the path is to take the rest.
func (w *World) receiveLeg(r state.Row, request *nav.Request, answer *nav.Answer) bool {
	if answer.Long || !r.Flag(program.Asking) || tiles.Tile(r.Word(program.RequestEnd)) != request.End {
		return true
	}
	was := nav.End(r.Word(program.Leg))
	r.SetWord(program.LegEnd, uint32(request.End))
	r.SetFlag(program.Afoot, answer.Link == 0 && answer.Corridor != nil)
	if r.Flag(program.Crossing) || answer.Link == was && (was != 0 || r.Flag(program.Planned) && !r.Flag(program.Waiting) && !r.Flag(program.Detour)) {
		// It is on its way there already.
		w.editPath(r, false, func(p *nav.Path) { p.Wants = nav.NoCorridor })
		return false
	}
	if answer.Link != was {
		r.SetWord(program.Leg, uint32(answer.Link))
		r.SetWord(program.LegTick, 0)
	}
	// One that has lost its leg has yet to note its destination. Fliers and the host's walkers follow no corridor.
	if answer.Link == 0 && was != 0 || r.Table.Terrain.Flies() || w.state.Host.Path != nil && !r.Flag(program.BuiltIn) {
		answer.Corridor = nil
	}
	return true
}

// fleeByLinks walks the rows that flee by a link to its far end, and selects those that go on fleeing.
func (m *Mover) fleeByLinks(g *Gait, legs batch.Mask) (going batch.Mask) {
	v := m.visit
	to := Destination{X: v.NewFloats(), Y: v.NewFloats(), Tolerance: g.Tolerance}
	var list batch.List
	for _, i := range legs.Rows(&list) {
		beyond := v.Row(i).Terrain().PlaceOf(tiles.Tile(v.Words(program.LegEnd)[i]))
		to.X[i], to.Y[i] = beyond.X, beyond.Y
	}
	// One that has lost its path goes back to its flight.
	failed, _ := m.Walk(g, legs, &to)
	return legs.AndNot(failed.And(m.stuck.Or(m.failedLinkTask(legs))))
}

// bolt has a row that flees take a link.
func (m *Mover) bolt(i uint8, end nav.End) {
	v, t := m.visit, m.visit.Row(i).Terrain()
	beyond, _ := t.Landing(m.world.Ground.Links.Of(end).At(end.Other()))
	v.Words(program.Leg)[i], v.Words(program.LegEnd)[i], v.Words(program.LegTick)[i] = uint32(end), uint32(t.TileOf(beyond)), 0
}

// linksMayServe selects, of rows that could go straight to their destination, those that a link may take there sooner.
func (m *Mover) linksMayServe(sel batch.Mask, to *Destination) (may batch.Mask) {
	var list batch.List
	for _, i := range sel.AndNot(m.onLeg(sel)).Rows(&list) {
		at := m.visit.Row(i).Position()
		may.SetIf(i, m.travel(i).MayGain(at, to.At(i), tiles.Distance(at, to.At(i))))
	}
	return may
}

// LegOf is the link that an agent's move heads for or is on, the end at which it goes on, and about where the move ends.
func (w *World) LegOf(r state.Row) (link *nav.Link, from nav.End, beyond grid.Point) {
	from = nav.End(r.Word(program.Leg))
	if link = w.Ground.Links.Of(from); link == nil || link.Kind() < 0 {
		return nil, 0, beyond
	}
	return link, from, r.Terrain().PlaceOf(tiles.Tile(r.Word(program.LegEnd)))
}

// SoundLeg reports whether the leg of an agent, such as one from a snapshot, is one that ticks could have brought about.
// Its link may be gone.
func SoundLeg(r state.Row) bool {
	end := tiles.Tile(r.Word(program.LegEnd))
	x, y := end.XY()
	return (r.Word(program.Leg) == 0 || tiles.TileAt(x, y) == end && r.Table.W.Grid.Has(x, y)) &&
		(r.Flag(program.AtLink) || !r.Flag(program.Crossing))
}
