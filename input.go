package throng

import (
	"github.com/throng/throng/defs"
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/engine/move"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/sim"
	"github.com/throng/throng/internal/engine/state"
	"github.com/throng/throng/internal/engine/task"
	"github.com/throng/throng/internal/save/journal"
)

// submit applies a write whose arguments have been checked, now or at the end of the tick. It reports
// false if the write is about an actor that does not exist, or is a ghost.
func (e *Engine) submit(in journal.Input) bool {
	if in.Op.OnActor() && !e.sim.World.Owns(in.Actor) {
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
	e.logAnswers()
	clear(e.deferred)
	e.deferred, e.stimuli, e.progress = e.deferred[:0], e.stimuli[:0], between
	for _, r := range e.recordings {
		r.settled()
	}
}

// aside is what a question puts back once the game's own code has answered it.
type aside struct {
	progress          progress
	deferred, stimuli int
	tapeWasAside      bool
}

// setAside starts a question that may call the game's code. No recording keeps what that answers, and resume drops
// what it has written.
func (e *Engine) setAside() aside {
	was := aside{e.progress, len(e.deferred), len(e.stimuli), e.tape.Aside}
	e.progress, e.tape.Aside = busy, true
	return was
}

func (e *Engine) resume(was aside) {
	e.progress, e.deferred, e.stimuli, e.tape.Aside = was.progress, e.deferred[:was.deferred], e.stimuli[:was.stimuli], was.tapeWasAside
}

func (e *Engine) apply(in *journal.Input) {
	if e.onInput != nil {
		e.note(*in)
	}
	if (in.Op == journal.OpRoute || in.Op == journal.OpTeamRoute) && in.On && len(in.Bulk.Points) == 0 {
		return // nothing is appended, so an unset route stays unset
	}
	if !in.Op.OnActor() {
		e.applyToWorld(in)
	} else if r, ok := e.sim.World.Find(in.Actor); ok {
		e.applyToActor(r, in)
	}
	// An aborted task may have issued effects and given up claims.
	if pending := &e.sim.World.Pending; pending.Commands.Len()+pending.Releases.Len() > 0 {
		e.sim.Apply()
		e.sim.SettleBids()
	}
}

// note takes a copy, which keeps inputs off the heap while nothing is recording.
func (e *Engine) note(in journal.Input) {
	e.noted = in
	e.noted.LabelTeams(&e.labels)
	e.onInput(&e.noted)
	e.noted.Bulk = nil
}

func (e *Engine) applyToActor(r state.Row, in *journal.Input) {
	s, name := e.sim, e.labels.List[in.Label]
	switch in.Op {
	case journal.OpDespawn:
		s.Destroy(r)
	case journal.OpPosition:
		s.Move.Put(r, in.At)
	case journal.OpTeleport:
		s.Move.Teleport(r, in.At)
	case journal.OpFacing:
		r.Face(in.At.X)
	case journal.OpRadius:
		s.Move.Resize(r, in.At.X)
	case journal.OpTeam:
		r.Join(s.World.TeamNamed(in.Team))
		s.Move.SyncDoor(r)
	case journal.OpDoor:
		s.Move.WorkDoor(r, 0, new(move.DoorCommand(state.DoorAction(in.Word))))
	case journal.OpStat:
		r.ModifyStat(e.ids.stats[in.Label], defs.StatOverride, in.At.X)
	case journal.OpTag:
		if tag := e.ids.tags[in.Label]; in.On {
			r.SetTag(tag, true)
		} else {
			r.RevokeTag(tag)
		}
	case journal.OpStatus:
		if status := s.Program.Statuses.Get(name); in.On {
			r.ApplyStatus(status, in.Actor)
		} else {
			r.RemoveStatus(status)
		}
	case journal.OpModifier:
		r.HoldModifier(s.Program.Modifiers.Get(name), in.On)
	case journal.OpVar:
		r.SetVar(&s.World.Pending, e.ids.vars[in.Label], in.Value)
	case journal.OpRoute:
		v := e.ids.vars[in.Label]
		r.SetRoute(&s.World.Pending, v, routeAfter(in, r.List(v.Word)))
	case journal.OpPause:
		r.SetFlag(program.Paused, in.On)
	case journal.OpForceBehavior:
		r.SetWord(program.Forced, s.Brain(r).Entry(name).Number)
	case journal.OpForceState:
		if m := e.sim.Machine(r, in.Bulk.Machine); m != nil {
			m.Force(r, name)
		}
	case journal.OpResetBrain:
		s.ResetBrain(r)
	case journal.OpFinish:
		task.Answer(r, in.Word, in.On)
	}
}

func (e *Engine) applyToWorld(in *journal.Input) {
	s := e.sim
	switch in.Op {
	case journal.OpTeamVar:
		s.World.SetTeamVar(s.World.Teams[s.World.TeamNamed(in.Team)], e.ids.vars[in.Label], in.Value)
	case journal.OpTeamRoute:
		index, v := s.World.TeamNamed(in.Team), e.ids.vars[in.Label]
		s.World.SetTeamRoute(s.World.Teams[index], v, routeAfter(in, s.World.Teams[index].Routes[v.Index]))
	case journal.OpResetTeam:
		s.ResetTeam(s.World.TeamNamed(in.Team))
	case journal.OpStance:
		s.World.Stances.Change(s.World.TeamNamed(in.Team), s.World.TeamNamed(in.Other), defs.Stance(in.At.X))
	case journal.OpTile:
		seconds, _ := in.Value.Number()
		s.SetGround(move.TileEdit{X: int(in.At.X), Y: int(in.At.Y), Cost: grid.Cost(in.Word), KeepsCost: in.On, Terrain: e.labels.List[in.Label], Until: s.Move.After(seconds)})
	case journal.OpLink:
		e.applyLinkEdit(in)
	case journal.OpFrame:
		s.Move.Frame = in.At.X
	case journal.OpSend:
		e.send(in.Actor, e.stimuli[in.Word])
	case journal.OpDetail:
		s.Detail = sim.Detail{Points: append(s.Detail.Points[:0], in.Bulk.Points...), Bands: append(s.Detail.Bands[:0], in.Bulk.Bands...)}
	}
}

// routeAfter is the points of a route once an input has replaced it, or added to it.
func routeAfter(in *journal.Input, route []uint32) []Point {
	if !in.On {
		return in.Bulk.Points
	}
	points := make([]Point, len(route)/2, len(route)/2+len(in.Bulk.Points))
	for n := range points {
		points[n] = state.PointAt(route, n)
	}
	return append(points, in.Bulk.Points...)
}
