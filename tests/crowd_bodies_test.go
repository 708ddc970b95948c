package tests

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/throng/throng"
)

// corridor is a map with a passage one tile wide and five long, along row 2.
const corridor = `map: {rows: [".....#####.....", ".....#####.....", "...............", ".....#####.....", ".....#####....."]}`

// atEveryRate runs a test at the slowest, the usual and the fastest tick rate of a game.
func atEveryRate(t *testing.T, test func(t *testing.T, rate int)) {
	for _, rate := range []int{10, 30, 60} {
		t.Run(fmt.Sprint(rate, "Hz"), func(t *testing.T) { test(t, rate) })
	}
}

func TestNobodyBlocksAPassage(t *testing.T) {
	atEveryRate(t, func(t *testing.T, rate int) {
		for _, kind := range []string{"Small", "Large", "Giant"} {
			for _, paused := range []bool{false, true} {
				m := newMob(t, 1, fmt.Sprintf(`{tickRate: %d, %s, actors: [{archetype: Large, at: [1.5, 2.5], vars: {To: [14.5, 2.5]}},
  {name: blocker, archetype: %s, at: [7.5, 2.5]}]}`, rate, corridor, kind))
				m.SetPaused(m.Named("blocker"), paused)
				m.cross(12)
				m.shows("fail")
				if at := m.where("blocker"); gapBetween(at, throng.Point{X: 7.5, Y: 2.5}) > 0.75 || paused && at.Y != 2.5 {
					t.Errorf("a %s, paused %v, was moved to %v", kind, paused, at)
				}
			}
		}
	})
}

func TestTwoWhoFillAPassagePass(t *testing.T) {
	atEveryRate(t, func(t *testing.T, rate int) {
		for _, kind := range []string{"Small", "Large", "Wide"} {
			m := newMob(t, 1, fmt.Sprintf(`{tickRate: %d, %s, actors: [{archetype: %s, at: [1.5, 2.5], vars: {To: [14.5, 2.5]}},
  {archetype: %[3]s, at: [13.5, 2.5], vars: {To: [0.5, 2.5]}}]}`, rate, corridor, kind))
			m.cross(10)
			m.shows("fail")
		}
	})
}

func TestSolidBlocksAPassage(t *testing.T) {
	atEveryRate(t, func(t *testing.T, rate int) {
		m := newMob(t, 1, fmt.Sprintf(`{tickRate: %d, %s, actors: [{name: guard, archetype: Solid, at: [7.5, 2.5]},
  {name: ann, archetype: Small, count: 12, area: [0, 0, 4, 5], vars: {To: [14.5, 2.5]}}]}`, rate, corridor))
		gaveUp := map[throng.Actor]bool{}
		for tick := 0; len(gaveUp) < 12; tick++ {
			// Those who give up try again and stir the queue, so the last few get a little nearer now and then.
			if tick == 15*rate && len(gaveUp) < 6 || tick == 90*rate {
				t.Fatalf("after %d s only %d have given up", tick/rate, len(gaveUp))
			}
			m.Step()
			for event := range m.Events() {
				if event.Kind == throng.Failed {
					gaveUp[event.Actor] = true
				}
			}
			for _, a := range m.agents[1:] {
				if at := m.Position(a); at.X > 7.5 || gapBetween(at, m.where("guard")) < 0.89 {
					t.Fatalf("before tick %d, an agent is at %v", m.Tick(), at)
				}
			}
		}
		m.isAt("guard", 7.5, 2.5)
	})
}

func TestWalkerGoesRoundSolids(t *testing.T) {
	atEveryRate(t, func(t *testing.T, rate int) {
		for _, count := range []int{1, 2, 3, 5, 7} {
			actors := "{archetype: Small, at: [10, 30], vars: {To: [30, 30]}}"
			for n := range count {
				actors += fmt.Sprintf(", {archetype: Solid, at: [20, %v]}", 30+1.2*(float64(n)-float64(count-1)/2))
			}
			m := newMob(t, 1, fmt.Sprintf("{tickRate: %d, actors: [%s]}", rate, actors))
			if _, deepest := m.cross(12); deepest > 0.01 {
				t.Errorf("it went %.2f deep into one of %d", deepest, count)
			}
			m.shows("fail")
		}
	})
}

func TestThoseWhoStandAreNotCarriedAlong(t *testing.T) {
	atEveryRate(t, func(t *testing.T, rate int) {
		actors := "{archetype: Small, count: 20, area: [5, 28, 12, 32], vars: {To: [45, 30]}}"
		for n := range 200 {
			actors += fmt.Sprintf(", {archetype: Small, at: [%v, %v]}", 20+0.75*float64(n%5), 15+0.75*float64(n/5))
		}
		m := newMob(t, 1, fmt.Sprintf("{tickRate: %d, actors: [%s]}", rate, actors))
		before := make([]throng.Point, len(m.agents))
		m.Positions(m.agents, before)
		m.cross(30)
		for n := 20; n < len(m.agents); n++ {
			if now := m.Position(m.agents[n]); gapBetween(now, before[n]) > 2 {
				t.Errorf("one who stood at %v is now at %v", before[n], now)
			}
		}
	})
}

func TestPushIsSharedByMass(t *testing.T) {
	for _, c := range []struct {
		other string
		ratio float64
	}{{"Small", 1}, {"Large", 4}, {"Heavy", 10}} {
		m := newMob(t, 1, "{actors: [{name: ann, archetype: Small, at: [10, 10]}, {name: bob, archetype: "+c.other+", at: [10.4, 10]}]}")
		m.through(20)
		ann, bob := float64(10-m.where("ann").X), float64(m.where("bob").X-10.4)
		if got := ann / bob; !(got > 0.95*c.ratio && got < 1.05*c.ratio) || m.overlap() > 0.05 {
			t.Errorf("beside a %s, ann moved by %.3f and bob by %.3f", c.other, ann, bob)
		}
	}
}

func TestFliersKeepApartOnlyFromFliers(t *testing.T) {
	m := newMob(t, 1, `{actors: [{name: ann, archetype: Small, at: [5, 5]}, {name: crow, archetype: Flier, at: [5.1, 5]},
  {name: rook, archetype: Flier, at: [9, 9]}, {name: jay, archetype: Flier, at: [9.1, 9]}]}`).through(10)
	m.isAt("ann", 5, 5)
	m.isAt("crow", 5.1, 5)
	if apart := gapBetween(m.where("rook"), m.where("jay")); apart < 0.57 {
		t.Errorf("two fliers are %.2f apart", apart)
	}
}

func TestStreamsCrossAtAnyPaceAndSize(t *testing.T) {
	atEveryRate(t, func(t *testing.T, rate int) {
		for _, speed := range []float32{1, 3, 7} {
			var actors []string
			for n := range 60 {
				x, y, kind := 8+1.5*float64(n%6), 24+1.5*float64(n/6)+0.1*float64(n%7), []string{"Small", "Small", "Large", "Tiny"}[n%4]
				actors = append(actors, fmt.Sprintf("{archetype: %s, at: [%v, %v], vars: {To: [%v, %[3]v], Speed: %[5]v}}", kind, x, y, x+44, speed),
					fmt.Sprintf("{archetype: %s, at: [%v, %v], vars: {To: [%v, %[3]v], Speed: %[5]v}}", kind, 64-x, y, 20-x, speed))
			}
			m := newMob(t, 1, fmt.Sprintf("{tickRate: %d, actors: [%s]}", rate, strings.Join(actors, ", ")))
			if _, deepest := m.cross(2 * 44 / speed); deepest > 0.2 {
				t.Errorf("at speed %v they overlapped by %.2f", speed, deepest)
			}
			m.shows("fail")
		}
	})
}

func TestStreamsCrossUnderLevelOfDetail(t *testing.T) {
	m := newMob(t, 1, `{tickRate: 30, actors: [{archetype: Small, count: 40, area: [6, 26, 18, 38], vars: {To: [58, 32]}},
  {archetype: Small, count: 40, area: [42, 26, 54, 38], vars: {To: [4, 32]}}]}`)
	if err := m.SetDetail([]throng.Point{{}}, []throng.DetailBand{{Beyond: 1, Every: 4}}); err != nil {
		t.Fatal(err)
	}
	if mean, _ := m.cross(30); mean > 0.1 {
		t.Errorf("they overlapped by %.2f", mean)
	}
}

func TestCrowdSettlesRoundOnePoint(t *testing.T) {
	atEveryRate(t, func(t *testing.T, rate int) {
		file := "{archetype: Exact, at: [20, 32], vars: {To: [32, 32]}}"
		for n := range 11 {
			file += fmt.Sprintf(", {archetype: Exact, at: [%v, 32], vars: {To: [32, 32]}}", 19-n)
		}
		for actors, within := range map[string]float64{file: 3, "{archetype: Exact, count: 100, area: [12, 12, 52, 52], vars: {To: [32, 32]}}": 6} {
			m := newMob(t, 1, fmt.Sprintf("{tickRate: %d, actors: [%s]}", rate, actors))
			m.cross(20)
			m.through(m.Tick() + 3*uint32(rate)).shows("fail")
			for _, a := range m.agents {
				if at := m.Position(a); gapBetween(at, throng.Point{X: 32, Y: 32}) > within || m.ActualVelocity(a) != (throng.Point{}) {
					t.Errorf("one of %d is at %v, and moves by %v", len(m.agents), at, m.ActualVelocity(a))
				}
			}
		}
	})
}

func TestFileGoesRoundThoseWhoHaveArrived(t *testing.T) {
	atEveryRate(t, func(t *testing.T, rate int) {
		rows := slices.Repeat([]string{`"............##.............."`}, 13)
		rows[6] = strings.ReplaceAll(rows[6], "#", ".")
		m := newMob(t, 1, fmt.Sprintf("{tickRate: %d, map: {rows: [%s]}, actors: [{archetype: Exact, count: 24, area: [0, 0, 10, 13], vars: {To: [20.5, 6.5]}}]}",
			rate, strings.Join(rows, ", ")))
		m.cross(60)
		m.through(m.Tick() + 3*uint32(rate)).shows("fail")
		for _, a := range m.agents {
			if at := m.Position(a); gapBetween(at, throng.Point{X: 20.5, Y: 6.5}) > 5 {
				t.Errorf("one has settled at %v", at)
			}
		}
	})
}

func TestLongQueueIsNotStuck(t *testing.T) {
	rows := slices.Repeat([]string{`"` + strings.Repeat(".", 30) + "#" + strings.Repeat(".", 30) + `"`}, 30)
	rows[15] = strings.ReplaceAll(rows[15], "#", ".")
	// The door lets two through side by side only if they have no clearance.
	for scene, seconds := range map[string]float32{"tickRate: 30, actors: [{archetype: Slim": 70, "actors: [{archetype: Small": 150} {
		m := newMob(t, 1, fmt.Sprintf("{map: {rows: [%s]}, %s, count: 200, area: [10, 0, 29, 30], vars: {To: [50, 15]}}]}", strings.Join(rows, ", "), scene))
		m.cross(seconds)
		m.shows("fail")
	}
}

func TestQueueGoesOnOnceASolidHasGone(t *testing.T) {
	rows := slices.Repeat([]string{`"` + strings.Repeat(".", 30) + "#" + strings.Repeat(".", 30) + `"`}, 30)
	rows[14] = strings.ReplaceAll(rows[14], "#", ".")
	rows[15] = rows[14]
	for seed := range 3 {
		m := newMob(t, 1, fmt.Sprintf("{tickRate: 30, seed: %d, map: {rows: [%s]}, actors: [{archetype: Small, count: 300, area: [5, 3, 26, 27], vars: {To: [55, 15]}}]}",
			seed, strings.Join(rows, ", ")))
		plug, err := m.through(299).Spawn(throng.Spawn{Archetype: "Solid", At: throng.Point{X: 30.9, Y: 15}})
		if err != nil {
			t.Fatal(err)
		}
		m.SetRadius(plug, 1.2)
		m.through(389).Despawn(plug)
		// One that has stood since the solid came may still fail the next check of its progress.
		m.through(420).lines = nil
		m.through(600).shows("fail")
	}
}

func TestFastWalkerGivesUpBeforeASolid(t *testing.T) {
	for _, rate := range []int{10, 30, 60} {
		for _, archetype := range []string{"Tiny", "Small", "Large"} {
			m := newMob(t, 1, fmt.Sprintf(`{tickRate: %d, map: {rows: ["................"]}, actors: [
  {name: runner, archetype: %s, at: [0.5, 0.5], vars: {To: [15.5, 0.5], Speed: 25}}, {archetype: Solid, at: [5.5, 0.5]}]}`, rate, archetype))
			var farthest, retreat float32
			for !slices.ContainsFunc(m.lines, func(line string) bool { return strings.Contains(line, "fail") }) {
				if m.Tick() > 10*uint32(rate) {
					t.Fatalf("at %d Hz, the move of a %s has not ended after 10 s", rate, archetype)
				}
				x := m.through(m.Tick()).where("runner").X
				farthest, retreat = max(farthest, x), max(retreat, farthest-x)
			}
			if retreat > 1 {
				t.Errorf("at %d Hz, a %s backs away by %.1f tiles", rate, archetype, retreat)
			}
		}
	}
}

func TestTwoWithLongStepsDoNotCircleOnePoint(t *testing.T) {
	for _, rate := range []uint32{4, 5, 6, 8} {
		for _, speed := range []int{3, 5, 8} {
			s := newScenario(t, fmt.Sprintf(`
ai_archetype: [{name: A, radius: 0.4, behaviors: [Go]}]
ai_behavior: [{name: Go, cooldown: 99, task: {MoveTo: {target: [10.5, 10.5], speed: %d}}}]
scene: {tickRate: %d, actors: [{archetype: A, at: [5.5, 10.5]}, {archetype: A, at: [15.5, 10.5]}]}`, speed, rate))
			s.through(12 * rate)
			for a := range s.Actors() {
				if _, running := s.BehaviorInstance(a); running {
					t.Errorf("at %d Hz and a speed of %d, a move has not ended after 12 s", rate, speed)
				}
			}
		}
	}
}

func TestLongQueueRestsAndDoesNotBackAway(t *testing.T) {
	rows := slices.Repeat([]string{`"` + strings.Repeat(".", 50) + "#" + strings.Repeat(".", 30) + `"`}, 10)
	rows[5] = strings.ReplaceAll(rows[5], "#", ".")
	m := newMob(t, 1, fmt.Sprintf("{tickRate: 30, map: {rows: [%s]}, actors: [{archetype: Small, count: 600, area: [15, 0, 49, 10], vars: {To: [75, 5], Speed: 5}}]}",
		strings.Join(rows, ", ")))
	var queueing, still, backing int
	var last throng.Actor
	for tick := uint32(180); tick <= 600; tick += 30 {
		m.through(tick).shows("fail")
		for _, a := range m.agents {
			if at, velocity := m.Position(a), m.ActualVelocity(a); at.X < 45 {
				queueing++
				if velocity == (throng.Point{}) {
					still, last = still+1, a
				} else if velocity.X < -0.5 {
					backing++
				}
			}
		}
	}
	if 3*still < queueing || 20*backing > queueing {
		t.Fatalf("of %d in the queue, %d are still and %d back away", queueing, still, backing)
	}
	m.SetVar(last, m.variable("To"), throng.PlaceValue(throng.Point{X: 4, Y: 5}))
	if at := m.through(600 + 60*30).Position(last); at.X > 7 {
		t.Errorf("one that was called out of the queue is at %v", at)
	}
}

func TestBodyThatIsPushedBackAfterEachGainGivesUp(t *testing.T) {
	for back, givesUp := range map[float32]bool{4: true, 3: false} {
		g := newHostGame(t, `
ai_archetype: [{name: A, radius: 0.3, defaultBehavior: Go}]
ai_behavior: [{name: Go, task: {MoveTo: {target: [60, 5], speed: 1}}}]`, throng.Options{TickRate: 10, HostMoves: true})
		a, failed := g.agent(10, 5), false
		for tick := range 600 {
			g.Step()
			for event := range g.Events() {
				failed = failed || event.Kind == throng.Failed
			}
			x := g.Position(a).X + g.Velocity(a).X/10
			if tick%40 == 30 {
				x -= back
			}
			g.SetPosition(a, hostPoint(x, 5))
		}
		hostEqual(t, fmt.Sprintf("whether it gives up, put back by %v tiles after every 4", back), failed, givesUp)
	}
}

func TestQueueThatRestsMakesWayForOneWhoCrossesIt(t *testing.T) {
	rows := slices.Repeat([]string{`"` + strings.Repeat(".", 40) + "#" + strings.Repeat(".", 10) + `"`}, 16)
	rows[8] = strings.ReplaceAll(rows[8], "#", ".")
	m := newMob(t, 1, fmt.Sprintf(`{tickRate: 30, map: {rows: [%s]}, actors: [{name: ann, archetype: Giant, at: [38, 0.5], vars: {To: [2, 15]}},
  {archetype: Small, count: 900, area: [5, 0, 39, 16], vars: {To: [50, 8], Speed: 5}}]}`, strings.Join(rows, ", ")))
	for m.Var(m.Named("ann"), m.variable("To")).IsSet() {
		if m.Step(); m.Tick() > 30*30 {
			t.Fatalf("after 30 s it is at %v", m.where("ann"))
		}
	}
}
