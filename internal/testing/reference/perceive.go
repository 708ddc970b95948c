package reference

import (
	"cmp"
	"slices"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/config/resolve"
)

type scan struct {
	kind   *goalType
	when   condition
	query  *query
	period uint32
	// atEvent is set for a scan around the source of an event, which runs when one arrives.
	atEvent bool
	// relations are those of the actors that it can make goals about.
	relations resolve.Relations
	stopwatch *stopwatch
}

type onEvent struct {
	kind     *goalType
	event    int
	when     condition
	extract  defs.Extractor
	duration uint32
	combine  defs.Combine
}

func (c *compiler) addSense(t *archetype, def defs.Generator) {
	switch d := def.(type) {
	case defs.SpatialScan:
		s := scan{kind: c.goalTypes[d.GeneratedGoal], period: fmath.Period(max(d.Interval, t.def.PerceiveInterval), c.w.rate), atEvent: resolve.AroundEvent(d.Query)}
		if !s.atEvent {
			s.stopwatch = new(stopwatch)
		}
		defer c.ask(asking{stopwatch: s.stopwatch})()
		s.when, s.query = c.condition(d.When), c.query(d.Query)
		s.query.makes, s.relations = s.kind, resolve.ScanRelations(d, s.kind.def)
		s.query.accepts = func(a, of *actor) bool {
			g := a.sighting(&s, of)
			return a.wants(&g) && a.valid(&g)
		}
		t.scans = append(t.scans, s)
		for event := range t.listens {
			t.listens[event] = t.listens[event] || s.atEvent
		}
	case defs.OnEvent:
		defer c.ask(asking{eachSender: true})()
		e := onEvent{c.goalTypes[d.GeneratedGoal], c.event(d.ListenEventTag), c.allOf(d.When, d.TriggerCondition), d.ExtractActor, c.w.ticks(d.Duration), d.Combine}
		t.onEvents, t.listens[e.event] = append(t.onEvents, e), true
	default:
		refuse[defs.Generator](c, def)
	}
}

// takeEvents makes the goals of the events that have reached the agent.
func (a *actor) takeEvents() {
	t := a.archetype
	a.scope = scope{}
	a.w.delivery.listen(a)
	for _, n := range a.inbox {
		a.heard = &a.w.delivery.stimuli[n]
		a.switchGates(a.heard.event)
		for k := range t.onEvents {
			if e := &t.onEvents[k]; e.event == a.heard.event && e.when(a) {
				a.rethink = a.hear(e, a.heard) || a.rethink
			}
		}
	}
}

// perceiveStopped runs only the generators that events set off.
func (a *actor) perceiveStopped() {
	a.takeEvents()
	for k := range a.archetype.scans {
		if s := &a.archetype.scans[k]; s.atEvent && a.heard != nil && (a.archetype.runsDead || !a.isDead()) && s.when(a) {
			a.scan(s)
		}
	}
}

// perceive runs the generators, and then the validators.
func (a *actor) perceive() {
	t := a.archetype
	a.takeEvents()
	a.learn()
	for k := range t.scans {
		s := &t.scans[k]
		due := a.heard != nil
		if !s.atEvent {
			due = !a.hasThought || a.due(s.period)
		}
		if !due || !t.runsDead && a.isDead() {
			continue
		}
		a.lap(s.stopwatch)
		if s.when(a) {
			a.scan(s)
		}
	}
	a.dropGoals(func(g *goal) bool {
		return g.gone() || g.until <= a.w.now || len(g.kind.validators) > 0 && a.due(g.kind.validation) && !a.valid(g)
	})
}

// hear reports whether an event made or replaced a goal.
func (a *actor) hear(e *onEvent, m *stimulus) bool {
	w := a.w
	g := goal{e.kind, nil, m.from, m.magnitude, w.now, w.now, min(w.end(e.duration), w.end(e.kind.forgetAfter))}
	if e.extract == (defs.EventSource{}) {
		g.actor = m.source
	}
	if m.about.ok {
		g.actor, g.at = cmp.Or(m.about.actor, g.actor), m.about.at
	}
	if carried, ok := e.extract.(defs.EventPayloadActor); ok {
		g.actor = nil
		if n := slices.Index(m.keys, carried.VarKey); n >= 0 {
			g.actor = m.payload[n]
		}
	}
	n, known := a.findGoal(e.kind, g.actor)
	if known && e.combine != defs.CombineReplace && a.goals[e.kind.index][n].until >= w.now {
		old, join := a.goals[e.kind.index][n], fmath.Add
		if e.combine == defs.CombineMax {
			join = fmath.Max
		}
		g.magnitude, g.created = join(old.magnitude, g.magnitude), old.created
	}
	switch {
	case g.gone() || a.ignores(g.actor, e.kind, nil) || a.overtaken(m, &g):
		return false
	case !known:
		if !a.addGoal(g) {
			return false
		}
	case a.valid(&g):
		a.replaceGoal(n, g)
	default:
		a.dropGoal(e.kind, n)
		return false
	}
	a.share(g)
	return true
}

// scan refreshes all that it sees again before it adds anything, so that a goal still in sight never
// makes way for a new one.
func (a *actor) scan(s *scan) {
	found := s.query.run(a, cmp.Or(s.query.MaxResults, s.kind.capacity))
	for _, f := range found {
		if n, known := a.findGoal(s.kind, f.actor); known {
			g := a.sighting(s, f.actor)
			a.replaceGoal(n, g)
			a.share(g)
		}
	}
	for _, f := range found {
		if _, known := a.findGoal(s.kind, f.actor); known {
			continue
		}
		if g := a.sighting(s, f.actor); a.storeGoal(g) {
			a.share(g)
		}
	}
}

// sighting is the goal that a scan makes of an actor, or refreshes.
func (a *actor) sighting(s *scan, of *actor) goal {
	w := a.w
	g := goal{kind: s.kind, actor: of, at: of.at, magnitude: s.query.magnitude(of), created: w.now, sensed: w.now, until: w.end(s.kind.forgetAfter)}
	if n, known := a.findGoal(s.kind, of); known {
		old := a.goals[s.kind.index][n]
		g.created = old.created
		if a.archetype.tallies(s.kind) {
			g.magnitude = old.magnitude
		}
	}
	return g
}

// wants reports whether anything of the agent's has a use for a goal. Of a goal that teams share, only a claim counts, and
// only if every behavior that binds it makes one.
func (a *actor) wants(g *goal) bool {
	t, bound, allowed := a.archetype, false, false
	for _, o := range t.pool {
		if o.goalType == g.kind {
			bound, allowed = true, allowed || a.mayBind(o.behavior, g)
		} else if slices.Contains(o.reads, g.kind) {
			return true
		}
	}
	switch {
	case !bound || slices.Contains(t.groupReads, g.kind):
		return true
	case g.kind.def.ShareWith == defs.ShareWithTeam:
		return g.kind.boundUnclaimed || g.actor.openTo(a)
	}
	return allowed
}

// combines reports whether the archetype adds up the magnitudes of an event, or takes the greatest.
func (t *archetype) combines(event int) bool {
	return slices.ContainsFunc(t.onEvents, func(e onEvent) bool { return e.event == event && e.combine != defs.CombineReplace })
}

// tallies reports whether events add to the magnitudes of a goal type, or raise them.
func (t *archetype) tallies(kind *goalType) bool {
	return slices.ContainsFunc(t.onEvents, func(e onEvent) bool { return e.kind == kind && e.combine != defs.CombineReplace })
}
