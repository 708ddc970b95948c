package view

import (
	"github.com/throng/throng"
	"github.com/throng/throng/examples/arena/game"
	"github.com/throng/throng/examples/arena/vec"
)

// winding is how far an actor has got with the windup of an attack, and whether it is in one.
func (v *View) winding(s *sprite) (float32, bool) {
	share := (v.now - s.windupAt) / s.windup
	return share, s.windup > 0 && share <= 1
}

// drawTelegraph shows the lane of a coming attack, which fills up until the attack is made.
func (v *View) drawTelegraph(s *sprite) {
	share, ok := v.winding(s)
	if !ok {
		return
	}
	end := vec.Step(s.at, vec.Dir(v.engine.Facing(s.actor)), s.reach)
	v.hits = v.engine.Raycast(v.hits[:0], s.at, end, 0, throng.Filter{})
	if last := len(v.hits) - 1; last >= 0 && v.hits[last].Actor == 0 {
		end = v.hits[last].At
	}
	c, width := yellow, 2*s.radius
	if s.kind == "Archer" {
		c, width = green, 0.14
	}
	v.pen.line(faint(c, 0.2), s.at, end, width)
	v.pen.line(faint(c, 0.4), s.at, vec.Lerp(s.at, end, share), width)
}

func (v *View) drawSprite(s *sprite) {
	p, e := v.pen, v.engine
	c, angle, r := colors[s.kind], e.Facing(s.actor), s.radius
	forward := vec.Dir(angle)
	if share, ok := v.winding(s); ok {
		p.disc(yellow, s.at, r*(1.25+0.35*share))
	}
	if e.HasStatus(s.actor, "Hit") {
		c, r = white, r*1.15
	}
	switch s.kind {
	case "Hero":
		v.drawHero(s, angle)
	case "Heart":
		p.heart(c, s.at, 0.4+0.05*vec.Dir(v.now*400).X)
	case "Bolt":
		p.line(c, vec.Step(s.at, forward, -0.6), s.at, 0.14)
	case "Arrow":
		p.line(white, vec.Step(s.at, forward, -1), s.at, 0.12)
		p.dart(c, s.at, 0.3, angle)
	case "Grunt":
		p.disc(c, s.at, r)
		p.line(ink, vec.Step(s.at, vec.Dir(angle-50), r*0.75), vec.Step(s.at, vec.Dir(angle+50), r*0.75), 0.13)
	case "Stalker":
		p.dart(c, s.at, r*1.4, angle)
	case "Archer":
		p.regular(c, s.at, r*1.1, 4, angle)
		p.arc(c, s.at, r*1.7, angle-65, angle+65, 0.1)
	case "Brute":
		p.regular(c, s.at, r*1.1, 6, angle+30)
		for _, side := range [...]float32{-35, 35} {
			p.dart(white, vec.Step(s.at, vec.Dir(angle+side), r), 0.25, angle)
		}
		p.arc(ink, s.at, r*0.6, 0, 360*v.game.Health(s.actor)/s.fullHealth, 0.2)
	}
	if e.HasStatus(s.actor, "Stunned") || e.HasStatus(s.actor, "Dazed") {
		for _, turn := range [...]float32{0, 120, 240} {
			p.regular(white, vec.Step(s.at, vec.Dir(turn+v.now*500), r+0.15), 0.11, 4, 0)
		}
	}
}

func (v *View) drawHero(s *sprite, angle float32) {
	p, e, c, rim := v.pen, v.engine, cyan, ink
	switch {
	case v.game.Outcome == game.Lost:
		c = grey
	case e.HasStatus(s.actor, "Dashing"), e.HasStatus(s.actor, "Hurt") && e.Tick()/3%2 == 0:
		rim = white
	}
	p.disc(faint(c, 0.18), s.at, s.radius+0.7)
	p.disc(rim, s.at, s.radius+0.14)
	p.line(c, s.at, vec.Step(s.at, vec.Dir(angle), 0.9), 0.24)
	p.disc(c, s.at, s.radius)
	p.disc(white, s.at, s.radius/2)
	// A ring shows that the dash is ready.
	for cooldown := range e.Cooldowns(s.actor) {
		if behavior, _ := cooldown.Behavior(); behavior == "Dash" {
			return
		}
	}
	p.arc(c, s.at, s.radius+0.32, 0, 360, 0.08)
}

// drawMinds shows each enemy's path, and the senses and the behavior of a few round the cursor.
func (v *View) drawMinds() {
	p, e := v.pen, v.engine
	for n, foe := range v.game.FoesNear(v.Cursor, v.width+v.height) {
		s := v.byActor[foe]
		c, from := colors[s.kind], s.at
		v.path = e.Path(v.path[:0], foe)
		for _, to := range v.path {
			p.line(faint(c, 0.4), from, to, 0.05)
			from = to
		}
		if n >= 3 {
			continue
		}
		v.senses = e.Senses(v.senses[:0], foe)
		for _, sense := range v.senses {
			first, last := sense.Facing-sense.Angle, sense.Facing+sense.Angle
			p.arc(faint(c, 0.05), s.at, sense.Radius, first, last, sense.Radius)
			p.arc(faint(c, 0.6), s.at, sense.Radius, first, last, 0.06)
		}
	}
}

// drawBehaviors names what the enemies round the cursor are doing, where there is room.
func (v *View) drawBehaviors() {
	v.path = v.path[:0]
next:
	for _, foe := range v.game.FoesNear(v.Cursor, 8) {
		at := vec.Step(v.byActor[foe].at, vec.V{Y: -1}, 0.8)
		for _, taken := range v.path {
			if apart := vec.Between(at, taken); max(apart.X, -apart.X) < 4.5 && max(apart.Y, -apart.Y) < 1.5 {
				continue next
			}
		}
		if instance, ok := v.engine.BehaviorInstance(foe); ok {
			v.pen.text(white, instance.Behavior(), at, 0.5, centre)
			v.path = append(v.path, at)
		}
	}
}
