package resolve

import (
	"strings"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/config/expression"
)

const maxPayload = 4

// local is a binding, and those that were in scope before it.
type local struct {
	name string
	typed
	outer *local
}

func (l *local) find(name string) *local {
	for l != nil && l.name != name {
		l = l.outer
	}
	return l
}

// value resolves a value to a Float, an ActorOrLocation or a Route.
func (r *resolver) value(value defs.Value, at *site) (defs.Value, typed) {
	switch v := concrete(value).(type) {
	case nil:
		return defs.Float{Value: defs.Const(0)}, typed{broken: at.place.IsFaulty() || at.expression != nil}
	case defs.Expr:
		at = at.compiled()
		return r.value(expression.Value(v, words{r, at}), at)
	case defs.Var:
		v, t := r.read(v, at)
		if t.VarType == defs.NumberVar || t.VarType == defs.TextVar {
			return defs.Float{Value: v}, t
		}
		return defs.ActorOrLocation{Selector: v}, t
	case defs.Text:
		r.useText(string(v), at)
		return v, typed{VarType: defs.TextVar}
	case defs.TerrainAt:
		return r.terrainAt(v, at), typed{VarType: defs.TextVar}
	case defs.Float:
		return defs.Float{Value: r.number(v.Value, at.field("value"))}, typed{}
	case defs.ActorOrLocation:
		target, t := r.anyTarget(v.Selector, at.field("selector"))
		r.require(target, t, asTarget, at)
		return selected(target, t), t
	case defs.Number:
		return defs.Float{Value: r.number(v, at)}, typed{}
	case defs.Target:
		target, t := r.anyTarget(v, at)
		return selected(target, t), t
	default:
		return resolved(r, v, defs.Value(defs.Route{}), at), typed{VarType: defs.RouteVar}
	}
}

// selected marks a target as a value. The candidate of a BestPlace is marked as the place that it is.
func selected(target defs.Target, t typed) defs.Value {
	if _, it := target.(defs.It); it && t.VarType == defs.PlaceVar {
		target = defs.Position{Of: target}
	}
	return defs.ActorOrLocation{Selector: target}
}

// copied is value for something that keeps a copy, which cannot be made of a route in a variable.
func (r *resolver) copied(value defs.Value, at *site) (defs.Value, typed) {
	value, t := r.value(value, at)
	if _, literal := value.(defs.Route); t.VarType == defs.RouteVar && !literal {
		r.fault(at, "%s is a route, which only Patrol and bindings take", Format(value))
	}
	return value, t
}

// constant resolves a value to a Const, a Point, a Route or an ActorName, or else nil.
func (r *resolver) constant(value defs.Value, at *site) (defs.Value, typed) {
	value, t := r.value(value, at)
	switch v := value.(type) {
	case defs.Float:
		value = v.Value
	case defs.ActorOrLocation:
		value = v.Selector
	}
	if t.broken {
		return nil, t
	}
	switch value.(type) {
	case defs.Const, defs.Point, defs.Route, defs.ActorName, defs.Text:
		return value, t
	}
	r.fault(at, "a starting value is a plain number, a point, a list of points, a text or, in a scene, an actor's name")
	return nil, t
}

// assign resolves a write to a blackboard.
func (r *resolver) assign(kind string, key *string, value *defs.Value, at *site) {
	var t typed
	*value, t = r.copied(*value, at.field("value"))
	if *key == "" {
		r.missing(kind, "varKey", at)
	}
	*key = r.write(*key, t, at.field("varKey"))
}

// bind resolves local bindings, each of which sees those before it, and gives the scope that they make.
func (r *resolver) bind(bindings []defs.Binding, list *site) (out []defs.Binding, locals *local) {
	locals = list.locals
	var bound names
	for i, b := range bindings {
		at := list.item(i)
		at.locals = locals
		value, t := r.value(b.Value, at.field("value"))
		name := r.bindingName(b, &bound, at)
		if t.VarType != defs.RouteVar {
			out = append(out, defs.Binding{VarKey: name, Value: value})
		} else if t.route == nil {
			t.route = r.waypoints(value, at)
		}
		locals = &local{name, t, locals}
		if locals.count() > maxLocals {
			r.fault(at, "more than the limit of %d bindings are in scope", maxLocals)
			return out, list.locals
		}
	}
	return out, locals
}

const maxLocals = 256

func (l *local) count() (n int) {
	for ; l != nil; l = l.outer {
		n++
	}
	return n
}

// waypoints is what stands in a Patrol for a binding of a route.
func (r *resolver) waypoints(value defs.Value, at *site) (points []defs.Target) {
	if variable, ok := value.(defs.ActorOrLocation); ok {
		return []defs.Target{variable.Selector}
	}
	for _, point := range value.(defs.Route) {
		points = append(points, point)
	}
	if len(points) == 0 {
		r.fault(at, "a route needs at least one point")
	}
	return points
}

func (r *resolver) bindingName(b defs.Binding, bound *names, at *site) string {
	if b.VarKey == "" {
		r.missing("a binding", "varKey", at)
		return ""
	}
	name := r.key(b.VarKey, at.field("varKey"))
	if strings.HasPrefix(name, teamPrefix) {
		r.fault(at.field("varKey"), "%s is on the team's blackboard, so it cannot be bound; SetVar writes it", quote(name))
	} else if !bound.add(name) {
		r.fault(at.field("varKey"), "duplicate binding %s", quote(name))
	}
	return name
}

func (r *resolver) payload(bindings []defs.Binding, list *site) (out []defs.Binding) {
	if len(bindings) > maxPayload {
		r.fault(list, "a payload has %d actors, more than the limit of %d", len(bindings), maxPayload)
	}
	var bound names
	for i, b := range bindings {
		at := list.item(i)
		value, t := r.value(b.Value, at.field("value"))
		r.require(value, t, asActor, at.field("value"))
		out = append(out, defs.Binding{VarKey: r.bindingName(b, &bound, at), Value: value})
	}
	return out
}
