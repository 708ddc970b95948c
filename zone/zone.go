// Package zone runs one seamless world as several engines, each in a process of its own, on NATS with
// JetStream. See docs/reference/zones.md.
//
// The map is cut into rectangles. Before each tick a zone sends each neighbour one message, and it steps when
// it has theirs, so a layout gives the same results whatever the timing. A zone that has crashed goes on from
// its last checkpoint as if nothing had happened.
package zone

import (
	"context"
	"errors"
	"fmt"
	"image"
	"iter"
	"sync"
	"sync/atomic"
	"time"

	"github.com/nats-io/nats.go/jetstream"

	"github.com/throng/throng"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/engine/sim"
	"github.com/throng/throng/internal/engine/state"
	"github.com/throng/throng/zone/internal/border"
	"github.com/throng/throng/zone/internal/link"
)

var (
	// ErrMismatch is the error of a process whose config, map, options or version is not its world's.
	ErrMismatch = errors.New("this process does not fit the world")
	// ErrLeaseLost is the error of a zone that another process has taken over.
	ErrLeaseLost = link.ErrLeaseLost
	// ErrLeaseHeld is the Cause for which a standby waits.
	ErrLeaseHeld = link.ErrLeaseHeld
	// ErrDiverged is the error of a replay that has not come out as the first run did, because the game's code
	// depends on something that is in neither its input nor its saved state.
	ErrDiverged = link.ErrDiverged
)

// MaxZones is the most zones that a world has: 4,096.
const MaxZones = border.MaxZones

// Zone is one rectangle of a world, and the engine that runs it. It is not safe for concurrent use.
type Zone struct {
	options Options
	engine  *throng.Engine
	side    *border.Side
	link    *link.Link

	// tick is the next to run. Other goroutines read it to report a wait.
	tick    atomic.Uint32
	waiting sync.Mutex
	// stored is the tick of the last checkpoint, and storing is closed when that is on the server.
	stored  uint32
	storing <-chan struct{}
	// departed are those whom the zone gives up once it has caught up with its world's epoch.
	departed []throng.Actor
	// failure is the error that has stopped the zone.
	failure error
	// busy is set during Step and Checkpoint.
	busy  bool
	stats Stats
}

// Join makes an engine one zone of a world. Every process of the world must pass an engine that is set up in
// the same way, with the whole map and with any actors in it. Join drops those that are another zone's.
//
// While another process runs the zone, Join waits as its standby. If the zone has a checkpoint the engine
// is restored to it, and Step then replays the ticks that followed.
//
// A world that an earlier release of Throng has stored, and that has stopped, takes this process's config and
// options. Its layout, the size of its map, its seed and its tick rate must be the same.
//
// A process that does not fit the world gets ErrMismatch, and has changed neither the world nor its engine.
// After any other error the engine may have lost actors. The connection should reconnect without limit.
func Join(ctx context.Context, js jetstream.JetStream, engine *throng.Engine, options Options) (*Zone, error) {
	z := &Zone{options: options, engine: engine}
	if err := z.join(ctx, js); err != nil {
		z.Close()
		return nil, fmt.Errorf("zone %d: %w", options.Zone, err)
	}
	return z, nil
}

func (z *Zone) join(ctx context.Context, js jetstream.JetStream) (err error) {
	o := &z.options
	if js == nil || z.engine == nil {
		return errors.New("the JetStream context or the engine is nil")
	}
	if err := o.complete(); err != nil {
		return err
	}
	s := sim.Of(z.engine)
	plan := border.Plan{Layout: border.Layout{Columns: o.Columns, Rows: o.Rows}, Zone: o.Zone, Margin: o.Margin, Slack: o.Slack}
	if err := plan.Complete(s); err != nil {
		return err
	}
	z.tick.Store(s.World.Now)
	z.link, err = link.Open(ctx, js, link.Config{World: o.World, Zone: o.Zone, Neighbours: plan.Neighbours(o.Zone),
		Lease: o.Lease, Replicas: o.Replicas, Waiting: z.reportWait})
	if err != nil {
		return err
	}
	if err := z.agree(ctx, &plan); err != nil {
		return err
	}
	if z.side, err = border.New(z.engine, plan); err != nil {
		return err
	}
	if err := z.restore(ctx); err != nil {
		return err
	}
	if err := z.loadDeparted(ctx); err != nil {
		return err
	}
	z.stored = z.engine.Tick()
	z.tick.Store(z.stored)
	return z.link.Resume(ctx, z.stored)
}

func (z *Zone) reportWait(neighbours []int, cause error, since time.Time) {
	if z.options.Waiting != nil {
		z.waiting.Lock()
		defer z.waiting.Unlock()
		z.options.Waiting(Wait{z.options.Zone, neighbours, cause, z.tick.Load(), time.Since(since)})
	}
}

// Close gives up the zone's lease, so that a standby takes over at once. It stores no checkpoint, and closes
// neither the engine nor the connection.
func (z *Zone) Close() {
	if z.link != nil {
		z.link.Close()
	}
}

// Replaying reports whether the next tick, or the one that is running, has been run before. The game should
// then not tell the players of it again, nor wait for its time to come.
func (z *Zone) Replaying() bool { return z.link.Decided(z.engine.Tick()) }

// Bounds is the zone's rectangle, in tiles. It is the same on every floor.
func (z *Zone) Bounds() image.Rectangle {
	area := z.side.Area(z.options.Zone)
	return image.Rect(int(area.Min.X), int(area.Min.Y), int(area.Max.X), int(area.Max.Y))
}

// At is the zone whose rectangle has a place, or is nearest to it, on whatever floor. It is -1 for a place that is not finite.
func (z *Zone) At(place throng.Point) int {
	if !fmath.Finite(place.X) || !fmath.Finite(place.Y) {
		return -1
	}
	at := sim.Of(z.engine).World.Host.Units.WithFloors(nil).PlaceIn(place)
	return z.side.At(throng.Point{X: fmath.Clamp(at.X, 0, float32(z.side.Width-1)), Y: fmath.Clamp(at.Y, 0, float32(z.side.Height-1))})
}

// Owner is the zone that owns an actor. It reports false unless that is this zone, or this zone has a ghost of it.
func (z *Zone) Owner(actor throng.Actor) (zone int, known bool) { return z.side.Owner(actor) }

// Ghosts yields the other zones' actors that this one sees, in no fixed order. The engine answers what others
// can tell of them: place, facing, velocity, radius, archetype, name, team, stats and tags. It refuses writes
// to them, and Engine.Actors leaves them out.
func (z *Zone) Ghosts() iter.Seq[throng.Actor] {
	return func(yield func(throng.Actor) bool) {
		for _, t := range sim.Of(z.engine).World.Tables {
			for n := 0; t.Kind == state.Ghosts && n < t.Len(); n++ {
				if actor := t.Entities()[n]; actor != 0 && !yield(actor) {
					return
				}
			}
		}
	}
}

// Stats are counts of a zone.
type Stats struct {
	// Agents are the zone's own actors that have a body and a brain.
	Agents, Ghosts int
	// Handoffs counts the actors that the zone has taken on since the world began.
	Handoffs uint64
	// These count since Join: the messages to neighbours and their bytes, and the time spent storing them
	// and waiting for those of the neighbours.
	Messages, Bytes uint64
	Waited          time.Duration
}

// Stats gives the zone's counts.
func (z *Zone) Stats() Stats {
	stats := z.stats
	stats.Agents, stats.Ghosts = z.side.Count()
	stats.Handoffs = z.side.Handoffs
	return stats
}
