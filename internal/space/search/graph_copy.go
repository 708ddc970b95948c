package search

import (
	"slices"

	"github.com/throng/throng/internal/space/tiles"
)

// CopyFor gives another map of the same size all that has been worked out. The copy must be told, by Edited, of each
// tile in which the maps differ.
func (g *Graph) CopyFor(m *tiles.Map) *Graph {
	copied := NewGraph(m)
	for n, c := range g.chunks {
		c.portals, c.costs = slices.Clone(c.portals), slices.Clone(c.costs)
		if l := c.landings; l != nil {
			c.landings = &chunkLandings{all: slices.Clone(l.all), costs: slices.Clone(l.costs)}
		}
		copied.chunks[n] = c
	}
	return copied
}
