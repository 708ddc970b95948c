package stage

import (
	"slices"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/config/resolve"
	"github.com/throng/throng/internal/space/plot"
)

// footprintOf is nil for an actor of the resolved scene that is no building.
func footprintOf(resolved *resolve.Resolved, actor *defs.Actor) *[2]int {
	n := slices.IndexFunc(resolved.Archetypes, func(a defs.Archetype) bool { return a.Name == actor.Archetype })
	if n < 0 {
		return nil
	}
	return resolved.Archetypes[n].Footprint
}

// builtUp is the map with the walls of the buildings that have been placed so far.
func (s *Stage) builtUp(resolved *resolve.Resolved) *grid.Grid {
	built := s.Grid
	for n := range s.Groups {
		group := &s.Groups[n]
		size := footprintOf(resolved, &group.Actor)
		if size == nil {
			continue
		}
		if built == s.Grid {
			built = s.Grid.Clone()
		}
		for _, at := range group.Places {
			for x, y := range plot.Around(built, at, size[0], size[1]).Tiles() {
				built.Set(x, y, grid.Wall)
			}
		}
	}
	return built
}
