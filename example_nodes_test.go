package throng_test

import (
	"fmt"

	"github.com/throng/throng"
)

func ExampleNewAction() {
	type hole struct{ Depth float32 }
	dig := throng.NewAction("Dig", throng.Action[hole]{
		Tick: func(a throng.Agent, h *hole) throng.Outcome {
			wanted, _ := a.Arg(0).Number()
			h.Depth++
			if h.Depth < wanted {
				return throng.Ongoing
			}
			return throng.Success
		},
		End: func(a throng.Agent, h *hole, how throng.Outcome) {
			fmt.Println("dug", h.Depth, "at", a.Position(), "and finished:", how == throng.Success)
		},
	})
	engine, guard := withGuard("ai_behavior: [{name: Duty, task: {Action: {name: Dig, args: [3]}}}]", throng.Options{Nodes: []throng.Node{dig}})
	for range 5 {
		engine.Step()
	}
	engine.Despawn(guard)
	// Output:
	// dug 3 at {1 1} and finished: true
	// dug 2 at {1 1} and finished: false
}

func ExampleNewBatchNumber() {
	hour := 22
	isNight := throng.NewCondition("isNight", func(throng.Agent) bool { return hour >= 20 })
	height := throng.NewBatchNumber("height", func(b throng.Batch, heights []float32) {
		for n := range b.Len() {
			heights[n] = 10 * b.Agent(n).Position().Y
		}
	})
	options := throng.Options{Nodes: []throng.Node{isNight.Parallel(), height.Parallel()}}
	engine, guard := withGuard("ai_behavior: [{name: Duty, preConditions: [isNight() and height() > 5], task: {Wait: 1}}]", options)
	engine.Step()
	running, _ := engine.BehaviorInstance(guard)
	fmt.Println(running.Behavior())
	// Output: Duty
}
