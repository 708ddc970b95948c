package reference

import (
	"cmp"
	"slices"
	"strings"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/config/resolve"
)

type behavior struct {
	index int
	def   *defs.Behavior
	// goalType is nil if it binds no goal.
	goalType                           *goalType
	admits, aborts                     condition
	score                              number
	commitment, cooldown, afterFailure uint32
	offered, runsDead, runsOnlyDead    bool
	stopwatch                          *stopwatch
	disabledBy                         []int
	// pursues is set if it may walk toward its goal.
	pursues  bool
	goalVars map[string]bool
	// reads lists the goal types that it binds or counts.
	reads []*goalType

	root blueprint
	// locals counts the bindings in its tree, events are those that its nodes wait for, and switches
	// are what events do to its gates.
	locals   int
	events   []int
	switches []gateSwitch
}

func (c *compiler) fillBehavior(index int, def *defs.Behavior) {
	b, w := c.behaviors[def.Name], c.w
	c.reads = nil
	best, watch := def.RequiredGoal != nil && def.RequiredGoal.Selector == defs.BestGoal, new(stopwatch)
	defer c.ask(asking{eachGoal: best, stopwatch: watch})()
	*b = behavior{
		goalVars: resolve.GoalVars(def), stopwatch: watch, aborts: c.abortsIf(def.AbortConditions, best),
		index: index, def: def, admits: c.allOf(def.PreConditions...), score: c.number(def.Score),
		commitment: w.ticks(def.MinCommitmentTime), cooldown: w.ticks(def.Cooldown), afterFailure: w.ticks(max(def.Cooldown, *cmp.Or(def.FailureCooldown, c.Settings.FailureCooldown))),
	}
	b.runsDead, b.runsOnlyDead = c.RunsDead(def), c.RunsOnlyDead(def)
	if need := def.RequiredGoal; need != nil {
		b.goalType = c.goalTypes[need.GoalDef]
		b.offered = slices.ContainsFunc(c.Archetypes, func(t defs.Archetype) bool { return slices.Contains(t.Offers, def.Name) })
		c.reads = append(c.reads, b.goalType)
	}
	for n, m := range c.Modifiers {
		if slices.Contains(m.Data.DisableBehaviorIDs, def.Name) || labelsMatch(m.Data.DisableBehaviorsQuery, def.BehaviorTags) {
			b.disabledBy = append(b.disabledBy, n)
		}
	}
	c.behavior = b
	b.root = c.task(def.Task)
	b.reads = c.reads
}

// abortsIf compiles conditions that are asked on every tick.
func (c *compiler) abortsIf(conditions []defs.Condition, eachGoal bool) condition {
	defer c.ask(asking{eachGoal: eachGoal, period: 1})()
	return c.anyOf(conditions...)
}

// labelsMatch tests a behavior's tags. An empty query matches nothing.
func labelsMatch(q defs.TagQuery, labels []string) bool {
	count := func(wanted []string) (n int) {
		for _, want := range wanted {
			if slices.ContainsFunc(labels, func(label string) bool { return strings.HasPrefix(label+".", want+".") }) {
				n++
			}
		}
		return n
	}
	return len(q.RequireAll)+len(q.RequireAny)+len(q.Exclude) > 0 &&
		count(q.RequireAll) == len(q.RequireAll) && (len(q.RequireAny) == 0 || count(q.RequireAny) > 0) && count(q.Exclude) == 0
}

type archetype struct {
	def       *defs.Archetype
	suspended condition
	thinking  uint32
	scans     []scan
	onEvents  []onEvent
	// listens is indexed by event, and hears is set if any of it is.
	listens  []bool
	hears    bool
	switches []gateSwitch
	// pool is in the order that breaks ties. fallback is the default behavior, or nil.
	pool     []*option
	fallback *option
	// claims is set if some behavior of the pool claims its goal.
	claims bool
	// castGait is how its casts walk, or nil.
	castGait *gait
	// runsDead is set if the dead may run some behavior of the pool.
	runsDead bool
	// shared lists the goal types of which it takes in what its team has sensed.
	shared []*goalType
	// groupReads lists those that the conditions of its groups count.
	groupReads []*goalType
}

// option is a behavior, and its ways into the pool of an archetype.
type option struct {
	*behavior
	ways []way
}

// way is one path to a behavior: the groups along it, and the modifier that it waits on, or -1.
type way struct {
	groups   []*group
	modifier int
}

type group struct {
	holds     condition
	stopwatch *stopwatch
}

// shared reports whether the conditions of all its groups hold.
func (w way) shared(a *actor) bool {
	return !slices.ContainsFunc(w.groups, func(g *group) bool { return !g.holds(a) })
}

func (c *compiler) archetype(_ int, def *defs.Archetype) {
	// A solid that stands is never pushed, so it needs no crowd. World.Outgrown tells of one that walks.
	c.refuseIf(def.Radius > 0 && !def.Solid, "radius")
	c.refuseIf(def.TurnRate > 0 || def.Acceleration > 0, "inertia")
	c.w.widest = max(c.w.widest, def.Radius)
	c.reads = nil
	t := &archetype{
		def: def, suspended: c.abortsIf(c.Settings.AbortConditions, false), thinking: fmath.Period(def.ThinkInterval, c.w.rate),
		listens: make([]bool, len(c.EventNames)),
	}
	c.archetypes[def.Name] = t
	for _, name := range def.GoalGenerators {
		c.addSense(t, find(c.Generators, func(g defs.GoalGenerator) bool { return g.Name == name }).Generator)
	}
	own := len(c.reads)
	c.fillPool(t)
	t.groupReads = slices.Clone(c.reads[own:])
	t.castGait = c.castGait(t)
	for _, o := range t.pool {
		t.claims, t.runsDead = t.claims || o.claims(), t.runsDead || o.runsDead
		t.switches = append(t.switches, o.switches...)
		for _, event := range o.events {
			t.listens[event] = true
		}
	}
	t.shared = t.sharedTypes(c.reads)
	t.hears = slices.Contains(t.listens, true)
	c.w.claims = c.w.claims || t.claims
}

func (t *archetype) option(b *behavior) *option {
	n := slices.IndexFunc(t.pool, func(o *option) bool { return o.behavior == b })
	if n < 0 {
		n, t.pool = len(t.pool), append(t.pool, &option{behavior: b})
	}
	return t.pool[n]
}

// fillPool takes the archetype's own behaviors, then its groups depth first, then what can be injected.
func (c *compiler) fillPool(t *archetype) {
	offer := func(names []string, along []*group, modifier int) {
		for _, name := range names {
			o := t.option(c.behaviors[name])
			o.ways = append(o.ways, way{along, modifier})
		}
	}
	definition := func(name string) *defs.Group {
		return find(c.Groups, func(g defs.Group) bool { return g.Name == name })
	}
	groups := map[string]*group{}
	compiled := func(name string) []*group {
		if groups[name] == nil {
			watch := new(stopwatch)
			defer c.ask(asking{stopwatch: watch})()
			groups[name] = &group{c.allOf(definition(name).SharedConditions...), watch}
		}
		return []*group{groups[name]}
	}
	// paths holds the groups along each path to a group.
	paths := map[string][][]*group{}
	var visit func(names []string, above []*group)
	visit = func(names []string, above []*group) {
		for _, g := range each(names, definition) {
			shared := slices.Concat(above, compiled(g.Name))
			paths[g.Name] = append(paths[g.Name], shared)
			offer(g.Behaviors, shared, -1)
			visit(g.SubGroups, shared)
		}
	}
	offer(t.def.Behaviors, nil, -1)
	visit(t.def.BehaviorGroups, nil)
	for n, m := range c.Modifiers {
		for _, injection := range m.Data.InjectedBehaviors {
			name := injection.TargetGroup
			if name == "" {
				offer(injection.Behaviors, nil, n)
			} else if paths[name] == nil {
				offer(injection.Behaviors, compiled(name), n)
			}
			for _, shared := range paths[name] {
				offer(injection.Behaviors, shared, n)
			}
		}
	}
	c.takeOffers(t, offer)
	if t.def.DefaultBehavior != "" {
		t.fallback = t.option(c.behaviors[t.def.DefaultBehavior])
	}
}
