package border

import (
	"cmp"
	"errors"
	"fmt"
	"math"

	"github.com/throng/throng/ecs"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/engine/sim"
)

// Plan is what the zones of a world agree on, and which of them this is. Distances are in tiles.
type Plan struct {
	Layout
	Zone int
	// Margin is how far an agent sees over a border, and Slack how far it goes over one before it is handed off.
	Margin, Slack float32
	// World marks their messages and checkpoints.
	World uint64
	// Unspawned is the first number that no actor had when the world began. The zones share out those from it on.
	Unspawned ecs.Entity
	// Since is the tick from which they have run under their present terms.
	Since uint32

	// landing is that of the config's Senses, and overhang how far the largest building reaches from its centre.
	landing, overhang float32
}

const (
	// MaxZones leaves each zone about a million spawn numbers.
	MaxZones = 4096
	// leastDefaultMargin gives bodies room to look ahead in a config with short senses or none.
	leastDefaultMargin = 8
	defaultSlack       = 2
)

// Complete fills in the size of the map and the defaults, and refuses a plan that does not suit a world.
func (p *Plan) Complete(s *sim.Sim) error {
	p.Width, p.Height = 0, 0
	for n := range s.World.Floors.Count() {
		size := s.World.Grid.FloorBox(n).Size()
		p.Width, p.Height = max(p.Width, size.Width), max(p.Height, size.Height)
	}
	p.Unspawned = s.World.ECS.Cursor().Next
	senses := SensesOf(s.Program)
	switch {
	case s.Border != nil:
		return errors.New("the engine has been made a zone already")
	case p.Columns < 1 || p.Rows < 1 || p.Columns > p.Width || p.Rows > p.Height || p.Zones() > MaxZones:
		return fmt.Errorf("a map of %d x %d tiles cannot be cut into %d x %d zones; there can be from 1 to %d", p.Width, p.Height, p.Columns, p.Rows, MaxZones)
	case p.Zone < 0 || p.Zone >= p.Zones():
		return fmt.Errorf("there is no zone %d: those of %d x %d are numbered from 0 to %d", p.Zone, p.Columns, p.Rows, p.Zones()-1)
	case !fmath.Finite(p.Margin) || !fmath.Finite(p.Slack) || p.Margin < 0 || p.Slack < 0:
		return fmt.Errorf("the margin is %v and the slack %v, and both must be finite and not negative", p.Margin, p.Slack)
	case p.Margin == 0 && senses.Unbounded != "":
		return fmt.Errorf("the range of %s has no known limit, so the margin must be given", senses.Unbounded)
	}
	p.Margin, p.Slack = cmp.Or(p.Margin, max(senses.Reach, leastDefaultMargin)), cmp.Or(p.Slack, defaultSlack)
	if p.Margin < senses.Reach {
		return fmt.Errorf("the margin is %v tiles, and must be at least the %v of %s", p.Margin, senses.Reach, senses.Farthest)
	}
	p.landing, p.overhang = senses.Landing, 0
	for _, def := range s.Program.Config.Archetypes {
		if size := def.Footprint; size != nil {
			p.overhang = max(p.overhang, float32(max(size[0], size[1])/2+1))
		}
	}
	// Only neighbours see each other, so a zone that lies between two others must keep them apart.
	least := p.Margin + 2*p.Slack + p.overhang
	if p.Columns > 2 && float32(p.Width/p.Columns) < least || p.Rows > 2 && float32(p.Height/p.Rows) < least {
		return fmt.Errorf("the zones are %d x %d tiles, and with a margin of %v one that lies between others must be at least %v across",
			p.Width/p.Columns, p.Height/p.Rows, p.Margin, least)
	}
	return nil
}

// numbers is the range from which a zone numbers the actors that it spawns, if those before unspawned are taken.
func (l Layout) numbers(zone int, unspawned ecs.Entity) (first, end ecs.Entity) {
	share := (math.MaxUint32 - unspawned) / ecs.Entity(l.Zones())
	first = unspawned + ecs.Entity(zone)*share
	return first, first + share
}

// sight is how far from a zone's area the centre of an actor may be and still matter to it, if no body is wider than
// a radius. The zone's agents may stand outside that area, and distances are between the edges of both actors.
func (p *Plan) sight(widest float32) float32 {
	return max(p.Margin, p.landing) + p.Slack + 2*max(widest, p.overhang)
}
