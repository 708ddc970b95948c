package grid

import (
	"sync"

	"github.com/throng/throng/internal/space/search"
	"github.com/throng/throng/internal/space/tiles"
)

var searches = sync.Pool{New: func() any { return new(search.Search) }}

// Path appends to dst the centre of every tile on a cheapest path, from the tile of from to that of
// to. It steps in eight directions and cuts no corner. Each step adds to length 1, or the root of 2
// for a diagonal, times the mean cost of its two tiles. With no path it returns dst, 0 and false.
func (g *Grid) Path(dst []Point, from, to Point) (path []Point, length float64, ok bool) {
	if !g.Connected(from, to) {
		return dst, 0, false
	}
	s := searches.Get().(*search.Search)
	defer searches.Put(s)
	s.Start(g.body(), tiles.TileOf(from), tiles.TileOf(to))
	s.Run(search.Unlimited)
	path, length = s.AppendTiles(dst)
	return path, length, true
}

// Smooth drops, in place, the points of a path that a walker can skip by going straight. It keeps
// both ends, and takes no short cut over tiles dearer than the points it would skip.
func (g *Grid) Smooth(path []Point) []Point { return g.body().Smooth(path, 0) }
