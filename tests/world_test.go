package tests

import (
	"fmt"
	"testing"

	"github.com/throng/throng"
	"github.com/throng/throng/grid"
)

func (g hostGame) slow(every int) {
	g.ok(g.SetDetail([]throng.Point{{}}, []throng.DetailBand{{Beyond: 10, Every: every}}))
}

func TestDetailKeepsWaitsAndCooldowns(t *testing.T) {
	const config = "ai_archetype: [{name: A, behaviors: [B]}]\nai_behavior: [{name: B, cooldown: 1, task: {Wait: 0.6}}]"
	for _, c := range []struct {
		x      float32
		every  int
		events string
	}{
		{10, 4, "0 start B, 6 succeed B, 16 start B, 22 succeed B"},
		{11, 2, "0 start B, 6 succeed B, 16 start B, 22 succeed B"},
		{11, 4, "0 start B, 8 succeed B, 20 start B, 28 succeed B"},
		{11, 0, ""},
	} {
		g := newHostGame(t, config, throng.Options{})
		g.agent(c.x, 0)
		g.slow(c.every)
		g.expect(30, c.events)
	}
}

func TestSleeperFindsItsWaitOver(t *testing.T) {
	g := newHostGame(t, hostTask("[{Wait: 1}, {MoveTo: {target: [60, 20], speed: 10}}]"), throng.Options{})
	a := g.agent(20, 20)
	g.Step()
	g.slow(0)
	g.expect(50, "")
	g.ok(g.SetDetail(nil, nil))
	g.Step()
	hostEqual(t, "one step after waking", g.Position(a), hostPoint(21, 20))
}

func TestDetailKeepsSpeed(t *testing.T) {
	for _, every := range []int{1, 3, 8} {
		g := newHostGame(t, hostTask("{MoveTo: {target: [60, 20], speed: 5}}"), throng.Options{})
		a := g.agent(20, 20)
		g.slow(every)
		g.run(25)
		hostEqual(t, fmt.Sprint("one tick in ", every), g.Position(a), hostPoint(32.5, 20))
	}
}

func TestEventWakesASleeperForATick(t *testing.T) {
	g := newHostGame(t, listenerConfig, throng.Options{})
	a := g.agent(30, 30)
	g.slow(0)
	g.run(3)
	g.Send(throng.Stimulus{Event: hostMust(g.EventID("Bang")), To: a})
	g.expect(10, "3 start Look")
}

func TestDetailIsTheSameForAnyWorkers(t *testing.T) {
	hash := func(workers int, bands ...throng.DetailBand) uint64 {
		g, _ := newBodyGame(t, throng.Options{Workers: workers, Grid: hostMust(grid.Random(256, 256, 0.05, 1))})
		g.crowd(5000, 256)
		for tick := range 25 {
			g.ok(g.SetDetail([]throng.Point{{X: float32(8 * tick), Y: 90}, {X: 200, Y: 200}}, bands))
			g.Step()
		}
		return g.Hash()
	}
	asleep, slow := throng.DetailBand{Beyond: 120}, throng.DetailBand{Beyond: 30, Every: 4}
	want := hash(1, slow, asleep)
	hostEqual(t, "hash with four workers, and the bands out of order", hash(4, asleep, slow), want)
	hostEqual(t, "same as full detail", hash(1) == want, false)
}

func TestSetDetailChecksAndDoesNotAllocate(t *testing.T) {
	g, _ := newBodyGame(t, throng.Options{})
	hostFault(t, g.SetDetail(nil, []throng.DetailBand{{}, {Every: 257}}), "band 1")
	hostFault(t, g.SetDetail(nil, []throng.DetailBand{{Every: -1}}), "band 0")
	hostEqual(t, "allocations", testing.AllocsPerRun(10, func() { g.slow(4) }), 0)
}
