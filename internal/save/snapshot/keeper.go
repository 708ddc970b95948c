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
	// Running is that of the engine's config, or nil. next is that of the config that it is switching to.
	Running, next *Shared

	config *resolve.Resolved
	prints *prints
	tiles  tileCache
}

// Switch runs a change to another config, whose Shared is the running one if that succeeds.
func (k *Keeper) Switch(next *Shared, change func() error) error {
	k.next = next
	err := change()
	if err == nil {
		k.Running = next
	}
	k.next = nil
	return err
}

// sharedOf is a new one for a config that no other engine has, such as that of a snapshot.
func (k *Keeper) sharedOf(s *sim.Sim) *Shared {
	for _, shared := range [...]*Shared{k.Running, k.next} {
		if shared != nil && shared.config == s.Program.Config {
			return shared
		}
	}
	return Share(s.Program.Config, s.Settings.Shapes)
}

func (k *Keeper) printsOf(s *sim.Sim) *prints {
	if config := s.Program.Config; k.config != config {
		k.config, k.prints = config, k.sharedOf(s).fork()
	}
	return k.prints
}

// Fingerprint digests all of a world's config but its scene and descriptions.
func (k *Keeper) Fingerprint(s *sim.Sim) uint64 { return k.printsOf(s).whole }

// Save appends a snapshot of a world that is between ticks.
func (k *Keeper) Save(dst []byte, s *sim.Sim) []byte {
	return k.save(dst, s, k.printsOf(s).source())
}

func (k *Keeper) save(dst []byte, s *sim.Sim, source []byte) []byte {
	im := capture(s, k.printsOf(s))
	im.tiles, im.source = k.tiles.of(s.World.Grid), source
	return format.Write(slices.Grow(dst, im.room()), im.code)
}

// Copy is the snapshot of a world, without its config, as a File.
func (k *Keeper) Copy(s *sim.Sim) (*File, error) { return Open(k.save(nil, s, nil)) }

// File is a snapshot that has been read. It aliases the data, and loading or checking it uses it up.
type File struct {
	im image
	// OwnConfig is for the caller to set, if it loads the file under the file's own Config.
	OwnConfig bool
}

// Open reads a snapshot.
func Open(data []byte) (*File, error) {
	f := new(File)
	return f, format.Read(data, f.im.code)
}

// OfAnotherConfig reports whether a file carries a config that is not the running world's.
func (k *Keeper) OfAnotherConfig(f *File, running *sim.Sim) bool {
	return len(f.im.source) > 0 && f.im.config != k.Fingerprint(running)
}

// Blank makes an empty world.
type Blank func(g *nav.Ground, seed uint64) *sim.Sim

// Load builds a world from a snapshot, in the empty one that blank makes. On an error the running world
// is as it was. The new one takes over its ground if the tiles are nearly the same.
func (k *Keeper) Load(f *File, running *sim.Sim, blank Blank) (*sim.Sim, Pending, error) {
	l, _, err := k.build(f, running, blank)
	if err != nil {
		return nil, Pending{}, err
	}
	// This may edit a map that the running world shares, so it waits until nothing can be refused.
	l.Move.RestoreLinks(f.im.ground.links)
	l.RestoreBuildings(f.im.covered)
	return l.Sim, l.pending, nil
}

// Check gives the error that Load would, and leaves the running world as it is.
func (k *Keeper) Check(f *File, running *sim.Sim, blank Blank) error {
	_, undo, err := k.build(f, running, blank)
	if err == nil {
		undo()
	}
	return err
}

// build may change the running world's tiles, which undo changes back.
func (k *Keeper) build(f *File, running *sim.Sim, blank Blank) (l *loader, undo func(), err error) {
	im := &f.im
	if im.rate != running.Program.Rate {
		return nil, nil, fmt.Errorf("the snapshot was saved at %v ticks a second, and this engine runs at %v", im.rate, running.Program.Rate)
	}
	g, undo, err := k.tiles.ground(im.tiles, running.Move.Ground)
	if err != nil {
		return nil, nil, format.Corrupt(err)
	}
	s := blank(g, im.seed)
	if b := running.Border; b != nil {
		s.BecomeZone(b.First, b.End)
	}
	l = &loader{Sim: s, im: im, prints: k.printsOf(s)}
	l.prints.migrate(im, f.OwnConfig)
	if err := l.load(); err != nil {
		undo()
		return nil, nil, format.Corrupt(err)
	}
	if err := l.adapt(); err != nil {
		undo()
		return nil, nil, err
	}
	return l, undo, nil
}
