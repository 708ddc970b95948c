package explain

import (
	"fmt"

	"github.com/throng/throng/internal/engine/brain"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/systems"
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

// Decide says what Think would do with an agent that has a brain. If Think is not the next step, it is
// taken to be the agent's turn.
func (a *Agent) Decide(thinkIsNext bool) Decision {
	var d Decision
	for _, e := range a.Brain.Pool {
		if e == a.Running {
			d.Trials = append(d.Trials, a.incumbent())
		} else {
			d.Trials = append(d.Trials, a.try(e))
		}
	}
	d.Rule = a.stopped(thinkIsNext)
	if d.Rule == "" {
		outcome := a.dry.Think(thinkIsNext)
		d.Winner, d.Rule = outcome.Winner, a.rule(outcome)+a.unreached(outcome)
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

// rule puts an outcome into words.
func (a *Agent) rule(o systems.Outcome) string {
	switch o.Cause {
	case systems.Forced:
		return o.Winner.Def.Name + " starts: the game has forced it"
	case systems.ByDefault:
		return o.Winner.Def.Name + " starts as the default: nothing is admitted"
	case systems.Won:
		text := a.victory(o)
		if o.Winner.Claims() {
			text += ", if it wins the claim on its goal"
		}
		if o.Winner == a.Running && o.Winner.Def.KeepTask {
			text += "; its task goes on"
		}
		return text
	case systems.NotDue:
		return a.Running.Def.Name + " goes on: it is not the agent's turn to think"
	}
	switch {
	case a.Running == nil && a.Row.IsDead():
		return "nothing starts: the agent is dead, and no behavior for the dead is admitted"
	case a.Running == nil:
		return "nothing starts: no behavior is admitted"
	case a.Row.Flag(program.Fallback):
		return a.Running.Def.Name + " goes on as the default: nothing else is admitted"
	}
	return a.Running.Def.Name + " goes on: " + a.defense(o)
}

// victory says what the winner of the pool has beaten.
func (a *Agent) victory(o systems.Outcome) string {
	winner, running := o.Winner, a.Running
	switch {
	case a.doubtful && (running == nil || a.Row.Flag(program.Fallback)):
		return winner.Def.Name + " starts: it is the best of those that were asked about"
	case running == nil || a.Row.Flag(program.Fallback):
		return winner.Def.Name + " starts: " + lead(o.Challenger, a.dry.Best(running, winner))
	case winner.Level != running.Level:
		return fmt.Sprintf("%s preempts %s: priority %d is above %d",
			winner.Def.Name, running.Def.Name, winner.Def.InterruptPriority, running.Def.InterruptPriority)
	}
	name, score, toBeat := a.challenge(o)
	if undefended(o) {
		return fmt.Sprintf("%s replaces %s, which has failed to reach its goal", name, running.Def.Name)
	}
	return fmt.Sprintf("%s replaces %s: its score %s is above %s", name, running.Def.Name, score, toBeat)
}

// lead says how the winner is ahead of the next best, which may be nil.
func lead(best, second *systems.Trial) string {
	if second == nil {
		return "it is the only behavior admitted"
	}
	own, other := contrast(best.Score, second.Score)
	switch {
	case best.Level != second.Level:
		return outranks(best.Entry, second.Entry)
	case own == other:
		return fmt.Sprintf("it ties with %s at %s, and is earlier in the pool", second.Def.Name, own)
	}
	return fmt.Sprintf("its score %s is above the %s of %s", own, other, second.Def.Name)
}

func outranks(high, low *brain.Entry) string {
	return fmt.Sprintf("its priority %d is above the %d of %s", high.Def.InterruptPriority, low.Def.InterruptPriority, low.Def.Name)
}

// defense says what has kept the running behavior in place.
func (a *Agent) defense(o systems.Outcome) string {
	if o.Challenger != nil {
		name, score, toBeat := a.challenge(o)
		return fmt.Sprintf("the %s of %s is not above its %s", score, name, toBeat)
	}
	switch rival := a.dry.Best(a.Running); {
	case a.doubtful:
		return a.unchallenged(o.Interruptible)
	case rival == nil:
		return "nothing else is admitted"
	case rival.Level != a.Running.Level:
		return outranks(a.Running, rival.Entry)
	case !o.Interruptible:
		return "it is not interruptible"
	}
	return "it is committed for " + Number(a.left(a.Row.Word(program.Started)+a.Running.Commitment)) + " s more"
}

// challenge words the two sides of a contest of scores with the running behavior.
func (a *Agent) challenge(o systems.Outcome) (name, score, toBeat string) {
	c := o.Challenger
	name = c.Def.Name
	if c.Entry == a.Running {
		name += " on " + a.whereabouts(c.Goal.Actor(), c.Goal.At())
	}
	score, toBeat = contrast(c.Score, o.ToBeat)
	if a.Running.Def.ScoreInertia != 0 {
		toBeat += " with inertia"
	}
	return name, score, toBeat
}
