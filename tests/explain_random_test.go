package tests

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/throng/throng"
	"github.com/throng/throng/components"
	"github.com/throng/throng/internal/engine/explain"
	"github.com/throng/throng/internal/engine/sim"
	"github.com/throng/throng/internal/testing/randomconfig"
	"github.com/throng/throng/scene"
)

// One of two equal worlds is explained at every stage of every tick. Its hash must stay the other's,
// and the aborts and starts that were explained must be those that happen.
func TestExplainForetellsTheTickAndChangesNothing(t *testing.T) {
	seeds, starts, aborts := uint64(40), 0, 0
	if testing.Short() {
		seeds = 10
	}
	for seed := range seeds {
		config := randomconfig.New(seed, randomconfig.Options{Actors: 6, Section7: seed%2 == 0})
		var engines [2]*throng.Engine
		for n := range engines {
			e, err := scene.New(config, throng.Options{})
			if err != nil {
				t.Fatal(seed, err)
			}
			if engines[n] = e; seed%5 == 1 {
				e.SetDetail([]throng.Point{{}}, []throng.DetailBand{{Beyond: 6, Every: 3}})
			}
		}
		for range 40 {
			s, a := explainTick(t, seed, engines[0])
			starts, aborts = starts+s, aborts+a
			if engines[1].Step(); engines[0].Hash() != engines[1].Hash() {
				t.Fatalf("seed %d: explaining changed tick %d", seed, engines[0].Tick()-1)
			}
		}
	}
	if starts < 100 || aborts < 5 {
		t.Errorf("only %d starts and %d aborts were checked", starts, aborts)
	}
}

func explainTick(t *testing.T, seed uint64, e *throng.Engine) (starts, aborts int) {
	world := sim.Of(e)
	doomed, alive := map[throng.Actor]string{}, map[throng.Actor]bool{}
	world.AfterInput = func() {
		for a := range e.Actors() {
			if agent, _ := explain.Open(world, a); agent.Running != nil {
				doomed[a], alive[a] = agent.Abort(), true
			}
		}
	}
	explainAll := func() (all []*throng.Explanation) {
		for _, a := range slices.Sorted(e.Actors()) {
			x, err := e.Explain(a)
			if err != nil {
				t.Fatal(seed, err)
			}
			all = append(all, x)
		}
		return all
	}
	if _, err := json.Marshal(explainAll()); err != nil {
		t.Fatal(seed, err)
	}
	e.Perceive()
	explained := explainAll()
	before := map[throng.Actor]components.BehaviorInstance{}
	for _, x := range explained {
		before[x.Actor], _ = e.BehaviorInstance(x.Actor)
	}
	e.Think()
	for _, x := range explained {
		ended := alive[x.Actor] && x.Running == ""
		if sitsOut := strings.Contains(x.Rule, "level of detail") || len(world.Detail.Bands) > 0 && !ended; !sitsOut && ended != (doomed[x.Actor] != "") {
			t.Fatalf("seed %d: aborted is %v, and the reason %q\n%s", seed, ended, doomed[x.Actor], x)
		} else if ended {
			aborts++
		}
		got, _ := e.BehaviorInstance(x.Actor)
		kept := got.Behavior() == x.Running && (x.Running == "" || got.Since() == x.Since)
		switch {
		case x.Winner != "" && got.Behavior() == x.Winner && got.Since() == x.Tick:
			starts++
		case kept && strings.Contains(x.Rule, "its task goes on") && got != before[x.Actor]:
		case kept && (x.Winner == "" || strings.Contains(x.Rule, "if it wins the claim")):
		default:
			t.Fatalf("seed %d: the agent runs %+v after\n%s", seed, got, x)
		}
	}
	e.Act()
	e.Commit()
	return starts, aborts
}
