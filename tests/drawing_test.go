package tests

import (
	"fmt"
	"testing"
	"time"

	"github.com/throng/throng"
)

func TestLeftoverIsTheShareOfATickNotRun(t *testing.T) {
	g := newHostGame(t, hostTask("Succeed"), throng.Options{})
	for _, c := range []struct {
		elapsed  time.Duration
		ticks    int
		leftover float32
	}{
		{25 * time.Millisecond, 0, 0.25},
		{50 * time.Millisecond, 0, 0.75},
		{275 * time.Millisecond, 3, 0.5},
		{-time.Second, 0, 0.5},
		{time.Hour, 5, 0},
		{100*time.Millisecond - 1, 0, 0.99999994},
	} {
		hostEqual(t, fmt.Sprint("ticks in ", c.elapsed), g.Advance(c.elapsed), c.ticks)
		hostEqual(t, fmt.Sprint("left of ", c.elapsed), g.Leftover(), c.leftover)
	}
}

// jumps steps, and says after each tick whether an actor has jumped.
func (g hostGame) jumps(a throng.Actor, ticks int) (marks string) {
	for range ticks {
		g.Step()
		marks += map[bool]string{false: ".", true: "J"}[g.Jumped(a)]
	}
	return marks
}

const blinkConfig = `[{MoveTo: {target: [3, 1], speed: 10, tolerance: 0}}, {Wait: 0.2}, {ApplyEffect: {target: self, effect: {Teleport: [3.1, 1]}}}, {Wait: 9}]`

func TestATeleportIsAJumpAndAStepIsNot(t *testing.T) {
	g := newHostGame(t, hostTask(blinkConfig), throng.Options{})
	a, at := g.agent(1, 1), -1
	for tick := range 8 {
		before := g.Position(a)
		g.Step()
		teleported := before != g.Position(a) && g.Position(a) == hostPoint(3.1, 1)
		hostEqual(t, fmt.Sprint("jumped on tick ", tick), g.Jumped(a), teleported)
		if teleported {
			at = tick
		}
	}
	if at < 1 || at > 4 {
		t.Fatalf("it teleported on tick %d", at)
	}

	g = newHostGame(t, hostTask(blinkConfig), throng.Options{MaxCatchUp: 8})
	a = g.agent(1, 1)
	g.Advance(800 * time.Millisecond)
	hostEqual(t, "on an early tick of an Advance", g.Jumped(a), true)
	g.Advance(50 * time.Millisecond)
	hostEqual(t, "after an Advance that ran none", g.Jumped(a), true)
	g.Advance(50 * time.Millisecond)
	hostEqual(t, "after the next tick", g.Jumped(a), false)
}

func TestWhichWritesAreJumps(t *testing.T) {
	to := hostPoint(9, 9)
	set := func(g hostGame, a throng.Actor) { g.SetPosition(a, to) }
	setMany := func(g hostGame, a throng.Actor) { g.SetPositions([]throng.Actor{a}, []throng.Point{to}) }
	teleport := func(g hostGame, a throng.Actor) { g.Teleport(a, to) }
	for _, c := range []struct {
		name, archetype string
		hostMoves       bool
		write           func(hostGame, throng.Actor)
		want            string
	}{
		{"an agent is put", "A", false, set, "J.."},
		{"agents are put", "A", false, setMany, "J.."},
		{"an agent is put where it is", "A", false, func(g hostGame, a throng.Actor) { g.SetPosition(a, g.Position(a)) }, "..."},
		{"a player walks", "", false, set, "..."},
		{"players walk", "", false, setMany, "..."},
		{"a player teleports", "", false, teleport, "J.."},
		{"the game moves an agent", "A", true, set, "..."},
		{"the game teleports an agent", "A", true, teleport, "J.."},
		{"a restore", "A", false, func(g hostGame, _ throng.Actor) { g.ok(g.Restore(hostMust(g.Save(nil)))) }, "J.."},
	} {
		g := newHostGame(t, hostTask("[{Wait: 9}, {MoveTo: {target: [1, 1], speed: 1}}]"), throng.Options{HostMoves: c.hostMoves})
		a := hostMust(g.Spawn(throng.Spawn{Archetype: c.archetype, At: hostPoint(1, 1)}))
		hostEqual(t, c.name+", before", g.jumps(a, 2), "..")
		c.write(g, a)
		hostEqual(t, c.name+", at once", g.Jumped(a), c.want[0] == 'J')
		hostEqual(t, c.name, g.jumps(a, 3), c.want)
	}
}

func TestAPushIsAJumpAndADashIsNot(t *testing.T) {
	const task = `[{Wait: 0.1}, {ApplyEffect: {target: {RuntimeQuery: {SphereScan: {radius: 9}}}, effect: {Push: {distance: 3}}}}, {MoveStraight: {speed: 100, distance: 50}}]`
	g := newHostGame(t, hostTask(task), throng.Options{})
	a, box := g.agent(1, 1), hostMust(g.Spawn(throng.Spawn{At: hostPoint(1, 2)}))
	hostEqual(t, "pushed", g.jumps(box, 3), ".J.")
	hostEqual(t, "dashing", g.jumps(a, 2), "..")
	hostEqual(t, "both have moved", g.Position(box).Y > 4 && g.Position(a).X > 30, true)
}

func TestALoadJumpsToItsCarrierAndWithIt(t *testing.T) {
	const task = `[{Wait: 0.1}, {ApplyEffect: {target: {RuntimeQuery: {SphereScan: {radius: 9}}}, effect: Attach}}, {MoveTo: {target: [60, 1], speed: 5}}]`
	g := newHostGame(t, hostTask(task), throng.Options{})
	a, box := g.agent(1, 1), hostMust(g.Spawn(throng.Spawn{At: hostPoint(1, 5)}))
	hostEqual(t, "picked up", g.jumps(box, 4), ".J..")
	g.SetPosition(a, hostPoint(20, 20))
	hostEqual(t, "carried off", g.jumps(box, 2), "J.")
}

func TestTeleportIsCheckedAndRecorded(t *testing.T) {
	g := newHostGame(t, hostTask("{MoveTo: {target: [60, 1], speed: 5}}"), throng.Options{})
	a, recording := g.agent(1, 1), g.Record(1<<20)
	hostEqual(t, "refused", g.Teleport(a, hostPoint(hostNaN, 1)) || g.Teleport(a+1, hostPoint(1, 1)), false)
	g.run(2)
	g.Teleport(a, hostPoint(30, 30))
	g.run(2)
	played := hostMust(recording.Seek(g.Tick()))
	hostEqual(t, "position", played.Position(a), g.Position(a))
	hostEqual(t, "hash", played.Hash(), g.Hash())
}

func TestNoEvents(t *testing.T) {
	config := hostTask("[{PlayCue: Bang}, {Speak: Hello}]")
	all, none := newHostGame(t, config, throng.Options{Events: []throng.EventKind{}}), newHostGame(t, config, throng.Options{Events: throng.NoEvents()})
	all.agent(1, 1)
	none.agent(1, 1)
	all.expect(2, "0 start B, 0 cue Bang, 0 speak Hello, 0 succeed B")
	none.expect(2, "")
	hostEqual(t, "hash", none.Hash(), all.Hash())
}
