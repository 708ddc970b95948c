package eval

import (
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/engine/program"
)

// Stopwatch measures the ticks between askings. It takes its columns only when a chance is built under it.
type Stopwatch struct {
	column  func(family string) program.WordID
	started bool
	// last and before are one more than the ticks of the last two laps, or 0.
	last, before program.WordID
	longest      uint32
}

// NewStopwatch makes a stopwatch. column gives a new column that the agents keep for life.
func NewStopwatch(column func(family string) program.WordID) *Stopwatch {
	return &Stopwatch{column: column}
}

// NamedStopwatch makes the stopwatch of a record, whose needs are those being built.
func (b *Builder) NamedStopwatch(record string) *Stopwatch {
	needs := b.Needs
	return NewStopwatch(func(family string) program.WordID {
		id := b.Columns.Words.Declare(program.Column{Name: family + "/" + record})
		needs.Words = append(needs.Words, id)
		return id
	})
}

func (w *Stopwatch) start(b *Builder) {
	if !w.started {
		w.started, w.last, w.before, w.longest = true, w.column("asked"), w.column("asked before"), b.Ticks(b.Config.LongestChanceSpan())
	}
}

// Started reports whether any chance reads the stopwatch.
func (w *Stopwatch) Started() bool { return w.started }

// Lap notes that some rows are being asked, or would be if nothing else refused them first.
func (w *Stopwatch) Lap(c *Context, sel batch.Mask) {
	if w.started {
		w.lap(c, sel)
	}
}

func (w *Stopwatch) lap(c *Context, sel batch.Mask) {
	last := c.Words(w.last)
	sel.Remove(batch.Is(sel, last, c.Now+1))
	batch.CopyWords(sel, c.Words(w.before), last)
	batch.FillWords(sel, last, c.Now+1)
}

// read is the ticks since the last lap of an earlier tick, or 0 if there was none.
func (w *Stopwatch) read(c *Context, i uint8) uint32 {
	since := c.ReadWords(w.last)[i]
	if since == c.Now+1 {
		since = c.ReadWords(w.before)[i]
	}
	if since == 0 {
		return 0
	}
	return min(c.Now+1-since, w.longest)
}
