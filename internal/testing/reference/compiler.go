package reference

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/config/resolve"
)

// compiler resolves names, once, into pointers and indexes.
type compiler struct {
	*resolve.Resolved
	w *World
	// err is the first thing met that the reference does not run.
	err error

	tags       map[string]*tag
	stats      map[string]*stat
	statList   []*stat
	statuses   map[string]*status
	modifiers  map[string]int
	abilities  map[string]*ability
	goalTypes  map[string]*goalType
	behaviors  map[string]*behavior
	archetypes map[string]*archetype
	actors     map[string]*actor
	gates      map[string]int

	// behavior is the one being compiled, and locals the bindings in scope, the nearest last.
	behavior *behavior
	locals   []variable
	asking   asking
	// onEntry is set within the target of a move, where self is as it was when the move started.
	onEntry bool
	// reads collects the goal types that the record being compiled reads.
	reads []*goalType
}

// records makes an empty record for each definition, so that records can refer to each other before
// they are filled in.
func records[R, D any](list []D, name func(D) string) map[string]*R {
	all := make(map[string]*R, len(list))
	for _, def := range list {
		all[name(def)] = new(R)
	}
	return all
}

func each[D, R any](list []D, build func(D) R) []R {
	built := make([]R, len(list))
	for n, def := range list {
		built[n] = build(def)
	}
	return built
}

func compile(w *World, r *resolve.Resolved) *compiler {
	c := &compiler{
		Resolved: r, w: w, modifiers: map[string]int{}, archetypes: map[string]*archetype{}, actors: map[string]*actor{}, gates: map[string]int{},
		tags:      records[tag](r.TagNames, func(name string) string { return name }),
		stats:     records[stat](r.Stats, func(d defs.Stat) string { return d.Name }),
		statuses:  records[status](r.Statuses, func(d defs.Status) string { return d.Name }),
		abilities: records[ability](r.Abilities, func(d defs.Ability) string { return d.Name }),
		goalTypes: records[goalType](r.Goals, func(d defs.GoalDefinition) string { return d.Name }),
		behaviors: records[behavior](r.Behaviors, func(d defs.Behavior) string { return d.Name }),
	}
	w.dead = c.tags[r.Settings.DeadTag]
	for _, def := range r.Teams {
		for other, stance := range def.Stances {
			c.team(def.Name).setStance(c.team(other), stance)
		}
	}
	w.noteSides()
	c.refuseIf(len(r.NavGraphs) > 0, "nav_graph")
	for n, name := range r.TagNames {
		c.tags[name].index = n
		if dot := strings.LastIndexByte(name, '.'); dot > 0 {
			c.tags[name].parent = c.tags[name[:dot]]
		}
	}
	for n, def := range r.Modifiers {
		c.modifiers[def.Name] = n
	}
	fill(r.Stats, c.stat)
	fill(r.Statuses, c.status)
	fill(r.Abilities, c.ability)
	fill(r.Goals, c.goalType)
	fill(r.Behaviors, c.fillBehavior)
	fill(r.Archetypes, c.archetype)
	fill(r.Generators, c.noteSharedScan)
	fill(r.Teams, c.roster)
	return c
}

func fill[D any](list []D, build func(index int, def *D)) {
	for n := range list {
		build(n, &list[n])
	}
}

// find returns the definition of a name that the config is known to have.
func find[D any](list []D, matches func(D) bool) *D { return &list[slices.IndexFunc(list, matches)] }

func (c *compiler) refuseIf(used bool, what string) {
	if used && c.err == nil {
		c.err = fmt.Errorf("reference: %s: %w", what, errors.ErrUnsupported)
	}
}

// refuse notes a kind of node that the reference does not run, and gives nothing in its place.
func refuse[R, D any](c *compiler, def D) (nothing R) {
	c.refuseIf(true, fmt.Sprintf("%T", def))
	return nothing
}

// event is the index of an event, or -1 for "".
func (c *compiler) event(name string) int { return slices.Index(c.EventNames, name) }
