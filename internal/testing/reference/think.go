package reference

import (
	"slices"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/base/fmath"
)

// bid is a behavior's claim to run. A higher priority wins, and then a strictly higher score.
type bid struct {
	option   *option
	goal     *goal
	priority int
	score    float32
}

func (a *actor) think() {
	t := a.archetype
	due := a.running == nil || a.rethink || !a.hasThought || a.due(t.thinking)
	a.rethink, a.hasThought = false, true
	if !due {
		return
	}
	switch best := a.choose(); {
	case best.option != a.running:
		a.abort()
		a.begin(best.option, best.goal, false)
	case a.running == nil && t.fallback != nil && !a.disabled(t.fallback):
		var g *goal
		if kind := t.fallback.goalType; kind != nil {
			g = a.pick(kind, t.fallback.def.RequiredGoal.Selector)
		}
		a.begin(t.fallback, g, true)
	}
}

// defend is the bid of the running behavior. The default, like no behavior, gives way to any candidate.
func (a *actor) defend() bid {
	o := a.running
	if o == nil || a.byDefault {
		return bid{option: o, priority: -1}
	}
	b := bid{option: o, priority: o.def.InterruptPriority, score: fmath.Largest}
	if (b.priority > 0 || o.def.IsInterruptible) && a.w.now-a.started >= o.commitment {
		a.useBound(true)
		b.score = fmath.Add(o.score(a), o.def.ScoreInertia)
	}
	return b
}

func (a *actor) choose() bid {
	best := a.defend()
	a.incumbent = false
	for _, o := range a.archetype.pool {
		priority := o.def.InterruptPriority
		// No score is above the largest, so a behavior that cannot be interrupted needs no challengers.
		if o == a.running || priority < best.priority || priority == best.priority && best.score == fmath.Largest ||
			a.w.now < a.cooled[o.index] || a.disabled(o) {
			continue
		}
		switch {
		case o.goalType == nil:
			a.challenge(&best, o, nil)
		case o.def.RequiredGoal.Selector == defs.BestGoal:
			for g := range a.known(o.goalType) {
				a.challenge(&best, o, g)
			}
		default:
			if g := a.pick(o.goalType, o.def.RequiredGoal.Selector); g != nil {
				a.challenge(&best, o, g)
			}
		}
	}
	return best
}

func (a *actor) challenge(best *bid, o *option, g *goal) {
	a.goal = g
	if !a.admits(o) {
		return
	}
	if b := (bid{o, g, o.def.InterruptPriority, o.score(a)}); b.priority > best.priority || b.score > best.score {
		*best = b
	}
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
