package throng

import (
	"github.com/throng/throng/components"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/program"
	"github.com/throng/throng/internal/sim"
	"github.com/throng/throng/internal/state"
	"github.com/throng/throng/internal/task"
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
		return e.stage == busy
	}
	if e.stage != between {
		e.deferred = append(e.deferred, in)
		return true
	}
	e.stage = busy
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
	e.deferred, e.letters, e.stage = e.deferred[:0], e.letters[:0], between
	for _, r := range e.recordings {
		r.settled()
	}
}

func (e *Engine) apply(in *input) {
	if e.journal != nil {
		e.note(*in)
	}
	if in.op >= opTeamVar {
		e.applyToWorld(in)
	} else if r, ok := e.sim.Find(in.actor); ok {
		e.applyToActor(r, in)
	}
	// An aborted task may have issued effects and given up claims.
	if pending := &e.sim.Pending; pending.Commands.Len()+pending.Releases.Len() > 0 {
		e.sim.Apply()
		e.sim.SettleBids()
	}
}

// note takes a copy, which keeps inputs off the heap while nothing is recording.
func (e *Engine) note(in input) {
	e.noted = in
	e.journal(&e.noted)
	e.noted.bulk = nil
}

func (e *Engine) applyToActor(r state.Row, in *input) {
	s, name := e.sim, e.labels.List[in.label]
	switch in.op {
	case opDespawn:
		s.Destroy(r)
	case opPosition:
		if s.Host.Moves {
			r.Place(in.at)
		} else if s.OnMap(in.at) != r.Position() {
			r.Teleport(in.at)
		}
	case opFacing:
		r.Face(in.at.X)
	case opTeam:
		r.SetWord(program.Team, s.TeamNamed(name))
		s.Changed()
	case opStat:
		r.ModifyStat(e.ids.stats[in.label], defs.StatOverride, in.at.X)
	case opTag:
		if tag := e.ids.tags[in.label]; in.on {
			r.SetTag(tag, true)
		} else {
			r.RevokeTag(tag)
		}
	case opStatus:
		if status := s.Statuses.Get(name); in.on {
			r.ApplyStatus(status, in.actor)
		} else {
			r.RemoveStatus(status)
		}
	case opModifier:
		r.HoldModifier(s.Modifiers.Get(name), in.on)
	case opVar:
		r.SetVar(&s.Pending, e.ids.vars[in.label], in.value)
	case opRoute:
		r.SetRoute(&s.Pending, e.ids.vars[in.label], in.bulk.points)
	case opPause:
		r.SetFlag(program.Paused, in.on)
	case opForceBehavior:
		r.SetWord(program.Forced, s.Brain(r).Entry(name).Number)
	case opForceState:
		if m := e.machine(r, in.bulk.machine); m != nil {
			m.Force(r, name)
		}
	case opResetBrain:
		s.ResetBrain(r)
	case opFinish:
		task.Answer(r, in.word, in.on)
	}
}

func (e *Engine) applyToWorld(in *input) {
	s := e.sim
	switch in.op {
	case opTeamVar:
		s.SetTeamVar(s.Teams[e.team(in.word)], e.ids.vars[in.label], in.value)
	case opTeamRoute:
		s.SetTeamRoute(s.Teams[e.team(in.word)], e.ids.vars[in.label], in.bulk.points)
	case opResetTeam:
		s.ResetTeam(e.team(in.word))
	case opTile:
		s.Grid.Set(int(in.at.X), int(in.at.Y), grid.Cost(in.word))
	case opSend:
		e.post(in.actor, e.letters[in.word])
	case opDetail:
		s.Detail = sim.Detail{Points: append(s.Detail.Points[:0], in.bulk.points...), Bands: append(s.Detail.Bands[:0], in.bulk.bands...)}
	}
}

// team is the index of the team whose name has a label.
func (e *Engine) team(label uint32) uint32 { return e.sim.TeamNamed(e.labels.List[label]) }
