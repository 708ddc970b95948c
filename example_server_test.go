package throng_test

import (
	"fmt"
	"log"
	"time"

	"github.com/throng/throng"
)

// move is a player's command.
type move struct {
	player throng.Actor
	to     throng.Point
}

// serve runs a world until clock is closed. Its goroutine is the only one that touches the engine.
func serve(engine *throng.Engine, clock <-chan time.Time, moves <-chan move, broadcast func(throng.Event)) {
	for range clock {
		for range len(moves) {
			m := <-moves
			engine.SetPosition(m.player, m.to)
		}
		engine.Step()
		for event := range engine.Events() {
			broadcast(event)
		}
	}
}

// A server takes its players' commands between ticks, and tells them what the agents did.
func Example_server() {
	options := throng.Options{TickRate: 20, Events: []throng.EventKind{throng.Cast, throng.Speak}}
	engine, _ := withGuard(`
ai_behavior:
  - name: Duty
    cooldown: 60
    preConditions: [{TargetIsValid: {RuntimeQuery: {SphereScan: {radius: 3}}}}]
    task: {Speak: Halt}`, options)
	player, err := engine.Spawn(throng.Spawn{At: throng.Point{X: 30, Y: 1}})
	if err != nil {
		log.Fatal(err)
	}
	// A real server's clock is a time.Ticker's channel, and its connections send the moves.
	clock, moves := make(chan time.Time, 1), make(chan move, 1024)
	moves <- move{player, throng.Point{X: 3, Y: 1}}
	clock <- time.Time{}
	close(clock)
	serve(engine, clock, moves, func(event throng.Event) { fmt.Println(event.Kind, event.Name) })
	// Output: speak Halt
}

// Two machines in lockstep find out that one has had a write that the other has not.
func ExampleEngine_Hash() {
	server, _ := withGuard(walkEast, throng.Options{Workers: 8})
	client, guard := withGuard(walkEast, throng.Options{Workers: 1})
	runTicks(server, 100)
	runTicks(client, 100)
	fmt.Println(server.Hash() == client.Hash())
	client.SetPosition(guard, throng.Point{X: 5, Y: 5})
	fmt.Println(server.Hash() == client.Hash())
	// Output:
	// true
	// false
}
