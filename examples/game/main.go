// Game is a game that has its own entity store, movement and combat, and takes only its decisions
// from Throng. All that joins the two is in glue.go.
package main

import (
	_ "embed"
	"errors"
	"fmt"
	"log"

	"github.com/throng/throng"
	"github.com/throng/throng/defs"
)

//go:embed fighter.yaml
var fighter []byte

func main() {
	config, err := defs.Parse("fighter.yaml", fighter)
	if err != nil {
		log.Fatal(err)
	}
	w := new(world)
	brains, err := newAI(w, config)
	if err != nil {
		log.Fatal(err)
	}
	if err := errors.Join(
		brains.spawn(w, "knight", "town", throng.Point{X: 30, Y: 30}, 40),
		brains.spawn(w, "goblin", "cave", throng.Point{X: 36, Y: 30}, 5),
		brains.spawn(w, "orc", "cave", throng.Point{X: 30, Y: 42}, 10),
	); err != nil {
		log.Fatal(err)
	}
	for range 20 * frameRate {
		brains.update(w)
		w.update()
	}
	fmt.Println("left standing:", w.names)
}
