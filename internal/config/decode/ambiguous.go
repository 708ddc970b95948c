package decode

import (
	"reflect"
	"slices"
	"strings"

	"github.com/throng/throng/internal/config/kinds"
	"github.com/throng/throng/internal/config/syntax"
)

// The forms in this file are sound YAML with two meanings, so they are faults.

// mayNameArgument reports whether a mapping such as args: {floor: 2} may be one argument under a name, as well
// as the kind of that name. With the kind's fields written out, it can only be the kind.
func mayNameArgument(element reflect.Type, f *kinds.Field, n *syntax.Node) bool {
	family, entries := kinds.FamilyOf(element), meaningful(n)
	if family == nil || f.Name() != "args" || len(entries) != 1 || typeOf(n) != nil {
		return false
	}
	body := entries[0].Value
	return family.Kind(kinds.Unqualified(entries[0].Key.Text)) != nil && (body.Form != syntax.Mapping || looksLike(element, body))
}

// mayBePair reports whether an item such as Ammo:3, in a list within braces, may be a key and its value.
// To YAML it is one text.
func mayBePair(element reflect.Type, item *syntax.Node) bool {
	name, _, hasColon := strings.Cut(item.Text, ":")
	k := kinds.Of(element)
	return item.Bare && hasColon && k != nil && (k.Field(name) != nil || k.Keyed() && k.Rest() != nil)
}

// holdsNoRecord reports whether the value of a table has anchors, and no field of the table's records.
func holdsNoRecord(table *kinds.Field, value *syntax.Node) bool {
	k := kinds.RecordOf(table)
	isRecord := func(n *syntax.Node) bool { return hasField(k, n) }
	return k != nil && value.Anchored && !isRecord(value) && !slices.ContainsFunc(value.Items, isRecord)
}
