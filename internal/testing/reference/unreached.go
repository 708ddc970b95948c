package reference

import (
	"slices"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/config/resolve"
)

// unreached is a goal that an agent has failed to reach, and passes over until a tick.
type unreached struct {
	actor     *actor
	kind      *goalType
	until     uint32
	doublings int
}

// These are in seconds.
const passOverNoPath, passOverStuck, rememberUnreached = 4, 8, 30

func (a *actor) passesOver(kind *goalType, other *actor) bool {
	return slices.ContainsFunc(a.unreached, func(u unreached) bool { return u.kind == kind && u.actor == other && a.w.now < u.until })
}

// pursuing has a move to a target tell the agent whether it reached the bound goal.
func (c *compiler) pursuing(target defs.Target, move blueprint) blueprint {
	if !c.pursues(target) {
		return move
	}
	return func(t *tree) *node {
		n := move(t)
		run := n.run
		n.run = func(a *actor, fresh bool) result {
			a.gotStuck = false
			outcome := run(a, fresh)
			switch outcome {
			case succeeded:
				a.unreached = slices.DeleteFunc(a.unreached, func(u unreached) bool { return u.kind == a.bound.kind && u.actor == a.bound.actor })
			case failed:
				a.giveUpOnGoal()
			}
			return outcome
		}
		return n
	}
}

// pursues reports whether a target leads to the bound goal, and notes that of the behavior.
func (c *compiler) pursues(target defs.Target) bool {
	leads := resolve.LeadsToGoal(target, c.holdsGoal)
	c.behavior.pursues = c.behavior.pursues || leads
	return leads
}

func (c *compiler) holdsGoal(key string) bool {
	for _, local := range slices.Backward(c.locals) {
		if local.name == key {
			return local.holdsGoal
		}
	}
	return c.behavior.goalVars[key]
}

// giveUpOnGoal has the bound goal passed over from the next tick.
func (a *actor) giveUpOnGoal() {
	g, atLeast, span := a.bound, a.running.afterFailure, a.w.ticks(passOverNoPath)
	if g.kind == nil || a.gaveUp || g.actor != nil && g.actor.destroyed {
		return
	}
	if a.gotStuck {
		span = a.w.ticks(passOverStuck)
	}
	a.gaveUp = true
	a.queue(func(command) { a.passOver(g, span, atLeast) }, a, value{})
}

func (a *actor) passOver(g goal, span, atLeast uint32) {
	now, isNews := a.w.now, !a.passesOver(g.kind, g.actor)
	a.unreached = slices.DeleteFunc(a.unreached, func(u unreached) bool { return u.until+a.w.ticks(rememberUnreached) <= now })
	n := slices.IndexFunc(a.unreached, func(u unreached) bool { return u.kind == g.kind && u.actor == g.actor })
	if n < 0 {
		n, a.unreached = len(a.unreached), append(a.unreached, unreached{actor: g.actor, kind: g.kind})
	} else if isNews {
		a.unreached[n].doublings = min(a.unreached[n].doublings+1, 2)
	}
	until := now + max(span<<a.unreached[n].doublings, atLeast)
	for k := range a.unreached {
		if u := &a.unreached[k]; k == n || isNews && u.kind == g.kind && now < u.until {
			u.until = max(u.until, until)
		}
	}
	a.hasThought = a.hasThought && !isNews
}
