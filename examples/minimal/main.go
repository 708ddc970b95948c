// Minimal is the smallest program that uses Throng: a guard walks to a gate.
package main

import (
	"fmt"
	"log"

	"github.com/throng/throng"
	"github.com/throng/throng/defs"
)

const brain = `
ai_archetype: [{name: Guard, defaultBehavior: Walk}]
ai_behavior: [{name: Walk, task: {MoveTo: {target: [10, 1], speed: 3}}}]
`

func main() {
	config, err := defs.Parse("guard.yaml", []byte(brain))
	if err != nil {
		log.Fatal(err)
	}
	engine, err := throng.New(config, throng.Options{})
	if err != nil {
		log.Fatal(err)
	}
	guard, err := engine.Spawn(throng.Spawn{Archetype: "Guard", At: throng.Point{X: 1, Y: 1}})
	if err != nil {
		log.Fatal(err)
	}
	for range 30 {
		engine.Step()
	}
	fmt.Printf("after a second the guard is at %.1f\n", engine.Position(guard))
}
