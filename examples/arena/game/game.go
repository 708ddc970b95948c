// Package game has the arena's rules, and all of its glue to Throng. It needs no display.
package game

import (
	"embed"
	"errors"

	"github.com/throng/throng"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/scene"
)

//go:embed data
var data embed.FS

// Outcome is how a round stands.
type Outcome int

// The outcomes.
const (
	Playing Outcome = iota
	Won
	Lost
)

// Game is one arena. Others may ask its Engine anything, and leave the writing to Step and Restart.
type Game struct {
	Engine *throng.Engine
	Hero   throng.Actor
	Round

	health, speed, bolts throng.StatID
	fire, dash, dashing  throng.TagID
	foes, doors, dens    throng.Filter
	fullHealth           float32
	start                []byte
	near                 []throng.Actor
}

// Round is what the game keeps beside the engine's world.
type Round struct {
	Outcome Outcome
	// Wave counts from 1. Left is how many enemies are alive or still to come in it.
	Wave, Left, Kills int

	queue   []string // the archetypes that are still to come
	rest    int      // ticks until they do
	heading throng.Point
}

// New loads the config with its level.
func New() (*Game, error) {
	config, err := defs.LoadFS(data, "data")
	if err != nil {
		return nil, err
	}
	engine, err := scene.New(config, throng.Options{})
	if err != nil {
		return nil, err
	}
	stat := func(name string) throng.StatID {
		id, missing := engine.StatID(name)
		err = errors.Join(err, missing)
		return id
	}
	tag := func(name string) throng.TagID {
		id, missing := engine.TagID(name)
		err = errors.Join(err, missing)
		return id
	}
	tagged := func(name string) throng.Filter { return throng.Filter{RequireAll: []throng.TagID{tag(name)}} }
	g := &Game{
		Engine: engine, Hero: engine.Named("hero"),
		health: stat("Health"), speed: stat("Speed"), bolts: stat("Bolts"),
		fire: tag("Input.Fire"), dash: tag("Input.Dash"), dashing: tag("State.Dashing"),
		foes: tagged("Foe"), doors: tagged("Door"), dens: tagged("Den"),
	}
	if err != nil {
		return nil, err
	}
	g.fullHealth = g.Health(g.Hero)
	g.start, err = engine.Save(nil)
	return g, err
}

// Restart begins a new round in the same engine, so an inspector stays attached.
func (g *Game) Restart() error {
	g.Round = Round{}
	return g.Engine.Restore(g.start)
}

// Step runs one tick: it writes the player's input, steps the engine, and reads what happened.
func (g *Game) Step(in Input) error {
	if g.Outcome != Lost {
		g.control(in)
	}
	if g.Outcome == Playing {
		if err := g.sendWaves(); err != nil {
			return err
		}
	}
	g.Engine.Step()
	for event := range g.Engine.Events() {
		if event.Kind == throng.Cue && event.Name == "Death" {
			g.Kills++
			g.Left--
		}
	}
	switch {
	case g.Outcome != Playing:
	case g.Health(g.Hero) <= 0:
		g.Outcome = Lost
	case g.Wave == len(Waves) && g.Left == 0:
		g.Outcome = Won
	}
	return nil
}

// Health is what an actor has left.
func (g *Game) Health(a throng.Actor) float32 { return g.Engine.Stat(a, g.health) }

// FoesNear gives the living enemies round a place, nearest first. The slice is good until the next call or Step.
func (g *Game) FoesNear(at throng.Point, radius float32) []throng.Actor {
	return g.find(at, radius, g.foes)
}

func (g *Game) find(at throng.Point, radius float32, filter throng.Filter) []throng.Actor {
	g.near = g.Engine.Near(g.near[:0], at, radius, filter)
	return g.near
}
