package decode

import (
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
