package reference

import (
	"cmp"
	"slices"

	"github.com/throng/throng/defs"
)

type query struct {
	defs.Filter
	center target
	radius number
	// facer is whose facing a cone takes, and nil for a sphere.
	facer     target
	angle     float32
	tags      *tagQuery
	findsDead bool
	isArea    bool
	strength  *stat
	where     condition
	score     number
	// makes is the goal type of a scan, which passes over the actors that are ignored for it.
	makes *goalType
	// accepts, of a scan, says whether a candidate would be taken in as a goal.
	accepts func(a, candidate *actor) bool
}

// candidate is an actor that a query found. The least rank is the best.
type candidate struct {
	actor *actor
	rank  float64
	// near decides between equal ranks in a query for the nearest.
	near nearness
}

func (c *compiler) query(def defs.Query) *query {
	defer func(outer bool) { c.onEntry = outer }(c.onEntry)
	c.onEntry = false
	var q query
	switch d := def.(type) {
	case defs.SphereScan:
		q = query{Filter: d.Shape.Filter, center: c.target(d.Center), radius: c.number(d.Shape.Radius)}
	case defs.ConeScan:
		q = query{Filter: d.Shape.Filter, center: c.target(d.Origin), radius: c.number(d.Shape.Range),
			facer: c.target(d.Direction.Actor), angle: d.Shape.Angle}
	default:
		return refuse[*query](c, def)
	}
	defer c.drawForIt()()
	q.tags, q.strength = c.tagQuery(q.RequiredTags), c.stats[q.StrengthStat]
	q.findsDead = c.FindsDead(q.Filter)
	if q.Where != nil {
		q.where = c.condition(q.Where)
	}
	if q.Score != nil {
		q.score = c.number(q.Score)
	}
	return &q
}

func (q *query) magnitude(of *actor) float32 {
	if q.strength == nil {
		return 1
	}
	return of.stats[q.strength.index].value
}

func (q *query) first(a *actor) ref {
	if found := q.run(a, 1); len(found) > 0 {
		return found[0].actor.ref()
	}
	return ref{}
}

// run finds at most limit actors, best first. The result is good until the next query. Queries nest,
// so their scratch is a stack.
func (q *query) run(a *actor, limit int) []candidate {
	w, center, facer := a.w, q.center(a), a
	if q.facer != nil {
		facer = q.facer(a).actor
	}
	if !center.ok || !facer.exists() {
		return nil
	}
	base, radius := len(w.found), q.radius(a)
	for m, near := range w.around(center, radius) {
		other := m.actor
		if other == a || q.makes != nil && a.ignores(other, q.makes, nil) || q.Unclaimed && !other.openTo(a) || !a.team.related(q.Relation, m.team) ||
			q.facer != nil && !q.inCone(facer.facing, center, other.ref(), radius) {
			continue
		}
		if q.score != nil || q.SortBy != defs.Nearest {
			near = nearness{}
		}
		rank := q.rank(a, other)
		w.found = append(w.found, candidate{other, rank, near})
	}
	found, kept := w.found[base:], 0
	slices.SortFunc(found, func(x, y candidate) int {
		return cmp.Or(cmp.Compare(x.rank, y.rank), x.near.compare(y.near), cmp.Compare(x.actor.number, y.actor.number))
	})
	// The filters that must look at the actor, or at the map, run only until there are enough.
	for n := 0; n < len(found) && kept < limit; n++ {
		if other := found[n].actor; other.matches(q.tags) && (q.findsDead || !other.isDead()) && (!q.Reachable || a.hasPathTo(other, center)) &&
			(q.where == nil || withIt(a, other, q.where)) &&
			(q.accepts == nil || q.accepts(a, other)) && (!*q.RequireLineOfSight || w.sees(center, other.ref())) {
			found[kept] = found[n]
			kept++
			if q.makes != nil && a.passesOver(q.makes, other) {
				limit++
			}
		}
	}
	w.found = w.found[:base]
	return found[:kept]
}

// withIt works out an expression with a candidate as `it`.
func withIt[T any](a, candidate *actor, expression func(*actor) T) T {
	outer := a.it
	a.it = candidate.ref()
	result := expression(a)
	a.it = outer
	return result
}

func (q *query) rank(a, other *actor) float64 {
	switch {
	case q.score != nil:
		return -float64(withIt(a, other, q.score))
	case q.SortBy == defs.Strongest:
		return -float64(q.magnitude(other))
	case q.SortBy == defs.MostRecent:
		return -float64(other.number)
	}
	return 0
}
