package game

import (
	"slices"
	"testing"

	"github.com/throng/throng"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/examples/arena/vec"
	"github.com/throng/throng/scene"
)

func newGame(t *testing.T) *Game {
	t.Helper()
	g, err := New()
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(g.Engine.Close)
	return g
}

// play runs a round to its end, and calls watch after each tick.
func play(t *testing.T, g *Game, script func() Input, watch func()) {
	t.Helper()
	for g.Outcome == Playing {
		if g.Engine.Tick() > 180*30 {
			t.Fatalf("no outcome after three minutes: %d left in wave %d", g.Left, g.Wave)
		}
		if err := g.Step(script()); err != nil {
			t.Fatal(err)
		}
		watch()
	}
	t.Logf("%d s, wave %d, %d kills, health %v", g.Engine.Tick()/30, g.Wave, g.Kills, g.Health(g.Hero))
}

func behavior(g *Game, a throng.Actor) string {
	if instance, ok := g.Engine.BehaviorInstance(a); ok {
		return instance.Behavior()
	}
	return ""
}

func TestTheConfigsOwnTests(t *testing.T) {
	config, err := defs.LoadFS(data, "data")
	if err != nil {
		t.Fatal(err)
	}
	if len(config.Tests) == 0 {
		t.Fatal("the config has no tests")
	}
	for _, test := range config.Tests {
		if err := scene.Test(config, test.Name, throng.Options{}); err != nil {
			t.Error(err)
		}
	}
}

func TestAutopilotWinsAgainstEnemiesWhoUseTheirTactics(t *testing.T) {
	g := newGame(t)
	e := g.Engine
	var mostFoes, mostAttacking, mostShooting, backstabs, fromInFront int
	attackers, opened := map[throng.Actor]bool{}, map[throng.Actor]bool{}
	play(t, g, g.Autopilot, func() {
		hero, running := e.Position(g.Hero), map[string]int{}
		foes := g.FoesNear(hero, 99)
		for _, foe := range foes {
			running[behavior(g, foe)]++
		}
		mostFoes = max(mostFoes, len(foes))
		mostAttacking = max(mostAttacking, running["Lunge"]+running["Backstab"])
		mostShooting = max(mostShooting, running["Shoot"])
		for event := range e.Events() {
			switch {
			case event.Kind == throng.Started && event.Name == "Lunge":
				attackers[event.Actor] = true
			case event.Kind == throng.Started && event.Name == "Backstab":
				backstabs++
				if vec.Dot(vec.Dir(e.Facing(g.Hero)), vec.Between(hero, e.Position(event.Actor))) > 0 {
					fromInFront++
				}
			case event.Kind == throng.DoorOpening && e.Team(event.Target) == "horde":
				opened[event.Actor] = true
			}
		}
	})
	total := 0
	for _, w := range Waves {
		total += w.Grunts + w.Stalkers + w.Archers + w.Brutes
	}
	if g.Outcome != Won || g.Kills != total {
		t.Errorf("outcome %d with %d kills, want a win with %d", g.Outcome, g.Kills, total)
	}
	if mostFoes < 200 {
		t.Errorf("at most %d enemies at once, want hundreds", mostFoes)
	}
	if mostAttacking != 4 || len(attackers) < 40 {
		t.Errorf("%d grunts attacked, up to %d at once; want many, four at a time", len(attackers), mostAttacking)
	}
	if mostShooting != 2 {
		t.Errorf("up to %d archers shot at once, want 2", mostShooting)
	}
	if backstabs < 5 || fromInFront > 0 {
		t.Errorf("%d backstabs, %d of them from in front", backstabs, fromInFront)
	}
	if len(opened) != 6 {
		t.Errorf("enemies opened %d doors, want all 6", len(opened))
	}
}

func TestAnIdleHeroLosesAndARestartRepeatsTheRound(t *testing.T) {
	g := newGame(t)
	var hashes [2]uint64
	for n := range hashes {
		play(t, g, func() Input { return Input{} }, func() {})
		if g.Outcome != Lost || g.Wave != 1 {
			t.Errorf("outcome %d in wave %d, want a loss in the first", g.Outcome, g.Wave)
		}
		hashes[n] = g.Engine.Hash()
		if err := g.Restart(); err != nil {
			t.Fatal(err)
		}
	}
	if hashes[0] != hashes[1] {
		t.Errorf("the rounds ended in different worlds: %x", hashes)
	}
}

// alone is a game with no waves, and the hero at a place.
func alone(t *testing.T, at throng.Point) *Game {
	g := newGame(t)
	g.Wave, g.Left = len(Waves), 1
	g.Engine.Teleport(g.Hero, at)
	return g
}

func TestAnArrowHitsAHeroWhoKeepsGoingAndMissesOneWhoTurns(t *testing.T) {
	for _, turns := range []bool{false, true} {
		g := alone(t, throng.Point{X: 16, Y: 9.5})
		if _, err := g.Engine.Spawn(throng.Spawn{Archetype: "Archer", Team: "horde", At: throng.Point{X: 23, Y: 17}, Facing: -120}); err != nil {
			t.Fatal(err)
		}
		in, arrows := Input{Move: throng.Point{X: 1}}, 0
		for range 70 {
			if err := g.Step(in); err != nil {
				t.Fatal(err)
			}
			if slices.ContainsFunc(slices.Collect(g.Engine.Events()), func(e throng.Event) bool { return e.Kind == throng.Spawned && e.Name == "Arrow" }) {
				arrows++
				if turns {
					in.Move.X = -1
				}
			}
		}
		if hit := g.Health(g.Hero) < 10; arrows != 1 || hit == turns {
			t.Errorf("turning %v: %d arrows, hit %v", turns, arrows, hit)
		}
	}
}

func TestTheHeroHeedsTheLevel(t *testing.T) {
	for _, c := range []struct {
		name            string
		from, move      throng.Point
		dash            bool
		atLeast, atMost float32
	}{
		{"open ground", throng.Point{X: 18, Y: 14}, throng.Point{X: 1}, false, 6.4, 6.6},
		{"a dash", throng.Point{X: 18, Y: 14}, throng.Point{X: 1}, true, 9, 10.5},
		{"mud", throng.Point{X: 21, Y: 22.5}, throng.Point{X: 1}, false, 3.2, 3.3},
		{"water", throng.Point{X: 24, Y: 10}, throng.Point{Y: -1}, true, 1.2, 1.7},
		{"a wall", throng.Point{X: 17, Y: 11.5}, throng.Point{X: -1}, true, 1.2, 1.7},
		{"a door", throng.Point{X: 17, Y: 14.5}, throng.Point{X: -1}, false, 4, 6.5},
	} {
		g := alone(t, c.from)
		for range 30 {
			if err := g.Step(Input{Move: c.move, Dash: c.dash}); err != nil {
				t.Fatal(err)
			}
		}
		if went := vec.Dist(c.from, g.Engine.Position(g.Hero)); went < c.atLeast || went > c.atMost {
			t.Errorf("%s: he went %v tiles in a second, want %v to %v", c.name, went, c.atLeast, c.atMost)
		}
	}
}
