// This game has a method that nothing calls.
package main

import (
	"fmt"
	"os"

	"github.com/throng/throng"
	"github.com/throng/throng/scene"
)

type game struct{}

func (game) String() string { return "text of a used method" }
func (game) Unused() string { return "text of an unused method" }

func main() {
	engine, err := scene.Load(os.Args[1], throng.Options{})
	if err == nil {
		engine.Step()
	}
	fmt.Println(game{}, err)
}
