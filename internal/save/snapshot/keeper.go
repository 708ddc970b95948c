// Package snapshot saves a world, and builds one from what was saved. Everything goes by name, so
// loading under another config is also how a config is reloaded.
package snapshot

import (
	"fmt"
	"slices"

	"github.com/throng/throng/internal/config/resolve"
	"github.com/throng/throng/internal/engine/sim"
	"github.com/throng/throng/internal/save/wire"
	"github.com/throng/throng/internal/space/nav"
)

var format = wire.Format{Magic: "THRONGsn", Version: 3, Name: "snapshot"}

// Keeper saves and loads the worlds of one engine. It remembers what is dear to work out and seldom
// changes. The zero Keeper is ready.
type Keeper struct {
	// Shapes holds a hash of the layout of each Go action's state. It must not change.
	Shapes map[string]uint64

	config *resolve.Resolved
	prints *prints
	tiles  tileCache
}

func (k *Keeper) printsOf(config *resolve.Resolved) *prints {
	if k.config != config {
		k.config, k.prints = config, newPrints(config, k.Shapes)
	}
	return k.prints
}

// Fingerprint digests all of a config but its scene and descriptions.
func (k *Keeper) Fingerprint(config *resolve.Resolved) uint64 { return k.printsOf(config).whole }

// Save appends a snapshot of a world that is between ticks.
func (k *Keeper) Save(dst []byte, s *sim.Sim) []byte {
	im := capture(s, k.printsOf(s.Program.Config))
	im.tiles = k.tiles.of(s.World.Grid)
	return format.Write(slices.Grow(dst, im.room()), im.code)
}

// Load builds a world from a snapshot, in the empty one that blank makes. On an error the running world
// is as it was. The new one takes over its ground if the tiles are nearly the same.
func (k *Keeper) Load(data []byte, running *sim.Sim, blank func(g *nav.Ground, seed uint64) *sim.Sim) (*sim.Sim, error) {
	var im image
	if err := format.Read(data, im.code); err != nil {
		return nil, err
	}
	if im.rate != running.Program.Rate {
		return nil, fmt.Errorf("the snapshot was saved at %v ticks a second, and this engine runs at %v", im.rate, running.Program.Rate)
	}
	g, undo, err := k.tiles.ground(im.tiles, running.Move.Ground)
	if err != nil {
		return nil, format.Corrupt(err)
	}
	s := blank(g, im.seed)
	if b := running.Border; b != nil {
		s.BecomeZone(b.First, b.End)
	}
	l := loader{Sim: s, im: &im, prints: k.printsOf(s.Program.Config)}
	l.prints.migrate(&im)
	if err := l.load(); err != nil {
		undo()
		return nil, format.Corrupt(err)
	}
	if err := l.adapt(); err != nil {
		undo()
		return nil, err
	}
	// This may edit a map that the running world shares, so it waits until nothing can be refused.
	s.RestoreBuildings(im.covered)
	return s, nil
}
