package throng_test

import (
	"fmt"
	"log"
	"sync"

	"github.com/throng/throng"
	"github.com/throng/throng/defs"
)

func parseRat(sound string) *defs.Config {
	config, err := defs.Parse("rat.yaml", []byte(`
ai_archetype: [{name: Rat, defaultBehavior: Call}]
ai_behavior: [{name: Call, task: [{Speak: `+sound+`}, {Wait: 9}]}]`))
	if err != nil {
		log.Fatal(err)
	}
	return config
}

// dungeon is one instance. It says what its rat does, under each config that it is sent.
func dungeon(compiled *throng.Compiled, seed uint64, patches <-chan *throng.Compiled) (heard []string, err error) {
	engine, err := compiled.New(throng.Options{Seed: seed, Workers: 1})
	if err != nil {
		return nil, err
	}
	if _, err := engine.Spawn(throng.Spawn{Archetype: "Rat"}); err != nil {
		return nil, err
	}
	for range 2 {
		engine.Step()
		for event := range engine.Events() {
			if event.Kind == throng.Speak {
				heard = append(heard, event.Name)
			}
		}
		select {
		case patch := <-patches:
			if err := engine.ReloadCompiled(patch); err != nil {
				log.Print(err) // the old config runs on
			}
		default:
		}
	}
	return heard, nil
}

// Three dungeons share a config, and then a patch of it.
func ExampleCompile() {
	config := parseRat("Squeak")
	compiled, err := throng.Compile(config, throng.CompileOptions{})
	if err != nil {
		log.Fatal(err)
	}
	patch, err := throng.Compile(parseRat("Hiss"), throng.CompileOptions{})
	if err != nil {
		log.Fatal(err)
	}
	var running sync.WaitGroup
	for seed := range uint64(3) {
		patches := make(chan *throng.Compiled, 1)
		patches <- patch
		running.Go(func() { fmt.Println(dungeon(compiled, seed, patches)) })
	}
	running.Wait()
	// Output:
	// [Squeak Hiss] <nil>
	// [Squeak Hiss] <nil>
	// [Squeak Hiss] <nil>
}
