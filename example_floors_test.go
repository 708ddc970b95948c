package throng_test

import (
	"fmt"
	"log"

	"github.com/throng/throng"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/grid"
)

// A maid starts on the middle floor of a house, and has her bed in the attic.
func ExampleEngine_Floor() {
	config, err := defs.Parse("house.yaml", []byte("ai_archetype: [{name: Maid, vars: [{name: Home, type: Place}]}]"))
	if err != nil {
		log.Fatal(err)
	}
	room, err := grid.New(8, 8)
	if err != nil {
		log.Fatal(err)
	}
	cellar, ground, attic, bed := room, room, room, throng.Point{X: 6, Y: 6}
	draw := func(floor int, at throng.Point) { fmt.Println("on floor", floor, "at", at) }

	house, err := grid.Stack(cellar, ground, attic)
	if err != nil {
		log.Fatal(err)
	}
	engine, err := throng.New(config, throng.Options{Grid: house})
	if err != nil {
		log.Fatal(err)
	}
	maid, err := engine.Floor(1).Spawn(throng.Spawn{
		Archetype: "Maid", At: throng.Point{X: 2, Y: 3},
		Vars: map[string]throng.Value{"Home": throng.PlaceValue(bed).On(2)},
	})
	if err != nil {
		log.Fatal(err)
	}
	engine.Step()
	draw(engine.FloorOf(maid), engine.Position(maid))
	// Output: on floor 1 at {2 3}
}
