package systems

import (
	"slices"

	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/state"
	"github.com/throng/throng/internal/space/spatial"
)

// An agent gets at most maxDirect of the stimuli sent to it on one tick, the first; and at most
// maxHeard of those sent with a radius, the nearest.
const (
	maxDirect = 64
	maxHeard  = 8
)

// inbox is the stimuli for one batch: for each row in any, places in the stimuli, in order.
type inbox struct {
	any    batch.Mask
	places []uint32
	spans  [batch.Size]struct{ first, end int32 }
}

// hits is scratch for spatial searches.
type hits struct {
	found []spatial.Hit
	keys  []uint64
}

func (w *worker) fetchStimuli(batchNumber int, sel batch.Mask) {
	p, in := &w.tick.delivery, &w.inbox
	in.any, in.places = batch.Mask{}, in.places[:0]
	if p.stimuli.Len() == 0 || len(w.brain.Events) == 0 && !w.brain.HearsAll {
		return
	}
	direct, inRange, teams := p.directTo(batchNumber), w.inRange(sel), w.ReadWords(program.Team)
	rows := inRange
	for _, key := range direct {
		rows.Set(uint8(key >> 32))
	}
	var list batch.List
	for _, i := range rows.Rows(&list) {
		first := len(in.places)
		for ; len(direct) > 0 && uint8(direct[0]>>32) == i; direct = direct[1:] {
			place := uint32(direct[0])
			if summary := &p.summaries[place]; !sel.Has(i) || !w.W.Stances.Related(summary.relation, summary.team, teams[i]) {
				continue
			}
			if len(in.places)-first < maxDirect {
				in.places = append(in.places, place)
			} else {
				w.Out.Dropped++
			}
		}
		if inRange.Has(i) {
			w.listen(i, teams[i])
			inOrder(in.places[first:])
		}
		if len(in.places) > first {
			in.spans[i].first, in.spans[i].end = int32(first), int32(len(in.places))
			in.any.Set(i)
		}
	}
}

// fewBroadcasts is how many stimuli with a radius are cheaper to measure against a whole batch than to
// search for row by row.
const fewBroadcasts = 32

// inRange selects the rows that might hear a stimulus sent with a radius.
func (w *worker) inRange(sel batch.Mask) (near batch.Mask) {
	p := &w.tick.delivery
	switch count := p.broadcasts[0].count + p.broadcasts[1].count; {
	case count == 0 || w.Table.Kind == state.Bodiless:
		return near
	case count > fewBroadcasts:
		return sel
	}
	mark := w.Mark()
	x, y := w.XY()
	a, b, distance := w.NewFloats(), w.NewFloats(), w.NewFloats()
	for n := range p.broadcasts {
		tier := &p.broadcasts[n]
		for k := range tier.count {
			batch.Splat(sel, a, tier.blocks[0].x[k])
			batch.Splat(sel, b, tier.blocks[0].y[k])
			batch.Distance(sel, distance, x, y, a, b)
			batch.Splat(sel, a, tier.loudest)
			near.Add(batch.LessEq(sel, distance, a))
		}
	}
	w.Release(mark)
	return near
}

// listen adds the nearest stimuli that reach a row to its places.
func (w *worker) listen(i uint8, team uint32) {
	p, h, at := &w.tick.delivery, &w.hits, w.Row(i).Position()
	h.keys = h.keys[:0]
	for n := range p.broadcasts {
		tier := &p.broadcasts[n]
		if tier.count == 0 || tier.alike && !w.brain.Listens(tier.event) {
			continue
		}
		h.found = tier.Collect(h.found[:0], at.X, at.Y, tier.loudest, tier.reach2, w.IDs()[i])
		keys := h.keys
		for _, hit := range h.found {
			if tier.alike || w.reaches(&p.summaries[hit.ID-1], hit.D2, team) {
				keys = append(keys, hit.Key())
			}
		}
		h.keys = keys
	}
	if len(h.keys) > maxHeard {
		w.Out.Dropped += uint64(len(h.keys) - maxHeard)
		h.keys = least(h.keys)
	}
	for _, key := range h.keys {
		w.inbox.places = append(w.inbox.places, uint32(key)-1)
	}
}

func (w *worker) reaches(c *summary, distance2 float32, team uint32) bool {
	return distance2 <= c.reach2 && w.W.Stances.Related(c.relation, c.team, team) && w.brain.Listens(c.event)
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
