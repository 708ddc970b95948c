package configs_test

import (
	"fmt"
	"testing"

	"github.com/throng/throng"
	"github.com/throng/throng/grid"
)

var clearances = map[string]float32{"Soldier": 0.28, "Guard": 0.28, "Ram": 0.84}

// brushesWall reports whether a wall is within a walker's clearance, allowing for rounding.
func brushesWall(e *throng.Engine, a throng.Actor) bool {
	at, reach := e.Position(a), clearances[e.Archetype(a)]-0.01
	for y := int(at.Y - reach); y <= int(at.Y+reach); y++ {
		for x := int(at.X - reach); x <= int(at.X+reach); x++ {
			if e.Tile(x, y) == grid.Wall {
				return true
			}
		}
	}
	return false
}

func inCastle(at throng.Point) bool { return at.X > 35 && at.X < 53 && at.Y > 5 && at.Y < 31 }

func TestSiege(t *testing.T) {
	for seed := range uint64(5) {
		t.Run(fmt.Sprint("seed ", seed+1), func(t *testing.T) {
			config := game("siege")
			config.Scene.Seed = seed + 1
			besiege(t, start(t, config, 1))
		})
	}
}

func besiege(t *testing.T, e *throng.Engine) {
	gate, keep := e.Named("gate"), e.Named("keep")
	casts, overWalls := map[string]int{}, false
	var breached uint32
	for e.Exists(keep) && e.Tick() < ticks(e, 120) {
		e.Step()
		for event := range e.Events() {
			if event.Kind == throng.Cast {
				casts[event.Name]++
			}
		}
		if e.Exists(gate) {
			breached = e.Tick()
		}
		for _, a := range cast(e, "Hawk") {
			overWalls = overWalls || inWall(e, a)
		}
		for _, a := range cast(e, "Soldier", "Guard", "Ram") {
			switch at, kind := e.Position(a), e.Archetype(a); {
			case brushesWall(e, a):
				t.Fatalf("tick %d: the %s at %v is too near a wall", e.Tick(), kind, at)
			case e.Exists(gate) && inCastle(at) != (kind == "Guard"):
				t.Fatalf("tick %d: the %s at %v has got past the gate", e.Tick(), kind, at)
			case kind == "Ram" && at.X > 15 && at.X < 17 && at.Y < 26:
				t.Fatalf("tick %d: a ram is in a crack of the ridge, at %v", e.Tick(), at)
			}
		}
	}
	if e.Exists(gate) || e.Exists(keep) || breached > ticks(e, 45) {
		t.Fatalf("the gate stood until tick %d, and the keep until %d", breached, e.Tick())
	}
	if !overWalls || casts["Batter"] < 15 || casts["Claw"] == 0 || casts["Shoot"] == 0 {
		t.Errorf("a hawk flew over a wall: %v; the casts were %v", overWalls, casts)
	}
	if soldiers, guards := len(cast(e, "Soldier")), len(cast(e, "Guard")); soldiers < 24 || guards > 2 {
		t.Errorf("%d soldiers and %d guards are left", soldiers, guards)
	}
	if rubble, gap, floor := e.Tile(34, 16), e.Tile(34, 17), e.Tile(47, 18); rubble != 3 || gap != grid.Open || floor != grid.Open {
		t.Errorf("the gate has left tiles of cost %d and %d, and the keep of %d", rubble, gap, floor)
	}
	t.Logf("the gate fell on tick %d, and the keep on %d", breached, e.Tick())
}
