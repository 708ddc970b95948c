package view

import (
	"github.com/throng/throng/examples/arena/vec"
	"github.com/throng/throng/grid"
)

func (v *View) drawLevel() {
	p := v.pen
	for row := range int(v.height) {
		for column := range int(v.width) {
			x, y, terrain := float32(column), float32(row), v.level.Terrain(column, row)
			scatter := float32((column*7+row*13)%5) / 10
			ground, marks := grounds[terrain][0], grounds[terrain][1]
			switch {
			case v.level.At(column, row) == grid.Wall:
				p.rect(wall, x, y, 1, 1)
				if v.level.At(column, row+1) != grid.Wall {
					p.rect(wallFace, x, y+0.65, 1, 0.35)
				}
			case terrain == "":
				p.rect(floors[(column+row)%2], x, y, 1, 1)
			case terrain == "Reeds":
				p.rect(ground, x, y, 1, 1)
				for _, lean := range [...]float32{-0.22, 0, 0.22} {
					p.line(marks, vec.V{X: x + 0.3 + scatter, Y: y + 0.85}, vec.V{X: x + 0.3 + scatter + lean, Y: y + 0.2}, 0.08)
				}
			default:
				p.rect(ground, x, y, 1, 1)
				p.rect(marks, x+scatter, y+0.7-scatter, 0.45, 0.1)
			}
		}
	}
	for _, s := range v.sprites {
		if s.kind == "Door" {
			v.drawDoor(s)
		}
	}
}

// drawDoor draws two leaves that slide into the wall above and below.
func (v *View) drawDoor(s *sprite) {
	x, y, leaf := s.at.X, s.at.Y, 1.48-1.33*s.open
	v.pen.rect(floors[0], x-0.5, y-1.5, 1, 3)
	v.pen.rect(wood, x-0.25, y-1.5, 0.5, leaf)
	v.pen.rect(wood, x-0.25, y+1.5-leaf, 0.5, leaf)
}
