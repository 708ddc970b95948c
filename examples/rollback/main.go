// Rollback shows a network game's way with late input. A client guesses that the other player stands
// still. When the truth arrives it restores a snapshot, runs the ticks again, and is where the server is.
package main

import (
	"fmt"
	"log"

	"github.com/throng/throng"
	"github.com/throng/throng/defs"
)

const brain = `
ai_goal_definition: [{name: Prey, forgetAfter: 1}]
ai_goal_generator:
  - name: Nose
    generator: {SpatialScan: {generatedGoal: Prey, query: {SphereScan: {shape: {radius: 8, requiredTags: [Player]}}}}}
ai_archetype: [{name: Wolf, goalGenerators: [Nose], behaviors: [Hunt], defaultBehavior: Roam}]
ai_behavior:
  - {name: Hunt, requiredGoal: {goalDef: Prey}, task: {MoveTo: {target: BoundGoalActor, speed: 4, tolerance: 1}}}
  - {name: Roam, task: {Wander: {radius: 5, speed: 2}}}
`

// window is how many ticks late an input may be.
const window = 8

// session is one machine's copy of the game.
type session struct {
	engine *throng.Engine
	player throng.Actor
	// These are rings, by tick: the player's step on it, and the world as it was before it.
	steps [window]throng.Point
	saved [window][]byte
}

func newSession() *session {
	engine := must(throng.New(must(defs.Parse("wolves.yaml", []byte(brain))), throng.Options{Seed: 7}))
	for n := range 100 {
		must(engine.Spawn(throng.Spawn{Archetype: "Wolf", At: throng.Point{X: float32(n % 10 * 6), Y: float32(n / 10 * 6)}}))
	}
	return &session{engine: engine, player: must(engine.Spawn(throng.Spawn{At: throng.Point{X: 20, Y: 20}, Tags: []string{"Player"}}))}
}

// advance runs one tick. The oldest snapshot's memory is used again.
func (s *session) advance(step throng.Point) {
	slot := s.engine.Tick() % window
	s.steps[slot], s.saved[slot] = step, must(s.engine.Save(s.saved[slot][:0]))
	at := s.engine.Position(s.player)
	s.engine.SetPosition(s.player, throng.Point{X: at.X + step.X, Y: at.Y + step.Y})
	s.engine.Step()
}

// correct puts in the true step of a tick within the window, and runs up to the present again.
func (s *session) correct(tick uint32, step throng.Point) error {
	now := s.engine.Tick()
	s.steps[tick%window] = step
	if err := s.engine.Restore(s.saved[tick%window]); err != nil {
		return err
	}
	for s.engine.Tick() < now {
		s.advance(s.steps[s.engine.Tick()%window])
	}
	return nil
}

func main() {
	const dashTick = 55
	dash := throng.Point{X: 6}
	server, client := newSession(), newSession()
	for tick := range 60 {
		if client.advance(throng.Point{}); tick == dashTick {
			server.advance(dash)
		} else {
			server.advance(throng.Point{})
		}
	}
	fmt.Println("in step before the late input:", client.engine.Hash() == server.engine.Hash())
	if err := client.correct(dashTick, dash); err != nil {
		log.Fatal(err)
	}
	fmt.Println("in step after the rollback:", client.engine.Hash() == server.engine.Hash())
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}
