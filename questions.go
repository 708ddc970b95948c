package throng

import (
	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/sense"
)

// Filter says which actors [Engine.Near] and [Engine.Raycast] may find. The zero value passes all but the dead.
type Filter struct {
	// An actor must hold all of RequireAll, one of RequireAny if that lists any, and none of Exclude. A search
	// looks only at the holders of the first tag that it requires, so put the rarest first.
	RequireAll, RequireAny, Exclude []TagID
	// Team alone passes the members of that team. With a Relation it passes those who stand in that relation to it.
	// An actor with no team stands in none.
	Team     string
	Relation defs.Relation
	// IncludeDead passes the dead too, as requiring the dead tag does.
	IncludeDead bool
	// Except is left out: usually the one who asks.
	Except Actor
}

// Near appends to dst every actor that passes a filter and reaches to within a radius of a place, ghosts included. It
// measures to the edge of a body or a building. The nearest comes first, and of equals the lower Actor. A radius that is
// negative, like a number that is not finite, finds nobody.
//
// It is exact in any crowd and after any write, changes nothing, and does not allocate once dst and the engine have the
// room. The first question after a tick indexes the actors, and an engine that is never asked keeps no such index.
func (e *Engine) Near(dst []Actor, at Point, radius float32, filter Filter) []Actor {
	return e.only().Near(dst, at, radius, filter)
}

// Near is [Engine.Near] on the floor. It finds nobody on another.
func (f Floor) Near(dst []Actor, at Point, radius float32, filter Filter) []Actor {
	e := f.e
	u, ok := f.units()
	at, radius = u.PlaceIn(at), u.LengthIn(radius)
	if !ok || notFinite(at) || !isLength(radius) {
		return dst
	}
	e.ask(&filter)
	return e.locator.Near(dst, at, radius, &e.asked)
}

// Hit is what a ray has met.
type Hit struct {
	// Actor is null for a wall, or the edge of the map.
	Actor Actor
	// At is where on the ray that was, and Distance how far from its start.
	At       Point
	Distance float32
}

// Raycast appends to dst what a shot of some radius, which may be 0, would meet on its way between two places: each actor
// that passes a filter, in order, and last the wall that stops it, if one does. So the first is what a bullet hits.
//
// Walls stop the middle of the shot, and so does a building, whether or not it passes the filter. The one that is the
// filter's Except lets it out. Otherwise it is like [Engine.Near].
func (e *Engine) Raycast(dst []Hit, from, to Point, radius float32, filter Filter) []Hit {
	return e.only().Raycast(dst, from, to, radius, filter)
}

// Raycast is [Engine.Raycast] on the floor. It ends at the floor's edge.
func (f Floor) Raycast(dst []Hit, from, to Point, radius float32, filter Filter) []Hit {
	e := f.e
	u, ok := f.units()
	from, to, radius = u.PlaceIn(from), u.AimIn(to), u.LengthIn(radius)
	if !ok || notFinite(from) || notFinite(to) || !isLength(radius) {
		return dst
	}
	e.ask(&filter)
	for _, hit := range e.locator.Raycast(from, to, radius, &e.asked) {
		dst = append(dst, Hit{hit.Actor, u.PlaceOut(hit.At), u.LengthOut(hit.Distance)})
	}
	return dst
}

// InSight reports whether nothing hides two places from each other, by the rules that agents see by. It asks
// Options.Sight if that is set, which therefore must not call it. A place that is not finite is never in sight.
func (e *Engine) InSight(from, to Point) bool { return e.only().InSight(from, to) }

// InSight is [Engine.InSight] on the floor.
func (f Floor) InSight(from, to Point) bool {
	u, ok := f.units()
	from, to = u.PlaceIn(from), u.PlaceIn(to)
	return ok && !notFinite(from) && !notFinite(to) && f.e.inSight(0, from, 0, to)
}

// Sees is InSight for two actors, whatever the distance and their facing. It knows a building by its nearest point,
// and a flier from the wall that it is over.
func (e *Engine) Sees(a, b Actor) bool {
	one, found := e.sim.World.Find(a)
	other, foundOther := e.sim.World.Find(b)
	return found && foundOther && e.inSight(a, one.Position(), b, other.Position())
}

func (e *Engine) inSight(a Actor, from Point, b Actor, to Point) bool {
	defer e.resume(e.setAside())
	return sense.InSight(e.sim.World, a, from, b, to)
}

func isLength(length float32) bool { return length >= 0 && fmath.Finite(length) }

// ask readies the locator and the filter for a question.
func (e *Engine) ask(filter *Filter) {
	w, f := e.sim.World, &e.asked
	if e.locator == nil {
		e.locator = sense.NewLocator(w)
	}
	f.RequireAll, f.RequireAny = e.knownTags(f.RequireAll[:0], filter.RequireAll), e.knownTags(f.RequireAny[:0], filter.RequireAny)
	f.Exclude, f.Except = e.knownTags(f.Exclude[:0], filter.Exclude), filter.Except
	f.IncludeDead = filter.IncludeDead || hasDeadTag(w.Program, f.RequireAll) || hasDeadTag(w.Program, f.RequireAny)
	f.ByTeam, f.Relation = filter.Team != "" || filter.Relation != defs.Anyone, filter.Relation
	if f.ByTeam {
		// A team that the world lacks gets an index that no actor has: it has no members, and all teams for enemies.
		f.Team = uint32(w.TeamIndex(filter.Team))
	}
	f.Impossible = len(f.RequireAll) < len(filter.RequireAll) || len(f.RequireAny) == 0 && len(filter.RequireAny) > 0
}

// knownTags leaves out the ids whose tag the config lacks, which nobody holds.
func (e *Engine) knownTags(dst []*program.Tag, ids []TagID) []*program.Tag {
	for _, id := range ids {
		if tag := e.ids.tags.at(id.label); tag != nil {
			dst = append(dst, tag)
		}
	}
	return dst
}

func hasDeadTag(p *program.Program, tags []*program.Tag) bool {
	for _, tag := range tags {
		if tag.Within(p.DeadTag) {
			return true
		}
	}
	return false
}
