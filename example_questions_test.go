package throng_test

import (
	"fmt"
	"log"
	"slices"
	"time"

	"github.com/throng/throng"
)

// view is what one player's client has been told of.
type view struct {
	player      throng.Actor
	known, near []throng.Actor
}

// update tells the client who has come within its reach, and who has left it.
func (v *view) update(engine *throng.Engine, show, hide func(throng.Actor)) {
	v.near = engine.Near(v.near[:0], engine.Position(v.player), 20, throng.Filter{IncludeDead: true, Except: v.player})
	v.near = v.near[:min(len(v.near), 200)] // in a crowd, only the nearest
	slices.Sort(v.near)
	for _, a := range v.known {
		if _, stays := slices.BinarySearch(v.near, a); !stays {
			hide(a)
		}
	}
	for _, a := range v.near {
		if _, known := slices.BinarySearch(v.known, a); !known {
			show(a)
		}
	}
	v.known, v.near = v.near, v.known
}

// A guard walks past a player, whose client is told when he comes and goes.
func ExampleEngine_Near() {
	engine, _ := withGuard("ai_behavior: [{name: Duty, task: {MoveTo: {target: [60, 1], speed: 10}}}]", throng.Options{TickRate: 10})
	player, err := engine.Spawn(throng.Spawn{At: throng.Point{X: 30.5, Y: 1}})
	if err != nil {
		log.Fatal(err)
	}
	tell := func(what string) func(throng.Actor) {
		return func(a throng.Actor) { fmt.Printf("%s the %s at %.0f\n", what, engine.Archetype(a), engine.Position(a)) }
	}
	client := view{player: player}
	for range 60 {
		engine.Step()
		client.update(engine, tell("show"), tell("hide"))
	}
	// Output:
	// show the Guard at {11 1}
	// hide the Guard at {51 1}
}

// sprite is an actor's last two positions.
type sprite struct {
	actor    throng.Actor
	from, to throng.Point
}

func drawFrame(engine *throng.Engine, elapsed time.Duration, sprites []sprite, draw func(x, y float32)) {
	ticks, share := engine.Advance(elapsed), engine.Leftover()
	for n := range sprites {
		s := &sprites[n]
		if ticks > 0 {
			s.from, s.to = s.to, engine.Position(s.actor)
		}
		if engine.Jumped(s.actor) {
			s.from = s.to
		}
		draw(s.from.X+(s.to.X-s.from.X)*share, s.from.Y+(s.to.Y-s.from.Y)*share)
	}
}

// Ten ticks a second are drawn at twenty frames, and a teleport is not drawn as a dash across the map.
func ExampleEngine_Leftover() {
	engine, guard := withGuard("ai_behavior: [{name: Duty, task: {MoveTo: {target: [60, 1], speed: 10}}}]", throng.Options{TickRate: 10})
	sprites := []sprite{{guard, engine.Position(guard), engine.Position(guard)}}
	for frame := range 11 {
		if frame == 7 {
			engine.Teleport(guard, throng.Point{X: 40, Y: 1})
		}
		drawFrame(engine, 50*time.Millisecond, sprites, func(x, _ float32) { fmt.Print(x, " ") })
	}
	// Output: 1 1 1.5 2 2.5 3 3.5 41 41 41 41.5
}
