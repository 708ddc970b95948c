package explain

import (
	"slices"
	"strings"

	"github.com/throng/throng/internal/engine/brain"
	"github.com/throng/throng/internal/engine/program"
)

func (a *Agent) modifierName(m *program.Modifier) string {
	return a.sim.Program.Modifiers.List[slices.Index(a.sim.Program.Modifiers.All, m)]
}

// DisabledBy is the modifier that is disabling a behavior, or "".
func (a *Agent) DisabledBy(e *brain.Entry) string {
	for _, m := range e.DisabledBy {
		if a.Row.Flag(m.On) {
			return a.modifierName(m)
		}
	}
	return ""
}

// InjectedBy is the modifier that is injecting a behavior, or "".
func (a *Agent) InjectedBy(e *brain.Entry) string {
	for _, source := range e.Sources {
		if source.Modifier != nil && a.Row.Flag(source.Modifier.On) {
			return a.modifierName(source.Modifier)
		}
	}
	return ""
}

// withdrawal names the modifiers behind a behavior's being out of the pool.
func (a *Agent) withdrawal(e *brain.Entry) string {
	if name := a.DisabledBy(e); name != "" {
		return "disabled by modifier " + name
	}
	if len(e.Sources) == 0 {
		return "only the default behavior"
	}
	var injectors []string
	for _, source := range e.Sources {
		injectors = append(injectors, a.modifierName(source.Modifier))
	}
	return "injected only by modifier " + strings.Join(slices.Compact(injectors), " or ") + ", which is off"
}

// Groups gives, for each group that holds a behavior, the first path to it from the archetype.
func Groups(e *brain.Entry) (paths []string) {
	for _, source := range e.Sources {
		if g := source.Group; g != nil {
			path := g.Def.Name
			for !g.Root {
				g = g.Parents[0]
				path = g.Def.Name + " / " + path
			}
			if !slices.Contains(paths, path) {
				paths = append(paths, path)
			}
		}
	}
	return paths
}
