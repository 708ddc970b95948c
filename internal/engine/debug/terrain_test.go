package debug

import (
	"fmt"
	"slices"
	"testing"
)

func TestTerrainsDifferInColorUntilAllAreTaken(t *testing.T) {
	colors := GroundColors()
	if len(slices.Compact(slices.Sorted(slices.Values(colors)))) != len(colors) {
		t.Errorf("the palette repeats a color: %x", colors)
	}
	taken := make([]bool, len(colors))
	for n := range colors {
		color := freeColor(fmt.Sprint([]string{"Water", "Goo"}[n%2], n), taken)
		if taken[color] {
			t.Fatalf("terrain %d gets color %d again", n, color)
		}
		taken[color] = true
	}
	if color := freeColor("Last", taken); color < 0 || color >= len(colors) {
		t.Errorf("one more gets color %d", color)
	}
}
