package tiles

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

func TestEveryPlaceKeepsItsFloor(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 2))
	for range 50 {
		sizes := make([]Size, 2+dice.IntN(30))
		for n := range sizes {
			sizes[n] = Size{1 + dice.IntN(300), 1 + dice.IntN(300)}
		}
		f, err := LayOut(sizes)
		if err != nil || !slices.Equal(f.Sizes(), sizes) {
			t.Fatalf("%v are laid out as %v: %v", sizes, f.Sizes(), err)
		}
		for n, size := range sizes {
			box := f.Box(n)
			if box.Left%ChunkSide+box.Top%ChunkSide != 0 {
				t.Fatalf("floor %d starts within a chunk: %v", n, box)
			}
			for other := range n {
				if box.Grow(2 * FloorMargin).Meets(f.Box(other)) {
					t.Fatalf("floors %d and %d are too near: %v and %v", n, other, box, f.Box(other))
				}
			}
			for _, far := range []Point{{-1e30, -1e30}, {1e30, 1e30}, {-17, 5000}, {5000, -0.001}} {
				if got := f.Of(f.Place(far, n)); got != n {
					t.Fatalf("%v of floor %d is on floor %d", far, n, got)
				}
			}
			last := Point{float32(size.Width) - 1.0/32768, float32(size.Height) - 1.0/32768}
			if at, floor := f.Local(f.Place(last, n)); floor != n || TileOf(at) != TileOf(last) {
				t.Fatalf("%v of floor %d comes back as %v of floor %d", last, n, at, floor)
			}
		}
	}
}

func TestTheLimitsOfFloors(t *testing.T) {
	for _, c := range []struct {
		count, side int
		fault       string
	}{{196, 250, ""}, {256, 200, ""}, {49, 500, ""}, {9, 1000, ""}, {197, 250, "too large together"}, {257, 1, "1 to 256"}, {0, 1, "1 to 256"}} {
		_, err := LayOut(slices.Repeat([]Size{{c.side, c.side}}, c.count))
		if (err == nil) != (c.fault == "") || err != nil && !strings.Contains(err.Error(), c.fault) {
			t.Errorf("%d floors of %d: got %v, want %q", c.count, c.side, err, c.fault)
		}
	}
}

func TestAStackKeepsItsFloorsAndItsWalls(t *testing.T) {
	var maps []*Map
	for _, rows := range [][]string{{".#", "3."}, {"..~.", "#...", "~..9"}, {"~"}} {
		m, err := FromRowsWith(rows, &Picture, map[rune]string{'~': "Water"})
		if err != nil {
			t.Fatal(err)
		}
		maps = append(maps, m)
	}
	lower, _ := Stack(maps[:2])
	stack, err := Stack([]*Map{lower, maps[2]})
	if err != nil || stack.Floors().Count() != 3 {
		t.Fatalf("got %d floors and %v", stack.Floors().Count(), err)
	}
	before := stack.Digest()
	for y := range stack.h {
		for x := range stack.w {
			if !stack.HasTile(x, y) {
				stack.Set(x, y, 1)
				stack.SetTerrain(x, y, 1)
			}
		}
	}
	if stack.Digest() != before {
		t.Error("the walls between the floors can be edited")
	}
	for n, want := range maps {
		if got := stack.Floor(n); got.Digest() != want.Digest() || got.extent != want.extent {
			t.Errorf("floor %d is not the map that it was made from", n)
		}
	}
}
