package sense

import (
	"slices"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/ecs"
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/state"
	"github.com/throng/throng/internal/space/spatial"
)

// Locator answers the game's questions about who is where, on the goroutine that owns the world.
//
// The indexes of scans will not do for that: they are good only until the game next writes, and a question must not
// build one for each write. A Locator's indexes only propose candidates, and every answer is read from the rows as
// they are now. So an index may keep an actor that has left, and those that have come are listed beside it.
type Locator struct {
	w *state.World
	// everyone and byTag, which is indexed by tag, are built when they are first needed in an epoch.
	everyone tagIndex
	byTag    []*tagIndex
	// epoch counts the times that all indexes have gone out of date.
	epoch  uint64
	recent recent

	// The rest is scratch.
	candidates []spatial.Hit
	keys       []uint64
	hits       []RayHit
	parts      [2][]spatial.Part
}

// NewLocator makes the locator of a world, which may have only one.
func NewLocator(w *state.World) *Locator {
	w.Edited.Incomplete = true
	return &Locator{w: w, byTag: make([]*tagIndex, len(w.Program.Tags.All))}
}

// Filter is what a question asks of an actor.
type Filter struct {
	RequireAll, RequireAny, Exclude []*program.Tag
	// With ByTeam, an actor must stand in Relation to Team, or be of it if that is Anyone.
	ByTeam      bool
	Team        uint32
	Relation    defs.Relation
	IncludeDead bool
	Except      ecs.Entity
	// Impossible is set if it requires a tag that the config lacks.
	Impossible bool
}

func (f *Filter) passes(r state.Row) bool {
	for _, tag := range f.RequireAll {
		if !r.HasTag(tag) {
			return false
		}
	}
	if len(f.RequireAny) > 0 && !slices.ContainsFunc(f.RequireAny, r.HasTag) || slices.ContainsFunc(f.Exclude, r.HasTag) || !f.IncludeDead && r.IsDead() {
		return false
	}
	switch {
	case !f.ByTeam:
		return true
	case f.Relation == defs.Anyone:
		return r.Word(program.Team) == f.Team
	}
	return r.Table.W.Stances.Related(f.Relation, f.Team, r.Word(program.Team))
}

// Near appends the actors that pass a filter and whose edge is within a radius of a place. The nearest edge comes
// first, and of equals the oldest actor.
func (l *Locator) Near(dst []ecs.Entity, at grid.Point, radius float32, f *Filter) []ecs.Entity {
	l.catchUp()
	l.candidates, l.keys = l.candidates[:0], l.keys[:0]
	l.propose(at, radius, f)
	for _, candidate := range l.candidates {
		r, ok := l.admit(candidate, at, f)
		if !ok {
			continue
		}
		if gap := gapTo(r, at); gap <= radius && l.w.Floors.Same(at, r.Position()) {
			l.keys = append(l.keys, HighestFirst(-gap, candidate.ID))
		}
	}
	for _, key := range l.ranked() {
		dst = append(dst, ecs.Entity(key))
	}
	return dst
}

// gapTo is the distance from a place to an actor's edge. Inside a body it is below 0.
func gapTo(r state.Row, at grid.Point) float32 {
	if r.Table.IsBuilding() {
		return ExtentOf(r).Distance(PointExtent(at))
	}
	centre := r.Position()
	return fmath.Distance(at.X, at.Y, centre.X, centre.Y) - r.Radius()
}

// admit finds a candidate, if it is still there, is on the floor of a place and passes a filter.
func (l *Locator) admit(candidate spatial.Hit, at grid.Point, f *Filter) (state.Row, bool) {
	r, exists := l.w.Find(ecs.Entity(candidate.ID))
	return r, exists && ecs.Entity(candidate.ID) != f.Except && f.passes(r) && l.w.Program.Floors.Same(at, r.Position())
}

// ranked sorts the keys. An actor that was proposed twice has the same key both times, and is kept once.
func (l *Locator) ranked() []uint64 {
	slices.Sort(l.keys)
	return slices.Compact(l.keys)
}

// propose adds to the candidates at least the actors that have a filter's tags and reach into a circle.
func (l *Locator) propose(at grid.Point, radius float32, f *Filter) {
	switch {
	case f.Impossible:
		return
	case len(f.RequireAll) > 0:
		l.candidates = l.index(f.RequireAll[0]).collect(l.candidates, at, radius)
	case len(f.RequireAny) > 0:
		for _, tag := range f.RequireAny {
			l.candidates = l.index(tag).collect(l.candidates, at, radius)
		}
	default:
		l.candidates = l.index(nil).collect(l.candidates, at, radius)
	}
	l.candidates = l.recent.collect(l.candidates, at, radius)
}
