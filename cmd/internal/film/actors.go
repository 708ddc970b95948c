package film

import (
	"image"
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/throng/throng"
	"github.com/throng/throng/internal/engine/debug"
)

const (
	// Trails and names are drawn while no more actors than this are in view.
	maxTrailed, maxLabelled = 100, 24
	trailFrames             = 12
	castFrames              = 3
)

// cast is an ability aimed at another actor, which shows for a few frames as a line.
type cast struct {
	from, to throng.Actor
	age      int
}

func (f *Film) noteCasts() {
	if f.tile < 4 {
		return
	}
	// In a run that is sped up, only the ticks just before a frame are shown.
	if wait := (f.every - int(f.engine.Tick()-1)%f.every) % f.every; float32(wait) > f.engine.TickRate()/2 {
		return
	}
	for e := range f.engine.Events() {
		if e.Kind == throng.Cast && e.Target != 0 && f.inView(e.Actor) {
			f.casts = append(f.casts, cast{from: e.Actor, to: e.Target})
		}
	}
}

func (f *Film) inView(a throng.Actor) bool {
	return f.engine.Exists(a) && slices.ContainsFunc(f.panes, func(p *pane) bool { return p.shows(f.bodyOf(a).At) })
}

func (f *Film) spotOf(p *pane, a throng.Actor) spot {
	at, _, _ := debug.Of(f.engine).Crossing(f.bodyOf(a))
	return f.spotAt(p, at)
}

// doing is the behavior that an agent is shown as running. It outlasts the real one by a frame, so that the
// agent does not blink on the tick between two.
type doing struct {
	behavior string
	over     bool
}

func (f *Film) noteBehaviors(actors []throng.Actor) {
	now := make(map[throng.Actor]doing, len(actors))
	for _, a := range actors {
		if running, ok := f.engine.BehaviorInstance(a); ok {
			now[a] = doing{behavior: running.Behavior()}
		} else if last := f.doing[a]; !last.over {
			now[a] = doing{last.behavior, true}
		}
	}
	f.doing = now
}

// keyOf is what an actor is colored by, or "".
func (f *Film) keyOf(a throng.Actor) string {
	if f.ByTeam {
		return f.engine.Team(a)
	}
	return f.doing[a].behavior
}

// actorsInView is in spawn order, so that the picture does not depend on row order.
func (f *Film) actorsInView() (actors []throng.Actor) {
	for a := range f.engine.Actors() {
		if f.inView(a) {
			actors = append(actors, a)
		}
	}
	slices.Sort(actors)
	return actors
}

// inkOf counts an actor in the legend. A door has its team's ink, and neither it nor a shot adds to a team's number.
func (f *Film) inkOf(a throng.Actor) ink {
	_, isDoor := f.engine.Door(a)
	if isDoor || f.ByTeam && f.bodyOf(a).IsShot() {
		return f.legend.count(f.engine.Team(a), 0)
	}
	return f.legend.count(f.keyOf(a), 1)
}

// drawActors draws those of the actors in view that a pane shows.
func (f *Film) drawActors(c canvas, p *pane, inView []throng.Actor) {
	actors := slices.DeleteFunc(slices.Clone(inView), func(a throng.Actor) bool { return !p.shows(f.bodyOf(a).At) })
	inks, trails := make([]ink, len(actors)), map[throng.Actor][]spot{}
	for n, a := range actors {
		inks[n] = f.inkOf(a)
		switch body := f.bodyOf(a); {
		case body.IsBuilding():
			f.drawBuilding(c, p, a, inks[n])
		case body.IsShot():
			f.drawShot(c, p, a, inks[n])
		case len(actors) <= maxTrailed:
			trail := append(p.trails[a], f.spotOf(p, a))
			trails[a] = trail[max(len(trail)-trailFrames, 0):]
			for k := 1; k < len(trails[a]); k++ {
				c.stroke(trails[a][k-1], trails[a][k], f.plainRadius()/4, inks[n], 0.3)
			}
		}
	}
	p.trails = trails
	f.drawCasts(c, p)
	for _, aloft := range [...]bool{false, true} {
		for n, a := range actors {
			if body := f.bodyOf(a); body.Flies() == aloft && !body.IsBuilding() && !body.IsShot() {
				f.drawActor(c, p, a, inks[n])
			}
		}
	}
	if actors = slices.DeleteFunc(actors, func(a throng.Actor) bool { return f.bodyOf(a).IsShot() }); len(actors) <= maxLabelled {
		f.drawLabels(c, p, actors)
	}
}

// drawLabels writes what color does not tell: an actor's name, or by team its behavior. A label goes
// below its actor, or else above, and is left out if it would cover something in both places.
func (f *Film) drawLabels(c canvas, p *pane, actors []throng.Actor) {
	const height = 13
	var taken []image.Rectangle
	for _, a := range actors {
		taken = append(taken, f.boxOf(p, a))
	}
	for n, a := range actors {
		label, at := f.engine.Name(a), f.spotOf(p, a)
		if f.ByTeam && f.engine.Archetype(a) != "" {
			label = f.doing[a].behavior
		}
		label = shorten(label, 14)
		width := utf8.RuneCountInString(label) * advance
		x := max(min(int(at.x)-width/2+1, p.stage.Max.X-width), p.stage.Min.X+2)
		for _, y := range []int{taken[n].Max.Y + 4, taken[n].Min.Y - 3 - height} {
			if box := image.Rect(x, y, x+width, y+height); box.In(p.stage) && !slices.ContainsFunc(taken, box.Overlaps) {
				c.text(x, y, label, dimInk)
				taken = append(taken, box)
				break
			}
		}
	}
}

func (f *Film) drawCasts(c canvas, p *pane) {
	for _, s := range f.casts {
		if f.engine.FloorOf(s.from) == p.floor && f.engine.FloorOf(s.to) == p.floor {
			from, to := f.ends(p, s.from, s.to)
			c.stroke(from, to, 0.6, textInk, 1-float64(s.age)/castFrames)
		}
	}
}

func (f *Film) ageCasts() {
	for n := range f.casts {
		f.casts[n].age++
	}
	f.casts = slices.DeleteFunc(f.casts, func(s cast) bool { return s.age == castFrames })
}

// drawShot draws a streak behind it.
func (f *Film) drawShot(c canvas, p *pane, a throng.Actor, i ink) {
	at, facing, length := f.spotOf(p, a), f.bodyOf(a).Facing(), max(0.7*f.tile, 2)
	c.stroke(at, spot{at.x - length*float64(facing.X), at.y - length*float64(facing.Y)}, max(f.tile/14, 0.6), i, 1)
}

// drawActor draws an agent as a disc with a point the way it faces, or faint if its brain has stopped, and
// anything else as a smaller disc. A flier has a white dot, and one on a link a ring that closes as it crosses.
func (f *Film) drawActor(c canvas, p *pane, a throng.Actor, i ink) {
	at, radius := f.spotOf(p, a), f.radiusOf(a)
	if name := f.engine.Name(a); name != "" && !strings.Contains(name, "#") {
		radius = max(radius, 3) // one with a name of its own stands out of a crowd
	}
	if _, share, crossing := f.engine.Crossing(a); crossing {
		c.arc(at, radius+3, float64(share), textInk)
	}
	if f.bodyOf(a).Flies() {
		defer c.stroke(at, at, 0.45*radius, textInk, 1)
	}
	if f.engine.Archetype(a) == "" && f.bodyOf(a).Radius() == 0 {
		c.stroke(at, at, max(0.6*radius, 0.6), i, 1)
		return
	}
	if f.doing[a].behavior == "" {
		c.stroke(at, at, radius, i, 0.4)
		return
	}
	c.stroke(at, at, radius, i, 1)
	if radius >= 4 {
		sin, cos := math.Sincos(float64(f.engine.Facing(a)) * math.Pi / 180)
		// The point of a large body is no larger than any other's.
		size := min(radius, f.plainRadius())
		at = spot{at.x + (radius-size)*cos, at.y + (radius-size)*sin}
		tip := spot{at.x + 1.55*size*cos, at.y + 1.55*size*sin}
		for side := -0.6; side < 0.65; side += 0.15 {
			c.stroke(spot{at.x + size*(0.55*cos-side*sin), at.y + size*(0.55*sin+side*cos)}, tip, 0.8, i, 1)
		}
	}
}
