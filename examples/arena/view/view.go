// Package view draws a game. It only reads the engine, so nothing here changes a result.
package view

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/throng/throng"
	"github.com/throng/throng/examples/arena/game"
	"github.com/throng/throng/examples/arena/vec"
	"github.com/throng/throng/grid"
)

// View is the picture of one round.
type View struct {
	// Minds shows the enemies' paths, and the senses and behaviors of those near Cursor.
	Minds  bool
	Cursor vec.V
	// Title lays the title over the game, and Steady keeps the screen from shaking.
	Title, Steady bool

	game          *game.Game
	engine        *throng.Engine
	level         *grid.Grid
	width, height float32
	pen           *pen

	sprites []*sprite
	byActor map[throng.Actor]*sprite
	effects
	// now is the time that is drawn, in seconds, and waveAt that at which the wave was called.
	now, waveAt float32
	wave        int

	hits   []throng.Hit
	path   []vec.V
	senses []throng.Sense
}

// sprite is what is kept of an actor, also for the tick on which it goes.
type sprite struct {
	actor throng.Actor
	kind  string
	// from and to are its last two positions, and at is where it is drawn.
	from, to, at       vec.V
	radius, fullHealth float32
	// An attack of this reach is telegraphed for windup seconds from windupAt.
	reach, windup, windupAt float32
	// open goes from 0 to 1 as a door opens.
	open float32
}

// New makes a view of a game.
func New(g *game.Game) *View {
	v := &View{game: g, engine: g.Engine, level: g.Engine.Grid(), pen: newPen()}
	width, height := v.level.Size()
	v.width, v.height = float32(width), float32(height)
	v.Reset()
	return v
}

// Reset forgets the last round.
func (v *View) Reset() {
	v.sprites, v.byActor, v.effects, v.wave = nil, map[throng.Actor]*sprite{}, effects{}, 0
	v.track()
}

// Ticked takes in a tick of the game.
func (v *View) Ticked() {
	v.now = v.time(0)
	v.track()
	for event := range v.engine.Events() {
		if s := v.byActor[event.Actor]; s != nil {
			v.react(s, event)
		}
	}
	v.sprites = slices.DeleteFunc(v.sprites, func(s *sprite) bool {
		if !v.engine.Exists(s.actor) {
			delete(v.byActor, s.actor)
		}
		return v.byActor[s.actor] == nil
	})
	if v.wave != v.game.Wave {
		v.wave, v.waveAt = v.game.Wave, v.now
	}
	v.age()
}

// track keeps the last two positions of each actor.
func (v *View) track() {
	e := v.engine
	for a := range e.Actors() {
		s, at := v.byActor[a], e.Position(a)
		if s == nil {
			s = &sprite{actor: a, kind: e.Archetype(a), to: at, radius: e.Radius(a), fullHealth: v.game.Health(a)}
			v.byActor[a], v.sprites = s, append(v.sprites, s)
		}
		s.from, s.to = s.to, at
		if e.Jumped(a) || e.HasStatus(a, "Dashing") {
			v.streak(s)
		}
		if e.Jumped(a) {
			s.from = s.to
		}
		if door, ok := e.Door(a); door.Open || door.Opening {
			s.open = min(s.open+1/12.0, 1)
		} else if ok {
			s.open = max(s.open-1/3.0, 0)
		}
	}
}

// time is that at a share of the last tick, in seconds.
func (v *View) time(share float32) float32 {
	return (float32(v.engine.Tick()) - 1 + share) / v.engine.TickRate()
}

// fit gives the scale and the origin at which the level fills a screen.
func (v *View) fit(width, height int) (float32, vec.V) {
	scale := min(float32(width)/v.width, float32(height)/v.height)
	return scale, vec.V{X: (float32(width) - scale*v.width) / 2, Y: (float32(height) - scale*v.height) / 2}
}

// Place is the place that a pixel of the last frame shows.
func (v *View) Place(x, y int) vec.V {
	return vec.Step(vec.V{}, vec.Between(v.pen.origin, vec.V{X: float32(x), Y: float32(y)}), 1/max(v.pen.scale, 1))
}

// Draw draws the game as it stood a share of the way through its last tick.
func (v *View) Draw(screen *ebiten.Image, share float32) {
	v.now = v.time(share)
	for _, s := range v.sprites {
		s.at = vec.Lerp(s.from, s.to, share)
	}
	p := v.pen
	scale, origin := v.fit(screen.Bounds().Dx(), screen.Bounds().Dy())
	p.dst, p.scale, p.origin = screen, scale, origin
	if !v.Steady {
		p.origin = vec.Step(origin, vec.Dir(v.now*4100), v.shake*scale)
	}
	screen.Fill(ink)
	v.drawLevel()
	v.drawStains()
	if v.Minds {
		v.drawMinds()
	}
	for _, s := range v.sprites {
		v.drawTelegraph(s)
	}
	for _, s := range slices.Backward(v.sprites) { // the hero is the first, and so on top
		v.drawSprite(s)
	}
	v.drawSparks()
	p.origin = origin
	v.drawHUD()
	p.flush()
}
