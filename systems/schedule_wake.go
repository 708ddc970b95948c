package systems

import (
	"slices"

	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/state"
)

// wake decides which rows run on this tick, and fetches the events of all.
func (w *worker) wake() {
	awake := w.Live().AndNot(w.ReadFlags(program.Paused))
	w.Sensor.Fetch(w.Live())
	if len(w.tick.s.Detail.Bands) > 0 && w.Table.Kind != state.Bodiless {
		awake = w.inTurn(awake).Or(awake.And(w.Sensor.Inbox.Any))
	}
	*w.Flags(program.Awake) = awake
	if w.brain.Needs.Walks {
		*w.Flags(program.Moving), *w.Flags(program.Coasting) = batch.Mask{}, batch.Mask{}
	}
}

// turnShift makes the bands of the map that take turns 32 tiles high.
const turnShift = 5

// inTurn selects the rows that level of detail lets run. Turns go by band of the map and not by
// actor, so that whole batches sit a tick out together.
func (w *worker) inTurn(sel batch.Mask) (awake batch.Mask) {
	detail, mark := &w.tick.s.Detail, w.Mark()
	x, y := w.XY()
	nearest, distance, px, py := w.NewFloats(), w.NewFloats(), w.NewFloats(), w.NewFloats()
	batch.Splat(sel, nearest, fmath.Largest)
	floors := &state.NoWords
	if w.W.Floors != nil {
		floors = w.NewWords()
		w.W.FloorsOf(sel, x, y, floors)
	}
	for _, p := range detail.Points {
		batch.Splat(sel, px, p.X)
		batch.Splat(sel, py, p.Y)
		batch.Distance(sel, distance, x, y, px, py)
		if w.W.Floors != nil {
			batch.FillFloats(sel.AndNot(batch.Is(sel, floors, uint32(w.W.Floors.Of(p)))), distance, fmath.Largest)
		}
		batch.Min(sel, nearest, nearest, distance)
	}
	lastRun := w.Words(program.LastRun)
	var list batch.List
	for _, band := range slices.Backward(detail.Bands) {
		batch.Splat(sel, distance, band.Beyond)
		rows := batch.Less(sel, distance, nearest)
		sel.Remove(rows)
		if band.Every == 0 {
			continue
		}
		turn := w.Now % band.Every
		for _, i := range rows.Rows(&list) {
			if uint32(y[i])>>turnShift%band.Every == turn || w.Now+1-lastRun[i] > band.Every {
				awake.Set(i)
			}
		}
	}
	w.Release(mark)
	return awake.Or(sel)
}

// findLate notes how many ticks each row has to make up. One that has slept or been paused makes up
// none, and looks and thinks at once like a new agent.
func (w *worker) findLate(awake batch.Mask) {
	bands := w.tick.s.Detail.Bands
	if len(bands) == 0 || w.Table.Kind == state.Bodiless || w.Now == 0 {
		return
	}
	longest := uint32(1)
	for _, band := range bands {
		longest = max(longest, band.Every)
	}
	lastRun := w.ReadWords(program.LastRun)
	var list batch.List
	for _, i := range batch.AtMost(awake, lastRun, w.Now-1).Rows(&list) {
		if gap := w.Now + 1 - lastRun[i]; gap <= longest+1 && lastRun[i] != 0 {
			w.Stride[i] = gap
			w.Late.Set(i)
		} else if w.tick.work.steps&perceive != 0 {
			w.Flags(program.HasThought).Clear(i)
		}
	}
}
