package stage

import (
	"slices"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/config/resolve"
	"github.com/throng/throng/internal/space/plot"
	"github.com/throng/throng/internal/space/tiles"
)

// footprintOf is nil for an actor of the resolved scene that is no building.
func footprintOf(resolved *resolve.Resolved, actor *defs.Actor) *[2]int {
	return archetypeOf(resolved, actor).Footprint
}

// archetypeOf is an empty one for an actor that has none.
func archetypeOf(resolved *resolve.Resolved, actor *defs.Actor) *defs.Archetype {
	n := slices.IndexFunc(resolved.Archetypes, func(a defs.Archetype) bool { return a.Name == actor.Archetype })
	if n < 0 {
		return new(defs.Archetype)
	}
	return &resolved.Archetypes[n]
}

// builtUp is the map with the walls of the buildings that have been placed so far.
func (s *Stage) builtUp(resolved *resolve.Resolved) *tiles.Map {
	built := s.plane()
	for n := range s.Groups {
		group := &s.Groups[n]
		size := footprintOf(resolved, &group.Actor)
		if size == nil {
			continue
		}
		if built == s.plane() {
			built = s.plane().Clone()
		}
		for _, at := range group.Places {
			for x, y := range plot.Around(built, at, size[0], size[1]).Tiles() {
				built.Set(x, y, tiles.Wall)
			}
		}
	}
	return built
}
