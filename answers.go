package throng

import (
	"slices"
	"unsafe"

	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/engine/move"
	"github.com/throng/throng/internal/engine/state"
	"github.com/throng/throng/internal/save/journal"
	"github.com/throng/throng/internal/save/wire"
	"github.com/throng/throng/internal/space/units"
)

// RecordAnswers is [Engine.Record] for a game whose Go nodes, Sight or Path read its own state. The recording
// also keeps what they answer, and what actions do to their agents. Playback takes that in place of calling them.
func (e *Engine) RecordAnswers(maxBytes int) *Recording {
	r := e.Record(maxBytes)
	r.keepsAnswers, e.tape.Keeping = true, true
	return r
}

// logAnswers hands the recordings the answers that have been given since the last write or tick.
func (e *Engine) logAnswers() {
	if !e.tape.Keeping {
		return
	}
	e.answers = e.tape.Flush(e.answers[:0])
	for _, r := range e.recordings {
		if r.keepsAnswers && len(e.answers) > 0 {
			r.insertAnswers(e.answers)
		}
	}
}

// insertAnswers logs answers in front of the write that called for them, if one did, as playback needs them first.
func (r *Recording) insertAnswers(answers []byte) {
	reel := r.newest()
	cause := slices.Clone(reel.Log[len(reel.Log)-r.applying:])
	reel.Log = reel.Log[:len(reel.Log)-r.applying]
	r.write(&journal.Input{Op: journal.OpAnswers, Bulk: &journal.Bulk{Answers: answers}})
	reel.Log, r.applying = append(reel.Log, cause...), len(cause)
}

// The questions that are no node's.
const (
	sightQuestion = iota + 1
	pathQuestion
)

// tapedSight is Options.Sight, behind the tape.
func (e *Engine) tapedSight(u units.Units) func(from, to Point) bool {
	sight, tape := sightInTiles(&e.options, u), e.tape
	if sight == nil {
		return nil
	}
	return func(from, to Point) bool {
		if tape.Plays() {
			if answer, found := tape.Answer(state.FoldPoints(sightQuestion, from, to)); found {
				return len(answer) > 0
			}
			if tape.Withholds() {
				return false
			}
		}
		seen := sight(from, to)
		if tape.Keeps() && seen {
			tape.Keep(state.FoldPoints(sightQuestion, from, to), []byte{1})
		} else if tape.Keeps() {
			tape.Keep(state.FoldPoints(sightQuestion, from, to), nil)
		}
		return seen
	}
}

// pathAnswer is what Options.Path has said.
type pathAnswer struct {
	points      []Point
	ok, builtIn bool
}

func (a *pathAnswer) code(c *wire.Coder) {
	c.Bool(&a.builtIn)
	c.Bool(&a.ok)
	if a.ok {
		wire.List(c, &a.points, c.Point)
	}
}

// tapedPath is Options.Path, behind the tape.
func (e *Engine) tapedPath(u units.Units) func(actor Actor, from, to Point) ([]Point, bool) {
	path, tape := pathInTiles(&e.options, u), e.tape
	if path == nil {
		return nil
	}
	return func(actor Actor, from, to Point) ([]Point, bool) {
		question := state.FoldPoints(fmath.Fold(pathQuestion, uint64(actor)), from, to)
		if tape.Plays() {
			if data, found := tape.Answer(question); found {
				return recalledPath(data)
			}
			if tape.Withholds() {
				return nil, false
			}
		}
		points, ok := path(actor, from, to)
		if tape.Keeps() {
			tape.Keep(question, keptPath(points, ok))
		}
		return points, ok
	}
}

func keptPath(points []Point, ok bool) []byte {
	finite := !slices.ContainsFunc(points, func(p Point) bool { return !fmath.Finite(p.X) || !fmath.Finite(p.Y) })
	answer := pathAnswer{points, ok && finite, unsafe.SliceData(points) == unsafe.SliceData(move.LeftToBuiltIn)}
	var c wire.Coder
	answer.code(&c)
	return c.Data
}

func recalledPath(data []byte) ([]Point, bool) {
	var answer pathAnswer
	answer.code(wire.Reader(data, journal.Format.Version))
	if answer.builtIn {
		return BuiltInPath()
	}
	return answer.points, answer.ok
}
