package nav

import (
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/space/tiles"
)

// fleeStretch is how many tiles a walker that flees tries to gain at a time.
const fleeStretch = 16

// Flight is a walker's escape from a threat.
type Flight struct {
	Terrain *Terrain
	Scratch *Scratch
	Threat  grid.Point
	// Safe is the distance at which the flight ends, and Far the one that it is trying for now. Far only
	// grows, so that a dead end which the walker has left never looks good again.
	Safe, Far float32
	Heading   Heading
	Waypoint  grid.Point
	// Pass is what links are to the walker. Step sets Bolthole to the end of one, if only that leads far enough.
	Pass     Pass
	Bolthole End
}

// Heading is where a walker that flees is going.
type Heading uint8

// The headings.
const (
	Undecided Heading = iota
	// Away leads straight from the threat.
	Away
	// Aside leads to the Flight's Waypoint.
	Aside
	// Cornered is Away for a walker that has found no path that gains anything.
	Cornered
)

// HeadingOf reads a heading from the state of a path, which is how a walker keeps it.
func HeadingOf(s State, cornered bool) Heading {
	switch {
	case s == Detour:
		return Aside
	case s != Straight:
		return Undecided
	case cornered:
		return Cornered
	}
	return Away
}

// State is the path state that keeps a heading which has been decided.
func (h Heading) State() State {
	if h == Aside {
		return Detour
	}
	return Straight
}

// Gained reports whether a walker at some distance from its threat has got as far as it was trying for, and is
// still not safe. It must then look for a path again.
func Gained(distance, far, safe float32) bool { return far < safe && distance >= far }

// StepAway is the step of some length that leads straight from a threat, which is at a distance above 0.
func StepAway(at, threat grid.Point, distance, length float32) grid.Point {
	return grid.Point{X: fmath.Mul((at.X-threat.X)/distance, length), Y: fmath.Mul((at.Y-threat.Y)/distance, length)}
}

// Aim is a place that the walker is heading for.
func (f *Flight) Aim(at grid.Point) grid.Point {
	if f.Heading == Aside {
		return f.Waypoint
	}
	return plus(at, f.away(at, fleeStretch))
}

// Refuge is the place where the flight would end if only walls were in its way, or the walker's own if it has none.
func (f *Flight) Refuge(at grid.Point) grid.Point {
	const beyond = 1
	t, s := f.Terrain, f.Scratch
	far := min(f.Safe, fmath.Add(tiles.Distance(at, f.Threat), fleeStretch)) + beyond
	ahead := plus(at, f.away(at, far-tiles.Distance(at, f.Threat)))
	switch {
	case t.flies || t.Clear(at, ahead):
		return t.OntoMap(t.walls.Floors().Keep(ahead, t.walls.Floors().Of(at)))
	case !t.Fits(at) || !s.search.Flee(t.m, t.tile(at), t.in(f.Threat), far, tiles.Dearest):
		return at
	}
	s.points = s.search.AppendTurns(s.points[:0])
	return t.out(s.points[len(s.points)-1])
}

// fan is the cosines and sines of no turn, and of 45 and 90 degrees each way.
var fan = [...]grid.Point{{X: 1}, {X: 0.7071, Y: 0.7071}, {X: 0.7071, Y: -0.7071}, {Y: 1}, {Y: -1}}

// Offer gives the first of a row of refuges, from the nth on, that gains something and where the walker fits. The row
// starts with its Refuge, and goes on with a fan of places 8, 4 and 2 tiles away.
func (f *Flight) Offer(at grid.Point, n int) (refuge grid.Point, number int, found bool) {
	const longest, fans, leastGain = 8, 3, 1.0 / 8
	t, u := f.Terrain, f.away(at, 1)
	for ; n >= 0 && n <= fans*len(fan); n++ {
		if n == 0 {
			refuge = f.Refuge(at)
		} else {
			turn, length := fan[(n-1)%len(fan)], float32(int(longest)>>((n-1)/len(fan)))
			x, y := fmath.Mul(u.X, turn.X)-fmath.Mul(u.Y, turn.Y), fmath.Mul(u.X, turn.Y)+fmath.Mul(u.Y, turn.X)
			refuge = plus(at, grid.Point{X: fmath.Mul(x, length), Y: fmath.Mul(y, length)})
		}
		if t.Fits(refuge) && t.walls.Floors().Same(at, refuge) && tiles.Distance(refuge, f.Threat) > tiles.Distance(at, f.Threat)+leastGain {
			return refuge, n, true
		}
	}
	return at, n, false
}

// Step is the walker's next step, and whether it passes a waypoint.
func (f *Flight) Step(at grid.Point, reach float32, news News) (step grid.Point, passes bool) {
	if f.mustLook(at, news) || f.Heading == Away && f.Terrain.Uneven() && f.Terrain.Dearer(at, plus(at, f.away(at, reach))) {
		f.look(at)
	}
	if f.Heading != Aside {
		return f.away(at, reach), false
	}
	end, passes := toward(at, f.Waypoint, reach)
	if passes {
		left := max(reach-tiles.Distance(at, end), 0)
		f.look(end)
		if further, _ := toward(end, f.Aim(end), left); f.Terrain.Clear(at, further) {
			end = further
		}
	}
	return grid.Point{X: end.X - at.X, Y: end.Y - at.Y}, passes
}

func (f *Flight) mustLook(at grid.Point, news News) bool {
	distance := tiles.Distance(at, f.Threat)
	switch {
	case f.Heading == Undecided || Gained(distance, f.Far, f.Safe):
		return true
	case f.Heading == Cornered:
		return news.Review
	case f.Heading == Aside && news.Review:
		// The threat may have moved into the way.
		return news.Bumped || news.Jostled || tiles.Distance(tiles.Closest(at, f.Waypoint, f.Threat), f.Threat) < distance
	}
	return news.Bumped
}

func plus(a, b grid.Point) grid.Point { return grid.Point{X: a.X + b.X, Y: a.Y + b.Y} }

// away is the step of some length that leads straight away. From the threat's own place that is along +x.
func (f *Flight) away(at grid.Point, length float32) grid.Point {
	if distance := tiles.Distance(at, f.Threat); distance > 0 {
		return StepAway(at, f.Threat, distance, length)
	}
	return grid.Point{X: length}
}

// look finds the path to get far, and keeps the threat as far off meanwhile as it can. It takes dearer ground than
// the walker is on only if no other gains anything.
func (f *Flight) look(at grid.Point) {
	t, distance := f.Terrain, tiles.Distance(at, f.Threat)
	if distance+1 >= f.Far {
		f.Far = min(f.Safe, fmath.Add(distance, fleeStretch))
	}
	ahead := plus(at, f.away(at, max(f.Far-distance, 0)))
	found, limit := true, t.gentlest(at)
	switch {
	case distance >= f.Safe || t.clearWithin(at, ahead, limit):
		f.Heading = Away
		return
	case !t.Fits(at):
		f.Waypoint, found = t.roomyExit(at, ahead)
	case f.veer(at, distance, limit):
	case t.flies:
		f.Waypoint, found = f.alongEdge(at)
	default:
		if f.Waypoint, found = f.search(at, limit); !found && limit < tiles.Dearest {
			f.Waypoint, found = f.search(at, tiles.Dearest)
		}
		if found {
			distance = tiles.Distance(t.out(f.Scratch.points[len(f.Scratch.points)-1]), f.Threat)
		}
		if distance < f.Far-1 {
			f.Bolthole = Travel{t, f.Scratch, f.Pass}.Bolthole(at, f.Threat, min(distance+1, f.Safe))
		}
	}
	f.Heading = Cornered
	if found {
		f.Heading = Aside
	}
}

// veers are the cosines and sines of 20 and 40 degrees, each way.
var veers = [...]grid.Point{{X: 0.9397, Y: 0.342}, {X: 0.9397, Y: -0.342}, {X: 0.766, Y: 0.6428}, {X: 0.766, Y: -0.6428}}

// veer looks for a line a little to one side that gets far. That is enough for most lone walls.
func (f *Flight) veer(at grid.Point, distance float32, limit uint8) bool {
	const beyond = 0.125
	u := f.away(at, 1)
	for _, turn := range veers {
		aside := fmath.Mul(distance, turn.Y)
		length := fmath.Sqrt(fmath.Max(fmath.Mul(f.Far, f.Far)-fmath.Mul(aside, aside), 0)) - fmath.Mul(distance, turn.X) + beyond
		x, y := fmath.Mul(u.X, turn.X)-fmath.Mul(u.Y, turn.Y), fmath.Mul(u.X, turn.Y)+fmath.Mul(u.Y, turn.X)
		if to := plus(at, grid.Point{X: fmath.Mul(x, length), Y: fmath.Mul(y, length)}); f.Terrain.clearWithin(at, to, limit) {
			f.Waypoint = to
			return true
		}
	}
	return false
}

// search gives the first waypoint of a path round walls. A straight line may skip tiles of that path, if
// it comes no nearer the threat than they do.
func (f *Flight) search(at grid.Point, limit uint8) (waypoint grid.Point, found bool) {
	const slack = 0.25
	t, s := f.Terrain, f.Scratch
	start, threat := t.in(at), t.in(f.Threat)
	if !s.search.Flee(t.m, t.tile(at), threat, f.Far, limit) {
		return at, false
	}
	s.points = s.search.AppendTurns(s.points[:0])
	nearest, next := tiles.Distance(start, threat), 0
	for n := 1; n < len(s.points); n++ {
		nearest = min(nearest, tiles.Distance(s.points[n], threat))
		if !t.m.Passes(start, s.points[n], t.margin) || n > 1 && limit < tiles.Dearest && !t.m.ClearWithin(start, s.points[n], limit) ||
			n > 1 && tiles.Distance(tiles.Closest(start, s.points[n], threat), threat) < nearest-slack {
			break
		}
		next = n
	}
	return t.out(s.points[next]), true
}

// alongEdge takes a flier that meets the edge of the map to the farthest corner that it can head for
// without coming nearer the threat.
func (f *Flight) alongEdge(at grid.Point) (waypoint grid.Point, found bool) {
	floor := f.Terrain.walls.BoxAt(at)
	now := tiles.Distance(at, f.Threat)
	best := now + 0.5
	for _, corner := range [...]tiles.Tile{tiles.TileAt(floor.Left, floor.Top), tiles.TileAt(floor.Right, floor.Top), tiles.TileAt(floor.Left, floor.Bottom), tiles.TileAt(floor.Right, floor.Bottom)} {
		p := corner.Centre()
		if d := tiles.Distance(p, f.Threat); d > best && tiles.Distance(tiles.Closest(at, p, f.Threat), f.Threat) >= now-0.25 {
			waypoint, found, best = p, true, d
		}
	}
	return waypoint, found
}
