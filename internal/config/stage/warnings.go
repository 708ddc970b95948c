package stage

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/config/resolve"
	"github.com/throng/throng/internal/config/source"
)

// Warnings lists those of a scene that has been set up: its map's, its objects', and the actors that were put
// in a wall. That is allowed, as for a lever, but is more often a slip: x and y swapped, or a map that has changed.
// A building is always in its own walls, and a flier is over them.
func Warnings(config *defs.Config, resolved *resolve.Resolved, tile func(x, y int) grid.Cost) (warnings defs.Faults) {
	s := &Stage{Scene: cmp.Or(resolved.Scene, &defs.Scene{})}
	for n, actor := range s.Scene.Actors {
		s.Groups = append(s.Groups, Group{Actor: actor, Entry: n})
	}
	if s.Scene.Map.File != "" || len(s.Scene.Map.Floors) > 0 {
		level, err := Map(config)
		if err == nil {
			s, err = SetOn(level, config, resolved)
		}
		if err != nil {
			return defs.Faults{resolve.FaultAt(config, "scene.map", "the map has changed since it was read")}
		}
		if s.Grid.Floors() > 1 {
			built := s.builtUp(resolved)
			tile = func(x, y int) grid.Cost { return grid.Cost(built.At(x, y)) }
		}
		for _, warning := range level.Warnings {
			warnings = append(warnings, resolve.FaultAt(config, "scene.map", warning))
		}
	}
	fliers := map[string]bool{}
	for _, a := range resolved.Archetypes {
		fliers[a.Name] = a.Flies
	}
	for _, g := range s.Groups {
		at := g.At
		if at == nil {
			continue
		}
		point := grid.Point{X: at.X, Y: at.Y}
		if at.Floor > 0 && s.Grid != nil {
			point = s.Place(*at)
		}
		if tile(int(point.X), int(point.Y)) == grid.Wall && footprintOf(resolved, &g.Actor) == nil && !fliers[g.Archetype] {
			who := ""
			if g.Object != "" {
				who = source.Quote(g.Name) + " at "
			}
			s.note(g.Entry, fmt.Sprintf("%s%s is in a wall (column %d of row %d, counting from 0)",
				who, describePoint(*at), int(at.X), int(at.Y)))
		}
	}
	for _, n := range s.notes {
		warnings = append(warnings, FaultAt(config, n.entry, n.message))
	}
	return append(warnings, s.idleSteps(config)...)
}

// idleSteps warns of the steps of the script that name nobody: a group of none, or a member that the map does not make.
func (s *Stage) idleSteps(config *defs.Config) (warnings defs.Faults) {
	named, counted := map[string]bool{}, map[string]bool{}
	for _, g := range s.Groups {
		if group, _, _ := resolve.CutMember(g.Name); g.Count > 0 {
			named[g.Name], named[group], counted[g.Name] = true, true, g.Count > 1
		}
	}
	for n, step := range s.Scene.Script {
		for _, name := range slices.Compact([]string{step.Actor, step.Source}) {
			if group, _, _ := resolve.CutMember(name); !named[name] && !counted[group] {
				warnings = append(warnings, resolve.FaultAt(config, fmt.Sprintf("scene.script[%d]", n),
					"the scene makes no actor named "+source.Quote(name)+", so this step does nothing"))
			}
		}
	}
	return warnings
}
