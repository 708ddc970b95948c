package move

import (
	"math"

	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/state"
)

// longestCadence is the most seconds between two of the game's moves of an actor for those to be one motion.
const longestCadence = 0.25

// track works out how far each actor has moved since the start of the last tick, whoever moved it.
func (w *World) track() {
	w.state.LongestStep = 0
	for _, t := range w.state.Tables {
		switch {
		case w.state.Program.Tracks && t.Len() > 0:
			for id := program.PriorX; id <= program.VelocityY; id++ {
				t.AddFloats(id)
			}
			t.AddFlags(program.Tracked)
			if t.MovedByGame() {
				t.AddWords(program.Cadence)
			}
			for b := range t.Batches() {
				w.trackBatch(b)
			}
		case t.HasFlags(program.Tracked):
			// A reload has dropped the need, and another may bring it back.
			clear(t.FlagColumns[program.Tracked].Words())
		}
	}
}

func (w *World) trackBatch(b state.Batch) {
	rows, tracked := b.Live(), b.Flags(program.Tracked)
	moved := rows.And(*tracked)
	if floors := w.state.Program.Floors; floors != nil {
		var list batch.List
		for _, i := range moved.Rows(&list) {
			moved.ClearIf(i, !floors.Same(b.Row(i).Position(), b.Row(i).Point(program.PriorX)))
		}
	}
	fresh := rows.AndNot(moved)
	if b.Table.MovedByGame() {
		batch.FillWords(fresh, b.Words(program.Cadence), 0)
		w.trackGameMoves(b, moved)
		moved = none
	}
	x, y := b.XY()
	for axis, now := range [...]*batch.Floats{x, y} {
		prior, velocity := b.Floats(program.PriorX+program.FloatID(axis)), b.Floats(program.VelocityX+program.FloatID(axis))
		batch.Sub(moved, &w.steps, now, prior)
		batch.CopyFloats(moved, velocity, &w.steps)
		batch.FillFloats(fresh, velocity, 0)
		batch.CopyFloats(rows, prior, now)
	}
	*tracked = rows
	if !b.Table.Shot {
		w.noteLongestStep(b, rows)
	}
}

func (w *World) noteLongestStep(b state.Batch, rows batch.Mask) {
	batch.Distance(rows, &w.steps, &state.NoFloats, &state.NoFloats, b.Floats(program.VelocityX), b.Floats(program.VelocityY))
	batch.Splat(rows, &w.longest, w.state.LongestStep)
	var list batch.List
	for _, i := range batch.Less(rows, &w.longest, &w.steps).Rows(&list) {
		w.state.LongestStep = max(w.state.LongestStep, w.steps[i])
	}
}

// trackGameMoves allows for a game that moves its actors less often than the engine ticks. A move is spread over the
// ticks since the last, and the velocity holds for as many again. The Cadence column has that number above its low 16
// bits, and in those the ticks for which the actor has stood since. It is 0 for one that is at rest.
func (w *World) trackGameMoves(b state.Batch, sel batch.Mask) {
	longest := min(w.state.Program.Ticks(longestCadence), math.MaxUint16)
	x, y := b.XY()
	priorX, priorY, cadence := b.Floats(program.PriorX), b.Floats(program.PriorY), b.Words(program.Cadence)
	velocityX, velocityY := b.Floats(program.VelocityX), b.Floats(program.VelocityY)
	still := batch.Equal(batch.Equal(sel, x, priorX), y, priorY)
	var list batch.List
	for _, i := range sel.AndNot(batch.Is(still, cadence, 0)).Rows(&list) {
		ticks := cadence[i]&math.MaxUint16 + 1
		if !still.Has(i) {
			velocityX[i], velocityY[i] = (x[i]-priorX[i])/float32(ticks), (y[i]-priorY[i])/float32(ticks)
			cadence[i] = ticks << 16
			continue
		}
		cadence[i]++
		if ticks >= longest {
			cadence[i] = 0
		}
		if ticks >= cadence[i]>>16 {
			velocityX[i], velocityY[i] = 0, 0
		}
	}
}
