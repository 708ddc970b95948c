package snapshot

import (
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/config/kinds"
	"github.com/throng/throng/internal/engine/brain"
	"github.com/throng/throng/internal/engine/eval"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/task"
)

// Versions 1 and 2 do not store their layouts. This file gives a tree the columns that their releases gave it, so it
// must not follow the builder of package task.

// earlierLayout is the layout of a behavior in version 1 or 2.
func earlierLayout(b *brain.Behavior, p *program.Program, version uint32) layout {
	e := earlier{program: p, version: version, behavior: b.Def.Name, counts: map[string]int{}}
	e.node(b.Root)
	for _, f := range e.flights {
		for _, n := range [...]int{f.first, f.first + 1} {
			e.layout[f.place].slots = append(e.layout[f.place].slots, slotOf(floats, numbered("float", e.shared.floats+n)))
		}
	}
	for _, n := range e.layout {
		slices.SortStableFunc(n.slots, compareFamilies)
	}
	return e.layout
}

type earlier struct {
	program  *program.Program
	version  uint32
	behavior string
	layout   layout

	// counts numbers the columns that no two nodes share.
	counts map[string]int
	shared sharedSlots
	// flights are the MoveAway nodes, whose floats come after those of all other nodes.
	flights []flight
	locals  []local
}

// sharedSlots counts the columns of the nodes that can be running along with this one.
type sharedSlots struct{ floats, words, flights, tours int }

type flight struct{ place, first int }

type local struct {
	name  string
	holds defs.VarType
}

func numbered(family string, n int) string { return family + "/" + strconv.Itoa(n) }

func (e *earlier) next(family string) string {
	e.counts[family]++
	return numbered(family, e.counts[family]-1)
}

// add gives a slot to the newest node.
func (e *earlier) add(s slot) {
	n := &e.layout[len(e.layout)-1]
	n.slots = append(n.slots, s)
}

func (e *earlier) own(kind storage, family string, count int) {
	for range count {
		e.add(slotOf(kind, e.next(family)))
	}
}

func (e *earlier) kept(family string) { e.add(slotOf(words, e.next(family)+"/"+e.behavior)) }

func (e *earlier) words(count int) {
	for range count {
		e.add(slotOf(words, numbered("word", e.shared.words)))
		e.shared.words++
	}
}

func (e *earlier) floats(count int) {
	for range count {
		e.add(slotOf(floats, numbered("float", e.shared.floats)))
		e.shared.floats++
	}
}

func (e *earlier) value(t defs.VarType) {
	switch t {
	case defs.ActorVar:
		e.words(1)
	case defs.PlaceVar:
		e.floats(2)
	default:
		e.floats(1)
	}
}

// node takes a node's slots before its children's, and its flag after theirs. It reports whether the node lasts.
func (e *earlier) node(n *task.Node) (lasts bool) {
	place, outer := len(e.layout), e.locals
	e.layout = append(e.layout, nodeLayout{children: len(n.Children)})
	lasts = e.lastingKind(n)
	e.otherKind(n.Def)
	start, most := e.shared, e.shared
	for _, child := range n.Children {
		if !runTogether(n.Def) {
			e.shared = start
		}
		lasts = e.node(child) || lasts
		most = sharedSlots{max(most.floats, e.shared.floats), max(most.words, e.shared.words),
			max(most.flights, e.shared.flights), max(most.tours, e.shared.tours)}
	}
	e.shared, e.locals = most, outer
	if lasts {
		e.layout[place].flag = e.next("node")
	}
	return lasts
}

func runTogether(parent defs.Task) bool {
	switch parent.(type) {
	case defs.Parallel, defs.RevalSequence, defs.RevalSelector:
		return true
	}
	return false
}

// lastingKind takes the slots of a node that lasts whatever its children do, and reports whether it is one.
func (e *earlier) lastingKind(n *task.Node) bool {
	switch d := n.Def.(type) {
	case defs.Wait:
		e.words(1)
	case defs.CastAbility:
		return e.cast(d)
	case defs.PlayAnimation:
		return e.animation(d)
	case defs.Action:
		// The type of its state is in the behavior's fingerprint.
		e.words(len(n.Own[0].Words))
	case defs.MoveTo:
		e.tour(d)
	case defs.MoveAway:
		e.flight()
	case defs.Wander:
		e.floats(2)
	case defs.Patrol:
		return e.patrol(d)
	case defs.Face:
		return d.Hold
	case defs.Loop:
		e.counter(d.Count)
	case defs.Retry:
		e.counter(d.Count)
	case defs.UntilFail:
	case defs.Claim:
		e.own(words, "want", 1)
		e.own(words, "hold", 1)
	case defs.StateMachine:
		e.words(2)
		e.own(flags, "note", 2)
	case defs.Plan, defs.Achieve:
		e.own(lists, "plan", 1)
		e.words(3)
		e.own(flags, "note", 1)
		e.locals = nil
	default:
		return false
	}
	return true
}

// otherKind takes the slots of a node that lasts only if a child does.
func (e *earlier) otherKind(def defs.Task) {
	switch d := def.(type) {
	case defs.Sequence:
		e.verdict(d.AbortType)
	case defs.Selector:
		e.verdict(d.AbortType)
	case defs.RevalSequence:
		e.verdict(d.AbortType)
	case defs.RevalSelector:
		e.verdict(d.AbortType)
	case defs.RandomSelector:
		e.own(flags, "note", len(d.Tasks))
	case defs.Parallel:
		if d.SuccessThreshold > 0 && d.SuccessThreshold <= len(d.Tasks) {
			e.words(2)
		}
	case defs.WithLocalVar:
		for _, binding := range d.Bindings {
			holds := e.typeOf(binding.Value)
			e.value(holds)
			e.locals = append(slices.Clip(e.locals), local{binding.VarKey, holds})
		}
	case defs.Cooldown:
		e.kept("kept")
	case defs.Timeout:
		e.words(1)
	case defs.Interrupt:
		e.own(flags, "note", 1)
	}
}

func (e *earlier) cast(d defs.CastAbility) (lasts bool) {
	a := e.program.Abilities.Get(d.AbilityID)
	if a.CastTime == 0 && !a.Def.External {
		return false
	}
	if e.typeOf(d.Target) == defs.ActorVar {
		e.value(defs.ActorVar)
	} else {
		e.value(defs.PlaceVar)
	}
	if a.Def.External {
		e.own(words, "ticket", 1)
	} else {
		e.words(1)
	}
	return true
}

func (e *earlier) animation(d defs.PlayAnimation) (lasts bool) {
	if !d.WaitForCompletion {
		return false
	}
	e.own(words, "ticket", 1)
	if d.Duration != nil {
		e.words(1)
	}
	return true
}

func (e *earlier) tour(d defs.MoveTo) {
	if d.Via == "" {
		return
	}
	e.words(1)
	e.floats(2)
	if e.version == 2 {
		e.own(flags, "on link", 1)
		e.add(slot{floats, "float", numbered("link x", e.shared.tours)})
		e.add(slot{floats, "float", numbered("link y", e.shared.tours)})
		e.shared.tours++
	}
}

func (e *earlier) flight() {
	if place := len(e.layout) - 1; e.version == 2 {
		e.layout[place].entered = e.next("flight measured")
		e.flights = append(e.flights, flight{place, e.shared.flights})
		e.shared.flights += 2
	}
}

func (e *earlier) patrol(d defs.Patrol) (lasts bool) {
	e.kept("kept")
	for _, point := range d.Points {
		if e.version == 2 && e.typeOf(point) == defs.RouteVar {
			e.kept("route")
			e.kept("route")
		}
	}
	return len(d.Points) > 0
}

func (e *earlier) counter(count defs.Number) {
	if n, constant := eval.Constant(count); !constant || n >= 0 {
		e.words(1)
	}
}

func (e *earlier) verdict(abort defs.AbortType) {
	if abort == defs.AbortLowerPriority || abort == defs.AbortBoth {
		e.own(flags, "note", 1)
	}
}

// typeOf takes a text for a number, since each has one float.
func (e *earlier) typeOf(value defs.Value) defs.VarType {
	switch v := value.(type) {
	case defs.ActorOrLocation:
		return e.typeOf(v.Selector)
	case defs.Var:
		for _, bound := range slices.Backward(e.locals) {
			if bound.name == v.VarKey {
				return bound.holds
			}
		}
		return e.program.Vars.Get(strings.TrimPrefix(v.VarKey, "team.")).Type
	}
	switch kinds.Of(reflect.TypeOf(value)).Yield {
	case kinds.Actor:
		return defs.ActorVar
	case kinds.Place:
		return defs.PlaceVar
	}
	return defs.NumberVar
}
