package throng_test

import (
	"fmt"
	"log"
	"math"

	"github.com/throng/throng"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/grid"
)

const crypt = `
stat_definition: [{name: Health, defaultValue: 10}]
ability: [{name: Claw, range: 1.5, cooldown: 2, effect: {ModifyStat: {stat: Health, op: Add, value: -3}}}]
ai_goal_definition: [{name: Prey}]
ai_goal_generator:
  - {name: Smell, generator: {SpatialScan: {generatedGoal: Prey, query: {SphereScan: {radius: 9, relation: Enemy}}}}}
ai_archetype: [{name: Ghoul, speed: 1, goalGenerators: [Smell], behaviors: [Hunt]}]
ai_behavior:
  - name: Hunt
    requiredGoal: Prey
    task: [{MoveTo: {target: target, tolerance: 1.5}}, {CastAbility: {ability: Claw, target: target}}]
`

// monstersTurn follows the player's. Each monster steps to the next tile on its way, if that is free.
func monstersTurn(engine *throng.Engine, monsters []throng.Actor) {
	engine.Step()
	var there []throng.Actor
	for _, monster := range monsters {
		at, way := engine.Position(monster), engine.ActualVelocity(monster)
		next := throng.Point{X: at.X + float32(math.Round(float64(way.X))), Y: at.Y + float32(math.Round(float64(way.Y)))}
		there = engine.Near(there[:0], next, 0.4, throng.Filter{})
		if len(there) == 0 && engine.Tile(engine.TileAt(next)) != grid.Wall {
			engine.SetPosition(monster, next)
		}
	}
}

// A ghoul comes for a player who stands still, one tile a turn, and claws on every other turn.
func Example_turns() {
	config, err := defs.Parse("crypt.yaml", []byte(crypt))
	if err != nil {
		log.Fatal(err)
	}
	engine, err := throng.New(config, throng.Options{TickRate: 1, HostMoves: true})
	if err != nil {
		log.Fatal(err)
	}
	player, err := engine.Spawn(throng.Spawn{Team: "living", At: throng.Point{X: 1.5, Y: 1.5}})
	if err != nil {
		log.Fatal(err)
	}
	ghouls, err := engine.SpawnMany(throng.Spawn{Archetype: "Ghoul", Team: "undead"}, []throng.Point{{X: 5.5, Y: 3.5}})
	if err != nil {
		log.Fatal(err)
	}
	health, err := engine.StatID("Health")
	if err != nil {
		log.Fatal(err)
	}
	for range 7 {
		monstersTurn(engine, ghouls)
		fmt.Println(engine.Position(ghouls[0]), engine.Stat(player, health))
	}
	// Output:
	// {4.5 3.5} 10
	// {3.5 2.5} 10
	// {2.5 2.5} 10
	// {2.5 2.5} 7
	// {2.5 2.5} 7
	// {2.5 2.5} 4
	// {2.5 2.5} 4
}
