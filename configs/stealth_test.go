package configs_test

import (
	"testing"

	"github.com/throng/throng"
	"github.com/throng/throng/components"
)

func TestStealth(t *testing.T) {
	e := start(t, game("stealth"), 1)
	guard, thief := e.Named("guard"), e.Named("thief")
	post, noise := e.Position(guard), e.Position(thief)
	until := func(what string, happened func() bool) {
		t.Helper()
		for limit := e.Tick() + ticks(e, 30); !happened(); e.Step() {
			if e.Tick() == limit {
				t.Fatalf("by tick %d, this has not happened: %s", limit, what)
			}
		}
	}
	running := func(a throng.Actor) components.BehaviorInstance {
		r, _ := e.BehaviorInstance(a)
		return r
	}
	goalOf := func(a throng.Actor) throng.Goal {
		goal, _ := running(a).Goal()
		return goal
	}
	does := func(a throng.Actor, behavior string) func() bool {
		return func() bool { return running(a).Behavior() == behavior }
	}

	until("the guard patrols", func() bool { return does(guard, "Patrol")() && !within(e.Position(guard), post, 5) })
	until("he hears the noise", does(guard, "Investigate"))
	if got := goalOf(guard).At(); got != noise {
		t.Errorf("he heard a noise at %v, want %v", got, noise)
	}

	until("he notices the thief", does(guard, "Stare"))
	first := goalOf(guard)
	until("he searches", does(guard, "Search"))
	last := goalOf(guard)
	if first.Actor() != thief || first.Magnitude() >= 0.5 || last.Magnitude() < 0.5 {
		t.Errorf("his suspicion of %v went from %v to %v, want that of the thief to grow past 0.5", first.Actor(), first.Magnitude(), last.Magnitude())
	}

	until("he reaches the last known position", func() bool {
		last = goalOf(guard)
		return does(guard, "Search")() && within(e.Position(guard), last.At(), 0.5)
	})
	if within(last.At(), noise, 1) || e.Exists(thief) && within(e.Position(thief), last.At(), 2) {
		t.Errorf("the last known position, %v, should be neither that of the noise nor the thief's own", last.At())
	}

	allies := []throng.Actor{e.Named("sergeant"), e.Named("recruit")}
	until("both allies answer his call", func() bool { return does(allies[0], "AnswerCall")() && does(allies[1], "AnswerCall")() })
	until("the farther one arrives", func() bool { return within(e.Position(allies[0]), last.At(), 1) })
	until("he turns back", does(guard, "ReturnToPost"))
	until("he is at his post", func() bool { return within(e.Position(guard), post, 0.25) })
	until("he patrols again", does(guard, "Patrol"))
}
