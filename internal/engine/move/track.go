package move

import (
	"math"

	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/base/fmath"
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

// cadence is the word that says how the game has been moving an actor, in ticks. It is 0 for one that is at rest.
type cadence struct {
	// stood counts from the last move, whose velocity holds for hold. steady is how long the speed has been measured for.
	stood, steady, hold uint32
}

func cadenceOf(word uint32) cadence { return cadence{word & 0xff, word >> 8 & 0xff, word >> 16} }

func (c cadence) word() uint32 { return c.stood | c.steady<<8 | c.hold<<16 }

// trackGameMoves allows for a game whose frames are out of step with the ticks, so that one tick has two of its moves
// and the next has one, or none. A move is spread over the ticks since the last, and the velocity holds for as many again.
// The direction is that of the last move, and the speed is a running mean.
func (w *World) trackGameMoves(b state.Batch, sel batch.Mask) {
	// Frames alone can double or halve a step. A greater change is the actor's own.
	const jitter = 2.1
	longest := min(w.state.Program.Ticks(longestCadence), math.MaxUint8)
	x, y := b.XY()
	priorX, priorY, words := b.Floats(program.PriorX), b.Floats(program.PriorY), b.Words(program.Cadence)
	velocityX, velocityY := b.Floats(program.VelocityX), b.Floats(program.VelocityY)
	still := batch.Equal(batch.Equal(sel, x, priorX), y, priorY)
	var list batch.List
	for _, i := range sel.AndNot(batch.Is(still, words, 0)).Rows(&list) {
		c, velocity := cadenceOf(words[i]), grid.Point{X: velocityX[i], Y: velocityY[i]}
		c.stood++
		if !still.Has(i) {
			ticks, before := c.stood, length(velocity)
			velocity = grid.Point{X: (x[i] - priorX[i]) / float32(ticks), Y: (y[i] - priorY[i]) / float32(ticks)}
			if speed := length(velocity); speed < fmath.Mul(before, jitter) && before < fmath.Mul(speed, jitter) {
				mean := fmath.Between(before, speed, float32(ticks)/float32(c.steady+ticks))
				velocity = scaled(velocity, fmath.Div(mean, speed))
			} else {
				c.steady = 0
			}
			c = cadence{steady: min(c.steady+ticks, longest), hold: max(ticks, min(c.hold, ticks+1))}
		} else if c.stood >= longest {
			c, velocity = cadence{}, grid.Point{}
		} else if c.stood >= c.hold {
			velocity = grid.Point{}
		}
		words[i], velocityX[i], velocityY[i] = c.word(), velocity.X, velocity.Y
	}
}
