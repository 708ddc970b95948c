// Too long under the race detector, which sees this game in TestGamesHashTheSameForAnyWorkers.
//go:build !race

package configs_test

import (
	"strings"
	"testing"

	"github.com/throng/throng"
)

func TestColony(t *testing.T) {
	e := start(t, game("colony"), 2)
	workers := cast(e, "Worker")
	if len(workers) != 5000 {
		t.Fatalf("%d workers", len(workers))
	}
	done := map[string]map[throng.Actor]bool{"Haul": {}, "Eat": {}, "Sleep": {}}
	holders, sleepers := map[throng.Actor]throng.Actor{}, map[throng.Actor]int{}
	// tempted is when a worker first went for a crate in the vault, until it next gets something done.
	tempted, temptations, hauls := map[throng.Actor]uint32{}, 0, 0
	for e.Tick() < ticks(e, 100) {
		e.Step()
		var started []throng.Event
		for event := range e.Events() {
			switch event.Kind {
			case throng.Started:
				started = append(started, event)
			case throng.Succeeded, throng.Failed, throng.Aborted:
				if event.Name == "Sleep" {
					sleepers[event.Target]--
				}
				if event.Name == "Haul" && holders[event.Target] == event.Actor {
					delete(holders, event.Target)
				}
				if event.Kind == throng.Succeeded && done[event.Name] != nil {
					done[event.Name][event.Actor] = true
					delete(tempted, event.Actor)
					if event.Name == "Haul" {
						hauls++
					}
				}
			}
		}
		for _, event := range started {
			if event.Name == "Sleep" {
				if sleepers[event.Target]++; sleepers[event.Target] > 12 {
					t.Fatalf("tick %d: 13 sleep in a bunkhouse for 12", event.Tick)
				}
			}
			if event.Name != "Haul" {
				continue
			}
			if other, held := holders[event.Target]; held {
				t.Fatalf("tick %d: job %v has two holders, %v and %v", event.Tick, event.Target, other, event.Actor)
			}
			r, _ := e.BehaviorInstance(event.Actor)
			if r.Behavior() == "Haul" {
				holders[event.Target] = event.Actor
			}
			if strings.HasPrefix(e.Name(event.Target), "treasure") {
				if temptations++; r.Behavior() == "Haul" {
					t.Fatalf("tick %d: %v has set out for a crate in the vault", event.Tick, event.Actor)
				}
				if _, already := tempted[event.Actor]; !already {
					tempted[event.Actor] = event.Tick
				}
			}
		}
		for worker, since := range tempted {
			if e.Tick()-since > ticks(e, 40) {
				t.Fatalf("%v has done nothing in the 40 s since it tried the vault on tick %d", worker, since)
			}
		}
	}
	if temptations == 0 {
		t.Error("nobody tried the vault")
	}
	for behavior, who := range done {
		if len(who) < len(workers)*9/10 {
			t.Errorf("only %d workers have finished a %s", len(who), behavior)
		}
	}
	stock, delivered := must(e.StatID("Stock")), 0
	for a := range e.Actors() {
		delivered += int(e.Stat(a, stock))
	}
	if delivered != hauls {
		t.Errorf("the stockpiles hold %d crates after %d hauls", delivered, hauls)
	}
	t.Logf("%d hauls, %d tries at the vault; %d hauled, %d ate, %d slept", hauls, temptations, len(done["Haul"]), len(done["Eat"]), len(done["Sleep"]))
}
