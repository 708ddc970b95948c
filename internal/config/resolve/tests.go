package resolve

import (
	"maps"
	"math"
	"reflect"
	"slices"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/config/source"
)

// checkTests checks the form of each test. Tests are no part of a Resolved, and what they name is checked as they are run.
func (r *resolver) checkTests() {
	taken := names{what: "test"}
	for i, test := range r.in.Tests {
		at := r.root.field("tests").item(i)
		r.declare(&taken, test.Name, i, at)
		switch {
		case test.Name == "":
			r.missing("a test", "name", at)
		case len(test.Expect) == 0:
			r.missing("a test", "expect", at)
		case test.Ticks < 0:
			r.fault(at.field("ticks"), "ticks cannot be negative, but is %d", test.Ticks)
		}
		for n, x := range test.Expect {
			r.checkExpectation(x, test.Ticks, at.field("expect").item(n))
		}
	}
}

func (r *resolver) checkExpectation(x defs.Expectation, ticks int, at *site) {
	holds := concrete(x.Holds) != nil
	x.Holds = nil
	r.fields(reflect.ValueOf(&x).Elem(), at)
	switch {
	case holds == (x.Event != ""):
		r.fault(at, "an expectation has either event or holds")
	case holds && (x.Name != "" || x.Target != "" || x.Times != nil):
		r.fault(at, "name, target and times go with event, and not with holds")
	case holds && x.Actor == "":
		r.missing("an expectation with holds", "actor", at)
	case x.Between != nil && x.Between[0] > x.Between[1]:
		r.fault(at.field("between"), "between is [first, last], with first <= last")
	case x.Between != nil && ticks > 0 && x.Between[1] >= ticks:
		r.fault(at.field("between"), "the test runs ticks 0 to %d, so it never gets to tick %d", ticks-1, x.Between[1])
	}
}

// ForTest is a config with the scene and the stubs of one of its tests, whose faults are reported where the test has them.
func ForTest(cfg *defs.Config, index int) *defs.Config {
	own, test := *cfg, &cfg.Tests[index]
	own.Stubs = slices.Concat(cfg.Stubs, test.Stubs)
	if test.Scene != nil {
		own.Scene = test.Scene
		for n, stub := range cfg.Stubs {
			// A stub for an actor that this scene leaves out never applies, but it still names its node.
			if hasActor(cfg.Scene, stub.Actor) && !hasActor(test.Scene, stub.Actor) {
				own.Stubs[n].Actor, own.Stubs[n].Tick = "", math.MaxInt32
			}
		}
	}
	origin := source.OriginOf(cfg)
	if origin == nil {
		return &own
	}
	written, stubs := origin.Root.Child("tests").Item(index), &source.Place{Name: "stubs"}
	for n := range cfg.Stubs {
		stubs.Children = append(stubs.Children, origin.Root.Child("stubs").Item(n))
	}
	for n := range test.Stubs {
		stubs.Children = append(stubs.Children, written.Child("stubs").Item(n))
	}
	// Of two places with one name, the first counts.
	root, moved := *origin.Root, *origin
	root.Children = append([]*source.Place{stubs}, root.Children...)
	if scene := written.Child("scene"); test.Scene != nil && scene != nil {
		root.Children = append([]*source.Place{scene}, root.Children...)
	}
	moved.Root = &root
	source.SetOrigin(&own, &moved)
	return &own
}

func hasActor(scene *defs.Scene, name string) bool {
	return scene != nil && name != "" && slices.ContainsFunc(scene.Actors, func(a defs.Actor) bool { return a.Name == name })
}

// Holds gives the plain form of each condition that a test expects, and nil for each event. The config is
// that of ForTest, and has no fault. A condition may use only the variables and tags that the config has.
func Holds(cfg *defs.Config, host Host, index int, tags []string, floors int) ([]defs.Condition, error) {
	r, expect := settle(cfg, &host), cfg.Tests[index].Expect
	vars := slices.Sorted(maps.Keys(r.vars.facts))
	for _, v := range r.out.Vars {
		vars = append(vars, v.Name)
	}
	r.vars.solved, r.out.floorUses = true, nil
	conditions := make([]defs.Condition, len(expect))
	for n, x := range expect {
		if concrete(x.Holds) == nil {
			continue
		}
		at := r.root.field("tests").item(index).field("expect").item(n).field("holds")
		at.scene = true
		clear(r.tags)
		clear(r.vars.facts)
		conditions[n] = r.condition(x.Holds, at)
		r.allAmong("variable", slices.Sorted(maps.Keys(r.vars.facts)), vars, at)
		r.allAmong("tag", slices.Sorted(maps.Keys(r.tags)), tags, at)
	}
	if r.faults.Len() > 0 {
		return nil, defs.Faults(source.Sorted[defs.Fault](&r.faults))
	}
	return conditions, r.out.CheckFloors(floors, true)
}

func (r *resolver) allAmong(what string, used, known []string, at *site) {
	for _, name := range used {
		if !slices.Contains(known, name) {
			r.unknown(at, what, name, known)
		}
	}
}
