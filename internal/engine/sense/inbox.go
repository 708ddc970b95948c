package sense

import (
	"slices"

	"github.com/throng/throng/ecs"
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/state"
)

// Of each event, an agent gets at most maxDirect of the stimuli sent to it on one tick, the first; and at most
// maxHeard of those sent with a radius, the nearest. It gets all of an event that it combines.
const (
	maxDirect = 64
	maxHeard  = 8
)

// Inbox is the stimuli for one batch.
type Inbox struct {
	// Any selects the rows that have some.
	Any    batch.Mask
	places []uint32
	spans  [batch.Size]span
	// audible are the broadcasts that the batch has a use for. counts is scratch, indexed by event.
	audible []*broadcasts
	counts  []uint8
}

// Of is the places among the tick's [Stimuli] of those for a row in Any, in the order of sending.
func (in *Inbox) Of(i uint8) []uint32 { return in.places[in.spans[i].first:in.spans[i].end] }

// Fetch fills the inbox with the stimuli for some rows.
func (s *Sensor) Fetch(sel batch.Mask) {
	v, p, in := s.visit, &s.world.Stimuli, &s.Inbox
	in.Any, in.places = batch.Mask{}, in.places[:0]
	if p.all.Len() == 0 {
		return
	}
	audience := &p.audiences[v.Table.Index()]
	if len(audience.Events) == 0 && !audience.All {
		return
	}
	in.audible = in.audible[:0]
	for _, kind := range p.sent {
		if audience.Hears(kind.event) {
			in.audible = append(in.audible, kind)
		}
	}
	direct, inRange, teams := p.directTo(audience.firstBatch+v.Block), s.inRange(sel), v.ReadWords(program.Team)
	rows := inRange
	for _, key := range direct {
		rows.Set(uint8(key >> 32))
	}
	var list batch.List
	for _, i := range rows.Rows(&list) {
		first := len(in.places)
		for ; len(direct) > 0 && uint8(direct[0]>>32) == i; direct = direct[1:] {
			place := uint32(direct[0])
			if summary := &p.summaries[place]; sel.Has(i) && v.W.Stances.Related(summary.relation, summary.team, teams[i]) {
				in.places = append(in.places, place)
			}
		}
		if len(in.places)-first > maxDirect {
			s.limitDirect(first, &audience.Hearing)
		}
		if inRange.Has(i) {
			for _, kind := range in.audible {
				s.listen(i, teams[i], kind, &audience.Hearing)
			}
			inOrder(in.places[first:])
		}
		if len(in.places) > first {
			in.spans[i].first, in.spans[i].end = int32(first), int32(len(in.places))
			in.Any.Set(i)
		}
	}
}

// limitDirect drops, from the places from first on, those that are past the limit of their event.
func (s *Sensor) limitDirect(first int, hearing *Hearing) {
	in, events := &s.Inbox, len(s.visit.W.Program.Labels.List)
	in.counts = slices.Grow(in.counts[:0], events)[:events]
	clear(in.counts)
	kept := in.places[:first]
	for _, place := range in.places[first:] {
		switch event := s.world.Stimuli.summaries[place].Event; {
		case in.counts[event] < maxDirect:
			in.counts[event]++
		case !slices.Contains(hearing.Combined, event):
			s.visit.Out.Dropped++
			continue
		}
		kept = append(kept, place)
	}
	in.places = kept
}

// fewBroadcasts is how many stimuli with a radius are cheaper to measure against a whole batch than to
// search for row by row.
const fewBroadcasts = 32

// inRange selects the rows that might hear a stimulus sent with a radius.
func (s *Sensor) inRange(sel batch.Mask) (near batch.Mask) {
	v, count := s.visit, 0
	for _, kind := range s.Inbox.audible {
		count += kind.count()
	}
	switch {
	case count == 0 || v.Table.Kind == state.Bodiless:
		return near
	case count > fewBroadcasts || v.Table.IsBuilding():
		return sel
	}
	mark := v.Mark()
	x, y := v.XY()
	a, b, distance := v.NewFloats(), v.NewFloats(), v.NewFloats()
	for _, kind := range s.Inbox.audible {
		for n := range kind.tiers {
			tier := &kind.tiers[n]
			for k := range tier.count {
				batch.Splat(sel, a, tier.blocks[0].x[k])
				batch.Splat(sel, b, tier.blocks[0].y[k])
				batch.Distance(sel, distance, x, y, a, b)
				batch.Splat(sel, a, fmath.Outreach(tier.loudest, v.W.Widest))
				near.Add(batch.LessEq(sel, distance, a))
			}
		}
	}
	v.Release(mark)
	return near
}

// listen adds the nearest stimuli of one event that reach a row to its places.
func (s *Sensor) listen(i uint8, team uint32, kind *broadcasts, hearing *Hearing) {
	v, p := s.visit, &s.world.Stimuli
	row := v.Row(i)
	at, sized := row.Position(), row.Table.IsBuilding() || v.W.Widest > 0 && row.Radius() > 0
	s.keys = s.keys[:0]
	for n := range kind.tiers {
		tier := &kind.tiers[n]
		if tier.count == 0 {
			continue
		}
		if sized {
			s.listenByEdge(row, team, tier)
			continue
		}
		s.hits = tier.Collect(s.hits[:0], at.X, at.Y, tier.loudest, tier.reach2, v.IDs()[i])
		if v.W.Floors != nil {
			s.hits = onFloorOf(v.W, at, s.hits)
		}
		keys := s.keys
		for _, hit := range s.hits {
			if tier.alike || s.reaches(&p.summaries[hit.ID-1], hit.D2, team) {
				keys = append(keys, hit.Key())
			}
		}
		s.keys = keys
	}
	if len(s.keys) > maxHeard && !slices.Contains(hearing.Combined, kind.event) {
		v.Out.Dropped += uint64(len(s.keys) - maxHeard)
		s.keys = least(s.keys)
	}
	for _, key := range s.keys {
		s.Inbox.places = append(s.Inbox.places, uint32(key)-1)
	}
}

// listenByEdge adds the keys of the stimuli of a tier that reach the edge of a body or a building.
func (s *Sensor) listenByEdge(r state.Row, team uint32, t *tier) {
	p, at, core, own := &s.world.Stimuli, r.Position(), ExtentOf(r), r.Radius()
	wide := fmath.Outreach(t.loudest, own+core.Diagonal())
	s.hits = t.Collect(s.hits[:0], at.X, at.Y, wide, fmath.Reach2(wide), uint32(r.ID()))
	if w := r.Table.W; w.Floors != nil {
		s.hits = onFloorOf(w, at, s.hits)
	}
	for _, hit := range s.hits {
		if !t.alike || !core.IsPoint() {
			_, m := p.At(hit.ID - 1)
			if core.Distance(PointExtent(grid.Point{X: hit.X, Y: hit.Y}))-own > m.Radius || !r.Table.W.Stances.Related(m.Relation, m.Team, team) {
				continue
			}
		}
		s.keys = append(s.keys, hit.Key())
	}
}

// RadiusFrom is that of a stimulus which carries some way past the edge of an actor, who may be null. A building
// counts as the circle through its corners, so that a stimulus needs no shape.
func RadiusFrom(w *state.World, actor ecs.Entity, beyond float32) float32 {
	if beyond > 0 && (w.Widest > 0 || w.HasBuildings) {
		if r, exists := w.Find(actor); exists {
			return fmath.Add(beyond, r.Radius()+fmath.Mul(ExtentOf(r).Diagonal(), 0.5))
		}
	}
	return beyond
}

func (s *Sensor) reaches(c *Summary, distance2 float32, team uint32) bool {
	return distance2 <= c.reach2 && s.visit.W.Stances.Related(c.relation, c.team, team)
}

// least cuts keys down to the maxHeard least. Each passes down a sorted run that is kept in
// registers, with no branch on its value.
func least(keys []uint64) []uint64 {
	a := ^uint64(0)
	b, c, d, e, f, g, h := a, a, a, a, a, a, a
	for _, key := range keys {
		a, key = min(a, key), max(a, key)
		b, key = min(b, key), max(b, key)
		c, key = min(c, key), max(c, key)
		d, key = min(d, key), max(d, key)
		e, key = min(e, key), max(e, key)
		f, key = min(f, key), max(f, key)
		g, key = min(g, key), max(g, key)
		h = min(h, key)
	}
	*(*[maxHeard]uint64)(keys) = [...]uint64{a, b, c, d, e, f, g, h}
	return keys[:maxHeard]
}

// inOrder sorts a row's few places by counting, for each, those that come before it. That has no
// branch to mispredict, as a sort by insertion has for every place.
func inOrder(places []uint32) {
	if len(places) > maxHeard {
		slices.Sort(places)
		return
	}
	var sorted [maxHeard]uint32
	for _, place := range places {
		var before uint64
		for _, other := range places {
			before += (uint64(other) - uint64(place)) >> 63
		}
		sorted[before%maxHeard] = place
	}
	copy(places, sorted[:])
}
