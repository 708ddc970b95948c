package systems

import (
	"slices"

	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/state"
	"github.com/throng/throng/internal/space/spatial"
)

// An agent gets at most maxDirect of the events sent to it on one tick, the first; and at most
// maxHeard of those sent with a radius, the nearest.
const (
	maxDirect = 64
	maxHeard  = 8
)

// inbox is the events for one batch: for each row in any, places in the mail, in order.
type inbox struct {
	any     batch.Mask
	letters []uint32
	spans   [batch.Size]struct{ first, end int32 }
}

// hits is scratch for spatial searches.
type hits struct {
	found []spatial.Hit
	keys  []uint64
}

func (w *worker) fetchMail(batchNumber int, sel batch.Mask) {
	p, in := &w.tick.post, &w.inbox
	in.any, in.letters = batch.Mask{}, in.letters[:0]
	if p.mail.Len() == 0 || len(w.brain.Events) == 0 && !w.brain.HearsAll {
		return
	}
	direct, inEarshot, teams := p.directTo(batchNumber), w.inEarshot(sel), w.ReadWords(program.Team)
	rows := inEarshot
	for _, key := range direct {
		rows.Set(uint8(key >> 32))
	}
	var list batch.List
	for _, i := range rows.Rows(&list) {
		first := len(in.letters)
		for ; len(direct) > 0 && uint8(direct[0]>>32) == i; direct = direct[1:] {
			place := uint32(direct[0])
			if call := &p.calls[place]; !sel.Has(i) || !state.Related(call.relation, call.team, teams[i]) {
				continue
			}
			if len(in.letters)-first < maxDirect {
				in.letters = append(in.letters, place)
			} else {
				w.Out.Dropped++
			}
		}
		if inEarshot.Has(i) {
			w.listen(i, teams[i])
			inOrder(in.letters[first:])
		}
		if len(in.letters) > first {
			in.spans[i].first, in.spans[i].end = int32(first), int32(len(in.letters))
			in.any.Set(i)
		}
	}
}

// fewShouts is how many events with a radius are cheaper to measure against a whole batch than to
// search for row by row.
const fewShouts = 32

// inEarshot selects the rows that might hear an event sent with a radius.
func (w *worker) inEarshot(sel batch.Mask) (near batch.Mask) {
	p := &w.tick.post
	switch count := p.shouts[0].count + p.shouts[1].count; {
	case count == 0 || w.Table.Kind == state.Bodiless:
		return near
	case count > fewShouts:
		return sel
	}
	mark := w.Mark()
	x, y := w.XY()
	a, b, distance := w.NewFloats(), w.NewFloats(), w.NewFloats()
	for n := range p.shouts {
		tier := &p.shouts[n]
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

// listen adds the nearest events that reach a row to its letters.
func (w *worker) listen(i uint8, team uint32) {
	p, h, at := &w.tick.post, &w.hits, w.Row(i).Position()
	h.keys = h.keys[:0]
	for n := range p.shouts {
		tier := &p.shouts[n]
		if tier.count == 0 || tier.alike && !w.brain.Listens(tier.event) {
			continue
		}
		h.found = tier.Collect(h.found[:0], at.X, at.Y, tier.loudest, tier.reach2, w.IDs()[i])
		keys := h.keys
		for _, hit := range h.found {
			if tier.alike || w.reaches(&p.calls[hit.ID-1], hit.D2, team) {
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
		w.inbox.letters = append(w.inbox.letters, uint32(key)-1)
	}
}

func (w *worker) reaches(c *call, distance2 float32, team uint32) bool {
	return distance2 <= c.reach2 && state.Related(c.relation, c.team, team) && w.brain.Listens(c.event)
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

// inOrder sorts a row's few letters by counting, for each, those that come before it. That has no
// branch to mispredict, as a sort by insertion has for every letter.
func inOrder(letters []uint32) {
	if len(letters) > maxHeard {
		slices.Sort(letters)
		return
	}
	var sorted [maxHeard]uint32
	for _, letter := range letters {
		var before uint64
		for _, other := range letters {
			before += (uint64(other) - uint64(letter)) >> 63
		}
		sorted[before%maxHeard] = letter
	}
	copy(letters, sorted[:])
}
