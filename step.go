package throng

import (
	"fmt"
	"time"

	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/engine/move"
	"github.com/throng/throng/internal/save/journal"
)

// progress is how far a tick has got.
type progress uint8

const (
	between progress = iota
	perceived
	thought
	acted
	// busy is while the engine itself is running, so that a caller must be a callback.
	busy
)

var expected = [...]string{between: "Step or Perceive", perceived: "Think", thought: "Act", acted: "Commit"}

// MaxTick is the last tick that an engine can run, 2,147,483,645: over a year at 60 Hz. Step panics beyond it.
const MaxTick = fmath.MaxTicks - 1

func (e *Engine) enter(call string, from progress) {
	switch {
	case e.progress == busy:
		panic("throng: " + call + " called from a callback, or after one has panicked")
	case e.progress != from:
		panic(fmt.Sprintf("throng: %s called out of turn; the next call is %s", call, expected[e.progress]))
	case e.sim.World.Now > MaxTick:
		panic("throng: the tick counter has run out")
	case from == between && e.sim.OutOfNumbers:
		panic("throng: the spawn numbers have run out, and a Spawn effect was lost; see Engine.SpawnsLeft")
	case from == between:
		e.backlog, e.quiet, e.drawnFrom = e.backlog[:0], false, e.Tick()
		// A recording is checked against all the events of each tick.
		host := &e.sim.World.Host
		host.Unwanted = 0
		if len(e.recordings) == 0 && e.player == nil && !host.Inspected {
			host.Unwanted = host.Hidden
		}
	}
	e.progress = busy
}

// Step runs one tick.
func (e *Engine) Step() {
	e.enter("Step", between)
	e.tick.Step()
	e.endTick()
}

// Perceive starts a tick, for a game that runs the four parts of Step from its own scheduler. It
// takes in the game's writes, aborts what must not go on, and updates goals.
func (e *Engine) Perceive() {
	e.enter("Perceive", between)
	e.tick.Perceive()
	e.progress = perceived
}

// Think follows Perceive, and chooses behaviors.
func (e *Engine) Think() {
	e.enter("Think", perceived)
	e.tick.Think()
	e.progress = thought
}

// Act follows Think, and runs tasks.
func (e *Engine) Act() {
	e.enter("Act", thought)
	e.tick.Act()
	e.progress = acted
}

// Commit follows Act. It applies effects and movement, and ends the tick.
func (e *Engine) Commit() {
	e.enter("Commit", acted)
	e.tick.Commit()
	e.endTick()
}

func (e *Engine) endTick() {
	e.logAnswers()
	for _, r := range e.recordings {
		r.ticked()
	}
	if e.player != nil {
		e.player.ticked()
	}
	e.settle()
}

// mustRest refuses a call that needs the engine to be between ticks.
func (e *Engine) mustRest(action string) error {
	if e.progress != between {
		return fmt.Errorf("throng: cannot %s during a tick or from a callback", action)
	}
	return nil
}

// mayChange is mustRest for a call that changes the world.
func (e *Engine) mayChange(action string) error {
	if e.player != nil {
		return fmt.Errorf("throng: cannot %s in an engine that plays a recording back", action)
	}
	return e.mustRest(action)
}

// Advance runs the ticks that have come due after some time, and returns how many. Time for more than
// MaxCatchUp ticks is dropped. Afterwards Events has the events of all those ticks, and [Engine.Leftover] how far
// the time has got toward the next.
//
// With HostMoves, the velocities are those for a frame as long as this one: going on with them for that
// long passes waypoints, and overshoots nothing.
func (e *Engine) Advance(elapsed time.Duration) int {
	const second = float64(time.Second)
	e.owed += float64(float64(max(elapsed, 0)) * float64(e.sim.Program.Rate))
	ticks := int(min(e.owed/second, float64(e.options.MaxCatchUp)))
	e.owed -= float64(float64(ticks) * second)
	if e.owed >= second {
		e.owed = 0
	}
	backlog, first := e.backlog[:0], e.Tick()
	for n := range ticks {
		e.foreseeFrame(elapsed, n == ticks-1)
		e.Step()
		if n < ticks-1 {
			for event := range e.Events() {
				backlog = append(backlog, event)
			}
		}
	}
	e.backlog, e.quiet = backlog, ticks == 0
	if ticks > 0 {
		e.drawnFrom = first
	}
	return ticks
}

// foreseeFrame tells the next tick of a long frame what the game will do with its velocities.
func (e *Engine) foreseeFrame(elapsed time.Duration, last bool) {
	const long = 1.25 // ticks
	frame := float32(elapsed.Seconds() * float64(e.sim.Program.Rate))
	if !e.options.HostMoves || frame < long {
		return
	}
	if !last {
		frame = move.MidFrame
	}
	e.submit(journal.Input{Op: journal.OpFrame, At: Point{X: frame}})
}
