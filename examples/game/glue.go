package main

import (
	"fmt"

	"github.com/throng/throng"
	"github.com/throng/throng/defs"
)

// ai is all that ties the game to Throng.
type ai struct {
	engine *throng.Engine
	bridge *throng.Bridge[string]
	health throng.StatID
}

func newAI(w *world, config *defs.Config) (*ai, error) {
	engine, err := throng.New(config, throng.Options{TickRate: frameRate, HostMoves: true})
	if err != nil {
		return nil, err
	}
	a := &ai{engine: engine, bridge: throng.NewBridge[string](engine)}
	w.onRemove = func(name string) { a.bridge.Despawn(name) }
	w.onLanded = engine.Finish
	a.health, err = engine.StatID("Health")
	return a, err
}

func (a *ai) spawn(w *world, name, team string, at throng.Point, damage float32) error {
	actor, err := a.bridge.Spawn(name, throng.Spawn{Archetype: "Fighter", Team: team, At: at})
	if err == nil {
		w.add(name, actor, at, damage)
	}
	return err
}

func (a *ai) update(w *world) {
	a.engine.SetPositions(w.actors, w.positions)
	a.engine.SetStats(w.actors, a.health, w.health)
	a.engine.Step()
	a.engine.Velocities(w.actors, w.velocities)
	for event := range a.engine.Events() {
		self, _ := a.bridge.Handle(event.Actor)
		target, _ := a.bridge.Handle(event.Target)
		switch event.Kind {
		case throng.Cast:
			w.startSwing(event.Ticket, self, target)
		case throng.Canceled:
			w.cancelSwing(event.Ticket)
		case throng.Speak:
			fmt.Printf("%s: %s!\n", self, event.Name)
		}
	}
}
