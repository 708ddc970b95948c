package throng_test

import (
	"fmt"
	"log"

	"github.com/throng/throng"
)

func ExampleEngine_Explain() {
	engine, guard := withGuard(walkEast, throng.Options{})

	explanation, err := engine.Explain(guard)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(explanation)
	// Output:
	// #1 (Guard) at [1, 1], tick 0
	// Decision: Duty starts: it is the only behavior admitted
	//
	// Behaviors
	//   Duty: chosen
	//     score 0
}
