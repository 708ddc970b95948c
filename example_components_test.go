package throng_test

import (
	"fmt"
	"log"

	"github.com/throng/throng"
	"github.com/throng/throng/defs"
)

func ExampleEngine_Cooldowns() {
	config, err := defs.Parse("guard.yaml", []byte(`
ability: [{name: Shout, cooldown: 2}]
ai_archetype: [{name: Guard, defaultBehavior: Alert}]
ai_behavior: [{name: Alert, task: [{CastAbility: Shout}, {Wait: 5}]}]`))
	if err != nil {
		log.Fatal(err)
	}
	engine, err := throng.New(config, throng.Options{})
	if err != nil {
		log.Fatal(err)
	}
	guard, err := engine.Spawn(throng.Spawn{Archetype: "Guard"})
	if err != nil {
		log.Fatal(err)
	}
	engine.Step()

	if instance, ok := engine.BehaviorInstance(guard); ok {
		fmt.Println(instance.Behavior(), "since tick", instance.Since())
	}
	for cooldown := range engine.Cooldowns(guard) {
		if ability, ok := cooldown.Ability(); ok {
			fmt.Println(ability, "is ready in", cooldown.Until()-engine.Tick(), "ticks")
		}
	}
	// Output:
	// Alert since tick 0
	// Shout is ready in 59 ticks
}
