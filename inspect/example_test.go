package inspect_test

import (
	"fmt"
	"log"
	"net/http"
	"time"

	"github.com/throng/throng"
	"github.com/throng/throng/inspect"
)

func Example() {
	engine, err := throng.Load("../configs/boss.yaml", throng.Options{TickRate: 30, Profile: true})
	if err != nil {
		log.Fatal(err)
	}
	inspector := inspect.New(engine, inspect.Options{})
	defer inspector.Close()
	mux := http.NewServeMux() // the game serves this on 127.0.0.1
	mux.Handle("/debug/ai", inspector)

	for range 120 {
		inspector.Frame(time.Second/60, func() {
			// The game writes its inputs here, and reads the results after the step.
			engine.Step()
		})
	}
	fmt.Println(engine.Tick(), "ticks in two seconds")
	// Output: 60 ticks in two seconds
}
