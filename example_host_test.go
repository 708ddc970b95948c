package throng_test

import (
	"fmt"
	"log"
	"time"

	"github.com/throng/throng"
	"github.com/throng/throng/defs"
)

// withGuard makes an engine, and spawns a Guard at (1, 1).
func withGuard(yaml string, options throng.Options) (*throng.Engine, throng.Actor) {
	config, err := defs.Parse("guard.yaml", []byte("ai_archetype: [{name: Guard, behaviors: [Duty]}]\n"+yaml))
	if err != nil {
		log.Fatal(err)
	}
	engine, err := throng.New(config, options)
	if err != nil {
		log.Fatal(err)
	}
	guard, err := engine.Spawn(throng.Spawn{Archetype: "Guard", At: throng.Point{X: 1, Y: 1}})
	if err != nil {
		log.Fatal(err)
	}
	return engine, guard
}

func ExampleEngine_Advance() {
	engine, _ := withGuard("ai_behavior: [{name: Duty, task: [{Wait: 0.1}, {Speak: AllIsWell}]}]", throng.Options{TickRate: 10})
	fmt.Println(engine.Advance(250*time.Millisecond), "ticks")
	for event := range engine.Events() {
		fmt.Println(event.Tick, event.Kind, event.Name)
	}
	// Output:
	// 2 ticks
	// 0 start Duty
	// 1 speak AllIsWell
	// 1 succeed Duty
}

func ExampleEngine_Finish() {
	engine, _ := withGuard(`
ability: [{name: Shoot, external: true}]
ai_behavior: [{name: Duty, task: {CastAbility: Shoot}}]`, throng.Options{})
	for range 2 {
		engine.Step()
		for event := range engine.Events() {
			fmt.Println(event.Kind, event.Name)
			if event.Kind == throng.Cast {
				engine.Finish(event.Ticket, true)
			}
		}
	}
	// Output:
	// start Duty
	// cast Shoot
	// succeed Duty
}

func ExampleEngine_ForceState() {
	engine, guard := withGuard("ai_behavior: [{name: Duty, task: {StateMachine: {states: [{name: Calm}, {name: Alert}]}}}]", throng.Options{})
	engine.Step()
	fmt.Println(engine.State(guard, ""))
	if err := engine.ForceState(guard, "", "Alert"); err != nil {
		log.Fatal(err)
	}
	engine.Step()
	fmt.Println(engine.State(guard, ""))
	// Output:
	// Calm true
	// Alert true
}

func ExampleEngine_WatchVar() {
	engine, guard := withGuard("ai_behavior: [{name: Duty, task: {SetVar: {varKey: Ammo, value: vars.Ammo - 1}}}]", throng.Options{})
	ammo, err := engine.VarID("Ammo")
	if err != nil {
		log.Fatal(err)
	}
	engine.SetVar(guard, ammo, throng.NumberValue(6))
	engine.WatchVar(ammo, true)
	engine.Step()
	for event := range engine.Events() {
		if event.Kind == throng.VarChanged {
			fmt.Println(event.Name, "is now", event.Value)
		}
	}
	// Output: Ammo is now 5
}

func ExampleEngine_SetDetail() {
	engine, guard := withGuard("ai_behavior: [{name: Duty, task: {Wait: 1}}]", throng.Options{})
	camera := engine.Position(guard)
	camera.X += 200
	err := engine.SetDetail([]throng.Point{camera}, []throng.DetailBand{
		{Beyond: 40, Every: 4},
		{Beyond: 150}, // asleep
	})
	if err != nil {
		log.Fatal(err)
	}
	engine.Step()
	_, running := engine.BehaviorInstance(guard)
	fmt.Println("running:", running)
	// Output: running: false
}

func ExampleBridge() {
	type entity struct{ id, generation uint32 }
	engine, guard := withGuard("ai_behavior: [{name: Duty, task: {Wait: 1}}]", throng.Options{})
	bridge := throng.NewBridge[entity](engine)
	bridge.Link(entity{7, 1}, guard)
	engine.Step()
	for event := range engine.Events() {
		who, _ := bridge.Handle(event.Actor)
		fmt.Println(who, event.Kind, event.Name)
	}
	fmt.Println(bridge.Despawn(entity{7, 1}), bridge.Despawn(entity{7, 1}))
	// Output:
	// {7 1} start Duty
	// true false
}
