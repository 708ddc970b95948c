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
	// linkTasks is nil until some behavior walks.
	linkTasks task.LinkTasks
	linkNeeds program.Needs
	// Outside takes the needs of what runs in no brain: roles, periodic effects and the script.
	Outside program.Needs
}

// lazyTable holds the definitions of one table by name, and those compiled so far.
type lazyTable[D, C any] struct {
	defs     []D
	names    *program.Names
	compiled map[string]*C
	compile  func(*D) *C
}

func newLazyTable[D, C any](records []D, names *program.Names, compile func(*D) *C) lazyTable[D, C] {
	return lazyTable[D, C]{records, names, map[string]*C{}, compile}
}

// def is nil for a name that the table lacks.
func (c *lazyTable[D, C]) def(name string) *D {
	if n := c.names.Find(name); n != program.None {
		return &c.defs[n]
	}
	return nil
}

func (c *lazyTable[D, C]) get(name string) *C {
	if def := c.def(name); def != nil && c.compiled[name] == nil {
		c.compiled[name] = c.compile(def)
	}
	return c.compiled[name]
}

// NewCompiler makes a compiler around a builder of expressions and the game's actions.
func NewCompiler(b *eval.Builder, library *task.Library) *Compiler {
	k, cfg := &Compiler{Builder: b, library: library}, b.Config
	k.archetypes = newLazyTable(cfg.Archetypes, &b.ArchetypeRecords, k.archetype)
	k.behaviors = newLazyTable(cfg.Behaviors, &b.BehaviorRecords, k.behavior)
	k.groups = newLazyTable(cfg.Groups, &b.GroupRecords, k.group)
	k.generators = newLazyTable(cfg.Generators, &b.GeneratorRecords, k.generator)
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
