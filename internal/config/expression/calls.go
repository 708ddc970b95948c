package expression

import (
	"strings"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/config/kinds"
)

// callOf is the function call that a node is written as, if it is one.
func callOf(t Term) (name string, args []Term) {
	switch t := t.(type) {
	case defs.Distance:
		return "distance", []Term{t.From, t.To}
	case defs.PathDistance:
		return "pathDistance", []Term{t.From, t.To}
	case defs.HasLineOfSight:
		return "visible", []Term{t.From, t.To}
	case defs.TargetIsValid:
		return "exists", []Term{t.Target}
	case defs.TargetIsDead:
		return "dead", []Term{t.Target}
	case defs.Position:
		return "position", []Term{t.Of}
	case defs.Carrier:
		return "carrier", []Term{t.Of}
	case defs.Holder:
		return "holder", []Term{t.Tag}
	case defs.GoalTypeExists:
		return "hasGoal", []Term{t.GoalDef}
	case defs.CanActivateAbility:
		return "canCast", []Term{t.AbilityID}
	case defs.IsOnCooldown:
		return "onCooldown", []Term{t.BehaviorID}
	case defs.GoalCount:
		if t.Where == nil || t.Where == defs.Bool(true) {
			return "count", []Term{t.GoalDef}
		}
		return "count", []Term{t.GoalDef, t.Where}
	case defs.Abs:
		return "abs", []Term{t.Value}
	case defs.Clamp:
		return "clamp", []Term{t.Value, t.Min, t.Max}
	case defs.RandomRange:
		return "random", []Term{t.Min, t.Max}
	case defs.Linear:
		return "linear", []Term{t.Value, t.Lo, t.Hi}
	case defs.Smoothstep:
		return "smoothstep", []Term{t.Value, t.Lo, t.Hi}
	case defs.Logistic:
		return "logistic", []Term{t.Value, t.Mid, t.Slope}
	case defs.Curve:
		return "curve", []Term{t.Value, defs.Route(t.Points)}
	case defs.IsActiveBehavior:
		return "ifActive", []Term{defs.Const(t.TrueValue), defs.Const(t.FalseValue)}
	case defs.HostCondition:
		return t.Name, terms(t.Args)
	case defs.HostNumber:
		return t.Name, terms(t.Args)
	}
	return "", nil
}

func terms(values []defs.Value) (all []Term) {
	for _, value := range values {
		all = append(all, value)
	}
	return all
}

// describeQuery gives, say, "query(Nearest Enemy within 20 of self)".
func describeQuery(query defs.Query) string {
	var filter defs.Filter
	var reach string
	switch q := query.(type) {
	case defs.SphereScan:
		filter, reach = q.Shape.Filter, "within "+Format(q.Shape.Radius)+" of "+Format(q.Center)
	case defs.ConeScan:
		filter, reach = q.Shape.Filter, "within "+Format(q.Shape.Range)+" ahead of "+Format(q.Origin)
	}
	parts := []string{kinds.Spelling(filter.SortBy)}
	if filter.Score != nil {
		parts[0] = "Best"
	}
	if filter.Relation != defs.Anyone {
		parts = append(parts, kinds.Spelling(filter.Relation))
	}
	parts = append(parts, filter.RequiredTags.RequireAll...)
	parts = append(parts, reach)
	if filter.Where != nil {
		parts = append(parts, "where", Format(filter.Where))
	}
	return "query(" + strings.Join(parts, " ") + ")"
}
