package zone_test

import (
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"sync"
	"testing"
	"time"

	"github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"github.com/throng/throng"
	"github.com/throng/throng/configs"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/config/scale"
	"github.com/throng/throng/scene"
	"github.com/throng/throng/zone"
)

// hang is how long a test waits for anything. It is no estimate: only a test that has hung gets there.
const hang = 3 * time.Minute

// longLease does not run out in a test that is going well.
const longLease = time.Minute

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func deadline(t testing.TB) context.Context {
	ctx, cancel := context.WithTimeout(t.Context(), hang)
	t.Cleanup(cancel)
	return ctx
}

func eventually(t testing.TB, what string, holds func() bool) {
	t.Helper()
	for start := time.Now(); !holds(); time.Sleep(10 * time.Millisecond) {
		if time.Since(start) > hang {
			t.Fatalf("gave up waiting until %s", what)
		}
	}
}

func serverOptions(folder string, port int) *server.Options {
	return &server.Options{Host: "127.0.0.1", Port: port, JetStream: true, StoreDir: folder, NoSigs: true}
}

func start(options *server.Options) *server.Server {
	s := must(server.NewServer(options))
	if s.Start(); !s.ReadyForConnections(hang) {
		panic("the server has not started")
	}
	return s
}

// startServer gives the URL of a server that lasts as long as the test.
func startServer(t testing.TB, edits ...func(*server.Options)) string {
	options := serverOptions(t.TempDir(), server.RANDOM_PORT)
	for _, edit := range edits {
		edit(options)
	}
	s := start(options)
	t.Cleanup(func() {
		s.Shutdown()
		s.WaitForShutdown()
	})
	return s.ClientURL()
}

func dial(url string) jetstream.JetStream {
	return must(jetstream.New(must(nats.Connect(url, nats.MaxReconnects(-1), nats.ReconnectWait(50*time.Millisecond), nats.Timeout(hang), nats.RetryOnFailedConnect(true)))))
}

func connect(t testing.TB, url string) jetstream.JetStream {
	js := dial(url)
	t.Cleanup(js.Conn().Close)
	return js
}

func skirmish(agents int) *defs.Config {
	return must(scale.To(must(defs.LoadFS(configs.FS, "skirmish.yaml")), agents))
}

// game has all that a real one has to keep through a crash. Each byte of its input spawns a soldier, and it
// counts the strikes of each soldier, wherever that goes.
type game struct {
	engine *throng.Engine
	zone   *zone.Zone
	// input gives the input of a tick.
	input   func(tick uint32) []byte
	strikes map[throng.Actor]uint32
	// spawned counts the bytes of input.
	spawned uint32
}

const soldiers = 300

func newGame(input func(tick uint32) []byte) *game {
	return &game{engine: must(scene.New(skirmish(soldiers), throng.Options{Workers: 1})), input: input, strikes: map[throng.Actor]uint32{}}
}

func (g *game) join(ctx context.Context, js jetstream.JetStream, options zone.Options) (err error) {
	options.Game = zone.Game{Update: g.update, Save: g.save, Restore: g.restore, Leave: g.leave, Arrive: g.arrive}
	if g.input != nil {
		options.Game.Input = func() []byte { return g.input(g.engine.Tick()) }
	}
	g.zone, err = zone.Join(ctx, js, g.engine, options)
	return err
}

func (g *game) update(input []byte) error {
	for e := range g.engine.Events() {
		if e.Kind == throng.Cast {
			g.strikes[e.Actor]++
		}
	}
	for _, b := range input {
		if _, err := g.engine.Spawn(throng.Spawn{Archetype: "Soldier", Team: "green", At: throng.Point{X: float32(20 + b%16), Y: float32(20 + b/16)}}); err != nil {
			return err
		}
		g.spawned++
	}
	return nil
}

func (g *game) save() ([]byte, error) {
	saved := binary.BigEndian.AppendUint32(nil, g.spawned)
	for actor, strikes := range g.strikes {
		saved = binary.BigEndian.AppendUint32(binary.BigEndian.AppendUint32(saved, uint32(actor)), strikes)
	}
	return saved, nil
}

func (g *game) restore(saved []byte) error {
	for g.spawned, saved = binary.BigEndian.Uint32(saved), saved[4:]; len(saved) > 0; saved = saved[8:] {
		g.strikes[throng.Actor(binary.BigEndian.Uint32(saved))] = binary.BigEndian.Uint32(saved[4:])
	}
	return nil
}

func (g *game) leave(actor throng.Actor) []byte {
	defer delete(g.strikes, actor)
	return binary.BigEndian.AppendUint32(nil, g.strikes[actor])
}

func (g *game) arrive(actor throng.Actor, data []byte) error {
	g.strikes[actor] = binary.BigEndian.Uint32(data)
	return nil
}

func (g *game) runTo(ctx context.Context, tick uint32) error {
	for g.engine.Tick() < tick {
		if err := g.zone.Step(ctx); err != nil {
			return err
		}
	}
	return nil
}

// outcome is how a zone has ended.
type outcome struct {
	Hash, Handoffs, Strikes uint64
	Agents                  int
	Spawned                 uint32
}

func (g *game) outcome() outcome {
	o := outcome{Hash: g.engine.Hash(), Handoffs: g.zone.Stats().Handoffs, Agents: g.zone.Stats().Agents, Spawned: g.spawned}
	for actor := range g.engine.Actors() {
		o.Strikes += uint64(actor) * uint64(g.strikes[actor])
	}
	return o
}

// scripted is an input that every process gives alike.
func scripted(zone int) func(uint32) []byte {
	return func(tick uint32) []byte {
		if (int(tick)+zone)%7 != 0 {
			return nil
		}
		return fmt.Append(nil, tick%100)
	}
}

// joinAll joins every zone of a world, each on its own connection.
func joinAll(t testing.TB, url string, options zone.Options, input func(zone int) func(uint32) []byte) (games []*game) {
	t.Helper()
	for options.Zone = 0; options.Zone < options.Columns*options.Rows; options.Zone++ {
		games = append(games, joined(t, url, options, input(options.Zone)))
	}
	return games
}

func joined(t testing.TB, url string, options zone.Options, input func(uint32) []byte) *game {
	t.Helper()
	g := newGame(input)
	if err := g.join(deadline(t), connect(t, url), options); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(g.zone.Close)
	return g
}

func runAll(t testing.TB, games []*game, tick uint32) (outcomes []outcome) {
	t.Helper()
	ctx, stop := context.WithCancel(deadline(t))
	defer stop()
	faults := make([]error, len(games))
	var running sync.WaitGroup
	for n, g := range games {
		running.Go(func() {
			if faults[n] = g.runTo(ctx, tick); faults[n] != nil {
				stop()
			}
		})
	}
	running.Wait()
	if err := errors.Join(faults...); err != nil {
		t.Fatal(err)
	}
	for _, g := range games {
		outcomes = append(outcomes, g.outcome())
	}
	return outcomes
}

// sameOutcomes also demands that no agent has been lost or doubled, and that the run has had something to lose.
func sameOutcomes(t testing.TB, got, want []outcome) {
	t.Helper()
	var sum outcome
	for n, o := range got {
		if o != want[n] {
			t.Errorf("zone %d ends with %+v, and undisturbed with %+v", n, o, want[n])
		}
		sum.Agents, sum.Spawned, sum.Handoffs, sum.Strikes = sum.Agents+o.Agents, sum.Spawned+o.Spawned, sum.Handoffs+o.Handoffs, sum.Strikes+o.Strikes
	}
	if sum.Agents != soldiers+int(sum.Spawned) || sum.Spawned == 0 || sum.Handoffs == 0 || sum.Strikes == 0 {
		t.Errorf("the world began with %d agents, and ends with %+v", soldiers, sum)
	}
}
