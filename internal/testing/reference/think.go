package reference

import (
	"slices"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/base/fmath"
)

// bid is a behavior's claim to run. A higher priority wins, and then a strictly higher score.
type bid struct {
	option *option
	goal   *goal
	// challenges is clear in the bid of the running behavior, which changes nothing if it wins.
	challenges bool
	priority   int
	score      float32
}

func (a *actor) think() {
	t := a.archetype
	due := a.running == nil || a.rethink || !a.hasThought || a.due(t.thinking)
	a.rethink, a.hasThought = false, true
	if !due {
		return
	}
	switch best := a.choose(); {
	case best.challenges && best.option.claims():
		a.w.bids = append(a.w.bids, claimBid{agent: a, wanted: best.goal.actor, score: best.score, option: best.option, goal: *best.goal})
	case best.challenges && best.goal != nil:
		a.take(best.option, *best.goal)
	case best.challenges:
		a.abort()
		a.begin(best.option, nil, false)
	case a.running == nil && t.fallback != nil && !a.disabled(t.fallback):
		var g *goal
		if t.fallback.goalType != nil {
			g = a.pick(t.fallback.behavior)
		}
		a.begin(t.fallback, g, true)
	}
}

// take starts a behavior with a goal, or with keepTask gives the running one that goal.
func (a *actor) take(o *option, g goal) {
	if o == a.running && o.def.KeepTask {
		a.release(&a.claimed)
		a.bound, a.lost = g, false
		return
	}
	a.abort()
	a.begin(o, &g, false)
}

// retargets reports whether the running behavior's other goals may challenge it.
func (a *actor) retargets() bool {
	o := a.running
	return o != nil && !a.byDefault && o.def.Retarget && o.goalType != nil && a.w.now-a.started >= o.commitment
}

// defend is the bid of the running behavior. The default, like no behavior, gives way to any candidate.
func (a *actor) defend() bid {
	o := a.running
	if o == nil || a.byDefault {
		return bid{option: o, priority: -1}
	}
	b := bid{option: o, priority: o.def.InterruptPriority, score: fmath.Largest}
	if (b.priority > 0 || o.def.IsInterruptible) && a.w.now-a.started >= o.commitment || a.retargets() {
		a.useBound(true)
		b.score = fmath.Add(o.score(a), o.def.ScoreInertia)
	}
	return b
}

func (a *actor) choose() bid {
	best := a.defend()
	closed := a.retargets() && best.priority == 0 && !a.running.def.IsInterruptible
	for _, o := range a.archetype.pool {
		a.incumbent = o == a.running
		priority, cooling := o.def.InterruptPriority, a.w.now < a.cooled[o.index]
		spared := a.sparing[o.index] && a.w.now+o.afterFailure >= a.cooled[o.index]+o.cooldown
		// No score is above the largest, so a behavior that cannot be interrupted needs no challengers.
		if a.incumbent && !a.retargets() || !a.incumbent && closed && priority == 0 ||
			priority < best.priority || priority == best.priority && best.score == fmath.Largest && !a.incumbent ||
			cooling && !spared || a.disabled(o) {
			continue
		}
		if o.goalType == nil {
			a.challenge(&best, o, nil)
			continue
		}
		// A goal that is passed over is the last resort. One that is bound, and can be reached, is better than that.
		served := a.challengeWithGoals(&best, o, false) || a.incumbent && !a.lost && !a.passesOver(a.bound.kind, a.bound.actor)
		if !served && !cooling && len(a.unreached) > 0 {
			a.challengeWithGoals(&best, o, true)
		}
	}
	a.lapPool(best.priority)
	return best
}

// challengeWithGoals tries a behavior with the goals that are passed over, or with the others. It reports whether
// one was admitted.
func (a *actor) challengeWithGoals(best *bid, o *option, passedOver bool) (admitted bool) {
	if o.def.RequiredGoal.Selector != defs.BestGoal {
		g := a.pick(o.behavior)
		return g != nil && a.passesOver(g.kind, g.actor) == passedOver && a.challenge(best, o, g)
	}
	for g := range a.known(o.goalType) {
		if a.mayBind(o.behavior, g) && a.passesOver(g.kind, g.actor) == passedOver {
			admitted = a.challenge(best, o, g) || admitted
		}
	}
	return admitted
}

// challenge reports whether a behavior is admitted. A running one does not defend a goal that it cannot reach against
// its own others.
func (a *actor) challenge(best *bid, o *option, g *goal) bool {
	a.goal = g
	if o == a.running && g.actor == a.bound.actor || !a.admits(o) {
		return false
	}
	undefended := o == a.running && !best.challenges && a.passesOver(a.bound.kind, a.bound.actor) && !a.passesOver(g.kind, g.actor)
	if b := (bid{o, g, true, o.def.InterruptPriority, o.score(a)}); undefended || b.priority > best.priority || b.score > best.score {
		*best = b
	}
	return true
}

func (a *actor) admits(o *option) bool {
	if !slices.ContainsFunc(o.ways, func(w way) bool { return a.open(w) && w.shared(a) }) || !o.admits(a) {
		return false
	}
	a.admitting = true
	aborts := o.aborts(a)
	a.admitting = false
	return !aborts
}
