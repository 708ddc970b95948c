package nav

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/space/tiles"
	"github.com/throng/throng/internal/testing/gridtest"
)

// sameRegions demands the same tiles, and regions that differ only in their numbers.
func sameRegions(got, want *tiles.Map) error {
	if got.Digest() != want.Digest() {
		return errors.New("the tiles differ")
	}
	w, h := want.Size()
	there, back := map[uint32]uint32{}, map[uint32]uint32{}
	var last [2]uint32
	for i := range w * h {
		pair := [2]uint32{got.Region(i%w, i/w), want.Region(i%w, i/w)}
		if pair == last {
			continue
		}
		if last = pair; there[pair[0]] != 0 && there[pair[0]] != pair[1] || back[pair[1]] != 0 && back[pair[1]] != pair[0] {
			return fmt.Errorf("tile (%d, %d) is in the wrong region", i%w, i/w)
		}
		there[pair[0]], back[pair[1]] = pair[1], pair[0]
	}
	return nil
}

func TestEditedGroundHasTheRegionsOfANewOneAtEachClearance(t *testing.T) {
	for seed := range uint64(24) {
		r, clearance := rand.New(rand.NewPCG(seed, 3)), float32(1+seed%(2*MaxClearance))/2
		side := 40 + r.IntN(50)
		open, err := grid.New(side, side)
		if err != nil {
			t.Fatal(err)
		}
		g := NewGround(open)
		terrains := map[float32]*Terrain{0: g.Terrain(0), clearance: g.Terrain(clearance)}
		for n, work := range gridtest.House(r, side, 12) {
			work.Do(g.Set)
			afresh, _ := grid.FromFunc(side, side, g.Grid.At) // the size is a map's
			for clearance, edited := range terrains {
				if err := sameRegions(edited.m, NewGround(afresh).Terrain(clearance).m); err != nil {
					t.Fatalf("seed %d, clearance %v, after work %d, %+v: %v", seed, clearance, n, work, err)
				}
			}
		}
	}
}

func TestEditedGroundHasThePortalsOfANewOneAtEachClearance(t *testing.T) {
	for seed := range uint64(16) {
		r, clearance := rand.New(rand.NewPCG(seed, 4)), float32(1+seed%(2*MaxClearance))/2
		side := 34 + r.IntN(20)
		open, err := grid.New(side, side)
		if err != nil {
			t.Fatal(err)
		}
		g := NewGround(open)
		edited := g.Terrain(clearance).graph()
		edited.Complete()
		for n, work := range gridtest.House(r, side, 12) {
			work.Do(g.Set)
			afresh, _ := grid.FromFunc(side, side, g.Grid.At) // the size is a map's
			if !edited.Equal(NewGround(afresh).Terrain(clearance).graph()) {
				t.Fatalf("seed %d, clearance %v: the portals differ after work %d, %+v", seed, clearance, n, work)
			}
		}
	}
}
