package resolve

import (
	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/config/expression"
)

func (r *resolver) number(number defs.Number, at *site) defs.Number {
	switch n := concrete(number).(type) {
	case defs.Expr:
		at = at.compiled()
		return r.number(expression.Number(n, words{r, at}), at)
	case defs.Var:
		n, t := r.read(n, at)
		r.require(n, t, asNumber, at)
		return n
	case defs.SecondsSinceStart:
		r.usesTime = true
	}
	return resolved(r, number, defs.Number(defs.Const(0)), at)
}

func (r *resolver) condition(condition defs.Condition, at *site) defs.Condition {
	switch c := concrete(condition).(type) {
	case defs.Expr:
		at = at.compiled()
		return r.condition(expression.Condition(c, words{r, at}), at)
	case defs.SameText:
		same := defs.SameText{A: r.text(c.A, at.field("a")), B: r.text(c.B, at.field("b"))}
		r.checkTerrainName(same.A, same.B, at.field("b"))
		r.checkTerrainName(same.B, same.A, at.field("a"))
		return same
	case defs.TargetIsValid:
		return r.exists(c.Target, at.field("target"))
	}
	switch c := resolved(r, condition, defs.Condition(defs.Bool(true)), at).(type) {
	case defs.Custom:
		return c.Condition
	case defs.SelfHasTags:
		return defs.TargetHasTags{Target: defs.Self{}, TagQuery: c.TagQuery}
	case defs.SelfHasAnyTags:
		if q := c.TagQuery; len(q.RequireAll)+len(q.RequireAny)+len(q.Exclude) == 0 {
			return defs.Bool(false)
		}
		return defs.TargetHasTags{Target: defs.Self{}, TagQuery: c.TagQuery}
	case defs.EventSourceHasTags:
		return defs.TargetHasTags{Target: r.target(defs.EventSource{}, true, at), TagQuery: c.TagQuery}
	case defs.EventSourceDistance:
		distance := defs.Distance{From: defs.Self{}, To: r.target(defs.EventSource{}, false, at)}
		return defs.Compare{A: distance, Op: c.Op, B: defs.Const(c.Value)}
	case defs.DistanceGreaterThan:
		return defs.Compare{A: defs.Distance{From: c.From, To: c.To}, Op: defs.Gt, B: defs.Const(c.MaxDistance)}
	default:
		return c
	}
}

func (r *resolver) validator(validator defs.Validator, at *site) defs.Validator {
	if condition, ok := concrete(validator).(defs.Condition); ok {
		return r.condition(condition, at).(defs.Validator)
	}
	validator = resolved(r, validator, nil, at)
	if validator == nil {
		r.fault(at, "this validator is nil")
	}
	return validator
}

// exists takes a variable of any type.
func (r *resolver) exists(target defs.Target, at *site) defs.Condition {
	target, t := r.anyTarget(target, at)
	if t.route == nil {
		return defs.TargetIsValid{Target: target}
	}
	if variable, ok := t.route[0].(defs.Var); ok {
		return defs.TargetIsValid{Target: variable}
	}
	return defs.Bool(true)
}

func (r *resolver) target(target defs.Target, actor bool, at *site) defs.Target {
	target, t := r.anyTarget(target, at)
	if actor {
		r.require(target, t, asActor, at)
	} else {
		r.require(target, t, asTarget, at)
	}
	return target
}

// anyTarget resolves a target, which may turn out to be a variable of any type.
func (r *resolver) anyTarget(target defs.Target, at *site) (defs.Target, typed) {
	switch t := concrete(target).(type) {
	case defs.Expr:
		at = at.compiled()
		target = expression.Target(t, words{r, at})
		if target == nil {
			return defs.Self{}, typed{broken: true}
		}
		return r.anyTarget(target, at)
	case defs.Var:
		return r.read(t, at)
	case defs.It:
		r.onlyIf(at.it, at, "`it` is the candidate in the where or score of a query, or in count(), sum() or mean(); there is none here")
		if at.itIsPlace {
			return t, typed{VarType: defs.PlaceVar}
		}
	case defs.EventSource:
		r.onlyIf(at.event, at, "EventSource is the sender of an event in an OnEvent generator, or in a scan centred on it; there is no event here")
	case defs.EffectTarget:
		r.onlyIf(at.effect, at, "EffectTarget is what an effect acts on; there is no effect here")
	case defs.ActorName:
		r.onlyIf(at.scene, at, "only the scene can name one of its actors")
		if at.scene {
			r.refer("actor", string(t), at)
		}
	}
	target = resolved(r, target, defs.Target(defs.Self{}), at)
	return target, typed{VarType: yieldOf(target), computed: IsComputed(target), broken: at.place.IsFaulty()}
}

func (r *resolver) onlyIf(allowed bool, at *site, message string) {
	if !allowed {
		r.fault(at, "%s", message)
	}
}

// route resolves the points of a Patrol: targets, or one variable that holds a route.
func (r *resolver) route(points []defs.Target, at *site) (out []defs.Target) {
	if len(points) == 1 {
		point, t := r.anyTarget(points[0], at.item(0))
		if t.route != nil {
			return append(out, t.route...)
		}
		r.require(point, t, asRoute, at.item(0))
		return append(out, point)
	}
	for i, point := range points {
		out = append(out, r.target(point, false, at.item(i)))
	}
	return out
}
