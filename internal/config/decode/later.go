package decode

import (
	"reflect"
	"slices"
	"strings"

	"github.com/throng/throng/internal/config/kinds"
	"github.com/throng/throng/internal/config/syntax"
)

// isLater reports whether a table came after the first release. An older config may use its name, or one like
// it, for a key that only holds anchors or for a folder of other tables.
func isLater(table *kinds.Field) bool {
	return table != nil && !slices.Contains(releasedTables, table.Name())
}

// holdsOnlyAnchors reports whether the value under a later table's name has anchors, and no record of that table.
func holdsOnlyAnchors(table *kinds.Field, value *syntax.Node) bool {
	isRecord := func(n *syntax.Node) bool { return n.Form == syntax.Mapping && len(n.Entries) > 0 && fits(table, n) }
	hasExpect := func(n *syntax.Node) bool {
		return slices.ContainsFunc(n.Entries, func(e syntax.Entry) bool { return e.Key.Text == "expect" })
	}
	return isLater(table) && value.Anchored && !isRecord(value) && !slices.ContainsFunc(value.Items, isRecord) && !slices.ContainsFunc(value.Items, hasExpect)
}

// isLaterField reports whether an older config may have a record of the same name as a spelling of a field.
func isLaterField(k *kinds.Kind, spelling string) bool {
	released, wasKeyed := releasedFields[k.Type.Name()]
	return wasKeyed && !slices.Contains(released, spelling)
}

// namesArgument reports whether a mapping such as {floor: 2} is one argument under a name, although a later
// kind has that name too. It is that kind only if its fields are written out.
func namesArgument(value reflect.Type, f *kinds.Field, n *syntax.Node) bool {
	entries := meaningful(n)
	if f.Name() != "args" || len(entries) != 1 {
		return false
	}
	k, body := kinds.FamilyOf(value).Kind(kinds.Unqualified(entries[0].Key.Text)), entries[0].Value
	return k != nil && !slices.Contains(releasedValues, k.Name()) && (body.Form != syntax.Mapping || looksLike(value, body))
}

// tightPair reads an item such as Wait:1 or Ammo:3, in a list within braces, as a key and its value, as the first
// release did. To YAML it is one text, and so it stays where no mapping with that key would do.
func tightPair(element reflect.Type, item *syntax.Node) *syntax.Node {
	name, text, tight := strings.Cut(item.Text, ":")
	if !item.Bare || !tight {
		return item
	}
	family, k := kinds.FamilyOf(element), kinds.Of(element)
	isKind := family != nil && family.Kind(kinds.Unqualified(name)) != nil
	if !isKind && (k == nil || k.Field(name) == nil && (!k.Keyed() || k.Rest() == nil)) {
		return item
	}
	if last := len(text) - 1; last > 0 && text[0] == text[last] && (text[0] == '\'' || text[0] == '"') {
		text = text[1:last]
	}
	key, value := &syntax.Node{Pos: item.Pos, Form: syntax.Scalar, Text: name}, &syntax.Node{Pos: item.Pos, Form: syntax.Scalar, Text: text}
	return &syntax.Node{Pos: item.Pos, Form: syntax.Mapping, Entries: []syntax.Entry{{Key: key, Value: value}}}
}
