package resolve

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/throng/throng/defs"
)

const (
	// MaxPlaceSteps is how many times its spacing a BestPlace reaches.
	MaxPlaceSteps = 32
	// maxNestedPlaces is how many places a BestPlace may try with those in its `where` and `score`.
	maxNestedPlaces = 1 << 20
	// maxNestedTargets bounds the product of the maxResults of WithTargets effects that are inside each other, in which
	// one without any counts as usualTargets.
	usualTargets     = 1 << 10
	maxNestedTargets = 1 << 20
)

func (r *resolver) bestPlace(p *defs.BestPlace, at *site) {
	p.Spacing = max(p.Spacing, 1)
	radius, constant := p.Radius.(defs.Const)
	if constant && radius > defs.Const(MaxPlaceSteps*p.Spacing) {
		r.fault(at.field("radius"), "a radius of %s is more than the limit of %d times the spacing; raise spacing", Format(radius), MaxPlaceSteps)
	}
	if least, fixed := p.MinRadius.(defs.Const); constant && fixed && least > radius {
		r.fault(at.field("minRadius"), "minRadius is above radius, so there is no place to try")
	}
	if at.placesTried <= maxNestedPlaces && placesTried(*p, at) > maxNestedPlaces {
		r.fault(at, "with those around it, this BestPlace could try more than the limit of %d places; lower a radius or raise a spacing", maxNestedPlaces)
	}
}

// placesTried multiplies the square of tiles that a BestPlace covers by what those around it try. It stops
// just past the limit.
func placesTried(p defs.BestPlace, at *site) int64 {
	steps := int64(MaxPlaceSteps)
	spacing := defs.Const(max(p.Spacing, 1))
	if radius, constant := p.Radius.(defs.Const); constant && radius >= 0 && radius < MaxPlaceSteps*spacing {
		steps = int64(radius / spacing)
	}
	side := 2*steps + 1
	return min(max(at.placesTried, 1)*side*side, maxNestedPlaces+1)
}

// boundPlace starts the names of the bindings that placedOnEntry makes.
const boundPlace = "best place "

// BindsPlaces reports whether a WithLocalVar was not written, but only keeps the places that its body has searched for.
func BindsPlaces(scope defs.WithLocalVar) bool {
	return len(scope.Bindings) > 0 && scope.Bindings[0].VarKey == boundPlace+"1"
}

// placedOnEntry binds each target that holds a BestPlace around a task that looks at it on every tick.
func placedOnEntry(task defs.Task) defs.Task {
	var bindings []defs.Binding
	bind := func(target defs.Target) defs.Target {
		if !searchesPlaces(Operand{Target: target}) {
			return target
		}
		name := boundPlace + strconv.Itoa(len(bindings)+1)
		bindings = append(bindings, defs.Binding{VarKey: name, Value: defs.ActorOrLocation{Selector: target}})
		return defs.Var{VarKey: name}
	}
	switch t := task.(type) {
	case defs.MoveTo:
		t.Target = bind(t.Target)
		task = t
	case defs.MoveAway:
		t.From = bind(t.From)
		task = t
	case defs.Face:
		t.Target = bind(t.Target)
		task = t
	case defs.Patrol:
		for n, point := range t.Points {
			t.Points[n] = bind(point)
		}
	}
	if len(bindings) == 0 {
		return task
	}
	return defs.WithLocalVar{Bindings: bindings, Body: task}
}

func searchesPlaces(o Operand) bool {
	_, searches := o.Target.(defs.BestPlace)
	return searches || o.Target != nil && slices.ContainsFunc(Operands(o.Target), searchesPlaces)
}

// aroundTarget centres a query that names no centre on the target of an effect.
func aroundTarget(query defs.Query) defs.Query {
	switch q := concrete(query).(type) {
	case defs.SphereScan:
		q.Shape.RequireLineOfSight = cmp.Or(q.Shape.RequireLineOfSight, new(true))
		if concrete(q.Center) == nil {
			q.Center = defs.EffectTarget{}
		}
		return q
	case defs.ConeScan:
		if concrete(q.Origin) == nil {
			q.Origin = defs.EffectTarget{}
		}
		return q
	}
	return query
}

func (r *resolver) withTargets(w *defs.WithTargets, at *site) {
	if mostTargets(w.Effect) > 1 && mostTargets(*w) > maxNestedTargets {
		r.fault(at, "with those inside it, this WithTargets could hit more than the limit of %d targets; lower maxResults", maxNestedTargets)
	}
}

// mostTargets is the most times that any one part of an effect can be issued.
func mostTargets(effect defs.Effect) int64 {
	most := int64(1)
	switch e := effect.(type) {
	case defs.WithTargets:
		most = int64(min(cmp.Or(FilterOf(e.Query).MaxResults, usualTargets), maxNestedTargets)) * min(mostTargets(e.Effect), maxNestedTargets+1)
	case defs.ConditionalEffect:
		most = max(mostTargets(e.ThenEffect), mostTargets(e.ElseEffect))
	case defs.Effects:
		for _, part := range e {
			most = max(most, mostTargets(part))
		}
	}
	return most
}

// checkOffers wants a goal of each offered behavior, by which it finds the actor that offers it.
func (r *resolver) checkOffers() {
	for i, archetype := range r.in.Archetypes {
		for j, offer := range archetype.Offers {
			if name, ok := r.names["behavior"].find(offer); ok && r.out.Behaviors[r.names["behavior"].indexOf[name]].RequiredGoal == nil {
				at := r.record("ai_archetype", i, archetype.Name).field("offers").item(j)
				r.fault(at, "the behavior %s is offered, so it needs a requiredGoal to bind the actor that offers it", quote(name))
			}
		}
	}
}
