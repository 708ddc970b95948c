package stage

import (
	"cmp"
	"fmt"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/config/resolve"
	"github.com/throng/throng/internal/config/source"
)

// Warnings lists those of a scene that has been set up: its map's, its objects', and the actors that were put
// in a wall. That is allowed, as for a lever, but is more often a slip: x and y swapped, or a map that has changed.
// A building is always in its own walls.
func Warnings(config *defs.Config, resolved *resolve.Resolved, tile func(x, y int) grid.Cost) (warnings defs.Faults) {
	s := &Stage{Scene: cmp.Or(resolved.Scene, &defs.Scene{})}
	for n, actor := range s.Scene.Actors {
		s.Groups = append(s.Groups, Group{Actor: actor, Entry: n})
	}
	if s.Scene.Map.File != "" {
		level, err := Map(config)
		if err == nil {
			s, err = SetOn(level, config, resolved)
		}
		if err != nil {
			return defs.Faults{resolve.FaultAt(config, "scene.map", "the map has changed since it was read")}
		}
		for _, warning := range level.Warnings {
			warnings = append(warnings, resolve.FaultAt(config, "scene.map", warning))
		}
	}
	for _, g := range s.Groups {
		if at := g.At; at != nil && tile(int(at.X), int(at.Y)) == grid.Wall && footprintOf(resolved, &g.Actor) == nil {
			who := ""
			if g.Object != "" {
				who = source.Quote(g.Name) + " at "
			}
			s.note(g.Entry, fmt.Sprintf("%s[%v, %v] is in a wall (column %d of row %d, counting from 0), where an actor cannot see or be seen",
				who, at.X, at.Y, int(at.X), int(at.Y)))
		}
	}
	for _, n := range s.notes {
		warnings = append(warnings, FaultAt(config, n.entry, n.message))
	}
	return warnings
}
