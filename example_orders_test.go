package throng_test

import (
	"fmt"
	"log"

	"github.com/throng/throng"
	"github.com/throng/throng/defs"
)

const army = `
ai_archetype: [{name: Soldier, radius: 0.3, behaviors: [March], vars: [{name: Orders, type: Route}]}]
ai_behavior:
  - name: March
    preConditions: [exists(vars.Orders)]
    task: [{Patrol: {points: [vars.Orders], speed: 3, tolerance: 0.1}}, {ClearVar: Orders}]
`

func command(engine *throng.Engine, group []throng.Actor, orders throng.VarID, click throng.Point, queued bool) {
	places, err := engine.Arrange(group, throng.Formation{Shape: throng.Wedge, At: click})
	if err != nil {
		log.Fatal(err)
	}
	for n, soldier := range group {
		if queued {
			engine.AppendRoute(soldier, orders, places[n:n+1])
		} else {
			engine.SetRoute(soldier, orders, places[n:n+1])
		}
	}
}

func ExampleEngine_Arrange() {
	config, err := defs.Parse("army.yaml", []byte(army))
	if err != nil {
		log.Fatal(err)
	}
	engine, err := throng.New(config, throng.Options{})
	if err != nil {
		log.Fatal(err)
	}
	group, _ := engine.SpawnMany(throng.Spawn{Archetype: "Soldier"}, []throng.Point{{X: 2, Y: 8}, {X: 2, Y: 10}, {X: 2, Y: 12}})
	orders, _ := engine.VarID("Orders")
	command(engine, group, orders, throng.Point{X: 10, Y: 10}, false)
	command(engine, group, orders, throng.Point{X: 20, Y: 10}, true)
	for range 300 {
		engine.Step()
	}
	for _, soldier := range group {
		at := engine.Position(soldier)
		fmt.Printf("%.0f half tiles east, %.0f south\n", 2*at.X, 2*at.Y)
	}
	// Output:
	// 39 half tiles east, 19 south
	// 41 half tiles east, 20 south
	// 39 half tiles east, 21 south
}
