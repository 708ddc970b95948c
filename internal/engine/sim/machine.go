package sim

import (
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/state"
	"github.com/throng/throng/internal/engine/task"
)

// Machine is an agent's first running state machine of a name, or for "" the first of all. It is nil
// if there is none.
func (s *Sim) Machine(r state.Row, name string) *task.Machine {
	if r.Word(program.Running) != 0 {
		for _, m := range s.Brain(r).Running(r).Machines {
			if r.Flag(m.Node.Flag) && (name == "" || name == m.Def.Name) {
				return m
			}
		}
	}
	return nil
}

func (s *Sim) forceState(r state.Row, cmd *state.Command) {
	if m := s.Machine(r, s.Program.Labels.List[cmd.Word]); m != nil {
		m.Force(r, s.Program.Labels.List[cmd.Index])
	}
}
