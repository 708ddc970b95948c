package zone_test

import (
	"context"
	"fmt"
	"os"

	"github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"github.com/throng/throng"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/scene"
	"github.com/throng/throng/zone"
)

// runZone is the main loop of one process.
func runZone(ctx context.Context, url string, number int, engine *throng.Engine, game zone.Game, ticks uint32) error {
	conn, err := nats.Connect(url, nats.MaxReconnects(-1))
	if err != nil {
		return err
	}
	defer conn.Close()
	js, err := jetstream.New(conn)
	if err != nil {
		return err
	}
	z, err := zone.Join(ctx, js, engine, zone.Options{Columns: 2, Rows: 1, Zone: number, Game: game})
	if err != nil {
		return err
	}
	defer z.Close()
	for engine.Tick() < ticks {
		if err := z.Step(ctx); err != nil {
			return err
		}
	}
	return z.Checkpoint(ctx)
}

// A courier walks from the western half of the map to the eastern. Each zone would have a process of its own.
func Example() {
	folder := must(os.MkdirTemp("", "example"))
	defer os.RemoveAll(folder)
	broker := start(serverOptions(folder, server.RANDOM_PORT))
	defer broker.Shutdown()

	config := must(defs.Parse("courier.yaml", []byte(`
ai_archetype: [{name: Courier, behaviors: [Deliver]}]
ai_behavior: [{name: Deliver, cooldown: 60, task: {MoveTo: {target: [40, 5], speed: 5}}}]
scene: {tickRate: 10, actors: [{name: courier, archetype: Courier, at: [25, 5]}]}`)))

	done := make(chan error)
	for number := range 2 {
		engine := must(scene.New(config, throng.Options{}))
		game := zone.Game{
			Update: func([]byte) error {
				for event := range engine.Events() {
					fmt.Printf("zone %d, tick %d: %v %s\n", number, event.Tick, event.Kind, event.Name)
				}
				return nil
			},
			Arrive: func(actor throng.Actor, _ []byte) error {
				fmt.Printf("zone %d takes on the %s at %v\n", number, engine.Name(actor), engine.Position(actor))
				return nil
			},
		}
		go func() { done <- runZone(context.Background(), broker.ClientURL(), number, engine, game, 40) }()
	}
	fmt.Println(<-done, <-done)
	// Output:
	// zone 0, tick 0: start Deliver
	// zone 1 takes on the courier at {34 5}
	// zone 1, tick 30: succeed Deliver
	// <nil> <nil>
}
