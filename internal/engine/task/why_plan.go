package task

import (
	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/config/resolve"
	"github.com/throng/throng/internal/engine/eval"
	"github.com/throng/throng/internal/engine/state"
)

// obstacle is the task at which a search got furthest and was stopped.
type obstacle struct {
	task uint32
	// progress is 0 for a search that ran out of steps.
	progress int
	// noMethod is set if the task's own condition held. assumed is set if earlier tasks' effects were in force.
	noMethod, assumed bool
}

// meet notes a task that the search cannot pass. The one after the most steps counts, and of those a
// task's own condition before a method's.
func (s *search) meet(c *eval.Context, i uint8, task uint32, noMethod bool) {
	progress := 2*len(s.steps) + 2
	if noMethod {
		progress--
	}
	if progress > s.obstacles[i].progress {
		s.obstacles[i] = obstacle{task, progress, noMethod, len(s.undo)+len(c.Assumed) > 0}
	}
}

// noPlan diagnoses a Plan node from what its last search met.
func (b *Builder) noPlan(d defs.Plan, domain defs.Domain) diagnosis {
	node := accused(resolve.Format(d))
	tooLong := node.of(state.NoPlan, "the search passed maxSteps")
	type verdicts struct {
		unmet             diagnosis
		assumed, noMethod blame
	}
	tasks := make([]verdicts, len(domain.Tasks))
	for n, t := range domain.Tasks {
		preface := "no plan gets past " + t.Name + ": "
		tasks[n] = verdicts{b.unmet(t.When, node, state.NoPlan, preface),
			node.of(state.NoPlan, preface+resolve.Format(t.When)+" would be false"), node.of(state.NoPlan, preface+"none of its methods applies")}
	}
	return func(q inquiry, failed batch.Mask) {
		s := eval.ScratchOf[search](q.Context, &searchKey)
		var list batch.List
		for _, i := range failed.Rows(&list) {
			switch met, row := s.obstacles[i], batch.One(i); {
			case met.progress == 0:
				q.give(row, tooLong)
			case met.noMethod:
				q.give(row, tasks[met.task].noMethod)
			case met.assumed:
				q.give(row, tasks[met.task].assumed)
			default:
				tasks[met.task].unmet(q, row)
			}
		}
	}
}

// noCheapestPlan diagnoses an Achieve node from how its last search ended.
func noCheapestPlan(d defs.Achieve) diagnosis {
	node := accused(resolve.Format(d))
	tooLong, none := node.of(state.NoPlan, "the search passed maxSteps"), node.of(state.NoPlan, "no run of primitives leads to "+resolve.Format(d.Goal))
	return func(q inquiry, failed batch.Mask) {
		passed := eval.ScratchOf[achieving](q.Context, &achievingKey).tooLong
		q.give(failed.And(passed), tooLong)
		q.give(failed.AndNot(passed), none)
	}
}
