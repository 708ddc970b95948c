package randomconfig

import (
	"slices"
	"strconv"

	"github.com/throng/throng/defs"
)

// one holds once in n times.
func (g *generator) one(n int) bool { return g.IntN(n) == 0 }

// extra is one, for what only Section7 allows.
func (g *generator) extra(n int) bool { return g.teams && g.one(n) }

func pick[T any](g *generator, from ...T) T { return from[g.IntN(len(from))] }

// maybe is the value once in n times, and otherwise zero.
func maybe[T any](g *generator, n int, value T) (zero T) {
	if g.one(n) {
		return value
	}
	return zero
}

// some draws from least to most values.
func some[T any](g *generator, least, most int, draw func() T) (all []T) {
	for range least + g.IntN(most-least+1) {
		all = append(all, draw())
	}
	return all
}

// subset is from least to most different names, or all there are, in random order.
func (g *generator) subset(least, most int, names []string) []string {
	names = slices.Clone(names)
	g.Shuffle(len(names), func(a, b int) { names[a], names[b] = names[b], names[a] })
	return slices.Clip(names[:min(len(names), least+g.IntN(most-least+1))])
}

func (g *generator) name(prefix string) string { return pick(g, g.names[prefix]...) }

// after lists the records whose names sort after one. References that go only that way form no cycle.
func (g *generator) after(prefix, name string) []string {
	return slices.DeleteFunc(slices.Clone(g.names[prefix]), func(other string) bool { return other <= name })
}

func numbered(prefix string, count int) (names []string) {
	for n := range count {
		names = append(names, prefix+strconv.Itoa(n))
	}
	return names
}

func (g *generator) seconds() float32 { return pick[float32](g, 0, 0.05, 0.1, 0.2, 0.25, 0.3, 0.5, 1) }

func (g *generator) reach() float32 { return pick[float32](g, 1, 2, 3, 4.5, 6, 9) }

func (g *generator) small() float32 { return float32(g.IntN(9)-2) / 2 }

// minSide is the least width and height of a map.
const minSide = 16

// point may lie on the edge of a tile, and so just off the smallest map.
func (g *generator) point() defs.Point {
	return defs.Point{X: float32(g.IntN(2*minSide+1)) / 2, Y: float32(g.IntN(minSide)) + 0.5}
}

func (g *generator) route() defs.Route { return some(g, 1, 4, g.point) }

func (g *generator) tagQuery(names []string) (q defs.TagQuery) {
	switch g.IntN(6) {
	case 0, 1:
		q.RequireAll = g.subset(1, 1, names)
	case 2, 3:
		q.RequireAny = g.subset(1, 3, names)
	case 4:
		q.Exclude = g.subset(1, 2, names)
	default:
		q = defs.TagQuery{RequireAll: g.subset(0, 1, names), RequireAny: g.subset(0, 2, names), Exclude: g.subset(0, 1, names)}
	}
	return q
}
