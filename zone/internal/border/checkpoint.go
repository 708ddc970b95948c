package border

import (
	"errors"
	"fmt"

	"github.com/klauspost/compress/s2"

	"github.com/throng/throng/internal/save/wire"
)

// Version 2 adds commands that set a team or hold a number of 48 bits.
var checkpointFormat = wire.Format{Magic: "THRONGzc", Version: 2, Name: "zone checkpoint"}

// Checkpoint is a zone between two ticks. It shares no memory with the zone.
type Checkpoint struct {
	// Game is the game's own state.
	Game []byte

	world    uint64
	zone     int
	handoffs uint64
	common   int
	// changes has what the last tick left for the neighbours.
	changes  changes
	snapshot []byte
}

func (c *Checkpoint) code(coder *wire.Coder, compressed *[]byte) {
	wire.Int(coder, &c.world)
	wire.Int(coder, &c.zone)
	wire.Int(coder, &c.handoffs)
	wire.Int(coder, &c.common)
	c.changes.code(coder)
	coder.Bytes(&c.Game)
	coder.Bytes(compressed)
}

// Checkpoint captures the zone, after a tick and before Begin.
func (d *Side) Checkpoint() (*Checkpoint, error) {
	s := d.s
	if !d.HasEngine() {
		return nil, ErrReplaced
	}
	c := &Checkpoint{world: d.World, zone: d.Zone, handoffs: d.Handoffs, common: d.common}
	for source, cmd := range s.Border.Commands.All() {
		c.changes.commands = append(c.changes.commands, packCommand(s, source, cmd))
	}
	for source, m := range s.Border.Stimuli.All() {
		c.changes.addStimulus(s, stimulus{source, late, *m})
	}
	c.changes.tiles = append(c.changes.tiles, s.Border.Tiles...)
	c.changes.links = append(c.changes.links, s.Border.Links...)
	var err error
	c.snapshot, err = d.engine.Save(nil)
	return c, err
}

// Bytes is the stored form. Any goroutine may make it.
func (c *Checkpoint) Bytes() []byte {
	compressed := s2.Encode(nil, c.snapshot)
	return checkpointFormat.Write(nil, func(coder *wire.Coder) { c.code(coder, &compressed) })
}

// readCheckpoint decodes the checkpoint of a zone of a world.
func readCheckpoint(data []byte, world uint64, zone int) (c *Checkpoint, err error) {
	c = new(Checkpoint)
	var compressed []byte
	if err := checkpointFormat.Read(data, func(coder *wire.Coder) { c.code(coder, &compressed) }); err != nil {
		return nil, err
	}
	if c.world != world {
		return nil, errors.New("the checkpoint is of a world with another config or layout")
	}
	if c.zone != zone {
		return nil, fmt.Errorf("the checkpoint is of zone %d", c.zone)
	}
	c.snapshot, err = s2.Decode(nil, compressed)
	return c, checkpointFormat.Corrupt(err)
}

// Restore puts the zone back to a checkpoint, and returns the game's part of it. On an error the engine's
// actors have not changed.
func (d *Side) Restore(data []byte) (game []byte, err error) {
	c, err := readCheckpoint(data, d.World, d.Zone)
	if err != nil {
		return nil, err
	}
	if err := c.changes.check(d.s); err != nil {
		return nil, checkpointFormat.Corrupt(err)
	}
	// The engine may have been set up with more or fewer actors than the world began with.
	d.s.Border.First, d.s.Border.End = d.numbers(d.Zone, d.Unspawned)
	if err := d.install(c.snapshot); err != nil {
		return nil, err
	}
	s := d.s
	c.changes.inherit(s)
	d.Handoffs, d.common, s.Border.Tiles = c.handoffs, c.common, append(c.changes.tiles, s.Border.Tiles...)
	s.Border.Links = append(c.changes.links, s.Border.Links...)
	for n := range c.changes.commands {
		s.Border.Commands.Add(c.changes.commands[n].source, c.changes.commands[n].open(s))
	}
	for _, sent := range c.changes.stimuli {
		s.Border.Stimuli.Add(sent.source, c.changes.open(s, sent.Stimulus))
	}
	return c.Game, nil
}
