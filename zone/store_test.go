package zone_test

import (
	"archive/zip"
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"os"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nats.go/jetstream"

	"github.com/throng/throng"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/save/journal"
	"github.com/throng/throng/scene"
	"github.com/throng/throng/zone"
)

var store = flag.Bool("store", false, "write the files of a format version that has not been released")

// storedWorld is a world that ran up to a tick, and stopped.
type storedWorld struct {
	name          string
	columns, rows int
	stopped       uint32
	// checkpoints has the tick of each zone's last, or 0.
	checkpoints []uint32
}

var storedWorlds = []storedWorld{
	{"clean", 3, 1, 47, []uint32{47, 47, 47}},
	{"killed", 3, 1, 47, []uint32{20, 20, 20}},
	{"young", 3, 1, 14, []uint32{0, 0, 0}},
	{"uneven", 3, 1, 47, []uint32{12, 30, 44}},
	{"unsaved", 3, 1, 33, []uint32{0, 33, 0}},
}

// amendedWorld has been upgraded, and has then stopped before its zones took another checkpoint.
var amendedWorld = storedWorld{"amended", 3, 1, 47, []uint32{12, 30, 44}}

const actorsAtStart = 10

// courierGame is the game of the stored worlds. Each byte of its input spawns a courier.
type courierGame struct {
	engine *throng.Engine
	zone   *zone.Zone
	// idle counts those who have arrived with no behavior, by whether they were Busy.
	idle map[bool]int
	// saved is the game's state.
	saved struct {
		// Born has the tick on which each of the zone's actors came into the world.
		Born map[throng.Actor]uint32
		// Inputs lists the ticks that had any.
		Inputs []uint32
		// Actors is how they stood at the checkpoint.
		Actors []string
	}
}

func hasInput(zone int, tick uint32) bool { return (int(tick)+2*zone)%9 == 0 }

func courierConfig() *defs.Config { return must(defs.Load("testdata/world.yaml")) }

func newCourierGame(config *defs.Config) *courierGame {
	g := &courierGame{engine: must(scene.New(config, throng.Options{Workers: 1}))}
	g.saved.Born, g.idle = map[throng.Actor]uint32{}, map[bool]int{}
	return g
}

func (w storedWorld) options(number int) zone.Options {
	return zone.Options{World: w.name, Columns: w.columns, Rows: w.rows, Zone: number, Lease: time.Second}
}

func (g *courierGame) join(ctx context.Context, js jetstream.JetStream, options zone.Options, input func() []byte) (err error) {
	options.Game = zone.Game{Input: input, Update: g.update,
		Save: func() ([]byte, error) {
			g.saved.Actors = g.describeActors()
			return json.Marshal(g.saved)
		},
		Restore: func(saved []byte) error { return json.Unmarshal(saved, &g.saved) },
		Leave: func(actor throng.Actor) []byte {
			defer delete(g.saved.Born, actor)
			return fmt.Append(nil, g.saved.Born[actor])
		},
		Arrive: func(actor throng.Actor, data []byte) error {
			if _, runs := g.engine.BehaviorInstance(actor); !runs {
				g.idle[g.engine.HasTag(actor, must(g.engine.TagID("Busy")))]++
			}
			var born uint32
			_, err := fmt.Sscan(string(data), &born)
			g.saved.Born[actor] = born
			return err
		},
	}
	g.zone, err = zone.Join(ctx, js, g.engine, options)
	return err
}

func (g *courierGame) update(input []byte) error {
	tick := g.engine.Tick()
	for actor := range g.engine.Actors() {
		if tick == 0 {
			g.saved.Born[actor] = 0
		}
	}
	for _, b := range input {
		area := g.zone.Bounds()
		at := throng.Point{X: float32(area.Min.X+area.Max.X) / 2, Y: float32(area.Min.Y + int(b)%area.Dy())}
		actor, err := g.engine.Spawn(throng.Spawn{Archetype: "Courier", At: at, Vars: map[string]throng.Value{"Home": throng.PlaceValue(throng.Point{X: float32(b % 3 * 10), Y: at.Y})}})
		if err != nil {
			return err
		}
		g.saved.Born[actor], g.saved.Inputs = tick, append(g.saved.Inputs, tick)
	}
	return nil
}

func (g *courierGame) describeActors() (lines []string) {
	e := g.engine
	for _, a := range slices.Sorted(e.Actors()) {
		running, _ := e.BehaviorInstance(a)
		line := fmt.Sprintf("%d %q at %v with %v and %v, busy %v, runs %q since %d", a, e.Name(a), e.Position(a),
			e.Stat(a, must(e.StatID("Health"))), e.Stat(a, must(e.StatID("Rounds"))), e.HasTag(a, must(e.TagID("Busy"))), running.Behavior(), running.Since())
		for kind, goal := range e.Goals(a) {
			line += fmt.Sprintf(", %s %d", kind, goal.Actor())
		}
		lines = append(lines, line)
	}
	return lines
}

// runCouriers runs each zone up to a tick, and calls after, if it is not nil, after each of its steps.
func runCouriers(t *testing.T, games []*courierGame, tick uint32, after func(number int) error) {
	t.Helper()
	ctx, stop := context.WithCancel(deadline(t))
	defer stop()
	faults := make([]error, len(games))
	var running sync.WaitGroup
	for n, g := range games {
		running.Go(func() {
			for g.engine.Tick() < tick && faults[n] == nil {
				if faults[n] = g.zone.Step(ctx); faults[n] == nil && after != nil {
					faults[n] = after(n)
				}
			}
			if faults[n] != nil {
				stop()
			}
		})
	}
	running.Wait()
	if err := errors.Join(faults...); err != nil {
		t.Fatal(err)
	}
}

// write runs the world from its start until it stops.
func (w storedWorld) write(t *testing.T, url string) {
	ctx, games := deadline(t), make([]*courierGame, len(w.checkpoints))
	for n := range games {
		g := newCourierGame(courierConfig())
		err := g.join(ctx, connect(t, url), w.options(n), func() []byte {
			if tick := g.engine.Tick(); hasInput(n, tick) {
				return []byte{byte(7*tick + tick/9)}
			}
			return nil
		})
		if err != nil {
			t.Fatal(err)
		}
		defer g.zone.Close()
		games[n] = g
	}
	runCouriers(t, games, w.stopped, func(n int) error {
		if games[n].engine.Tick() == w.checkpoints[n] {
			return games[n].zone.Checkpoint(ctx)
		}
		return nil
	})
}

// amend upgrades the stopped world, and runs it up to where it had stopped.
func (w storedWorld) amend(t *testing.T, url string) {
	setRules(t, connect(t, url), w.name, journal.Rules-1)
	games := make([]*courierGame, len(w.checkpoints))
	for n := range games {
		games[n] = newCourierGame(courierConfig())
		if err := games[n].join(deadline(t), connect(t, url), w.options(n), nil); err != nil {
			t.Fatal(err)
		}
		defer games[n].zone.Close()
	}
	runCouriers(t, games, w.stopped, nil)
}

// writeStore writes the folder of a server that has the stored worlds to a zip file.
func writeStore(t *testing.T, path string) {
	folder := t.TempDir()
	s := start(serverOptions(folder, server.RANDOM_PORT))
	for _, w := range storedWorlds {
		w.write(t, s.ClientURL())
	}
	amendedWorld.write(t, s.ClientURL())
	amendedWorld.amend(t, s.ClientURL())
	s.Shutdown()
	s.WaitForShutdown()
	file := must(os.Create(path))
	archive := zip.NewWriter(file)
	if err := errors.Join(archive.AddFS(os.DirFS(folder)), archive.Close(), file.Close()); err != nil {
		t.Fatal(err)
	}
}
