package view

import (
	"image/color"
	"math/rand/v2"
	"slices"

	"github.com/throng/throng"
	"github.com/throng/throng/examples/arena/vec"
)

// effects are what is drawn beside the actors.
type effects struct {
	sparks []spark
	stains []stain
	// shake is in tiles, and pain from 0 to 1.
	shake, pain float32
	random      rand.PCG
}

// spark flies from one place to another as it shrinks. As a streak it is a line between the two.
type spark struct {
	from, to         vec.V
	color            color.NRGBA
	size, born, life float32
	streak           bool
}

type stain struct {
	at    vec.V
	color color.NRGBA
	size  float32
}

// react turns an event of the engine into effects.
func (v *View) react(s *sprite, event throng.Event) {
	switch event.Kind {
	case throng.AnimParam:
		switch event.Name {
		case "Reach":
			s.reach = event.Value
		case "Windup":
			s.windup, s.windupAt = event.Value, v.now
		}
	case throng.Aborted:
		s.windup = 0
	case throng.Destroyed:
		v.burst(s.to, colors[s.kind], 1, 0.5)
	case throng.Cue, throng.StatusOn:
		switch event.Name {
		case "Death":
			v.burst(s.to, colors[s.kind], int(s.radius*20), s.radius*4)
			v.stains = append(v.stains, stain{s.to, faint(colors[s.kind], 0.05), s.radius * 1.3})
			v.shake = max(v.shake, s.radius/2-0.15)
		case "Hurt":
			v.burst(s.to, white, 20, 2.5)
			v.shake, v.pain = 0.35, 1
		case "Crash":
			v.burst(s.to, grey, 16, 2.5)
			v.shake = 0.3
		case "Heal":
			v.burst(s.to, pink, 14, 1.8)
		}
	}
}

func (v *View) burst(at vec.V, c color.NRGBA, count int, reach float32) {
	random := rand.New(&v.random)
	for range count {
		to := vec.Step(at, vec.Dir(360*random.Float32()), reach*(0.4+0.6*random.Float32()))
		v.sparks = append(v.sparks, spark{from: at, to: to, color: c, size: 0.2, born: v.now, life: 0.25 + 0.2*random.Float32()})
	}
}

// streak marks the line along which an actor has dashed or been thrown.
func (v *View) streak(s *sprite) {
	v.sparks = append(v.sparks, spark{from: s.from, to: s.to, color: faint(colors[s.kind], 0.4), size: 2 * s.radius, born: v.now, life: 0.3, streak: true})
}

// age lets the effects fade by a tick.
func (v *View) age() {
	v.sparks = slices.DeleteFunc(v.sparks, func(s spark) bool { return v.now >= s.born+s.life })
	v.shake, v.pain = max(v.shake-0.04, 0), max(v.pain-0.1, 0)
}

func (v *View) drawStains() {
	for _, s := range v.stains {
		v.pen.regular(s.color, s.at, s.size, 6, s.at.X*999)
	}
}

func (v *View) drawSparks() {
	for _, s := range v.sparks {
		rest := max(1-(v.now-s.born)/s.life, 0)
		if s.streak {
			v.pen.line(s.color, s.from, s.to, s.size*rest)
		} else {
			v.pen.regular(s.color, vec.Lerp(s.to, s.from, rest*rest), s.size*rest, 4, 45)
		}
	}
}
