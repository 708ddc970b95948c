// Package reference is the rules of docs/reference/rules.md written the obvious way: one object for each actor,
// a recursive tree of nodes for each behavior, no batches and no threads. Property tests demand the
// same trace of it and of the engine, and benchmarks use it as the object-oriented baseline.
package reference

import (
	"cmp"
	"slices"

	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/config/resolve"
	"github.com/throng/throng/internal/space/nav"
)

// World is a running scene. Actors are numbered from 1, in spawn order.
type World struct {
	// bare is the map without its buildings.
	bare      *grid.Grid
	buildings []*actor
	grid      *grid.Grid
	ground    *nav.Ground
	config    *resolve.Resolved
	// laid has the terrains that have been put on a tile for a time, the latest last. Its own is in bare.
	laid map[[2]int][]layer
	// lifted is one more than the last tick on which those that have ended were lifted.
	lifted   uint32
	edits    nav.Edits
	queue    nav.Queue
	requests []nav.Request
	scratch  nav.Scratch
	rate     float32
	seed     uint64
	now      uint32

	// actors keeps the destroyed too, so that an actor's number is its place.
	actors []*actor
	space  cells[member]
	teams  map[string]*team
	script []scriptStep
	// sharedScans has the scans of every generator whose goals are shared.
	sharedScans []scan
	delivery    delivery

	dead *tag
	// pulses is set if any status has a periodic effect. No status or grant ends before nextEnd.
	pulses  bool
	nextEnd uint32
	// realigned is set if a stance or an actor's team may have changed since goals were last checked.
	realigned bool
	// checked is set on a tick that has checked them, until the agents have acted.
	checked bool

	// widest is the largest radius of any archetype, and outgrown is set once a body has walked.
	widest   float32
	outgrown bool
	// claims is set if some behavior claims its goal, and census if something reads the size or the middle of a team.
	claims, census bool
	rosters        []*team
	bids           []claimBid
	releases       []release

	commands []command
	found    []candidate
	// events collects the tick being run, and published is the last one.
	events, published []Event
}

// Event is one line of a trace. Kind is its name there, such as "start".
type Event struct {
	Tick, Actor, Target uint32
	Kind, Name          string
	At                  grid.Point
	Value               float32
}

// Step runs one tick.
func (w *World) Step() {
	w.input()
	if w.claims && slices.ContainsFunc(w.actors, func(a *actor) bool { return a.isAgent() && a.archetype.claims }) {
		w.eachAgent((*actor).decide)
		w.settleBids()
		w.eachAgent((*actor).carryOut)
		slices.SortStableFunc(w.commands, func(a, b command) int { return cmp.Compare(a.source.number, b.source.number) })
	} else {
		w.eachAgent(func(a *actor) {
			a.decide()
			a.carryOut()
		})
	}
	if w.checked {
		w.noteSides()
	}
	w.commit()
	w.now++
}

func (a *actor) isAgent() bool { return a.archetype != nil && !a.destroyed }

func (w *World) eachAgent(do func(*actor)) {
	for _, a := range w.actors {
		if a.isAgent() {
			do(a)
		}
	}
}

func (w *World) input() {
	w.runScript()
	if w.pulses {
		for _, a := range w.actors {
			a.pulse()
		}
		w.applyCommands(false)
	}
	if w.nextEnd <= w.now {
		w.nextEnd = never
		for _, a := range w.actors {
			a.expire()
		}
	}
	w.settleBids()
	if w.realigned {
		w.dropAfterChangeOfSides()
	}
	if w.census {
		w.countTeams()
	}
	for _, t := range w.rosters {
		if w.now%t.dealing == 0 || !t.holdersStand() {
			w.dealRoles(t)
		}
	}
	w.edits.Expire(w.now, nav.ReviewTicks(w.rate))
	w.liftLayers()
	w.delivery.deliver(w)
}

func (w *World) commit() {
	w.applyCommands(true)
	w.settleBids()
	for _, t := range w.teams {
		t.intel, t.sensed = t.sensed, nil
	}
	w.servePaths()
	for _, a := range w.actors {
		a.move()
	}
	slices.SortStableFunc(w.delivery.sent, func(a, b stimulus) int { return cmp.Compare(a.source.number, b.source.number) })
	slices.SortStableFunc(w.events, func(a, b Event) int { return cmp.Compare(a.Actor, b.Actor) })
	w.published, w.events = w.events, w.published[:0]
}

// Events is the events of the last Step, by actor and then occurrence. It is good until the next.
func (w *World) Events() []Event { return w.published }

// Len is the number of actors that the scene made, destroyed or not.
func (w *World) Len() int { return len(w.actors) }

// Position is where an actor is, and whether it still exists.
func (w *World) Position(number uint32) (grid.Point, bool) {
	a := w.actors[number-1]
	return a.at, !a.destroyed
}

// Goal is one that an agent holds.
type Goal struct {
	Type                   string
	Actor, Created, Sensed uint32
	At                     grid.Point
	Magnitude              float32
}

// Goals is all that an actor holds. Those of one type are in order of actor.
func (w *World) Goals(number uint32) (all []Goal) {
	for _, g := range slices.Concat(w.actors[number-1].goals...) {
		all = append(all, Goal{g.kind.def.Name, g.actor.id(), g.created, g.sensed, g.at, g.magnitude})
	}
	return all
}

// The most actors, and events with a radius, that the engine examines in one cell.
const crowdOfActors, crowdOfBroadcasts = 256, 64

// Crowded reports whether some cell is so full that the engine may examine only a part of it. The
// reference examines all, so from then on the two may differ.
func (w *World) Crowded() bool {
	return w.space.fullest > crowdOfActors || w.delivery.broadcasts.fullest > crowdOfBroadcasts
}

func (w *World) ticks(seconds float32) uint32 { return fmath.Ticks(seconds, w.rate) }

func (w *World) since(tick uint32) float32 { return fmath.Seconds(w.now-tick, w.rate) }

// never is a deadline that does not come.
const never = ^uint32(0)

// end is the deadline of something that begins now, where a duration of 0 means no limit.
func (w *World) end(duration uint32) uint32 {
	if duration == 0 {
		return never
	}
	return w.now + duration
}

func (w *World) offMap(p grid.Point) bool {
	width, height := w.grid.Size()
	return p.X < 0 || p.Y < 0 || p.X >= float32(width) || p.Y >= float32(height)
}

// onMap is the place on the map nearest to p.
func (w *World) onMap(p grid.Point) grid.Point {
	within := func(v float32, size int) float32 {
		if v >= float32(size) {
			return float32(size) - 1.0/256
		}
		return fmath.Max(v, 0)
	}
	width, height := w.grid.Size()
	return grid.Point{X: within(p.X, width), Y: within(p.Y, height)}
}

func distance(a, b grid.Point) float32 { return fmath.Distance(a.X, a.Y, b.X, b.Y) }

func distance2(a, b grid.Point) float32 { return fmath.Length2(b.X-a.X, b.Y-a.Y) }
