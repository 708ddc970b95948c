package task

import (
	"slices"

	"github.com/throng/throng/components"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/engine/eval"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/state"
)

// search is a worker's scratch for planning. It tries effects out on the agent's own columns, and
// undoes them all before it returns.
type search struct {
	steps, choices []uint32

	// agenda holds linked lists of the tasks still to plan; they share their tails.
	agenda []agendaItem
	forks  []fork
	undo   []eval.Assumption
	// obstacles has what each row's last search met.
	obstacles [batch.Size]obstacle
}

var searchKey eval.ScratchKey

type agendaItem struct {
	task uint32
	next int32
}

// fork is a compound task with methods still to try, and all that is needed to go back to it.
type fork struct {
	item                                  int32
	method                                uint32
	steps, choices, agenda, undo, assumed int
}

// find plans depth first for one row. Each primitive and each method tried counts as a step.
func (s *search) find(c *eval.Context, i uint8, p *Planner, without []uint32) (steps []uint32, found bool) {
	s.steps, s.choices, s.forks = s.steps[:0], s.choices[:0], s.forks[:0]
	s.agenda = append(s.agenda[:0], agendaItem{p.root, program.None})
	s.obstacles[i] = obstacle{}
	defer s.rewind(c, i, fork{})
	row, item, method := batch.One(i), int32(0), uint32(0)
	for budget := p.Def.MaxSteps; item != program.None; budget-- {
		if budget == 0 {
			p.reportTooLong(c, i, without)
			s.obstacles[i] = obstacle{}
			return nil, false
		}
		task := s.agenda[item].task
		t := &p.tasks[task]
		open := method > 0 || !slices.Contains(without, task) && t.when(c, row).Any()
		switch {
		case open && t.node != nil:
			s.assume(c, i, t.effects)
			s.steps, item = append(s.steps, task), s.agenda[item].next
			continue
		case open:
			if int(method)+1 < len(t.methods) {
				s.forks = append(s.forks, fork{item, method + 1, len(s.steps), len(s.choices), len(s.agenda), len(s.undo), len(c.Assumed)})
			}
			if m := &t.methods[method]; m.when(c, row).Any() {
				s.choices = append(s.choices, method)
				item, method = s.expand(m.subtasks, s.agenda[item].next), 0
				continue
			}
		}
		s.meet(c, i, task, open)
		if len(s.forks) == 0 {
			return nil, false
		}
		f := s.forks[len(s.forks)-1]
		s.forks, s.steps, s.choices, s.agenda = s.forks[:len(s.forks)-1], s.steps[:f.steps], s.choices[:f.choices], s.agenda[:f.agenda]
		s.rewind(c, i, f)
		item, method = f.item, f.method
	}
	return s.steps, true
}

// reportTooLong reports a search that has passed maxSteps, unless it was only for a way round what has failed.
func (p *Planner) reportTooLong(c *eval.Context, i uint8, without []uint32) {
	if len(without) == 0 {
		c.Out.Events.Add(c.ID(i), state.Event{Kind: state.PlanTooLong, Label: p.label})
	}
}

// expand puts subtasks in front of the rest of an agenda.
func (s *search) expand(subtasks []uint32, rest int32) int32 {
	for n := len(subtasks) - 1; n >= 0; n-- {
		s.agenda = append(s.agenda, agendaItem{subtasks[n], rest})
		rest = int32(len(s.agenda) - 1)
	}
	return rest
}

func (s *search) assume(c *eval.Context, i uint8, effects []*assignment) {
	mark := c.Mark()
	for _, e := range effects {
		var value components.Value
		if e.to.Type != defs.RouteVar {
			values := e.value.Eval(c, batch.One(i))
			value = values.Value(i)
		}
		switch {
		case !value.IsSet():
		case e.to.Shared(c):
			c.Assumed = append(c.Assumed, eval.Assumption{Var: e.to.Var, Value: value})
		default:
			s.undo = append(s.undo, eval.Assumption{Var: e.to.Var, Value: c.Row(i).Var(e.to.Var)})
			c.Row(i).PutVar(e.to.Var, value)
		}
	}
	c.Release(mark)
}

func (s *search) rewind(c *eval.Context, i uint8, to fork) {
	for ; len(s.undo) > to.undo; s.undo = s.undo[:len(s.undo)-1] {
		last := s.undo[len(s.undo)-1]
		c.Row(i).PutVar(last.Var, last.Value)
	}
	c.Assumed = c.Assumed[:to.assumed]
}
