package zone

import (
	"cmp"
	"errors"
	"fmt"
	"time"

	"github.com/throng/throng"
)

// Options say which zone of which world to run. Columns and Rows are needed.
//
// All the processes of a world must agree on everything but Zone, Game, CheckpointEvery, Lease, Replicas and Waiting.
type Options struct {
	// World names the world on the NATS server, in letters, digits and hyphens. Default "world".
	World string
	// Columns and Rows cut the map into rectangles. Zone is one of them, counted in reading order from 0.
	Columns, Rows, Zone int
	// Margin is how many tiles an agent sees over a border. It must cover the config's queries, validators,
	// abilities and bodies. Default: the longest of those, or 8 if that is more.
	Margin float32
	// Slack is how many tiles an actor goes over a border before it is handed off. Default 2.
	Slack float32
	// Version is that of the game's own code. Change it when the same input would give another result.
	Version string

	Game Game

	// CheckpointEvery is the number of ticks between two checkpoints. Default 600.
	CheckpointEvery int
	// Lease is how long a zone may be silent before a standby takes over, from 200 ms up. Default 10 s.
	// A world takes a new one when it is joined while no zone holds a lease.
	Lease time.Duration
	// Replicas is the number of servers that keep the world's streams. Default 1. It can be raised, but not lowered.
	Replicas int
	// Waiting is called about once a second while the zone is held up. Calls come one at a time, from any goroutine.
	Waiting func(Wait)
}

// Game is the game's own part of a zone. Any of it may be nil. Apart from Input, it is called again when ticks
// are replayed, and must then do to the engine just what it did the first time.
type Game struct {
	// Input gathers all that comes from outside for the next tick, such as the players' commands. The zone
	// stores it, and does not call Input for a tick that it replays.
	Input func() []byte
	// Update comes before each tick, with that tick's input. It may read the engine, the events of the last
	// tick included, and write to it. Nothing else may write to the engine but Arrive and Go nodes.
	Update func(input []byte) error
	// Save and Restore keep the game's own state in the checkpoints.
	Save    func() ([]byte, error)
	Restore func(saved []byte) error
	// Leave gives the game's own data for an actor that is being handed off, and Arrive gets it in the zone that
	// takes the actor on. Leave must not write to the engine.
	Leave  func(actor throng.Actor) []byte
	Arrive func(actor throng.Actor, data []byte) error
}

// Wait says what holds a zone up.
type Wait struct {
	Zone int
	// Neighbours are the zones whose message for Tick has not come. If there are none, Cause says what is
	// wrong: ErrLeaseHeld for a standby, or else an error from NATS.
	Neighbours []int
	Cause      error
	Tick       uint32
	For        time.Duration
}

// String says it in a line.
func (w Wait) String() string {
	start := fmt.Sprintf("zone %d has waited %v", w.Zone, w.For.Round(time.Second))
	switch {
	case errors.Is(w.Cause, ErrLeaseHeld):
		return start + " as a standby: " + w.Cause.Error()
	case w.Cause != nil:
		return fmt.Sprintf("%s for NATS at tick %d: %v", start, w.Tick, w.Cause)
	case len(w.Neighbours) == 1:
		return fmt.Sprintf("%s for zone %d at tick %d", start, w.Neighbours[0], w.Tick)
	}
	return fmt.Sprintf("%s for zones %v at tick %d", start, w.Neighbours, w.Tick)
}

const shortestLease = 200 * time.Millisecond

func (o *Options) complete() error {
	o.World, o.CheckpointEvery = cmp.Or(o.World, "world"), cmp.Or(o.CheckpointEvery, 600)
	o.Lease, o.Replicas = cmp.Or(o.Lease, 10*time.Second), cmp.Or(o.Replicas, 1)
	switch {
	case o.CheckpointEvery < 0:
		return fmt.Errorf("the ticks between checkpoints are %d, and must not be negative", o.CheckpointEvery)
	case o.Lease < shortestLease:
		return fmt.Errorf("the lease is %v, and must be at least %v", o.Lease, shortestLease)
	case o.Replicas < 1 || o.Replicas > 5:
		return fmt.Errorf("the number of replicas is %d, and must be from 1 to 5", o.Replicas)
	case (o.Game.Save == nil) != (o.Game.Restore == nil):
		return errors.New("the game must have both Save and Restore, or neither")
	}
	return nil
}
