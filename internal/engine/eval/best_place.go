package eval

import (
	"cmp"
	"slices"
	"sync"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/config/resolve"
	"github.com/throng/throng/internal/engine/state"
)

// placeSearch is a BestPlace. It works in rounds: each takes the same offset from every row's middle tile.
type placeSearch struct {
	def               defs.BestPlace
	around            *Target
	radius, minRadius Number
	spacing           float32
	where             Condition
	score             Number
	// guarded is set if Go code may count on `where` to guard the score. Otherwise the score comes first, and
	// `where`, which is usually the dearer, is asked only of a place that would take the lead.
	guarded bool
	// avoidsBodies is set if the place is walked to.
	avoidsBodies bool
}

// offset is a step from the middle tile, in units of the spacing.
type offset struct{ x, y, length float32 }

// offsets is nearest first, since a near place usually wins and so spares the later ones their tests.
var offsets = sync.OnceValue(func() (all []offset) {
	const reach = resolve.MaxPlaceSteps + 1
	for y := float32(-reach); y <= reach; y++ {
		for x := float32(-reach); x <= reach; x++ {
			all = append(all, offset{x, y, fmath.Distance(0, 0, x, y)})
		}
	}
	slices.SortStableFunc(all, func(a, b offset) int { return cmp.Compare(a.length, b.length) })
	return all
})

// offCentre is more than the distance from any place to the centre of its tile.
const offCentre = 0.75

func (b *Builder) bestPlace(d defs.BestPlace) *Target {
	s := &placeSearch{def: d, around: b.Target(d.Around), spacing: float32(d.Spacing), minRadius: b.Number(d.MinRadius),
		radius: b.Number(defs.Math{Op: defs.Min, A: d.Radius, B: defs.Const(resolve.MaxPlaceSteps * d.Spacing)})}
	defer b.drawFor(EachIt)()
	var reads resolve.Reads
	reads.Add(d.Score)
	s.where, s.score, s.guarded = b.Condition(d.Where), b.Number(d.Score), reads.Any
	return &Target{places: s.run, search: s}
}

// leaders is the best place so far of each row in OK, with its score and its distance from the middle.
type leaders struct {
	state.Ref
	score, distance *batch.Floats
}

func (s *placeSearch) run(c *Context, sel batch.Mask) (x, y *batch.Floats, ok batch.Mask) {
	best := leaders{state.Ref{X: c.NewFloats(), Y: c.NewFloats()}, c.NewFloats(), c.NewFloats()}
	outer, before := c.It, c.Mark()
	aroundX, aroundY, sel := s.around.Places(c, sel)
	most, least := s.radius(c, sel), s.minRadius(c, sel)
	middle, start, widest := s.prepare(c, sel, aroundX, aroundY, most)
	it, distance := state.Ref{IDs: &state.NoWords, X: c.NewFloats(), Y: c.NewFloats()}, c.NewFloats()
	mark := c.Mark()
	var list batch.List
	rows, log := sel.Rows(&list), newPlaceLog(c, sel)
	for _, step := range offsets() {
		if len(rows) == 0 || float32(step.length*s.spacing) > widest+offCentre {
			break
		}
		dx, dy := float32(step.x*s.spacing), float32(step.y*s.spacing)
		it.OK = batch.Mask{}
		for _, i := range rows {
			it.X[i], it.Y[i] = middle.X[i]+dx, middle.Y[i]+dy
			distance[i] = fmath.Distance(aroundX[i], aroundY[i], it.X[i], it.Y[i])
			it.OK.SetIf(i, distance[i] <= most[i] && distance[i] >= least[i])
		}
		it.OK.Remove(c.W.Apart(it.OK, aroundX, aroundY, it.X, it.Y))
		if it.OK.Any() {
			c.It = it
			s.try(c, &it, distance, &start, &best, log)
			c.Release(mark)
		}
	}
	log.tell(c, s, &best)
	c.It = outer
	c.Release(before)
	return best.X, best.Y, best.OK
}

// prepare finds the centre of each row's middle tile, where its walk would start, and the largest radius.
func (s *placeSearch) prepare(c *Context, sel batch.Mask, x, y, radii *batch.Floats) (middle, start state.Ref, widest float32) {
	middle, start = state.Ref{X: c.NewFloats(), Y: c.NewFloats()}, state.Ref{X: c.NewFloats(), Y: c.NewFloats()}
	var list batch.List
	for _, i := range sel.Rows(&list) {
		middle.X[i], middle.Y[i], widest = fmath.Floor(x[i])+0.5, fmath.Floor(y[i])+0.5, max(widest, radii[i])
		from := c.Row(i).Position()
		if !c.Row(i).Terrain().Fits(from) {
			from = c.Row(i).Terrain().Exit(from)
		}
		start.X[i], start.Y[i] = from.X, from.Y
	}
	return middle, start, widest
}

// try makes a round's candidates the leaders where they are better, can be reached and pass `where`.
func (s *placeSearch) try(c *Context, it *state.Ref, distance *batch.Floats, start *state.Ref, best *leaders, log *placeLog) {
	sel := it.OK
	log.begin(it)
	if s.guarded {
		sel = s.admit(c, sel, it, start, log)
	}
	scores := s.score(c, sel)
	log.score(scores)
	var list batch.List
	for _, i := range sel.And(best.OK).Rows(&list) {
		if !best.beatenBy(i, scores[i], distance[i], it.At(i)) {
			sel.Clear(i)
		}
	}
	log.refuse(sel, state.PlaceBeaten)
	if !s.guarded {
		sel = s.admit(c, sel, it, start, log)
	}
	for _, i := range sel.Rows(&list) {
		best.X[i], best.Y[i], best.score[i], best.distance[i] = it.X[i], it.Y[i], scores[i], distance[i]
	}
	best.OK.Add(sel)
}

func (s *placeSearch) admit(c *Context, sel batch.Mask, it, start *state.Ref, log *placeLog) batch.Mask {
	var list batch.List
	for _, i := range sel.Rows(&list) {
		if at := it.At(i); c.W.OnMap(at) != at || !c.Mover.Travel(i).Reachable(start.At(i), at) {
			sel.Clear(i)
		}
	}
	log.refuse(sel, state.PlaceUnreachable)
	if sel.Empty() {
		return sel
	}
	sel = s.where(c, sel)
	log.refuse(sel, state.PlaceFailsWhere)
	if s.avoidsBodies && c.Table.HasBodies() {
		for _, i := range sel.Rows(&list) {
			if c.Mover.Occupied(c.Row(i), it.At(i)) {
				sel.Clear(i)
			}
		}
		log.refuse(sel, state.PlaceOccupied)
	}
	return sel
}

func (l *leaders) beatenBy(i uint8, score, distance float32, at grid.Point) bool {
	switch {
	case score != l.score[i]:
		return score > l.score[i]
	case distance != l.distance[i]:
		return distance < l.distance[i]
	}
	return at.Y < l.Y[i] || at.Y == l.Y[i] && at.X < l.X[i]
}
