package expression

import (
	"reflect"
	"strings"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/config/kinds"
)

// writeKind writes a node as the word or the call that its kind is defined with.
func writeKind(t Term) string {
	k := kinds.Of(reflect.TypeOf(t))
	switch {
	case k != nil && len(k.Words) > 0:
		return k.Words[0]
	case k != nil && k.Form != "":
		return call(functionName(k.Form), argumentsOf(reflect.ValueOf(t), parameters(k))...)
	}
	kinds.Unhandled("formatting", t)
	return reflect.TypeOf(t).String()
}

func argumentsOf(node reflect.Value, fields []*kinds.Field) (args []Term) {
	for _, f := range fields {
		switch held := f.In(node).Interface().(type) {
		case float32:
			args = append(args, defs.Const(held))
		case []defs.Point:
			args = append(args, defs.Route(held))
		default:
			args = append(args, held)
		}
	}
	if last := len(args) - 1; hasFilter(fields) && (args[last] == nil || args[last] == defs.Bool(true)) {
		return args[:last]
	}
	return args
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
	default:
		kinds.Unhandled("formatting", query)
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
