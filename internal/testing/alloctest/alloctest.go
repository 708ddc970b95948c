// Package alloctest counts allocations for tests that allow none at all.
package alloctest

import "testing"

// Count is the number of allocations in one call of f, after another to warm up. The runtime's own
// goroutines are counted too, and now and then allocate, so this is the least of three tries.
func Count(f func()) float64 {
	least := testing.AllocsPerRun(1, f)
	for try := 1; try < 3 && least > 0; try++ {
		least = min(least, testing.AllocsPerRun(1, f))
	}
	return least
}
