package eval

import (
	"github.com/throng/throng/defs"
	"github.com/throng/throng/ecs"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/state"
)

// Target is an actor or a place for each row. Its results must not be written.
type Target struct {
	IsSelf bool
	// entry is set for a `self` that is as it was on entry to a move, and search for a BestPlace.
	entry  *Entry
	search *placeSearch
	// actors is nil for a place. places is nil where it is just the actors' positions.
	actors func(c *Context, sel batch.Mask) *batch.Words
	places func(c *Context, sel batch.Mask) (x, y *batch.Floats, ok batch.Mask)
	// occupants is set for the place of a goal, and gives the actors that were sensed there.
	occupants func(c *Context, sel batch.Mask) *batch.Words
	// locals is set for a place that is computed within a floor. mayBeOffset is set for one whose value may be no place.
	locals      func(c *Context, sel batch.Mask) locals
	mayBeOffset bool
	// radii, if set, is a quicker way than their numbers to the radii of actors that places has just found.
	radii func(c *Context, sel batch.Mask) *batch.Floats
}

// IsActor reports whether the target names actors rather than places.
func (t *Target) IsActor() bool { return t.actors != nil }

// Actors gives the actors, which may have been destroyed; 0 where there is none.
func (t *Target) Actors(c *Context, sel batch.Mask) *batch.Words {
	if t.actors == nil {
		return &state.NoWords
	}
	return t.actors(c, sel)
}

// Places gives where the targets are, and the rows in which they exist.
func (t *Target) Places(c *Context, sel batch.Mask) (x, y *batch.Floats, ok batch.Mask) {
	if t.places == nil {
		return c.Locate(sel, t.actors(c, sel))
	}
	return t.places(c, sel)
}

// Resolve gives both the actors and the places.
func (t *Target) Resolve(c *Context, sel batch.Mask) state.Ref {
	r := state.Ref{IDs: t.Actors(c, sel)}
	if t.places == nil {
		r.X, r.Y, r.OK = c.Locate(sel, r.IDs)
	} else {
		r.X, r.Y, r.OK = t.places(c, sel)
	}
	return r
}

// Target builds a target.
func (b *Builder) Target(def defs.Target) *Target {
	if b.Floors != nil {
		if t := b.onFloors(def); t != nil {
			return t
		}
	}
	switch d := def.(type) {
	case defs.Self:
		return b.self()
	case defs.BoundGoalActor:
		b.UsesGoal = true
		return &Target{actors: goalActors, places: goalActorPlaces, radii: goalActorRadii}
	case defs.BoundGoalLocation:
		b.UsesGoal = true
		return &Target{places: goalPlaces, occupants: goalActors}
	case defs.EffectTarget:
		return held(func(c *Context) *state.Ref { return &c.Subject })
	case defs.It:
		return held(func(c *Context) *state.Ref { return &c.It })
	case defs.EventSource:
		return &Target{actors: sourceIDs, places: sourcePlaces}
	case defs.Point:
		at := b.Place(d)
		x, y := b.Splat(at.X), b.Splat(at.Y)
		t := &Target{places: func(_ *Context, sel batch.Mask) (_, _ *batch.Floats, _ batch.Mask) { return x, y, sel }}
		if b.Floors.Count() > max(d.Floor, 1) {
			t.locals = literal(d)
		}
		return t
	case defs.Var:
		return b.Variable(d.VarKey).Target()
	case defs.RuntimeQuery:
		return &Target{actors: b.Query(d.Query).first}
	case defs.Position:
		of := b.Target(d.Of)
		return &Target{places: of.Places, locals: of.locals, mayBeOffset: of.mayBeOffset}
	case defs.Coordinates:
		return b.coordinates(d)
	case defs.PlaceSum:
		return b.placeSum(d)
	case defs.ScaledPlace:
		return b.scaledPlace(d)
	case defs.Toward:
		return b.toward(d)
	case defs.Ahead:
		return b.ahead(d)
	case defs.Velocity:
		return b.velocity(d)
	case defs.Intercept:
		return b.intercept(d)
	case defs.GoalPlaceSum:
		return b.goalPlaceSum(d, false)
	case defs.GoalPlaceMean:
		return b.goalPlaceSum(defs.GoalPlaceSum(d), true)
	case defs.BestPlace:
		return b.bestPlace(d)
	case defs.Holder:
		return b.holder(d.Tag)
	case defs.Carrier:
		return b.carrier(d.Of)
	case defs.TeamCentroid:
		return b.centroid()
	case defs.ActorName:
		actor := uint32(b.Named(string(d)))
		return &Target{actors: func(c *Context, sel batch.Mask) *batch.Words {
			ids := c.NewWords()
			batch.FillWords(sel, ids, actor)
			return ids
		}}
	}
	panic(Unknown(def))
}

func ownIDs(c *Context, _ batch.Mask) *batch.Words { return c.IDs() }

func ownPlaces(c *Context, sel batch.Mask) (x, y *batch.Floats, ok batch.Mask) {
	x, y = c.XY()
	return x, y, sel
}

func goalActors(c *Context, sel batch.Mask) *batch.Words { return c.Goal.actors(c, sel) }

func goalActorPlaces(c *Context, sel batch.Mask) (x, y *batch.Floats, ok batch.Mask) {
	return c.Goal.actorPlaces(c, sel)
}

func goalActorRadii(c *Context, sel batch.Mask) *batch.Floats { return c.Goal.actorRadii(c, sel) }

func goalPlaces(c *Context, sel batch.Mask) (x, y *batch.Floats, ok batch.Mask) {
	return c.Goal.places(c, sel)
}

// held is a target that the context has already resolved.
func held(ref func(*Context) *state.Ref) *Target {
	return &Target{
		actors: func(c *Context, _ batch.Mask) *batch.Words { return ref(c).IDs },
		places: func(c *Context, sel batch.Mask) (x, y *batch.Floats, ok batch.Mask) {
			r := ref(c)
			return r.X, r.Y, sel.And(r.OK)
		},
	}
}

func sourceIDs(c *Context, sel batch.Mask) *batch.Words {
	ids := c.NewWords()
	var list batch.List
	for _, i := range sel.Rows(&list) {
		source, _ := c.Stimuli.At(c.Heard[i])
		ids[i] = uint32(source)
	}
	return ids
}

// sourcePlaces is where the events were sent from, which is known even without a living source.
func sourcePlaces(c *Context, sel batch.Mask) (x, y *batch.Floats, ok batch.Mask) {
	x, y = c.NewFloats(), c.NewFloats()
	var list batch.List
	for _, i := range sel.Rows(&list) {
		_, m := c.Stimuli.At(c.Heard[i])
		x[i], y[i] = m.From.X, m.From.Y
	}
	return x, y, sel
}

func (b *Builder) carrier(of defs.Target) *Target {
	load := b.Target(of)
	return &Target{actors: func(c *Context, sel batch.Mask) *batch.Words {
		loads, ids := load.Actors(c, sel), c.NewWords()
		var list batch.List
		for _, i := range sel.Rows(&list) {
			ids[i] = 0
			if row, ok := c.W.Find(ecs.Entity(loads[i])); ok {
				ids[i] = row.Word(program.Carrier)
			}
		}
		return ids
	}}
}

// Site resolves a target for measuring. Its actors count only as buildings, fliers or bodies, so it has none in a
// world without those.
func (t *Target) Site(c *Context, sel batch.Mask) state.Ref {
	if t.IsSelf && t.entry == nil {
		return c.Sensor.OwnSite(sel)
	}
	if w := c.W; w.HasBuildings || w.HasFliers || w.Widest > 0 && t.radii == nil {
		return t.SiteOf(c, t.Resolve(c, sel))
	}
	r := state.Ref{IDs: &state.NoWords}
	r.X, r.Y, r.OK = t.Places(c, sel)
	if c.W.Widest > 0 {
		r.Radii = t.radii(c, r.OK)
	}
	return r
}

// SiteOf is Site for a target that has been resolved already.
func (t *Target) SiteOf(c *Context, r state.Ref) state.Ref {
	switch w := c.W; {
	case t.occupants != nil && (w.HasBuildings || w.HasFliers || w.Widest > 0):
		r.IDs = t.occupants(c, r.OK)
	case t.radii != nil && w.Widest > 0:
		r.Radii = t.radii(c, r.OK)
	}
	return r
}
