package tests

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/throng/throng"
)

func TestCallsForManyMatchCallsForOne(t *testing.T) {
	for _, hostMoves := range []bool{false, true} {
		one, _ := newBodyGame(t, throng.Options{HostMoves: hostMoves, Workers: 1})
		many, id := newBodyGame(t, throng.Options{HostMoves: hostMoves, Workers: 3})
		var actors []throng.Actor
		for _, g := range []hostGame{one, many} {
			actors = append(g.crowd(4500, 64), hostMust(g.Spawn(throng.Spawn{})), 0, 7)
			g.ok(g.SetStatus(5, "Tough", true))
		}
		random := rand.New(rand.NewPCG(1, 2))
		random.Shuffle(len(actors)/2, func(i, j int) { actors[2*i], actors[2*j] = actors[2*j], actors[2*i] })
		draw := func() float32 {
			return []float32{0, -1, 64, hostNaN, 50, 64 * random.Float32(), 64 * random.Float32()}[random.IntN(7)]
		}
		places, velocities, values := make([]throng.Point, len(actors)), make([]throng.Point, len(actors)), make([]float32, len(actors))
		for tick := range 5 {
			many.Positions(actors, places)
			many.Velocities(actors, velocities)
			var refused [3]int
			for n, a := range actors {
				hostEqual(t, "reads", [2]throng.Point{places[n], velocities[n]}, [2]throng.Point{one.Position(a), one.Velocity(a)})
			}
			for n, a := range actors {
				if values[n] = draw(); n%3 == 0 {
					places[n] = hostPoint(draw(), draw())
				}
				for call, ok := range []bool{one.SetPosition(a, places[n]), one.SetStat(a, id.health, values[n]), one.SetFacing(a, values[n])} {
					if !ok {
						refused[call]++
					}
				}
			}
			hostEqual(t, "refused", [3]int{many.SetPositions(actors, places), many.SetStats(actors, id.health, values), many.SetFacings(actors, values)}, refused)
			for _, g := range []hostGame{one, many} {
				g.Step()
				g.Despawn(actors[tick])
			}
			hostEqual(t, "hash", many.Hash(), one.Hash())
		}
		hostEqual(t, "something moved", slices.ContainsFunc(velocities, func(v throng.Point) bool { return v.X != 0 }), true)
		hostEqual(t, "allocations", testing.AllocsPerRun(3, func() {
			many.SetPositions(actors, places)
			many.SetFacings(actors, values)
			many.SetStats(actors, id.health, values)
			many.Velocities(actors, velocities)
		}), 0)
	}
}

// A list this long is shared among the workers, unless it has an actor twice or one that is gone.
func TestLongListsMatchCallsForOne(t *testing.T) {
	const config = `
stat_definition: [{name: Speed, defaultValue: 3, hardMin: 0, hardMax: 9, onDepletedGrantTag: Still}]
status: [{name: Haste, behaviors: [{StatModifier: {stat: Speed, op: Mul, value: 1.5}}]}]
ai_archetype: [{name: A, defaultBehavior: Go}, {name: B, defaultBehavior: Go}]
ai_behavior: [{name: Go, task: {MoveTo: {target: [9, 9], speedStat: Speed}}}]`
	one, many := newHostGame(t, config, throng.Options{HostMoves: true, Workers: 1}), newHostGame(t, config, throng.Options{HostMoves: true, Workers: 3})
	var everyone []throng.Actor
	for _, g := range []hostGame{one, many} {
		everyone = nil
		for _, archetype := range []string{"A", "B", ""} {
			everyone = append(everyone, hostMust(g.SpawnMany(throng.Spawn{Archetype: archetype}, make([]throng.Point, 4500)))...)
		}
		for n := 0; n < len(everyone); n += 3 {
			hostEqual(t, "SetStatus", g.SetStatus(everyone[n], "Haste", true), nil)
		}
	}
	speed, random := hostMust(one.StatID("Speed")), rand.New(rand.NewPCG(1, 2))
	for round := range 8 {
		random.Shuffle(len(everyone), func(i, j int) { everyone[i], everyone[j] = everyone[j], everyone[i] })
		actors := slices.Clone(everyone[:12_000])
		places, values := make([]throng.Point, len(actors)), make([]float32, len(actors))
		for n := range actors {
			places[n], values[n] = hostPoint(64*random.Float32(), 64*random.Float32()), 12*random.Float32()-1
		}
		switch round {
		case 2:
			places[77].X, values[78] = hostNaN, hostInf
		case 3:
			places[77].Y = 900
		case 4:
			actors[9000] = actors[5]
		case 5:
			actors[9000] = 0
		}
		var refused [2]int
		for n, a := range actors {
			for call, ok := range []bool{one.SetPosition(a, places[n]), one.SetStat(a, speed, values[n])} {
				if !ok {
					refused[call]++
				}
			}
		}
		hostEqual(t, "refused", [2]int{many.SetPositions(actors, places), many.SetStats(actors, speed, values)}, refused)
		one.Step()
		many.Step()
		hostEqual(t, "hash", many.Hash(), one.Hash())
		many.Velocities(actors, places)
		for n, a := range actors {
			hostEqual(t, "velocity", places[n], one.Velocity(a))
		}
	}
}

func TestCallsForManyNeedOneValueEach(t *testing.T) {
	g, _ := newBodyGame(t, throng.Options{})
	hostEqual(t, "panic", fmt.Sprint(hostPanic(func() { g.Velocities([]throng.Actor{1, 2}, nil) })), "throng: Velocities was given 2 actors and 0 values")
}

func TestCallsForManyAreRecorded(t *testing.T) {
	g, id := newBodyGame(t, throng.Options{})
	actors := g.crowd(2, 64)
	recording := g.Record(1 << 20)
	g.SetPositions(actors, []throng.Point{{X: 9}, {Y: 9}})
	g.SetFacings(actors, []float32{45, 90})
	g.SetStats(actors, id.health, []float32{1, 2})
	g.slow(2)
	g.run(3)
	hostEqual(t, "hash played back", hostMust(recording.Seek(g.Tick())).Hash(), g.Hash())
}
