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
