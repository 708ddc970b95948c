package throng_test

import (
	"fmt"
	"log"

	"github.com/throng/throng"
	"github.com/throng/throng/defs"
)

const walkEast = "ai_behavior: [{name: Duty, task: {MoveTo: {target: [60, 1], speed: 3}}}]"

func runTicks(engine *throng.Engine, ticks int) {
	for range ticks {
		engine.Step()
	}
}

func ExampleEngine_Save() {
	engine, _ := withGuard(walkEast, throng.Options{})
	runTicks(engine, 10)

	saved, err := engine.Save(nil)
	if err != nil {
		log.Fatal(err)
	}
	runTicks(engine, 30)
	first := engine.Hash()

	if err := engine.Restore(saved); err != nil {
		log.Fatal(err)
	}
	runTicks(engine, 30)
	fmt.Println(engine.Hash() == first)
	// Output: true
}

func ExampleEngine_Reload() {
	engine, guard := withGuard(walkEast, throng.Options{})
	runTicks(engine, 30)
	edited := []byte("ai_archetype: [{name: Guard, behaviors: [Rest]}]\nai_behavior: [{name: Rest, task: {Wait: 60}}]")

	config, err := defs.Parse("guard.yaml", edited)
	if err == nil {
		err = engine.Reload(config)
	}
	if err != nil {
		log.Print(err) // the old config runs on
	}

	engine.Step()
	instance, _ := engine.BehaviorInstance(guard)
	fmt.Printf("%s at %.0f\n", instance.Behavior(), engine.Position(guard))
	// Output: Rest at {4 1}
}

func ExampleEngine_Export() {
	town, guard := withGuard(walkEast, throng.Options{})
	dungeon, _ := withGuard(walkEast, throng.Options{})

	data, err := town.Export(guard)
	if err != nil {
		log.Fatal(err)
	}
	arrived, err := dungeon.Import(data, throng.Point{X: 1, Y: 12})
	if err != nil {
		log.Fatal(err)
	}
	town.Despawn(guard)

	fmt.Println(town.Len(), dungeon.Archetype(arrived), dungeon.Position(arrived))
	// Output: 0 Guard {1 12}
}

func ExampleEngine_Record() {
	engine, guard := withGuard(walkEast, throng.Options{})

	recording := engine.Record(64 << 20)
	runTicks(engine, 300)
	past, err := recording.Seek(30)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("then %.0f, now %.0f\n", past.Position(guard), engine.Position(guard))
	// Output: then {4 1}, now {31 1}
}
