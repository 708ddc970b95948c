package reference

import (
	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/base/fmath"
)

// asking is how the expressions being compiled will be asked.
type asking struct {
	// These say which candidates get draws of their own.
	eachGoal, eachSender, eachTarget, eachIt bool
	// period is the ticks between askings, unless a stopwatch measures them. With neither, each stands for a second.
	period    uint32
	stopwatch *stopwatch
}

// stopwatch names the times at which some conditions have been asked. It is used if there is a chance among them.
type stopwatch struct{ used bool }

// ask holds until done is called.
func (c *compiler) ask(how asking) (done func()) {
	outer := c.asking
	c.asking = how
	return func() { c.asking = outer }
}

func (c *compiler) drawForIt() (done func()) {
	how := c.asking
	how.eachIt = true
	return c.ask(how)
}

// lap notes this tick, and keeps the one before it.
func (a *actor) lap(w *stopwatch) {
	if w == nil || !w.used {
		return
	}
	if a.laps == nil {
		a.laps = map[*stopwatch][]uint32{}
	}
	if laps := a.laps[w]; len(laps) == 0 || laps[0] != a.w.now {
		a.laps[w] = append([]uint32{a.w.now}, laps[:min(len(laps), 1)]...)
	}
}

// lapOption laps the stopwatches of a behavior and of its groups.
func (a *actor) lapOption(o *option) {
	a.lap(o.stopwatch)
	for _, w := range o.ways {
		for _, g := range w.groups {
			a.lap(g.stopwatch)
		}
	}
}

// lapPool laps the behaviors that could have been chosen, where the best bid had some priority.
func (a *actor) lapPool(best int) {
	least := best
	if o := a.running; o != nil && !a.byDefault && o.def.InterruptPriority == best {
		if best == 0 && !o.def.IsInterruptible || a.w.now-a.started < o.commitment {
			least++
		}
	}
	for _, o := range a.archetype.pool {
		if len(o.ways) > 0 && o.def.InterruptPriority >= least {
			a.lapOption(o)
		}
	}
}

// share is a draw in [0, 1).
func (c *compiler) share(salt uint64) number {
	how := c.asking
	return func(a *actor) float32 {
		var draw uint32
		if how.eachGoal && a.goal != nil {
			draw = fmath.CandidateDraw(draw, a.goal.actor.id(), a.goal.at.X, a.goal.at.Y)
		}
		if how.eachSender {
			draw = fmath.CandidateDraw(draw, a.heard.source.id(), a.heard.from.X, a.heard.from.Y)
		}
		if how.eachTarget && a.subject.actor != a {
			draw = fmath.CandidateDraw(draw, a.subject.actor.id(), a.subject.at.X, a.subject.at.Y)
		}
		if how.eachIt {
			draw = fmath.CandidateDraw(draw, a.it.actor.id(), a.it.at.X, a.it.at.Y)
		}
		return a.random(salt, draw)
	}
}

func (c *compiler) random(d defs.RandomRange) number {
	least, most, share := c.number(d.Min), c.number(d.Max), c.share(d.Salt)
	return func(a *actor) float32 { return fmath.Between(least(a), most(a), share(a)) }
}

func (c *compiler) chance(d defs.Chance) condition {
	perSecond, share, how, longest := c.number(d.PerSecond), c.share(d.Salt), c.asking, c.w.ticks(c.LongestChanceSpan())
	if how.stopwatch != nil {
		how.stopwatch.used = true
	}
	return func(a *actor) bool {
		ticks, seconds := max(how.period, 1), float32(1)
		for _, tick := range a.laps[how.stopwatch] {
			if tick != a.w.now {
				ticks = min(a.w.now-tick, longest)
				break
			}
		}
		if how.period > 0 || how.stopwatch != nil {
			seconds = fmath.Seconds(ticks, a.w.rate)
		}
		return !a.admitting && share(a) < fmath.Mul(perSecond(a), seconds)
	}
}
