package throng

import (
	"github.com/throng/throng/defs"
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/sim"
	"github.com/throng/throng/internal/engine/state"
	"github.com/throng/throng/internal/engine/task"
)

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
		r.Put(in.at)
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
		e.send(in.actor, e.stimuli[in.word])
	case opDetail:
		s.Detail = sim.Detail{Points: append(s.Detail.Points[:0], in.bulk.points...), Bands: append(s.Detail.Bands[:0], in.bulk.bands...)}
	}
}

// team is the index of the team whose name has a label.
func (e *Engine) team(label uint32) uint32 { return e.sim.TeamNamed(e.labels.List[label]) }
