package decode

import (
	"reflect"
	"slices"

	"github.com/throng/throng/internal/config/kinds"
	"github.com/throng/throng/internal/config/syntax"
)

// asNamed rewrites a task that has a name or a description, beside its kind or among its fields, as the
// fields of a Named. It gives nil for any other node. A kind's own field of either name wins.
func asNamed(family *kinds.Family, n *syntax.Node) *syntax.Node {
	named := family.Kind("Named")
	if named == nil || !hasLabel(named, n) && !slices.ContainsFunc(n.Entries, func(e syntax.Entry) bool { return hasLabel(named, e.Value) }) {
		return nil
	}
	var own *kinds.Kind
	if name := typeOf(n); name != nil {
		own = family.Kind(kinds.Unqualified(name.Text))
	}
	labels, rest := splitLabels(named, own, n)
	if entries := meaningful(n); typeOf(n) == nil && len(entries) == 1 {
		own = family.Kind(kinds.Unqualified(entries[0].Key.Text))
		if own == nil || typeOf(entries[0].Value) != nil && fillsFirst(own, entries[0].Value) {
			return nil
		}
		var fields *syntax.Node
		labels, fields = splitLabels(named, own, entries[0].Value)
		rest.Entries = []syntax.Entry{{Key: entries[0].Key, Value: fields}}
	}
	if len(labels) == 0 || len(meaningful(rest)) == 0 && own == nil {
		return nil
	}
	return &syntax.Node{Pos: n.Pos, Form: syntax.Mapping, Entries: append(labels, entry(named.Field("body"), rest))}
}

func isLabel(named *kinds.Kind, e syntax.Entry) bool {
	f := named.Field(e.Key.Text)
	return f != nil && f.Type.Kind() == reflect.String
}

func hasLabel(named *kinds.Kind, n *syntax.Node) bool {
	return slices.ContainsFunc(n.Entries, func(e syntax.Entry) bool { return isLabel(named, e) })
}

// splitLabels takes from a mapping the name and the description that a kind, which may be nil, has no field for.
func splitLabels(named, own *kinds.Kind, n *syntax.Node) (labels []syntax.Entry, rest *syntax.Node) {
	rest = &syntax.Node{Pos: n.Pos, Form: syntax.Mapping}
	for _, e := range n.Entries {
		if isLabel(named, e) && (own == nil || own.Field(e.Key.Text) == nil) {
			labels = append(labels, e)
		} else {
			rest.Entries = append(rest.Entries, e)
		}
	}
	return labels, rest
}
