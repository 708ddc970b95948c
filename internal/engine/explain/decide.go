package explain

import (
	"fmt"

	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/engine/brain"
	"github.com/throng/throng/internal/engine/program"
)

// Decision is one round of Think.
type Decision struct {
	// Trials is indexed like the pool. That of the running behavior has its bound goal, its abort
	// conditions and its score.
	Trials []Trial
	// Winner is the behavior to start, or nil.
	Winner *brain.Entry
	Rule   string
}

// Decide applies Think's rules to an agent that has a brain. If Think is not the next step, it is
// taken to be the agent's turn.
func (a *Agent) Decide(thinkIsNext bool) Decision {
	var d Decision
	for _, e := range a.Brain.Pool {
		if e == a.Running {
			d.Trials = append(d.Trials, a.incumbent())
		} else {
			d.Trials = append(d.Trials, a.try(e, false))
		}
	}
	forced := a.Row.Word(program.Forced)
	switch d.Rule = a.stopped(thinkIsNext); {
	case d.Rule != "":
	case forced != 0:
		d.Winner = a.Brain.Pool[forced-1]
		d.Rule = d.Winner.Def.Name + " starts: the game has forced it"
	case thinkIsNext && !a.hasTurn():
		d.Rule = a.Running.Def.Name + " goes on: it is not the agent's turn to think"
	default:
		a.contest(&d)
	}
	return d
}

func (a *Agent) incumbent() Trial {
	t, terms := Trial{Entry: a.Running, HasGoal: a.Row.Flag(program.HasGoal)}, a.behavior(a.Running.Behavior)
	if t.HasGoal {
		t.Goal = a.Row.Goal(program.Bound)
	}
	a.asRunning()
	tests, _ := a.readUntil(terms.aborts, true)
	t.Tests = headed("abort if", tests)
	// The default behavior is never scored, and may lack the goal that its score reads.
	if !a.Row.Flag(program.Fallback) {
		t.Points = a.read(terms.score)
	}
	return t
}

// stopped says why the brain does not run, or "".
func (a *Agent) stopped(thinkIsNext bool) string {
	if thinkIsNext && a.Row.Flag(program.Awake) {
		return ""
	}
	if a.Row.Flag(program.Paused) {
		return "the brain is paused"
	}
	if why := a.globalAbort(); why != "" {
		return "the brain is stopped: " + why
	}
	switch {
	case !thinkIsNext:
		return ""
	case len(a.sim.Detail.Bands) > 0:
		return "the brain sits this tick out, under level of detail"
	}
	return "the brain is stopped: a global abort condition held before it could perceive"
}

func (a *Agent) hasTurn() bool {
	// An agent that level of detail has held back also takes a turn that fell while it was out.
	if last := a.Row.Word(program.LastRun); len(a.sim.Detail.Bands) > 0 && last != 0 && last < a.sim.Now {
		a.c.Late, a.c.Stride[a.i] = a.sel, a.sim.Now+1-last
	}
	return a.Running == nil || a.Row.Flag(program.Rethink) || !a.Row.Flag(program.HasThought) || a.c.Due(a.sel, a.Brain.Think).Any()
}

// leader is the best admitted challenger: by priority, then score, then place in the pool.
func (a *Agent) leader(trials []Trial, except *brain.Entry) (best *Trial) {
	for n := range trials {
		t := &trials[n]
		if t.Refusal == "" && t.Entry != a.Running && t.Entry != except && (best == nil || ahead(t, best)) {
			best = t
		}
	}
	return best
}

func ahead(t, of *Trial) bool {
	switch {
	case t.Level != of.Level:
		return t.Level < of.Level
	case t.Points.Value != of.Points.Value:
		return t.Points.Value > of.Points.Value
	}
	return t.Number < of.Number
}

func (a *Agent) contest(d *Decision) {
	best, running := a.leader(d.Trials, nil), a.Running
	switch holds := running != nil && !a.Row.Flag(program.Fallback); {
	case holds && (best == nil || best.Level >= running.Level):
		a.challenge(d, best)
	case holds:
		d.Winner, d.Rule = best.Entry, fmt.Sprintf("%s preempts %s: priority %d is above %d",
			best.Def.Name, running.Def.Name, best.Def.InterruptPriority, running.Def.InterruptPriority)
	case best != nil:
		d.Winner, d.Rule = best.Entry, best.Def.Name+" starts: "+lead(best, a.leader(d.Trials, best.Entry))
	case running != nil:
		d.Rule = running.Def.Name + " goes on as the default: nothing else is admitted"
	case a.Brain.Default != nil && a.DisabledBy(a.Brain.Default) == "":
		d.Winner, d.Rule = a.Brain.Default, a.Brain.Default.Def.Name+" starts as the default: nothing is admitted"
		return
	default:
		d.Rule = "nothing starts: no behavior is admitted"
	}
	if d.Winner != nil && d.Winner.Claims() {
		d.Rule += ", if it wins the claim on its goal"
	}
}

func lead(best, second *Trial) string {
	if second == nil {
		return "it is the only behavior admitted"
	}
	own, other := contrast(best.Points.Value, second.Points.Value)
	switch {
	case best.Level != second.Level:
		return fmt.Sprintf("its priority %d is above the %d of %s", best.Def.InterruptPriority, second.Def.InterruptPriority, second.Def.Name)
	case own == other:
		return fmt.Sprintf("it ties with %s at %s, and is earlier in the pool", second.Def.Name, own)
	}
	return fmt.Sprintf("its score %s is above the %s of %s", own, other, second.Def.Name)
}

// challenge settles a round in which nothing outranks the running behavior. best may be nil.
func (a *Agent) challenge(d *Decision, best *Trial) {
	running := a.Running
	var shield string
	commitment := a.left(a.Row.Word(program.Started) + running.Commitment)
	switch {
	case best == nil:
		shield = "nothing else is admitted"
	case best.Level > running.Level:
		shield = fmt.Sprintf("its priority %d is above the %d of %s", running.Def.InterruptPriority, best.Def.InterruptPriority, best.Def.Name)
	case running.Def.InterruptPriority == 0 && !running.Def.IsInterruptible:
		shield = "it is not interruptible"
	case commitment > 0:
		shield = "it is committed for " + Number(commitment) + " s more"
	}
	if shield != "" {
		best = nil
	}
	if running.Def.Retarget && running.GoalType != nil && commitment == 0 {
		if again := a.try(running, true); again.Refusal == "" && (best == nil || ahead(&again, best)) {
			best = &again
		}
	}
	if best == nil {
		d.Rule = running.Def.Name + " goes on: " + shield
		return
	}
	bar, name := fmath.Add(d.Trials[running.Number-1].Points.Value, running.Def.ScoreInertia), best.Def.Name
	if best.Entry == running {
		name += " on " + a.whereabouts(best.Goal.Actor(), best.Goal.At())
	}
	score, toBeat := contrast(best.Points.Value, bar)
	if running.Def.ScoreInertia != 0 {
		toBeat += " with inertia"
	}
	if best.Points.Value > bar {
		d.Winner, d.Rule = best.Entry, fmt.Sprintf("%s replaces %s: its score %s is above %s", name, running.Def.Name, score, toBeat)
	} else {
		d.Rule = fmt.Sprintf("%s goes on: the %s of %s is not above its %s", running.Def.Name, score, name, toBeat)
	}
}
