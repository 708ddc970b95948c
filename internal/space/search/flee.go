package search

import (
	"math/bits"

	"github.com/throng/throng/internal/space/tiles"
)

const (
	// dread is how many tiles a walker would go round rather than come one nearer to a threat.
	dread = 16
	// fleeingTiles is the most tiles that a search for a path of escape examines.
	fleeingTiles = 1024
)

// Flee searches from an open tile for one that is a distance from a threat, or else for the one that
// gains most for its trouble. It reports false if that is no gain to speak of. It keeps to ground
// that costs at most limit. AppendTurns gives the path.
func (s *Search) Flee(m *tiles.Map, from tiles.Tile, threat tiles.Point, far float32, limit uint8) bool {
	away := func(t tiles.Tile) int64 {
		return int64(min(tiles.Distance(t.Centre(), threat), 4*tiles.MaxSide) * straight)
	}
	safe := int64(min(far, 4*tiles.MaxSide) * straight)
	s.Start(m, from, from)
	best, worth := int32(0), away(from)+straight/2
	for len(s.open) > 0 && s.expansions < fleeingTiles {
		n, fresh := s.closeNext()
		if !fresh {
			continue
		}
		here := away(n.tile())
		if here >= safe && s.last != 0 {
			return true
		}
		if gain := here - n.cost/dread; gain > worth {
			best, worth = s.last, gain
		}
		for set := onward[nowhere][s.rows.Around(n.tile().XY())]; set != 0; set &= set - 1 {
			d := direction(bits.TrailingZeros8(set))
			next := d.from(n.tile())
			if limit < tiles.Dearest && s.dearest(n.tile(), d) > limit {
				continue
			}
			there := away(next)
			cost := n.cost + octile(1, int(d&1)) + dread*max(here-there, 0)
			s.record(next, d, cost, uint64(cost+max(safe-there, 0)))
		}
	}
	s.last = best
	return best != 0
}

// dearest is the greatest cost of the tiles that a step enters or, if it is diagonal, grazes.
func (s *Search) dearest(from tiles.Tile, d direction) uint8 {
	x, y := from.XY()
	dx, dy := stepX[d&7], stepY[d&7]
	return max(s.m.At(x+dx, y+dy), s.m.At(x+dx, y), s.m.At(x, y+dy))
}
