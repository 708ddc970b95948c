package decode

import (
	"reflect"
	"slices"

	"github.com/throng/throng/internal/config/kinds"
	"github.com/throng/throng/internal/config/syntax"
)

// isLater reports whether a table came after the first release. An older config may use its name, or one like
// it, for a key that only holds anchors or for a folder of other tables.
func isLater(table *kinds.Field) bool {
	return table != nil && (table.Name() == "stubs" || table.Name() == "tests")
}

// holdsOnlyAnchors reports whether the value under a later table's name has anchors, and no record of that table.
func holdsOnlyAnchors(table *kinds.Field, value *syntax.Node) bool {
	isRecord := func(n *syntax.Node) bool { return n.Form == syntax.Mapping && len(n.Entries) > 0 && fits(table, n) }
	hasExpect := func(n *syntax.Node) bool {
		return slices.ContainsFunc(n.Entries, func(e syntax.Entry) bool { return e.Key.Text == "expect" })
	}
	return isLater(table) && value.Anchored && !isRecord(value) && !slices.ContainsFunc(value.Items, isRecord) && !slices.ContainsFunc(value.Items, hasExpect)
}

// laterFields came after the first release, in records that may be written under their names.
var laterFields = map[string][]string{
	"Archetype":      {"Speed", "Mass", "Solid", "Clearance", "Flies", "Footprint", "Extends", "Offers"},
	"Behavior":       {"KeepTask", "FailureCooldown"},
	"GoalDefinition": {"DropOnTeamChange"},
	"Team":           {"Stances"},
	"DomainTask":     {"Cost"},
}

// isLaterField reports whether an older config may have a record of the same name as a field.
func isLaterField(k *kinds.Kind, f *kinds.Field) bool {
	return slices.Contains(laterFields[k.Type.Name()], f.GoName)
}

// laterValues are the kinds of value that came after the first release.
var laterValues = []string{
	"Ahead", "BestPlace", "Coordinates", "Floor", "PlaceSum", "PlaceX", "PlaceY", "Remainder",
	"ScaledPlace", "SecondsSinceStart", "Sqrt", "Text", "Toward",
}

// namesArgument reports whether a mapping such as {floor: 2} is one argument under a name, although a later
// kind has that name too. It is that kind only if its fields are written out.
func namesArgument(value reflect.Type, f *kinds.Field, n *syntax.Node) bool {
	entries := meaningful(n)
	if f.Name() != "args" || len(entries) != 1 {
		return false
	}
	k, body := kinds.FamilyOf(value).Kind(kinds.Unqualified(entries[0].Key.Text)), entries[0].Value
	return k != nil && slices.Contains(laterValues, k.Name()) && (body.Form != syntax.Mapping || looksLike(value, body))
}
