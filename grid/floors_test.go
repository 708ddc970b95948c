package grid_test

import (
	"testing"

	"github.com/throng/throng/grid"
)

func TestAStackAnswersAsItsFirstFloor(t *testing.T) {
	first, _ := grid.New(3, 2)
	upper, _ := grid.FromRowsWith([]string{"mmmmm", "mmmmm", "mmmmm"}, map[rune]string{'m': "Mud"})
	stack, err := grid.Stack(first, upper, upper, upper)
	if err != nil {
		t.Fatal(err)
	}
	ask := func(g *grid.Grid, x, y int) [10]any {
		a, b := grid.Point{X: float32(x) + 0.25, Y: float32(y) + 0.5}, grid.Point{X: float32(x) + 0.75, Y: float32(y) + 0.5}
		end, bumped := g.Slide(a, b)
		_, _, found := g.Path(nil, a, b)
		answers := [10]any{g.At(x, y), g.Terrain(x, y), g.Free(a), g.Visible(a, b), g.Clear(a, b), g.Connected(a, b), end, bumped, found, g.SetTerrain(x, y, "Ash") == nil}
		g.Set(x, y, 7)
		return answers
	}
	if w, h := stack.Size(); w != 3 || h != 2 || !stack.Plain() {
		t.Errorf("the stack is %d x %d, and plain: %v", w, h, stack.Plain())
	}
	for n := range 120 * 120 {
		x, y := n%120-2, n/120-2
		if got, want := ask(stack, x, y), ask(first, x, y); got != want {
			t.Fatalf("at %d, %d the stack gives %v, and its floor %v", x, y, got, want)
		}
	}
	for n := 1; n < stack.Floors(); n++ {
		if floor := stack.Floor(n); !floor.Plain() || floor.Terrain(0, 0) != "Mud" {
			t.Errorf("floor %d has changed", n)
		}
	}
}
