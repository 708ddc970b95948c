package throng_test

import (
	"fmt"
	"log"

	"github.com/throng/throng"
	"github.com/throng/throng/defs"
)

func ExampleOptions_pixels() {
	config, err := defs.Parse("walker.yaml", []byte(`
ai_archetype: [{name: Walker, behaviors: [Cross]}]
ai_behavior: [{name: Cross, task: {MoveTo: {target: [9.5, 0.5], speed: 2}}}] # in tiles
`))
	if err != nil {
		log.Fatal(err)
	}
	options := throng.Options{Origin: throng.Point{X: -1024, Y: -768}, TileSize: 32}
	engine, err := throng.New(config, options)
	if err != nil {
		log.Fatal(err)
	}
	defer engine.Close()
	walker, err := engine.Spawn(throng.Spawn{Archetype: "Walker", At: throng.Point{X: -1008, Y: -752}})
	if err != nil {
		log.Fatal(err)
	}
	for range 30 {
		engine.Step()
	}
	fmt.Printf("at %.0f, with a velocity of %.0f\n", engine.Position(walker), engine.Velocity(walker))
	fmt.Println(engine.TileAt(engine.Position(walker)))
	// Output:
	// at {-944 -752}, with a velocity of {64 0}
	// 2 0
}
