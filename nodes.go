package throng

import "github.com/throng/throng/internal/engine/native"

// Node is an action, a condition or a number written in Go, for Options.Nodes. Its name must be no
// other node's. It holds no state, so one Node can serve many engines.
//
// A node is called on the goroutine that called Step, for the agents of an archetype in actor order.
// It may read the engine, and what it writes to the engine takes effect once the tick has ended.
// If it panics, the call that ran it panics with a [*NodePanic], and the engine cannot go on.
type Node struct{ nativeNode }

type nativeNode = native.Node

// Parallel returns the node marked as safe to call from several goroutines at once, in any order.
// It may then use its [Agent] or [Batch], but not the Engine. An archetype runs on all workers only
// if all its Go nodes are so marked.
func (n Node) Parallel() Node { return Node{native.Parallel(n.nativeNode)} }

// NewCondition makes a condition, which an expression calls by name: "isLit(target)". The engine may
// ask it any number of times in a tick, or not at all, so it must change nothing.
func NewCondition(name string, holds func(Agent) bool) Node {
	return NewBatchCondition(name, forEach(holds))
}

// NewBatchCondition is NewCondition for many agents at a call. holds starts all false.
func NewBatchCondition(name string, test func(b Batch, holds []bool)) Node {
	return valueNode(name, test, native.Condition)
}

// NewNumber makes a number, which is called like a condition: "danger(goal) * 2". NaN counts as 0,
// and an infinity as the largest float of its sign.
func NewNumber(name string, value func(Agent) float32) Node {
	return NewBatchNumber(name, forEach(value))
}

// NewBatchNumber is NewNumber for many agents at a call. values starts all 0.
func NewBatchNumber(name string, measure func(b Batch, values []float32)) Node {
	return valueNode(name, measure, native.Number)
}

func forEach[T any](of func(Agent) T) func(Batch, []T) {
	if of == nil {
		return nil
	}
	return func(b Batch, results []T) {
		for n := range results {
			results[n] = of(b.Agent(n))
		}
	}
}

func valueNode[T any](name string, fill func(Batch, []T), kind func(string, func(*native.Call, []T)) native.Node) Node {
	if fill == nil {
		return Node{native.Unwritten(name)}
	}
	return Node{kind(name, func(k *native.Call, results []T) {
		defer blame(k)
		fill(Batch{k}, results)
	})}
}
