package systems

import (
	"math"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/engine/brain"
	"github.com/throng/throng/internal/engine/eval"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/state"
)

// thinker is a worker's scratch for one round of Think.
type thinker struct {
	// best is the score to beat: the leading challenger's, or the running behavior's with inertia.
	best *batch.Floats
	// leader is the pool number of the leading challenger in the rows of led, and goals its goal.
	leader *batch.Words
	goals  *eval.Scope
	led    batch.Mask

	// dead are the rows of the round that have the dead tag.
	dead batch.Mask

	incumbents []incumbent
	// unscored are the rows whose running behavior is not in best yet. Most never meet a challenger.
	unscored batch.Mask

	picks  []picked
	noGoal *eval.Scope
	groups []verdict
	// round counts the calls of choose, and trial those of try; they date the verdicts.
	round, trial uint64

	// observer is nil but in a [DryRun].
	observer *observer
}

// incumbent is a running behavior and its rows, of which those in served are past their commitment.
type incumbent struct {
	*brain.Entry
	rows, served batch.Mask
}

type picked struct {
	goals *eval.Scope
	// holding are the rows that have a goal of the type, and known those whose pick is in goals.
	holding, known batch.Mask
}

// think gives a behavior to each agent whose turn it is, or that cannot wait for its turn.
func (w *worker) think(awake batch.Mask) {
	due, idle := w.due(awake)
	w.Flags(program.Rethink).Remove(awake)
	w.Flags(program.HasThought).Add(awake)
	w.decide(awake, due, idle)
}

// due selects the rows that think on this tick, and those of them that are running nothing.
func (w *worker) due(awake batch.Mask) (due, idle batch.Mask) {
	idle = batch.Is(awake, w.Words(program.Running), 0)
	prompted := awake.And(*w.Flags(program.Rethink))
	newcomers := awake.AndNot(*w.Flags(program.HasThought))
	return w.Due(awake, w.brain.Think).Or(idle).Or(prompted).Or(newcomers), idle
}

// decide starts the behavior that the host has forced, or else the winner of the pool, or else, in
// an idle row, the default.
func (w *worker) decide(awake, due, idle batch.Mask) {
	a, mark := w.brain, w.Mark()
	due.Remove(w.obey(awake))
	if a.Competes && due.Any() {
		w.choose(due, due.AndNot(idle))
		if led := w.thinker.led; led.Any() {
			due.Remove(led)
			w.install()
		}
	}
	idle = idle.And(due)
	if a.Default != nil && idle.Any() {
		w.beginDefault(a.Default.Enabled(&w.Context, a.Default.Able(&w.Context, idle)))
	}
	w.Release(mark)
}

// choose finds the winner of each row, one priority at a time from the highest. A challenger of
// higher priority preempts. At equal priority it must beat the running score with inertia, once the
// commitment is over and, at priority 0, only if the running behavior is interruptible.
func (w *worker) choose(sel, running batch.Mask) {
	t := &w.thinker
	w.openRound(sel, running)
	fallback := *w.Flags(program.Fallback)
	for level, entries := range w.brain.Levels {
		var holding, open batch.Mask
		for n := range t.incumbents {
			in := &t.incumbents[n]
			if in.Level == level {
				holding.Add(in.rows.AndNot(fallback))
				interruptible := in.Def.InterruptPriority > 0 || in.Def.IsInterruptible
				if interruptible {
					open.Add(in.served)
				}
				t.observer.defends(interruptible)
			}
		}
		contested := sel.AndNot(holding.AndNot(open))
		t.unscored = sel.And(holding)
		for _, e := range entries {
			if len(e.Stopwatches) > 0 && t.observer == nil {
				e.Lap(&w.Context, contested)
			}
			rows := contested
			w.Incumbent = batch.Mask{}
			for n := range t.incumbents {
				in := &t.incumbents[n]
				if in.Entry == e {
					// A behavior does not challenge itself, but with retarget its other goals do.
					rows.Remove(in.rows)
					if e.Def.Retarget && e.GoalType != nil {
						w.Incumbent = sel.And(holding).And(in.served)
						rows.Add(w.Incumbent)
					}
				}
			}
			w.consider(e, rows)
		}
		sel = sel.AndNot(holding).AndNot(t.led)
		if sel.Empty() {
			break
		}
	}
}

func (w *worker) openRound(sel, running batch.Mask) {
	t, a := &w.thinker, w.brain
	t.round++
	t.dead = w.Dead(sel)
	t.best, t.leader, t.goals, t.noGoal, t.led = w.NewFloats(), w.NewWords(), w.NewScope(), w.NewScope(), batch.Mask{}
	batch.Splat(sel, t.best, float32(math.Inf(-1)))
	t.picks, t.incumbents = t.picks[:0], t.incumbents[:0]
	for n := range a.Picks {
		t.picks = append(t.picks, picked{goals: w.NewScope(), holding: w.NonZero(sel, a.Picks[n].Type.Held)})
	}
	for len(t.groups) < len(a.Groups) {
		t.groups = append(t.groups, verdict{})
	}
	for running.Any() {
		e, rows := a.Peel(&w.Context, &running)
		in := incumbent{e, rows, rows}
		if e.Commitment > w.Now {
			in.served = batch.Mask{}
		} else if e.Commitment > 0 {
			in.served = batch.AtMost(rows, w.Words(program.Started), w.Now-e.Commitment)
		}
		t.incumbents = append(t.incumbents, in)
	}
}

// consider tries a candidate with the goal that it would bind, or with each goal for Best.
func (w *worker) consider(e *brain.Entry, sel batch.Mask) {
	t, c := &w.thinker, &w.Context
	if e.Pick != program.None {
		sel = sel.And(t.picks[e.Pick].holding)
	}
	if w.W.HasDead && !e.RunsDead {
		sel.Remove(t.dead)
	}
	if e.Modifiable && sel.Any() {
		sel = w.inPool(e, sel)
	}
	if sel.Empty() {
		return
	}
	sel = w.considerAfterFailures(e, sel, w.cool(e, sel))
	if e.FixedScore && sel.And(t.led).Any() {
		sel = batch.Less(sel, t.best, e.Score(c, sel))
	}
	mark := w.Mark()
	switch {
	case sel.Empty():
	case e.Pick == program.None:
		w.try(e, sel, t.noGoal)
	case e.Def.RequiredGoal.Selector == defs.BestGoal:
		for slot := range e.GoalType.Capacity {
			goals, ok := w.brain.Picks[e.Pick].Eligible(c, sel, slot)
			if !ok {
				break
			}
			w.try(e, goals.Has, goals)
			w.Release(mark)
		}
	default:
		pick := &t.picks[e.Pick]
		if unknown := sel.AndNot(pick.known); unknown.Any() {
			w.brain.Picks[e.Pick].Select(c, unknown, pick.goals)
			pick.known.Add(unknown)
		}
		w.try(e, sel.And(pick.goals.Has), pick.goals)
	}
	w.Release(mark)
}

// try admits and scores a candidate, and makes it the leader where it is strictly ahead. It selects the rows
// in which it was admitted.
func (w *worker) try(e *brain.Entry, sel batch.Mask, goals *eval.Scope) batch.Mask {
	t := &w.thinker
	if sel.Empty() {
		return sel
	}
	var list batch.List
	if retargeting := sel.And(w.Incumbent); retargeting.Any() {
		for _, i := range retargeting.Rows(&list) {
			if goals.Goals[i].Actor() == w.Goals(program.Bound)[i].Actor() {
				sel.Clear(i)
			}
		}
	}
	w.Goal = goals
	w.Ahead.Fetch()
	if t.observer != nil {
		t.observer.tries(e, goals, sel)
	}
	sel = w.admit(e, sel)
	if sel.Empty() {
		return sel
	}
	scores := e.Score(&w.Context, sel)
	w.scoreIncumbents(sel.And(t.unscored))
	ahead := batch.Less(sel, t.best, scores)
	if t.observer != nil {
		t.observer.scored(scores, t.best, ahead)
	}
	t.led.Add(ahead)
	t.goals.Has.Assign(ahead, goals.Has)
	for _, i := range ahead.Rows(&list) {
		t.best[i], t.leader[i], t.goals.Goals[i] = scores[i], e.Number, goals.Goals[i]
	}
	return sel
}

func (w *worker) scoreIncumbents(sel batch.Mask) {
	if sel.Empty() {
		return
	}
	t, c, retargeting := &w.thinker, &w.Context, w.Incumbent
	t.unscored.Remove(sel)
	w.UseBound()
	for n := range t.incumbents {
		in := &t.incumbents[n]
		in.Resume(c, sel.And(in.rows))
		if w.Incumbent.Any() {
			total := w.NewFloats()
			batch.Add(w.Incumbent, total, in.Score(c, w.Incumbent), in.Inertia(c, w.Incumbent))
			batch.CopyFloats(w.Incumbent, t.best, total)
		}
	}
	w.Incumbent = retargeting
}

// install replaces the running behaviors by the winners. One that claims its goal only bids for it.
func (w *worker) install() {
	t, c := &w.thinker, &w.Context
	w.UseBound()
	for rest := t.led; rest.Any(); {
		number, rows := state.Peel(&rest, t.leader)
		e := w.brain.Pool[number-1]
		if t.observer != nil {
			t.observer.starts(e, Won)
			continue
		}
		if e.Claims() {
			var list batch.List
			for _, i := range rows.Rows(&list) {
				w.Out.Bids.Add(w.ID(i), state.Bid{Score: t.best[i], Goal: t.goals.Goals[i], Entry: number})
			}
			continue
		}
		for n := range t.incumbents {
			in := &t.incumbents[n]
			if in.Entry == e && e.Def.KeepTask {
				var list batch.List
				for _, i := range rows.And(in.rows).Rows(&list) {
					e.Rebind(c, i, t.goals.Goals[i])
				}
				rows.Remove(in.rows)
			}
			in.End(c, rows.And(in.rows), state.Aborted)
		}
		if e.GoalType == nil {
			e.Begin(c, rows, nil)
		} else {
			e.Begin(c, rows, t.goals)
		}
	}
}
