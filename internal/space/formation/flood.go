package formation

import "github.com/throng/throng/grid"

// tile may be off the map.
type tile struct{ x, y int }

func tileOf(p grid.Point) tile { return tile{int(p.X), int(p.Y)} }

// spots are a tile's centre and its first corner. Where a walker fits at all, it fits at one such spot:
// a centre if it needs an odd number of tiles, and else a corner.
func (t tile) spots() [2]grid.Point {
	x, y := float32(t.x), float32(t.y)
	return [2]grid.Point{{X: x + 0.5, Y: y + 0.5}, {X: x, Y: y}}
}

// The lengths of a step along a side and across a corner.
const straight, diagonal = 5, 7

// flood yields the tiles on which a party can stand, in order of the walk from its anchor.
func (p *party) flood(yield func(tile) bool) {
	// No step is longer than a diagonal, so that many lists hold all the tiles that wait.
	var waiting [diagonal + 1][]tile
	first := tileOf(p.anchor)
	walks, left := map[tile]int{first: 0}, 1
	waiting[0] = []tile{first}
	for walk := 0; left > 0; walk++ {
		now := waiting[walk%len(waiting)]
		waiting[walk%len(waiting)], left = now[:0], left-len(now)
		for _, t := range now {
			if walks[t] != walk {
				continue
			}
			if !yield(t) {
				return
			}
			for n := range 9 {
				next, longer := tile{t.x + n%3 - 1, t.y + n/3 - 1}, walk+straight
				if next.x != t.x && next.y != t.y {
					longer = walk + diagonal
				}
				if known, seen := walks[next]; (!seen || longer < known) && p.steps(t, next) {
					walks[next], left = longer, left+1
					waiting[longer%len(waiting)] = append(waiting[longer%len(waiting)], next)
				}
			}
		}
	}
}

// steps reports whether a party can go from a tile to one beside it.
func (p *party) steps(from, to tile) bool {
	spots := to.spots()
	return (p.reaches(spots[0]) || p.reaches(spots[1])) && (p.terrain.Flies() || p.ground.Clear(from.spots()[0], spots[0]))
}
