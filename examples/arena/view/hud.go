package view

import (
	"fmt"
	"image/color"

	"github.com/throng/throng/examples/arena/game"
	"github.com/throng/throng/examples/arena/vec"
)

const keys = "WASD move    Mouse aim and fire    Space dash    Tab senses and paths    R restart"

func (v *View) drawHUD() {
	p, g, middle := v.pen, v.game, v.width/2
	if v.Minds {
		v.drawBehaviors()
	}
	if v.pain > 0 {
		red := faint(colors["Grunt"], 0.7*v.pain)
		p.rect(red, 0, 0, 1, v.height)
		p.rect(red, v.width-1, 0, 1, v.height)
		p.rect(red, 1, v.height-1, v.width-2, 1)
	}
	p.rect(ink, 0, 0, v.width, 1.5)
	for n := range int(v.byActor[g.Hero].fullHealth) {
		c := pink
		if float32(n) >= g.Health(g.Hero) {
			c = wall
		}
		p.heart(c, vec.V{X: 1.2 + 1.1*float32(n), Y: 0.75}, 0.42)
	}
	p.text(white, fmt.Sprintf("WAVE %d/%d", max(g.Wave, 1), len(game.Waves)), vec.V{X: middle, Y: 0.75}, 1, centre)
	p.text(white, fmt.Sprintf("%d LEFT", g.Left), vec.V{X: v.width - 0.7, Y: 0.75}, 1, right)
	p.text(grey, keys, vec.V{X: middle, Y: v.height - 0.5}, 0.6, centre)
	switch {
	case v.Title:
		v.banner(cyan, "THRONG ARENA", "Click to play")
	case g.Outcome == game.Won:
		v.banner(cyan, "YOU WIN", fmt.Sprintf("All %d have fallen. Press R to play again", g.Kills))
	case g.Outcome == game.Lost:
		v.banner(colors["Grunt"], "OVERRUN", fmt.Sprintf("You felled %d. Press R to try again", g.Kills))
	case v.wave > 0 && v.now < v.waveAt+3.5:
		opacity := 2 * (v.waveAt + 3.5 - v.now)
		p.text(faint(yellow, opacity), fmt.Sprint("WAVE ", v.wave), vec.V{X: middle, Y: 4.2}, 2, centre)
		p.text(faint(white, opacity), game.Waves[v.wave-1].Hint, vec.V{X: middle, Y: 6.2}, 1, centre)
	}
}

func (v *View) banner(c color.NRGBA, title, line string) {
	v.pen.rect(faint(ink, 0.85), 0, 2.5, v.width, 6)
	v.pen.text(c, title, vec.V{X: v.width / 2, Y: 4.7}, 3, centre)
	v.pen.text(white, line, vec.V{X: v.width / 2, Y: 7.2}, 1, centre)
}
