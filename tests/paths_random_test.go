package tests

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/throng/throng"
	"github.com/throng/throng/internal/testing/atlas"
)

// trip is one walker in a land.
type trip struct {
	*folk
	archetype      string
	actor          throng.Actor
	from, at, goal atlas.Place
	walked         atlas.Path
	// link is the one that it has gone onto, on the tick entered.
	link    *atlas.Link
	entered uint32
	ended   throng.Event
	// shoved is set if others, or its own pushes, may move it, and then only the ends of its steps are known.
	shoved bool
}

func (w *trip) String() string {
	return fmt.Sprintf("actor %d, a %s %+v, at %v on its way from %v to %v,", w.actor, w.archetype, w.Walker, w.at, w.from, w.goal)
}

// send spawns a walker of each of some archetypes where it fits, and gives them one goal.
func (l *land) send(f *folk, archetypes ...string) (trips []*trip) {
	fits := func(p atlas.Place) bool { return l.atlas.Fits(&f.Walker, p, f.Clearance+0.01, noDoor) }
	goal, found := l.anywhere(fits)
	for _, archetype := range archetypes {
		reach := pick(l.r, 12.0, 100, 100)
		from, starts := l.anywhere(func(p atlas.Place) bool {
			return fits(p) && p.Distance(goal) >= l.shortestTrip && p.Distance(goal) < l.shortestTrip+reach
		})
		if !found || !starts {
			continue
		}
		w := &trip{folk: f, archetype: f.name + archetype, from: from, at: from, goal: goal}
		w.actor = hostMust(l.Floor(from.Floor).Spawn(throng.Spawn{Archetype: w.archetype, Team: f.Team, At: placeOf(from).At,
			Vars: map[string]throng.Value{"From": l.placeValue(from), "To": l.placeValue(goal)}}))
		trips = append(trips, w)
	}
	return trips
}

func (l *land) placeValue(p atlas.Place) throng.Value {
	return throng.PlaceValue(placeOf(p).At).On(p.Floor)
}

// follow runs a tick, holds every step and crossing to the atlas, and counts the moves that go on.
func (l *land) follow(trips []*trip) (going int) {
	l.step()
	crossed := map[*trip]bool{}
	for e := range l.Events() {
		if door := l.doors[e.Actor]; e.Kind == throng.DoorOpening {
			if n := slices.IndexFunc(trips, func(w *trip) bool { return w.actor == e.Target }); n >= 0 && !trips[n].Opens(door) {
				l.t.Fatalf("tick %d: %v opens the door %+v", e.Tick, trips[n], door)
			}
		}
		n := slices.IndexFunc(trips, func(w *trip) bool { return w.actor == e.Actor })
		if n < 0 {
			continue
		}
		switch w := trips[n]; e.Kind {
		case throng.Succeeded, throng.Failed:
			w.ended = e
		case throng.LinkEntered:
			l.checkEntry(w, e)
		case throng.LinkCrossed:
			l.checkCrossing(w, e)
			crossed[w] = true
		}
	}
	for _, w := range trips {
		if l.hostMoves && !crossed[w] && w.ended.Kind == 0 {
			l.moveByHand(w)
		}
		l.checkStep(w, atlasPlace(l.Position(w.actor), l.FloorOf(w.actor)))
		if w.ended.Kind == 0 {
			going++
		}
	}
	return going
}

// moveByHand is a game's own step, which stops at its walls.
func (l *land) moveByHand(w *trip) {
	at, v := l.Position(w.actor), l.Velocity(w.actor)
	to := throng.Point{X: at.X + v.X/landRate, Y: at.Y + v.Y/landRate}
	if !l.stands(w, w.at, stepRounding) || l.stands(w, atlasPlace(to, w.at.Floor), stepRounding) {
		l.SetPosition(w.actor, to)
	}
}

func (l *land) checkEntry(w *trip, e throng.Event) {
	for _, link := range l.atlas.Links {
		for side, end := range link.Ends {
			if link.Name == e.Name && link.Ends[1-side].Floor == e.Floor && link.Ends[1-side].Distance(atlasPlace(e.At, 0)) < 0.01 &&
				w.MayCross(link, side) && end.Floor == w.at.Floor && end.Distance(w.at) < 2+5*w.Clearance {
				w.link, w.entered = link, e.Tick
				return
			}
		}
	}
	l.t.Fatalf("tick %d: %v goes onto a %s to %v, and no such link is there for it", e.Tick, w, e.Name, e.At)
}

func (l *land) checkCrossing(w *trip, e throng.Event) {
	to := atlasPlace(e.At, e.Floor)
	if !slices.Contains(l.atlas.Links, w.link) || float64(e.Tick-w.entered) < w.link.Seconds*landRate ||
		!l.atlas.Fits(&w.Walker, to, max(w.Clearance-stepRounding, 0), w.Opens) && !l.stands(w, to, stepRounding) {
		l.t.Fatalf("tick %d: %v has crossed %+v to %v since tick %d", e.Tick, w, w.link, to, w.entered)
	}
	w.at, w.walked.Cost, w.walked.Length = to, w.walked.Cost+w.Weight(w.link), w.walked.Length+w.Weight(w.link)
}

const stepRounding = 0.002

// stands reports whether a walker fits at a place as the doors are now, give or take a little.
func (l *land) stands(w *trip, at atlas.Place, slack float64) bool {
	return l.atlas.Fits(&w.Walker, at, max(w.Clearance-slack, 0), func(d *atlas.Door) bool { return d.Open })
}

// checkStep excuses only a walker that an edit has caught, until it is out.
func (l *land) checkStep(w *trip, to atlas.Place) {
	fastest := l.stride * w.Speed / landRate * l.atlas.Passage(&w.Walker, w.at).Speed
	switch {
	case to.Floor != w.at.Floor:
		l.t.Fatalf("tick %d: %v gets to %v by no link", l.Tick(), w, to)
	case !w.shoved && w.archetype != w.name+"GoCart" && w.at.Distance(to) > fastest+stepRounding:
		l.t.Fatalf("tick %d: %v steps to %v, which is farther than %v", l.Tick(), w, to, fastest)
	case l.stands(w, w.at, 0) && !l.stands(w, to, stepRounding):
		l.t.Fatalf("tick %d: %v steps to %v, which is shut to it", l.Tick(), w, to)
	}
	w.walked.Cost += l.atlas.Cost(&w.Walker, w.at, to)
	w.walked.Length += w.at.Distance(to)
	w.at = to
}

// finish follows some trips to their ends, with edits on the first ticks. Each failure is judged on the map of its own tick.
func (l *land) finish(trips []*trip, editing int) {
	const patience = 400 * landRate
	for tick, going := 0, 1; going > 0; tick++ {
		if tick < editing && l.r.IntN(3) == 0 {
			l.edit()
		}
		going = l.follow(trips)
		searched := map[atlas.Place]*atlas.Paths{}
		for _, w := range trips {
			switch {
			case w.ended.Kind == 0 && tick > patience:
				l.t.Fatalf("tick %d: the move of %v has not ended", l.Tick(), w)
			case w.ended.Tick != l.Tick()-1:
			case w.ended.Kind == throng.Succeeded && (w.at.Floor != w.goal.Floor || w.at.Distance(w.goal) > 0.3+3*w.Clearance):
				l.t.Fatalf("tick %d: %v has succeeded", l.Tick(), w)
			case w.ended.Kind == throng.Failed:
				if searched[w.goal] == nil {
					searched[w.goal] = l.atlas.Search(&w.Walker, w.goal)
				}
				if _, found := searched[w.goal].From(w.at); found {
					l.t.Fatalf("tick %d: %v has a path, and has failed: %v", l.Tick(), w, w.ended.Reason)
				}
			}
		}
	}
}

// rest takes the walkers away, and waits until the doors have shut and the ground has returned.
func (l *land) rest(trips []*trip) {
	for _, w := range trips {
		l.Despawn(w.actor)
	}
	for n := 0; n < landRate || len(l.lifts) > 0; n++ {
		l.step()
	}
}

// mean is a running one, with the greatest of its terms.
type mean struct{ sum, count, most float64 }

func (m *mean) add(v float64) { m.sum, m.count, m.most = m.sum+v, m.count+1, max(m.most, v) }
func (m mean) value() float64 { return m.sum / m.count }

// pathFigures has ratios to the atlas's paths, of those that are over shortPath. Those are only exact to a tile or so.
type pathFigures struct {
	cost, distance mean
	moves, linked  int
}

const shortPath = 10

// measure sends walkers of one kind over a map that does not change.
func (l *land) measure(f *folk, figures *pathFigures, archetypes ...string) {
	trips := l.send(f, archetypes...)
	if len(trips) == 0 {
		return
	}
	paths := l.atlas.Search(&f.Walker, trips[0].goal)
	l.finish(trips, 0)
	for _, w := range trips {
		figures.moves++
		best, found := paths.From(w.from)
		if found != (w.ended.Kind == throng.Succeeded) {
			l.t.Fatalf("%v has ended with %v, and the best path is %+v", w, w.ended.Kind, best)
		}
		if w.archetype == f.name+"Patrol" || w.archetype == f.name+"Tour" {
			continue
		}
		far, _ := l.Var(w.actor, hostMust(l.VarID("Far"))).Number()
		if found != (far < math.MaxFloat32) {
			l.t.Fatalf("%v has a pathDistance of %v, and the best path is %+v", w, far, best)
		}
		// A flier takes no link within a floor.
		if !found || best.Cost < shortPath || f.Flies {
			continue
		}
		// One that needs a gap of two tiles plans from corner to corner, and shuns a strip of cheap ground that is one wide.
		if math.Ceil(2*f.Clearance) != 2 && w.walked.Cost > 1.25*best.Cost+shortPath {
			l.t.Errorf("%v has walked %+v, and the best path is %+v", w, w.walked, best)
		}
		figures.cost.add(w.walked.Cost / best.Cost)
		figures.distance.add(math.Abs(float64(far)/best.Length - 1))
		if w.link != nil {
			figures.linked++
		}
	}
	l.rest(trips)
}

// checkPaths sends walkers over a land while it is edited, and then measures others on what it has become.
func checkPaths(t *testing.T, seed uint64, figures *pathFigures) {
	l := newLand(t, seed, seed%6 == 5)
	if seed%6 == 4 {
		l.lowerDetail()
	}
	// Each body is alone, since the others take up no room.
	trips := l.send(l.folk[0], "GoBody")
	for _, f := range l.folk {
		trips = append(trips, l.send(f, "Go", "Go", "Go", "GoCart")...)
	}
	l.finish(trips, 4*landRate)
	l.rest(trips)
	for _, f := range l.folk {
		l.measure(f, figures, "Go", "Go", "Go", "Go", "Go", "Go", "GoBody", "GoCart", "Patrol", "Tour")
	}
}

func TestPathsAgreeWithDijkstra(t *testing.T) {
	var figures pathFigures
	eachSeed(t, 24, func(t *testing.T, seed uint64) {
		checkPaths(t, seed, &figures)
	})
	figures.check(t, 0.05)
}

// Beyond 64 tiles a search over uneven ground weights its estimate, which a small land never shows.
func TestLongTripsOverUnevenGroundAgreeWithDijkstra(t *testing.T) {
	var figures pathFigures
	eachSeed(t, 4, func(t *testing.T, seed uint64) {
		l := newLargeLand(t, seed, false, expanse{width: 350, height: 60, patches: 150 << (seed % 3), walls: 30, shortestTrip: 180, longestLink: 10})
		// Half of the lands have no links, for those change the estimate.
		if seed%2 == 0 {
			for _, link := range l.atlas.Links {
				l.RemoveLink(linkOf(link))
			}
			l.atlas.Links = nil
		}
		for _, f := range l.folk {
			l.measure(f, &figures, slices.Repeat([]string{"Go"}, 12)...)
		}
	})
	if figures.cost.count == 0 || 3*int(figures.cost.count) < figures.moves {
		t.Errorf("only %v of %d trips have been measured", figures.cost.count, figures.moves)
	}
	// A bound of 5% would let even a weight of 4 pass.
	figures.check(t, 0.03)
}

// check holds the means to some share of the best.
func (figures *pathFigures) check(t *testing.T, share float64) {
	t.Logf("%d moves; of %v long paths %d take links; cost %.3f of the best, and at worst %.2f; pathDistance is off by %.3f",
		figures.moves, figures.cost.count, figures.linked, figures.cost.value(), figures.cost.most, figures.distance.value())
	if figures.cost.value() > 1+share || figures.distance.value() > share {
		t.Errorf("on average, paths are not within %.0f%% of the best", 100*share)
	}
}

func TestNobodyEntersGroundThatIsShutToHim(t *testing.T) {
	eachSeed(t, 8, func(t *testing.T, seed uint64) {
		l := newLand(t, seed, false)
		var trips []*trip
		for _, f := range l.folk {
			for range 3 {
				trips = append(trips, l.send(f, "GoBody", "GoBody", "GoBody", "GoBody", "GoBody", "GoCart", "TourBody", "PatrolBody", "Roam", "RoamBody", "Flee", "FleeBody", "Shove", "ShoveBody")...)
			}
		}
		for _, w := range trips {
			w.shoved = true
		}
		for tick := range 15 * landRate {
			if l.r.IntN(10) == 0 {
				l.edit()
			}
			// Whatever has befallen those at links, the world is one that can be restored.
			if tick%30 == 29 {
				hash := l.Hash()
				succeed(t, l.Restore(snapshotOf(t, l.Engine)))
				hostEqual(t, "the hash after a restore", l.Hash(), hash)
			}
			l.follow(trips)
		}
	})
}

// In these worlds inertia carries a vehicle that the game moves against the corner of a wall.
func TestAVehicleThatTheGameMovesGetsRoundCorners(t *testing.T) {
	for _, seed := range []uint64{683, 881} {
		checkPaths(t, seed, new(pathFigures))
	}
}
