// Too long under the race detector, which sees this game in TestGamesHashTheSameForAnyWorkers.
//go:build !race

package configs_test

import (
	"flag"
	"testing"

	"github.com/throng/throng"
)

// round watches one round of defusal.
type round struct {
	*throng.Engine
	t    *testing.T
	seed uint64
	bots []throng.Actor
	bomb throng.Actor
	// carrier is who picked the bomb up last and has neither died nor planted it; lying is where it is otherwise.
	carrier throng.Actor
	lying   throng.Point
	efforts map[throng.Actor]*effort
	seen    map[string]int
	winner  string
}

// effort is a bot's attempt to get somewhere. It goes on while the bot walks, or fails again and again.
type effort struct {
	from        throng.Point
	since, last uint32
}

func (r *round) fatalf(format string, args ...any) {
	r.t.Helper()
	r.t.Fatalf("seed %d, tick %d: "+format, append([]any{r.seed, r.Tick() - 1}, args...)...)
}

func (r *round) has(a throng.Actor, tag string) bool { return r.HasTag(a, must(r.TagID(tag))) }

func (r *round) follow(event throng.Event) {
	switch event.Kind {
	case throng.RoleTaken:
		r.seen[event.Name]++
	case throng.Started:
		r.seen[event.Name]++
		if event.Name == "AttackersWin" || event.Name == "DefendersWin" {
			r.winner = event.Name
		}
	case throng.Failed:
		r.try(event.Actor)
	case throng.Succeeded:
		r.seen[event.Name+" done"]++
		switch event.Name {
		case "RecoverBomb":
			if r.carrier != 0 || !within(r.Position(event.Actor), r.lying, 1.5) || r.has(r.bomb, "Bomb.Planted") {
				r.fatalf("%s took a bomb that was not there to take", r.Name(event.Actor))
			}
			if r.carrier = event.Actor; event.Tick > ticks(r.Engine, 3) {
				r.seen["dropped bomb recovered"]++
			}
		case "PlantBomb":
			if event.Actor != r.carrier {
				r.fatalf("%s planted a bomb that it did not carry", r.Name(event.Actor))
			}
			r.carrier = 0
			if !within(r.lying, r.Position(r.Named("routes/A")), 3) && !within(r.lying, r.Position(r.Named("routes/B")), 3) {
				r.fatalf("the bomb was planted at %v, on no site", r.lying)
			}
		}
	}
}

// checkBomb holds the bomb to one place: with its one living carrier, or where it was left.
func (r *round) checkBomb() {
	if r.carrier != 0 {
		if r.lying = r.Position(r.carrier); r.has(r.carrier, "State.Dead") {
			r.carrier = 0
		}
	}
	if !r.Exists(r.bomb) || r.Position(r.bomb) != r.lying || inWall(r.Engine, r.bomb) {
		r.fatalf("the bomb is at %v, want %v", r.Position(r.bomb), r.lying)
	}
}

func (r *round) try(bot throng.Actor) {
	now, at, e := r.Tick(), r.Position(bot), r.efforts[bot]
	if e == nil || now-e.last > ticks(r.Engine, 0.8) || !within(at, e.from, 0.75) {
		e = &effort{from: at, since: now}
		r.efforts[bot] = e
	}
	if e.last = now; now-e.since >= ticks(r.Engine, 3) {
		running, _ := r.BehaviorInstance(bot)
		r.fatalf("%s has been stuck at %v for 3 s, running %q", r.Name(bot), at, running.Behavior())
	}
}

func (r *round) checkBots() {
	defusers := 0
	for _, bot := range r.bots {
		if inWall(r.Engine, bot) {
			r.fatalf("%s is in a wall", r.Name(bot))
		}
		if r.Velocity(bot) != (throng.Point{}) {
			r.try(bot)
		}
		if running, _ := r.BehaviorInstance(bot); running.Behavior() == "DefuseBomb" {
			defusers++
		}
	}
	if defusers > 1 {
		r.fatalf("%d bots are defusing", defusers)
	}
}

func (r *round) play() {
	r.bots, r.bomb, r.efforts = cast(r.Engine, "Attacker", "Defender"), r.Named("bomb"), map[throng.Actor]*effort{}
	if r.lying = r.Position(r.bomb); len(cast(r.Engine, "Attacker")) != 5 || len(r.bots) != 10 {
		r.fatalf("not five against five")
	}
	for r.winner == "" {
		if r.Tick() > ticks(r.Engine, 45+15+1) {
			r.fatalf("the round has not ended")
		}
		r.Step()
		for event := range r.Events() {
			r.follow(event)
		}
		r.checkBomb()
		r.checkBots()
	}
	if r.has(r.bomb, "Bomb.Exploded") {
		r.seen["exploded"]++
	}
}

var seeds = flag.Int("seeds", 200, "how many rounds TestDefusal plays")

func TestDefusal(t *testing.T) {
	config, rounds, seen := game("defusal"), *seeds, map[string]int{}
	for seed := range uint64(rounds) {
		config.Scene.Seed = seed + 1
		(&round{Engine: start(t, config, 1), t: t, seed: seed + 1, seen: seen}).play()
	}
	for _, side := range []string{"AttackersWin", "DefendersWin"} {
		if seen[side] < rounds/5 {
			t.Errorf("%s: only %d of %d rounds", side, seen[side], rounds)
		}
	}
	wanted := []string{"Role.Entry", "Role.Support", "Role.Lurker", "Role.Sniper", "Role.Objective", "Role.Defuser",
		"dropped bomb recovered", "exploded", "PlantBomb done", "DefuseBomb done", "TakeCover done", "Trade done"}
	for _, behavior := range config.Behaviors {
		wanted = append(wanted, behavior.Name)
	}
	for _, what := range wanted {
		if seen[what] == 0 {
			t.Errorf("never seen: %s", what)
		}
	}
	t.Log(seen)
}

func TestDefusalTacticCanBeForced(t *testing.T) {
	for n, want := range []string{"Default", "RushA", "RushB", "FakeRotate", "EcoPick"} {
		e := start(t, game("defusal"), 1)
		e.SetTeamVar("attackers", must(e.VarID("Tactic")), throng.NumberValue(float32(n+1)))
		e.Step()
		if got, _ := e.BehaviorInstance(e.Named("attackers")); got.Behavior() != want {
			t.Errorf("tactic %d is %q, want %q", n+1, got.Behavior(), want)
		}
	}
}
