package sim

import (
	"slices"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/ecs"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/state"
)

// Abort aborts an actor's behavior, if it has one, from outside the tick's batches.
func (s *Sim) Abort(r state.Row) {
	if a := s.Brain(r); a != nil && r.Word(program.Running) != 0 {
		a.Abort(&s.Context, s.Context.BindRow(r))
	}
}

// Destroy ends an actor's behavior and removes it. Its row stays until the next tick starts.
func (s *Sim) Destroy(r state.Row) {
	s.Abort(r)
	s.Names.Retire(r.ID())
	r.NoteEnd()
	s.Remove(r)
}

// Remove takes an actor out of its table and off the map, with no ending.
func (s *Sim) Remove(r state.Row) {
	s.Move.Vacate(r)
	s.Goals.Forget(r)
	r.FreeLists()
	r.SetFlag(program.Moving, false)
	s.World.ECS.Despawn(r.ID())
	s.World.Holes = true
	s.World.Rearranged()
}

// ResetBrain makes an agent's brain as new: no behavior, goals, cooldowns or node state, and its
// variables at their defaults. Its body is untouched.
func (s *Sim) ResetBrain(r state.Row) {
	a := s.Brain(r)
	if a == nil {
		return
	}
	s.Abort(r)
	b, i := r.Batch()
	for _, t := range r.Table.GoalTypes {
		for s.Context.Memory.Open(b, t); len(s.Context.Memory.Of(i)) > 0; {
			s.Context.Memory.Drop(i, 0)
		}
	}
	for _, e := range a.Pool {
		r.SetWord(e.Cooled, 0)
	}
	for id := range r.Table.WordColumns {
		if s.Program.Columns.Words.All[id].Owner != "" {
			r.SetWord(program.WordID(id), 0)
		}
	}
	for _, id := range s.Program.Gates {
		r.SetFlag(id, false)
	}
	if r.Word(program.Ignored) != 0 {
		*r.EditList(program.Ignored) = r.List(program.Ignored)[:0]
	}
	r.FreeList(program.Unreached)
	r.SetWord(program.Forced, 0)
	r.SetFlag(program.HasThought, false)
	if r.Table.Kind != state.Bodiless {
		s.resetVars(r, a.Def.Vars)
	}
}

func (s *Sim) resetVars(r state.Row, declared []defs.Variable) {
	for n, v := range s.Program.Vars.All {
		var initial defs.Value
		if d := slices.IndexFunc(declared, func(d defs.Variable) bool { return d.Name == s.Program.Vars.List[n] }); d >= 0 {
			initial = declared[d].Default
		}
		s.SetDefault(r, v, initial)
	}
}

// SetDefault gives a variable the value of a declaration's default, which may be nil.
func (s *Sim) SetDefault(r state.Row, v *program.Var, initial defs.Value) {
	if route, ok := initial.(defs.Route); ok {
		r.SetRoute(&s.World.Pending, v, s.Program.Points(route))
	} else {
		r.SetVar(&s.World.Pending, v, s.Literal(initial))
	}
}

// Attach makes one actor carry another, unless that one is a building, is carried already or would carry itself.
func (s *Sim) Attach(load state.Row, carrier ecs.Entity) {
	holder, ok := s.World.Find(carrier)
	if !ok || load.Table.IsBuilding() || load.Word(program.Carrier) != 0 {
		return
	}
	// Two zones may each have attached one actor to the other, so a chain is not followed through a ghost.
	for ; ok && holder.Table.Kind != state.Ghosts; holder, ok = s.World.Find(ecs.Entity(holder.Word(program.Carrier))) {
		if holder == load {
			return
		}
	}
	load.SetWord(program.Carrier, uint32(carrier))
	load.NoteJump()
	s.World.Loads = append(s.World.Loads, load.ID())
}

// Detach puts an actor down, or else makes it drop all that it carries.
func (s *Sim) Detach(r state.Row) {
	actor, carried := r.ID(), r.Word(program.Carrier) != 0
	if carried {
		r.SetWord(program.Carrier, 0)
		n := slices.Index(s.World.Loads, actor)
		s.World.Loads = slices.Delete(s.World.Loads, n, n+1)
		return
	}
	s.World.Loads = slices.DeleteFunc(s.World.Loads, func(load ecs.Entity) bool {
		row, ok := s.World.Find(load)
		if ok && row.Word(program.Carrier) == uint32(actor) {
			row.SetWord(program.Carrier, 0)
			return true
		}
		return false
	})
}
