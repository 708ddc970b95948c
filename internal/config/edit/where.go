package edit

import (
	"cmp"
	"slices"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/config/source"
	"github.com/throng/throng/internal/config/syntax"
)

// Where says where a value is written.
type Where struct {
	File string `json:"file"`
	Line int    `json:"line"`
	// Shared is "anchor" for a value that others may use, and "alias" or "merge" for one that comes from elsewhere.
	Shared string `json:"shared,omitempty"`
	Anchor string `json:"anchor,omitempty"`
}

// Places says where each record, node and shared value is written, by its JSON Pointer.
func (d *Document) Places() map[string]Where {
	places := map[string]Where{}
	for path, v := range d.Tree.All() {
		if len(path) == 0 {
			continue
		}
		where := Where{Line: v.pos.Line}
		switch parent := d.Tree.At(path.parent()); {
		case styleOf(v.node) == syntax.Alias:
			where.Shared, where.Anchor = "alias", v.node.Written().Layout.Anchor
		case v.isBorrowed() && !parent.isBorrowed():
			where.Shared = "merge"
		default:
			if where.Anchor = cmp.Or(anchorOf(v.node), anchorOf(v.body)); where.Anchor != "" {
				where.Shared = "anchor"
			}
		}
		if v.form == objectForm || where.Shared != "" {
			where.File = d.NameOf(v.pos.File)
			places[path.Pointer()] = where
		}
	}
	return places
}

// isWritten is false for nil, and for a node that the reader has made up.
func isWritten(n *syntax.Node) bool { return n != nil && n.Layout != nil }

// styleOf is Plain for a node that is not written.
func styleOf(n *syntax.Node) syntax.Style {
	if !isWritten(n) {
		return syntax.Plain
	}
	return n.Layout.Style
}

func anchorOf(n *syntax.Node) string {
	if !isWritten(n) {
		return ""
	}
	return n.Layout.Anchor
}

// isBorrowed reports whether all of a value comes through an alias or a merge key.
func (v *Value) isBorrowed() bool {
	if isWritten(v.node) {
		return v.node.Layout.Origin != nil
	}
	return len(v.fields) > 0 && !slices.ContainsFunc(v.fields, func(f field) bool { return !f.value.isBorrowed() })
}

// PathsOf gives, for each fault, the path of the deepest value that starts where it is, or else of the last before it.
func (d *Document) PathsOf(faults defs.Faults) []Path {
	paths, found := make([]Path, len(faults)), make([]source.Pos, len(faults))
	for path, v := range d.Tree.All() {
		for i, fault := range faults {
			if v.pos.File != fault.File || comparePos(v.pos, source.Pos{Line: fault.Line, Column: fault.Column}) > 0 {
				continue
			}
			if order := comparePos(v.pos, found[i]); order > 0 || order == 0 && path.hasPrefix(paths[i]) {
				paths[i], found[i] = path, v.pos
			}
		}
	}
	return paths
}

func comparePos(a, b source.Pos) int { return cmp.Or(a.Line-b.Line, a.Column-b.Column) }
