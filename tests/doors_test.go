package tests

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/throng/throng"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/grid"
)

const ourDoor = `
ai_archetype:
  - {name: Man, speed: 5, radius: 0.3, behaviors: [Go]}
  - {name: Door, door: {opensFor: Ally, openTime: 1, closeAfter: 0.5}}
ai_behavior: [{name: Go, cooldown: 99, task: {MoveTo: {target: [8.5, 1.5], stuckAfter: 0.2}}}]
`

// doorGame has a door of the team "us" in a wall.
func doorGame(t *testing.T, config string, options throng.Options) (hostGame, throng.Actor) {
	options.Grid = hostMust(grid.FromRows([]string{"....#.....", "....#.....", "....#....."}))
	g := newHostGame(t, config, options)
	return g, hostMust(g.Spawn(throng.Spawn{Archetype: "Door", Team: "us", At: hostPoint(4.5, 1.5)}))
}

func (g hostGame) man(team string) throng.Actor {
	return hostMust(g.Spawn(throng.Spawn{Archetype: "Man", Team: team, At: hostPoint(1.5, 1.5)}))
}

func (g hostGame) door(a throng.Actor) throng.DoorState {
	state, _ := g.Door(a)
	return state
}

func TestBadDoorsAreRefused(t *testing.T) {
	var keys strings.Builder
	for n := range 65 {
		fmt.Fprintf(&keys, "  - {name: D%d, door: {requiredTags: [Key%d]}}\n", n, n)
	}
	for config, want := range map[string]string{
		"ai_archetype: [{name: D, door: {openTime: -1}}]":      "openTime cannot be negative",
		"ai_archetype: [{name: D, door: {opensFor: Friends}}]": "Friends",
		"ai_archetype: [{name: D, door: {}, radius: 1}]":       "cannot have radius",
		"ai_archetype:\n" + keys.String():                      "limit of 64 different requiredTags",
	} {
		hostFault(t, sceneError(config), want)
	}
}

func TestGameWorksADoor(t *testing.T) {
	g, door := doorGame(t, ourDoor, throng.Options{})
	recording := g.Record(1 << 20)
	stone := hostMust(g.Spawn(throng.Spawn{At: hostPoint(0.5, 0.5)}))
	hostEqual(t, "a stone opens", g.OpenDoor(stone), false)
	g.LockDoor(door)
	g.OpenDoor(door)
	hostEqual(t, "at first", g.door(door), throng.DoorState{Opening: true, Locked: true})
	g.expect(17, "0 door_opening Door, 10 door_open Door, 16 door_close Door")
	g.UnlockDoor(door)
	g.HoldDoor(door)
	g.expect(40, "17 door_opening Door, 27 door_open Door")
	hostEqual(t, "held", g.door(door), throng.DoorState{Open: true, Held: true})
	hostEqual(t, "hits of a ray through it", len(g.Raycast(nil, hostPoint(2, 1.5), hostPoint(7, 1.5), 0, throng.Filter{})), 0)
	g.CloseDoor(door)
	g.expect(1, "57 door_close Door")
	hostEqual(t, "the shut tile", g.Tile(4, 1), grid.Wall)

	g.LockDoor(door)
	exported := hostMust(g.Export(door))
	g.Despawn(door)
	hostEqual(t, "the gap that it leaves", g.Tile(4, 1), grid.Open)
	hostEqual(t, "imported", g.door(hostMust(g.Import(exported, hostPoint(4.5, 1.5)))), throng.DoorState{Locked: true})
	g.man("us")
	g.expect(1, "58 start Go, 58 fail Go")
	hostEqual(t, "played back", hostMust(recording.Seek(g.Tick())).Hash(), g.Hash())
}

func TestAWalkerThatTheGameMovesStandsAtADoor(t *testing.T) {
	straight := func(throng.Actor, throng.Point, throng.Point) ([]throng.Point, bool) { return nil, true }
	for _, options := range []throng.Options{{HostMoves: true}, {HostMoves: true, Avoidance: true}, {HostMoves: true, Path: straight}} {
		g, door := doorGame(t, ourDoor, options)
		man, stood, events := g.man("us"), 0, ""
		for range 30 {
			events += g.run(1)
			at, v := g.Position(man), g.Velocity(man)
			if options.Avoidance {
				v = g.ActualVelocity(man)
			}
			g.SetPosition(man, hostPoint(at.X+v.X/10, at.Y+v.Y/10))
			if g.door(door).Opening && v == (throng.Point{}) {
				stood++
			}
			if x := g.Position(man).X; x > 3.72 && x < 5.28 && !g.door(door).Open {
				t.Fatalf("he is at %v, in the shut door", x)
			}
		}
		if stood != 9 || !strings.Contains(events, "succeed") {
			t.Errorf("he stood for %d ticks: %s", stood, events)
		}
	}
}

func TestADoorWaitsForAWalkerThatSeldomRuns(t *testing.T) {
	g, _ := doorGame(t, ourDoor, throng.Options{})
	g.ok(g.SetDetail([]throng.Point{{}}, []throng.DetailBand{{Every: 32}}))
	g.man("us")
	if events := g.run(170); !strings.Contains(events, "succeed") {
		t.Error(events)
	}
}

func TestWhoPassesFollowsTheDoor(t *testing.T) {
	reload := func(from, to string) func(hostGame, throng.Actor) {
		return func(g hostGame, _ throng.Actor) {
			g.ok(g.Reload(hostMust(defs.Parse("test.yaml", []byte(strings.Replace(ourDoor, from, to, 1))))))
		}
	}
	for name, c := range map[string]struct {
		change func(g hostGame, door throng.Actor)
		passes string
	}{
		"captured":   {func(g hostGame, door throng.Actor) { g.SetTeam(door, "them") }, "them"},
		"moved":      {func(g hostGame, door throng.Actor) { g.Teleport(door, hostPoint(4.5, 0.5)) }, "us them"},
		"walled up":  {func(g hostGame, _ throng.Actor) { g.SetTile(4, 1, grid.Wall) }, ""},
		"left alone": {func(g hostGame, _ throng.Actor) { g.run(1100) }, "us"},
		"under another": {func(g hostGame, _ throng.Actor) {
			hostMust(g.Spawn(throng.Spawn{Archetype: "Door", Team: "them", At: hostPoint(4.5, 1.5)}))
		}, ""},
		"for enemies": {reload("Ally", "Enemy"), "them"},
		"no door":     {reload("door: {opensFor: Ally, openTime: 1, closeAfter: 0.5}", "footprint: [1, 1]"), ""},
	} {
		var passed []string
		for _, team := range []string{"us", "them"} {
			g, door := doorGame(t, ourDoor, throng.Options{})
			first := g.man(team)
			g.Step()
			g.Despawn(first)
			c.change(g, door)
			g.man(team)
			if strings.Contains(g.run(40), "succeed") {
				passed = append(passed, team)
			}
		}
		hostEqual(t, name, strings.Join(passed, " "), c.passes)
	}
}

// Bodies of two teams and two sizes roam among walls and doors that are locked at random.
func TestNoDoorShutsOnAnyoneOrOpensForAStranger(t *testing.T) {
	const side, config = 24, `
ai_archetype:
  - {name: Small, speed: 4, radius: 0.3, defaultBehavior: Roam}
  - {name: Large, speed: 9, radius: 0.7, defaultBehavior: Roam}
  - {name: Quick, door: {opensFor: Ally, closeAfter: 0}}
  - {name: Slow, footprint: [2, 2], door: {opensFor: Ally, openTime: 0.4, closeAfter: 0.2}}
ai_behavior: [{name: Roam, task: {Wander: {radius: 10}}}]
`
	for seed := range uint64(6) {
		random := rand.New(rand.NewPCG(seed, 0))
		rooms := hostMust(grid.FromFunc(side, side, func(x, y int) grid.Cost { return grid.Cost(min(x%8, y%8, 1)) }))
		g := newHostGame(t, config, throng.Options{Grid: rooms})
		teams := map[throng.Actor]string{}
		spawn := func(archetype string, x, y int) throng.Actor {
			team := []string{"us", "them"}[random.IntN(2)]
			a := hostMust(g.Spawn(throng.Spawn{Archetype: archetype, Team: team, At: hostPoint(float32(x)+0.5, float32(y)+0.5)}))
			teams[a] = team
			return a
		}
		var doors, walkers []throng.Actor
		for room := range 9 {
			x, y := room%3*8, room/3*8
			doors = append(doors, spawn("Quick", x, y+2), spawn("Slow", x, y+5), spawn("Quick", x+2, y), spawn("Slow", x+5, y))
			walkers = append(walkers, spawn("Small", x+3, y+3), spawn("Small", x+4, y+3), spawn("Large", x+3, y+5))
		}
		openings := 0
		for tick := range 300 {
			[]func(throng.Actor) bool{g.LockDoor, g.UnlockDoor, g.UnlockDoor}[tick%3](doors[random.IntN(len(doors))])
			g.Step()
			for e := range g.Events() {
				if e.Kind == throng.DoorOpening {
					if openings++; teams[e.Actor] != teams[e.Target] || g.door(e.Actor).Locked {
						t.Fatalf("seed %d: %+v", seed, e)
					}
				}
			}
			if n := slices.IndexFunc(walkers, func(a throng.Actor) bool { return touchesWall(g.Engine, a) }); n >= 0 {
				t.Fatalf("seed %d, tick %d: walker %d is in a wall at %v", seed, tick, n, g.Position(walkers[n]))
			}
		}
		if openings < 20 {
			t.Errorf("seed %d has only %d openings", seed, openings)
		}
	}
}

func touchesWall(e *throng.Engine, a throng.Actor) bool {
	at, reach := e.Position(a), e.Radius(a)*0.93
	for y := int(at.Y - reach); y <= int(at.Y+reach); y++ {
		for x := int(at.X - reach); x <= int(at.X+reach); x++ {
			if e.Tile(x, y) == grid.Wall {
				return true
			}
		}
	}
	return false
}

func TestExplanationGivesTheStateOfADoor(t *testing.T) {
	g, door := doorGame(t, ourDoor, throng.Options{})
	stateOf := func(a throng.Actor) string {
		for _, f := range hostMust(g.Explain(a)).Facts {
			if f.Kind == "door" {
				return f.Value
			}
		}
		return ""
	}
	wait := func() {
		for range int(1.2 * g.TickRate()) {
			g.Step()
		}
	}
	hostEqual(t, "at first", stateOf(door), "shut")
	g.OpenDoor(door)
	hostEqual(t, "when told to open", stateOf(door), "opening")
	wait()
	hostEqual(t, "after its openTime", stateOf(door), "open")
	g.HoldDoor(door)
	hostEqual(t, "when held", stateOf(door), "held open")
	g.LockDoor(door)
	wait()
	hostEqual(t, "when locked", stateOf(door), "shut, locked")
	hostEqual(t, "a man", stateOf(g.man("us")), "")
}
