package expect

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/throng/throng"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/engine/debug"
)

// run is one test with one seed.
type run struct {
	engine       *throng.Engine
	view         debug.View
	test         string
	seed         uint64
	ticks        int
	expectations []*expectation
}

type expectation struct {
	defs.Expectation
	at          defs.Fault
	first, last int
	// probe is nil for an event.
	probe *debug.Probe
	// seen counts the events that have matched, and latest has the last few of the actor's, of any kind.
	seen   int
	latest []throng.Event
}

// shownEvents is how many events a failure lists.
const shownEvents = 12

// step runs a tick, and stops at the first expectation that it breaks.
func (r *run) step() *Failure {
	tick := int(r.engine.Tick())
	var broken *expectation
	var actor throng.Actor
	var why string
	r.view.Perceive(func() {
		for _, x := range r.expectations {
			if why == "" && x.probe != nil && x.first <= tick && tick <= x.last {
				broken = x
				actor, why = r.disprove(x)
			}
		}
	})
	if why != "" {
		return r.failure(broken, actor, fmt.Sprintf("on tick %d, %s", tick, why))
	}
	r.engine.Think()
	r.engine.Act()
	r.engine.Commit()
	for _, x := range r.expectations {
		actor := r.count(x, tick)
		tooMany := x.Times != nil && x.seen > *x.Times
		tooFew := tick == x.last && x.seen < *cmp.Or(x.Times, new(1))
		if x.probe == nil && (tooMany || tooFew) {
			return r.failure(x, actor, fmt.Sprintf("expected %s, but by tick %d it has happened %s", x, tick, times(x.seen)))
		}
	}
	return nil
}

// disprove finds an actor of which a condition is false, and says why.
func (r *run) disprove(x *expectation) (throng.Actor, string) {
	actors := r.actors(x.Actor)
	if len(actors) == 0 {
		return 0, x.Actor + " does not exist"
	}
	for _, actor := range actors {
		if why := r.view.WhyFalse(actor, x.probe); why != "" {
			return actor, "for " + r.view.Label(actor) + ", " + why
		}
	}
	return 0, ""
}

// count takes in the events of the last tick, and returns the actor of the last that has matched, if any has.
func (r *run) count(x *expectation, tick int) (actor throng.Actor) {
	for e := range r.engine.Events() {
		if !r.is(e.Actor, x.Actor) {
			continue
		}
		x.latest = append(x.latest[max(len(x.latest)+1-shownEvents, 0):], e)
		if x.first <= tick && tick <= x.last && e.Kind.String() == x.Event && cmp.Or(x.Name, e.Name) == e.Name && r.is(e.Target, x.Target) {
			x.seen, actor = x.seen+1, e.Actor
		}
	}
	return actor
}

// is reports whether an actor has a name or a number, or is in the group of that name. Any actor has the name "".
func (r *run) is(actor throng.Actor, name string) bool {
	if name == "" || actor != 0 && actor == numbered(name) {
		return true
	}
	rest, ok := strings.CutPrefix(r.view.Label(actor), name)
	return actor != 0 && ok && (rest == "" || rest[0] == '#')
}

func (r *run) actors(name string) (found []throng.Actor) {
	if actor := r.engine.Named(name); actor != 0 {
		return []throng.Actor{actor}
	}
	for actor := range r.engine.Actors() {
		if r.is(actor, name) {
			found = append(found, actor)
		}
	}
	return found
}

func (r *run) failure(x *expectation, actor throng.Actor, message string) *Failure {
	f := &Failure{Test: r.test, Seed: r.seed, Fault: x.at}
	f.Fault.Message = message
	for _, e := range x.latest {
		line := fmt.Sprintf("%5d  %s  %s %s", e.Tick, r.view.Label(e.Actor), e.Kind, e.Name)
		if e.Target != 0 && e.Target != e.Actor {
			line += " -> " + r.view.Label(e.Target)
		}
		if e.Reason.Cause() != 0 {
			line += ", at " + e.Reason.String()
		}
		f.Events = append(f.Events, line)
	}
	if actor == 0 && x.Actor != "" {
		actor = cmp.Or(r.actors(x.Actor)...)
	}
	if explanation, err := r.engine.Explain(actor); err == nil {
		f.Explanation = explanation.String()
	}
	return f
}

// String is an expected event in words.
func (x *expectation) String() string {
	text := strings.TrimSpace(x.Event + " " + x.Name)
	if x.Target != "" {
		text += " -> " + x.Target
	}
	if x.Actor != "" {
		text += " of " + x.Actor
	}
	if x.Times != nil {
		text += " " + times(*x.Times)
	}
	return fmt.Sprintf("%s in ticks %d to %d", text, x.first, x.last)
}

func times(n int) string {
	if n == 1 {
		return "once"
	}
	return fmt.Sprint(n, " times")
}
