//go:build !js

package main

import (
	"flag"
	"fmt"
	"log"
	"net/http"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/throng/throng/examples/arena/game"
	"github.com/throng/throng/inspect"
)

// run plays with the inspector as the clock, so that its page can pause and step the game.
func run(g *game.Game) error {
	port := flag.Uint("port", 7070, "the inspector's port on 127.0.0.1")
	gif := flag.String("gif", "", "film the autopilot into this `file`, and exit")
	flag.Parse()
	if *gif != "" {
		return ebiten.RunGame(camera{g, *gif})
	}
	inspector := inspect.New(g.Engine, inspect.Options{Name: "arena"})
	defer inspector.Close()
	address := fmt.Sprint("127.0.0.1:", *port)
	log.Print("the inspector is at http://", address)
	go func() { log.Print("the inspector is off: ", http.ListenAndServe(address, inspector)) }()
	return play(g, inspector)
}
