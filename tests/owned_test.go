package tests

import (
	"fmt"
	"testing"

	"github.com/throng/throng"
	"github.com/throng/throng/grid"
)

func TestHostOwnsMovement(t *testing.T) {
	g := newHostGame(t, hostTask("{MoveTo: {target: [1, 3], speed: 5, stopOnFinish: true}}"), throng.Options{HostMoves: true})
	a := g.agent(1, 1)
	for n := range 4 {
		g.Step()
		at := hostPoint(1, 1+float32(n)/2)
		hostEqual(t, "pose", fmt.Sprint(g.Position(a), g.Velocity(a), g.Facing(a)), fmt.Sprint(at, hostPoint(0, 5), 90))
		g.SetPosition(a, hostPoint(1, at.Y+0.5))
	}
	g.expect(1, "4 succeed B")
	hostEqual(t, "velocity at rest", g.Velocity(a), throng.Point{})
}

func TestMoveFailsWhenTheHostBlocksIt(t *testing.T) {
	g := newHostGame(t, hostTask("{MoveTo: {target: [9, 9], speed: 5, stuckAfter: 0.5}}"), throng.Options{HostMoves: true})
	g.agent(1, 1)
	g.expect(20, "0 start B, 10 fail B")
}

func TestHostOwnsSight(t *testing.T) {
	walled := hostMust(grid.FromRows([]string{".#.", ".#."}))
	for _, parallel := range []bool{false, true} {
		sight := func(from, to throng.Point) bool { return from.Y == to.Y }
		g := newHostGame(t, hostTask(`[{Condition: "visible(self, vars.P)"}, {PlayCue: Seen}]`), throng.Options{Grid: walled, Sight: sight, ParallelSight: parallel})
		for _, y := range []float32{0.5, 1.5} {
			g.SetVar(g.agent(0.5, y), hostMust(g.VarID("P")), throng.PlaceValue(hostPoint(2.5, 0.5)))
		}
		g.expect(1, "0 start B, 0 cue Seen, 0 succeed B, 0 start B, 0 fail B")
	}
}

func TestHostOwnsPaths(t *testing.T) {
	for _, c := range []struct {
		path   []throng.Point
		found  bool
		events string
	}{
		{[]throng.Point{{X: 1, Y: 4}, {X: 5, Y: 4}, {X: 5, Y: 1}}, true, "0 start B, 11 succeed B"},
		{nil, true, "0 start B, 5 succeed B"},
		{nil, false, "0 start B, 1 fail B"},
		{[]throng.Point{{X: hostNaN}}, true, "0 start B, 1 fail B"},
	} {
		var asked []any
		path := func(a throng.Actor, from, to throng.Point) ([]throng.Point, bool) {
			asked = append(asked, a, from, to)
			return c.path, c.found
		}
		g := newHostGame(t, hostTask("{MoveTo: {target: [5, 1], speed: 10}}"), throng.Options{Path: path})
		g.agent(1, 1)
		g.expect(20, c.events)
		hostEqual(t, "requests", fmt.Sprint(asked), "[1 {1 1} {5 1}]")
	}
}

func TestUnchangedPositionKeepsTheWay(t *testing.T) {
	for name, echo := range map[string]func(hostGame, throng.Actor){
		"one":  func(g hostGame, a throng.Actor) { g.SetPosition(a, g.Position(a)) },
		"many": func(g hostGame, a throng.Actor) { g.SetPositions([]throng.Actor{a}, []throng.Point{g.Position(a)}) },
	} {
		requests := 0
		path := func(_ throng.Actor, _, to throng.Point) ([]throng.Point, bool) {
			requests++
			return []throng.Point{{X: 1, Y: 9}, to}, true
		}
		g := newHostGame(t, hostTask("{MoveTo: {target: [9, 1], speed: 10}}"), throng.Options{Path: path})
		a := g.agent(1, 1)
		for range 5 {
			g.Step()
			echo(g, a)
		}
		hostEqual(t, name, fmt.Sprint(requests, g.Position(a)), "1 {1 5}")
		g.SetPositions([]throng.Actor{a}, []throng.Point{{X: 20, Y: 20}})
		g.Step()
		hostEqual(t, "requests after a jump", requests, 2)
	}
}

func TestHostOwnsCastsAndAnimations(t *testing.T) {
	for kind, config := range map[throng.EventKind]string{
		throng.Cast:    hostTask("{CastAbility: Swing}") + "ability: [{name: Swing, external: true}]",
		throng.Animate: hostTask("{PlayAnimation: {animName: Swing, waitForCompletion: true}}"),
	} {
		g := newHostGame(t, config, throng.Options{})
		a := g.agent(1, 1)
		begin := func() throng.Ticket {
			g.ResetBrain(a)
			g.Step()
			return g.event(kind).Ticket
		}
		won := begin()
		g.expect(3, "")
		g.Finish(won, true)
		g.Finish(won, false)
		g.expect(1, "4 succeed B")

		lost := begin()
		for _, stale := range []throng.Ticket{0, won, lost + 1, lost | 1<<31, 99 << 32} {
			g.Finish(stale, true)
		}
		g.expect(1, "")
		g.Finish(lost, false)
		g.expect(1, "7 fail B")

		canceled := begin()
		g.Despawn(a)
		g.expect(1, "9 cancel Swing, 9 abort B")
		hostEqual(t, "canceled ticket", g.event(throng.Canceled).Ticket, canceled)
	}
}

func TestAnimationParametersAreReported(t *testing.T) {
	g := newHostGame(t, hostTask("[{SetAnimParam: {name: Speed, value: 1 + 2}}, {SetAnimTrigger: Jump}]"), throng.Options{})
	g.agent(1, 1)
	g.expect(1, "0 start B, 0 anim_param Speed, 0 anim_trigger Jump, 0 succeed B")
	hostEqual(t, "value", g.event(throng.AnimParam).Value, 3)
}

func TestTileEditsReachWalkers(t *testing.T) {
	g := newHostGame(t, hostTask("{MoveTo: {target: [4.5, 0.5], speed: 5}}"), throng.Options{Grid: hostMust(grid.New(5, 1))})
	g.agent(0.5, 0.5)
	g.Step()
	hostEqual(t, "edits", g.SetTile(3, 0, grid.Wall) && !g.SetTile(5, 0, grid.Wall) && !g.SetTile(0, -1, grid.Open), true)
	hostEqual(t, "tiles", [3]grid.Cost{g.Tile(3, 0), g.Grid().At(3, 0), g.Tile(9, 9)}, [3]grid.Cost{grid.Wall, grid.Wall, grid.Wall})
	g.expect(10, "1 fail B")
}
