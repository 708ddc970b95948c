package reference

import "slices"

// mind is what an agent has and another actor does not.
type mind struct {
	archetype *archetype
	// goals is indexed by type, and each list is in order of actor.
	goals [][]goal
	// inbox holds places in the tick's stimuli.
	inbox []int
	// trees and cooled are indexed by behavior. A tree is built when its behavior first runs.
	trees   []*tree
	cooled  []uint32
	gates   []gateState
	ignored []ignored
	// laps has the last two ticks of each stopwatch, the later first.
	laps map[*stopwatch][]uint32
	// sparing is indexed by behavior too, and is set if it last began to cool because it could not reach its goal.
	sparing   []bool
	unreached []unreached
	// gaveUp is set if a walk to the bound goal has failed on this tick, and gotStuck if the last did for lack of progress.
	gaveUp, gotStuck bool
	// hasThought is set once it has thought, and rethink when it must not wait for its turn.
	hasThought, rethink bool
	// wasDead is set if it was dead when its brain last ran, unless it has since revived itself.
	wasDead bool
	// stopped is set while a global abort condition holds.
	stopped bool

	running *option
	tree    *tree
	started uint32
	// byDefault is set if the running behavior began as the default.
	byDefault bool
	// bound is a copy of the running behavior's goal. Its kind is nil if there is none.
	bound goal
	lost  bool
	// reconciled is set when the actor of that goal has just stopped being an enemy.
	reconciled bool
	// tested is a copy of the goal that validators are testing.
	tested goal
}

func (c *compiler) newMind(t *archetype) mind {
	return mind{
		archetype: t, goals: make([][]goal, len(c.goalTypes)), gates: make([]gateState, len(c.gates)),
		trees: make([]*tree, len(c.behaviors)), cooled: make([]uint32, len(c.behaviors)), sparing: make([]bool, len(c.behaviors)),
	}
}

// decide is the first part of an agent's tick, up to Think. From Input to Commit nothing that it reads of
// another changes, apart from claims.
func (a *actor) decide() {
	a.mover.moving = false
	a.useBound(false)
	if a.stopped = a.archetype.suspended(a); a.stopped {
		a.abort()
		a.perceiveStopped()
		a.dropGoals((*goal).gone)
	} else {
		a.useBound(true)
		revived := a.wasDead && !a.isDead()
		a.wasDead = a.isDead()
		if a.running != nil && (revived && a.running.runsOnlyDead || a.reconciled || a.withdrawn() || a.running.aborts(a)) {
			a.abort()
		}
		a.perceive()
		a.think()
	}
}

// carryOut is the rest of its tick.
func (a *actor) carryOut() {
	a.gaveUp = false
	a.act()
	a.inbox = a.inbox[:0]
	a.askPath()
}

// useBound puts the bound goal in scope.
func (a *actor) useBound(incumbent bool) {
	a.goal, a.incumbent = nil, incumbent
	if a.bound.kind != nil {
		a.goal = &a.bound
	}
}

// disabled reports whether a modifier or death keeps the agent from a behavior.
func (a *actor) disabled(o *option) bool {
	return slices.ContainsFunc(o.disabledBy, a.modified) || a.isDead() && !o.runsDead
}

func (a *actor) open(w way) bool { return w.modifier < 0 || a.modified(w.modifier) }

// withdrawn reports whether the running behavior is disabled, or no longer injected.
func (a *actor) withdrawn() bool {
	return a.disabled(a.running) || !a.byDefault && !slices.ContainsFunc(a.running.ways, a.open)
}

func (a *actor) begin(o *option, g *goal, byDefault bool) {
	if a.trees[o.index] == nil {
		a.trees[o.index] = newTree(o.behavior)
	}
	a.running, a.tree, a.started, a.byDefault = o, a.trees[o.index], a.w.now, byDefault
	if g != nil {
		a.bound = *g
	}
	a.reportBehavior("start")
}

func (a *actor) act() {
	if a.running == nil {
		return
	}
	switch a.useBound(true); a.tree.root.tick(a) {
	case succeeded:
		a.end("succeed", a.running.cooldown)
	case failed:
		if a.goalHasDied() {
			a.end("fail", a.running.cooldown)
		} else {
			a.end("fail", a.running.afterFailure)
		}
	}
}

func (a *actor) goalHasDied() bool {
	return a.bound.kind != nil && !a.bound.kind.def.IncludeDead && a.bound.actor.exists() && a.bound.actor.isDead()
}

func (a *actor) abort() {
	if a.running != nil {
		a.useBound(true)
		a.tree.root.abort(a)
		a.end("abort", a.running.cooldown)
	}
}

func (a *actor) end(how string, cooldown uint32) {
	a.reportBehavior(how)
	a.release(&a.claimed)
	a.lapOption(a.running)
	switch b := a.running.behavior; {
	case cooldown == 0:
	case !b.def.CooldownPerGoal || b.goalType == nil:
		a.cooled[b.index] = a.w.now + cooldown
		a.sparing[b.index] = how == "fail" && !a.goalHasDied() && b.pursues && (a.gaveUp || a.passesOver(a.bound.kind, a.bound.actor))
	case a.bound.kind != nil:
		a.ignore(ignored{actor: a.bound.actor, behavior: b, until: a.w.now + cooldown})
	}
	a.running, a.tree, a.bound, a.lost = nil, nil, goal{}, false
	a.reconciled = false
}

func (a *actor) reportBehavior(kind string) {
	a.report(kind, a.running.def.Name, ref{actor: a.bound.actor, at: a.bound.at}, 0)
}
