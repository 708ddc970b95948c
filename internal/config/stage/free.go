package stage

import (
	"image"
	"sort"

	"github.com/throng/throng/internal/space/tiles"
)

// freeTiles is a summed-area table of the tiles that are not walls. It is built once for a scene, after
// which a group costs time in its count and not in its area.
type freeTiles struct {
	// sums[y*stride+x] counts the free tiles above row y and left of column x.
	sums   []uint32
	stride int
}

// freeByMap holds the free tiles of each map that actors have been scattered over.
type freeByMap map[*tiles.Map]*freeTiles

func (f freeByMap) of(g *tiles.Map) *freeTiles {
	if f[g] == nil {
		f[g] = newFreeTiles(g)
	}
	return f[g]
}

func newFreeTiles(g *tiles.Map) *freeTiles {
	width, height := g.Size()
	f := &freeTiles{make([]uint32, (width+1)*(height+1)), width + 1}
	for y := range height {
		above, row, free := f.sums[y*f.stride+1:], f.sums[(y+1)*f.stride+1:], uint32(0)
		for x := range width {
			if g.At(x, y) != tiles.Wall {
				free++
			}
			row[x] = above[x] + free
		}
	}
	return f
}

func (f *freeTiles) count(x0, y0, x1, y1 int) int {
	top, bottom := f.sums[y0*f.stride:], f.sums[y1*f.stride:]
	return int(bottom[x1] - bottom[x0] - top[x1] + top[x0])
}

func (f *freeTiles) in(r image.Rectangle) int { return f.count(r.Min.X, r.Min.Y, r.Max.X, r.Max.Y) }

// nth is the free tile of r that has n before it, row by row.
func (f *freeTiles) nth(r image.Rectangle, n int) (x, y int) {
	x0, y0, x1 := r.Min.X, r.Min.Y, r.Max.X
	y = y0 + sort.Search(r.Dy(), func(dy int) bool { return f.count(x0, y0, x1, y0+dy+1) > n })
	n -= f.count(x0, y0, x1, y)
	// At least n columns lie before it, and at most n and the row's walls.
	first, walls := x0+n, r.Dx()-f.count(x0, y, x1, y+1)
	return first + sort.Search(walls, func(dx int) bool { return f.count(x0, y, first+dx+1, y+1) > n }), y
}
