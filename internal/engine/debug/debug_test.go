package debug_test

import (
	"errors"
	"slices"
	"testing"

	"github.com/throng/throng"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/engine/debug"
)

// greeter has one agent, whose behavior starts and succeeds on every tick. The game asks for neither event.
func greeter(t *testing.T) (*throng.Engine, *defs.Config, throng.Actor) {
	t.Helper()
	config, err := defs.Parse("greet.yaml", []byte(`{ai_archetype: [{name: A, defaultBehavior: Greet}], ai_behavior: [{name: Greet, task: {Log: hello}}]}`))
	if err != nil {
		t.Fatal(err)
	}
	e, err := throng.New(config, throng.Options{Events: []throng.EventKind{throng.Cast}})
	if err != nil {
		t.Fatal(err)
	}
	actor, err := e.Spawn(throng.Spawn{Archetype: "A"})
	if err != nil {
		t.Fatal(err)
	}
	return e, config, actor
}

func TestAWatchOutlivesAReloadAndEndsAtDetach(t *testing.T) {
	e, config, actor := greeter(t)
	view, root := debug.Of(e), debug.NodeID{Behavior: "Greet"}
	watch := debug.Watch{Breaks: map[debug.NodeID]bool{root: true}}
	watch.Follow(actor)
	view.Attach(&watch)
	if err := e.Reload(config); err != nil {
		t.Fatal(err)
	}
	e.Step()
	if hit := watch.Hit(); hit != (debug.Hit{Actor: actor, Node: root}) {
		t.Errorf("the hit is %+v", hit)
	}
	if all, games := slices.Collect(view.Events()), slices.Collect(e.Events()); len(all) == 0 || len(games) != 0 {
		t.Errorf("the view has the events %v, and the game %v", all, games)
	}
	view.Detach()
	for range 30 {
		e.Step()
	}
	if mark := view.Marks(&watch)["Greet"][0]; mark.End != throng.Succeeded.String() || mark.Tick != 0 {
		t.Errorf("the root is marked %+v, and was last seen to succeed on tick 0", mark)
	}
}

func TestExplainTickEndsTheTickOfAMissingActor(t *testing.T) {
	e, _, actor := greeter(t)
	_, err := debug.Of(e).ExplainTick(func() throng.Actor { return actor + 1 }, nil)
	if !errors.Is(err, throng.ErrNoActor) || e.Tick() != 1 {
		t.Errorf("the error is %v, and the next tick is %d", err, e.Tick())
	}
}
