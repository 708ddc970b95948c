package film

import (
	"image"
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/throng/throng"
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
	p := f.engine.Position(a)
	return int(p.X) >= f.View.Min.X && int(p.X) < f.View.Max.X && int(p.Y) >= f.View.Min.Y && int(p.Y) < f.View.Max.Y
}

func (f *Film) spotOf(a throng.Actor) spot { return f.spotAt(f.engine.Position(a)) }

func (f *Film) spotAt(p throng.Point) spot {
	return spot{
		float64(f.stage.Min.X) + (float64(p.X)-float64(f.View.Min.X))*f.tile,
		float64(f.stage.Min.Y) + (float64(p.Y)-float64(f.View.Min.Y))*f.tile,
	}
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

func (f *Film) drawActors(c canvas) {
	actors := f.actorsInView()
	f.noteBehaviors(actors)
	inks, trails := make([]ink, len(actors)), map[throng.Actor][]spot{}
	for n, a := range actors {
		inks[n] = f.legend.count(f.keyOf(a))
		if f.bodyOf(a).IsBuilding() {
			f.drawBuilding(c, a, inks[n])
		} else if len(actors) <= maxTrailed {
			trail := append(f.trails[a], f.spotOf(a))
			trails[a] = trail[max(len(trail)-trailFrames, 0):]
			for k := 1; k < len(trails[a]); k++ {
				c.stroke(trails[a][k-1], trails[a][k], f.plainRadius()/4, inks[n], 0.3)
			}
		}
	}
	f.trails = trails
	f.drawCasts(c)
	for _, aloft := range [...]bool{false, true} {
		for n, a := range actors {
			if f.bodyOf(a).Flies() == aloft && !f.bodyOf(a).IsBuilding() {
				f.drawActor(c, a, inks[n])
			}
		}
	}
	if len(actors) <= maxLabelled {
		f.drawLabels(c, actors)
	}
}

// drawLabels writes what color does not tell: an actor's name, or by team its behavior. A label goes
// below its actor, or else above, and is left out if it would cover something in both places.
func (f *Film) drawLabels(c canvas, actors []throng.Actor) {
	const height = 13
	var taken []image.Rectangle
	for _, a := range actors {
		taken = append(taken, f.boxOf(a))
	}
	for n, a := range actors {
		label, at := f.engine.Name(a), f.spotOf(a)
		if f.ByTeam && f.engine.Archetype(a) != "" {
			label = f.doing[a].behavior
		}
		label = shorten(label, 14)
		width := utf8.RuneCountInString(label) * advance
		x := max(min(int(at.x)-width/2+1, f.stage.Max.X-width), f.stage.Min.X+2)
		for _, y := range []int{taken[n].Max.Y + 4, taken[n].Min.Y - 3 - height} {
			if box := image.Rect(x, y, x+width, y+height); box.In(f.stage) && !slices.ContainsFunc(taken, box.Overlaps) {
				c.text(x, y, label, dimInk)
				taken = append(taken, box)
				break
			}
		}
	}
}

func (f *Film) drawCasts(c canvas) {
	shown := f.casts[:0]
	for _, s := range f.casts {
		if s.age < castFrames && f.engine.Exists(s.from) && f.engine.Exists(s.to) {
			from, to := f.ends(s.from, s.to)
			c.stroke(from, to, 0.6, textInk, 1-float64(s.age)/castFrames)
			s.age++
			shown = append(shown, s)
		}
	}
	f.casts = shown
}

// drawActor draws an agent as a disc with a point the way it faces, or faint if its brain has stopped, and
// anything else as a smaller disc. A flier has a white dot.
func (f *Film) drawActor(c canvas, a throng.Actor, i ink) {
	at, radius := f.spotOf(a), f.radiusOf(a)
	if name := f.engine.Name(a); name != "" && !strings.Contains(name, "#") {
		radius = max(radius, 3) // one with a name of its own stands out of a crowd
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
