// Package brain compiles archetypes: their senses, and their pools of behaviors. It also begins and
// ends behaviors, which both the tick and the host do.
package brain

import (
	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/engine/eval"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/task"
)

// Compiler compiles the records of one Program. It does so when each is first needed, so the cost of
// a large config is paid only for the archetypes in play.
type Compiler struct {
	*eval.Builder
	library *task.Library

	archetypes lazyTable[defs.Archetype, Archetype]
	behaviors  lazyTable[defs.Behavior, Behavior]
	groups     lazyTable[defs.Group, Group]
	generators lazyTable[defs.GoalGenerator, Sense]
	// globalAbort is nil if there is no such condition.
	globalAbort eval.Condition
	globalNeeds program.Needs
	// Outside takes the needs of what runs in no brain: roles, periodic effects and the script.
	Outside program.Needs
}

// lazyTable holds the definitions of one table by name, and those compiled so far.
type lazyTable[D, C any] struct {
	defs     map[string]*D
	compiled map[string]*C
	compile  func(*D) *C
}

func newLazyTable[D, C any](records []D, name func(*D) string, compile func(*D) *C) lazyTable[D, C] {
	c := lazyTable[D, C]{map[string]*D{}, map[string]*C{}, compile}
	for i := range records {
		c.defs[name(&records[i])] = &records[i]
	}
	return c
}

func (c *lazyTable[D, C]) get(name string) *C {
	if def := c.defs[name]; def != nil && c.compiled[name] == nil {
		c.compiled[name] = c.compile(def)
	}
	return c.compiled[name]
}

// NewCompiler makes a compiler around a builder of expressions and the game's actions.
func NewCompiler(b *eval.Builder, library *task.Library) *Compiler {
	k, cfg := &Compiler{Builder: b, library: library}, b.Config
	k.archetypes = newLazyTable(cfg.Archetypes, func(d *defs.Archetype) string { return d.Name }, k.archetype)
	k.behaviors = newLazyTable(cfg.Behaviors, func(d *defs.Behavior) string { return d.Name }, k.behavior)
	k.groups = newLazyTable(cfg.Groups, func(d *defs.Group) string { return d.Name }, k.group)
	k.generators = newLazyTable(cfg.Generators, func(d *defs.GoalGenerator) string { return d.Name }, k.generator)
	k.For(&k.globalNeeds)
	k.globalAbort = k.anyOf(cfg.Settings.AbortConditions, eval.Asking{Period: 1})
	return k
}

// For starts the build of a piece whose needs go in n.
func (k *Compiler) For(n *program.Needs) { k.Needs, k.UsesGoal = n, false }

// Archetype returns a compiled archetype, or nil if there is none of that name.
func (k *Compiler) Archetype(name string) *Archetype { return k.archetypes.get(name) }

// Behavior returns a compiled behavior, or nil if there is none of that name.
func (k *Compiler) Behavior(name string) *Behavior { return k.behaviors.get(name) }

func (k *Compiler) anyOf(conditions []defs.Condition, how eval.Asking) eval.Condition {
	if len(conditions) == 0 {
		return nil
	}
	defer k.Ask(how)()
	return k.Any(conditions)
}
