package throng

import (
	"github.com/throng/throng/components"
	"github.com/throng/throng/internal/engine/sim"
)

// input is one write by the game. Every write passes through submit in this form, so that it can be
// put off until the tick has ended.
type input struct {
	op    op
	on    bool
	actor Actor
	// label is the name that the op is about.
	label int32
	word  uint32
	at    Point
	value components.Value
	// bulk holds what few ops need.
	bulk *bulk
}

type bulk struct {
	points  []Point
	bands   []sim.Band
	machine string
	spawn   Spawn
	agent   []byte
}

// op is what an input does. Recordings store these numbers: only add to the end.
type op uint8

const (
	opDespawn op = iota
	opPosition
	opFacing
	opTeam
	opStat
	opTag
	opStatus
	opModifier
	opVar
	opRoute
	opPause
	opForceBehavior
	opForceState
	opResetBrain
	opFinish
	// These are about no actor.
	opTeamVar
	opTeamRoute
	opResetTeam
	opTile
	opDetail
	opSend
	// These are only recorded: they apply at once or not at all.
	opSpawn
	opImport
)

// submit applies a write whose arguments have been checked, now or at the end of the tick. It reports
// false if the write is about an actor that does not exist.
func (e *Engine) submit(in input) bool {
	if in.op < opTeamVar && !e.sim.ECS.Alive(in.actor) {
		return false
	}
	if e.player != nil {
		// The recording holds what callbacks wrote, and nothing else may be written.
		return e.progress == busy
	}
	if e.progress != between {
		e.deferred = append(e.deferred, in)
		return true
	}
	e.progress = busy
	e.apply(&in)
	e.settle()
	return true
}

// settle applies what callbacks have written, which may call more of them, and hands the engine back.
func (e *Engine) settle() {
	for n := 0; n < len(e.deferred); n++ {
		in := e.deferred[n]
		e.apply(&in)
	}
	clear(e.deferred)
	e.deferred, e.stimuli, e.progress = e.deferred[:0], e.stimuli[:0], between
	for _, r := range e.recordings {
		r.settled()
	}
}
