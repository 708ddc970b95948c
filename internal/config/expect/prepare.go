package expect

import (
	"fmt"
	"slices"
	"strings"

	"github.com/throng/throng"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/config/resolve"
	"github.com/throng/throng/internal/config/source"
	"github.com/throng/throng/internal/engine/explain"
	"github.com/throng/throng/internal/engine/sim"
)

// newRun checks what a test names against its scene, so that a slip of the pen cannot pass as an event that never happens.
func newRun(engine *throng.Engine, config *defs.Config, index int) (*run, error) {
	world, test := sim.Of(engine), &config.Tests[index]
	conditions, err := resolve.Holds(config, world.Settings.NodeNames(), index, world.Config.TagNames)
	if err != nil {
		return nil, err
	}
	r := &run{engine: engine, world: world, test: test.Name, seed: config.Scene.Seed, ticks: test.Ticks}
	if r.ticks == 0 {
		r.ticks = int(20 * engine.TickRate())
	}
	for _, x := range test.Expect {
		if x.Between != nil {
			r.ticks = max(r.ticks, min(x.Between[1], throng.MaxTick)+1)
		}
	}
	r.ticks = min(r.ticks, throng.MaxTick)
	var faults defs.Faults
	for n, x := range test.Expect {
		path := fmt.Sprintf("tests[%d].expect[%d]", index, n)
		e := &expectation{Expectation: x, last: r.ticks - 1, at: resolve.FaultAt(config, path, "")}
		if x.Between != nil {
			e.first, e.last = x.Between[0], min(x.Between[1], e.last)
		}
		if conditions[n] != nil {
			e.probe = &explain.Probe{Def: conditions[n]}
		}
		for _, u := range r.uses(x) {
			if u.name != "" && !slices.Contains(u.known, u.name) {
				faults = append(faults, resolve.FaultAt(config, path+"."+u.field, new(source.Faults).Unknown(u.what, u.name, u.known)))
			}
		}
		r.expectations = append(r.expectations, e)
	}
	if len(faults) > 0 {
		return nil, faults
	}
	return r, nil
}

// use is a name in a field of an expectation, and those that it may be.
type use struct {
	field, what, name string
	known             []string
}

func (r *run) uses(x defs.Expectation) []use {
	var actors, events []string
	for _, named := range r.world.Names.All() {
		group, _, _ := strings.Cut(named.Name, "#")
		actors = append(actors, group, named.Name)
	}
	for kind := throng.Started; kind.String() != throng.EventKind(0).String(); kind++ {
		events = append(events, kind.String())
	}
	uses := []use{{"event", "event", x.Event, events}}
	for _, u := range []use{{"actor", "actor", x.Actor, actors}, {"target", "actor", x.Target, actors}} {
		// An actor that has only a number may be spawned later.
		if !strings.HasPrefix(u.name, "#") {
			uses = append(uses, u)
		}
	}
	switch config := r.world.Config; x.Event {
	case "start", "succeed", "fail", "abort":
		uses = append(uses, use{"name", "behavior", x.Name, namesOf(config.Behaviors, func(b defs.Behavior) string { return b.Name })})
	case "cast":
		uses = append(uses, use{"name", "ability", x.Name, r.world.Abilities.List})
	case "status_on", "status_off":
		uses = append(uses, use{"name", "status", x.Name, r.world.Statuses.List})
	}
	return uses
}

func namesOf[T any](records []T, name func(T) string) (names []string) {
	for _, record := range records {
		names = append(names, name(record))
	}
	return names
}
