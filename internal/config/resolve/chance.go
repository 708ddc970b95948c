package resolve

import "github.com/throng/throng/defs"

// chanceMemory is the most seconds that a chance makes up for when it has not been asked.
const chanceMemory = 5

// LongestChanceSpan is the most seconds that one asking of a chance stands for. It covers every interval at
// which agents think or scan.
func (r *Resolved) LongestChanceSpan() float32 {
	longest := float32(chanceMemory)
	for _, a := range r.Archetypes {
		longest = max(longest, a.ThinkInterval, a.PerceiveInterval)
	}
	for _, g := range r.Generators {
		if scan, ok := g.Generator.(defs.SpatialScan); ok {
			longest = max(longest, scan.Interval)
		}
	}
	return longest
}

// FirstGuard is the first of the Condition tasks that stand side by side just before the kth of some tasks, or k.
func FirstGuard(tasks []defs.Task, k int) int {
	for ; k > 0; k-- {
		if _, is := tasks[k-1].(defs.Check); !is {
			break
		}
	}
	return k
}
