//go:build js

package main

import (
	"time"

	"github.com/throng/throng/examples/arena/game"
)

// run plays with a plain clock, since a page cannot serve the inspector.
func run(g *game.Game) error { return play(g, &plainClock{rate: g.Engine.TickRate()}) }

type plainClock struct{ rate, owed float32 }

// Frame drops the time for more than five ticks, as when the page has been hidden.
func (c *plainClock) Frame(elapsed time.Duration, step func()) {
	for c.owed = min(c.owed+float32(elapsed.Seconds())*c.rate, 5); c.owed >= 1; c.owed-- {
		step()
	}
}

func (c *plainClock) Leftover() float32 { return c.owed }
