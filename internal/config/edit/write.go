package edit

import (
	"cmp"
	"slices"
	"strings"

	"github.com/throng/throng/internal/config/syntax"
)

// width is the length that a new line keeps within, where it can.
const width = 120

// writer writes pieces in the style of a file. Lines after the first are indented as from column 0, for the caller to move.
type writer struct {
	file *syntax.File
	// unit is one level of indentation, and listIndent that of dashes under a key.
	unit, listIndent string
	// inline has aliases written out, and anchors left off what is copied.
	inline bool
	// unfold lets what was on one line take several.
	unfold bool
}

func newWriter(file *syntax.File, inline bool) *writer {
	w := &writer{file: file, inline: inline}
	hasList := false
	eachNode(file.Documents, func(n *syntax.Node) bool {
		l := n.Layout
		if l.Key == nil || !startsLine(file, l.Key.Layout.Outer) {
			return true
		}
		outer := indentAt(file, l.Key.Layout.Outer)
		switch {
		case file.JSON:
			w.unit = cmp.Or(w.unit, outer)
		case l.Style == syntax.Block && n.Form == syntax.Mapping:
			w.unit = cmp.Or(w.unit, strings.TrimPrefix(indentAt(file, l.Start), outer))
		case l.Style == syntax.Block && !hasList:
			hasList, w.listIndent = true, strings.TrimPrefix(indentAt(file, l.Start), outer)
		}
		return true
	})
	if w.unit = cmp.Or(w.unit, w.listIndent, "  "); !hasList {
		w.listIndent = w.unit
	}
	return w
}

// canCopy reports whether a piece can be written as the text of its source.
func (w *writer) canCopy(p *piece) bool {
	n := p.source
	if !isWritten(n) || n.Layout.Style == syntax.Borrowed || n.Layout.Style == syntax.Pair || n.Layout.File.JSON != w.file.JSON || textOf(n) == "" {
		return false
	}
	hasAlias := slices.ContainsFunc(n.Layout.File.Aliases, func(alias *syntax.Node) bool { return n.Layout.Holds(alias.Layout.Span) })
	return !n.Anchored && !hasAlias || w.keepsAnchors(n)
}

func (w *writer) keepsAnchors(n *syntax.Node) bool {
	return !w.inline && isWritten(n) && n.Layout.File == w.file
}

func (w *writer) opened(p *piece) *piece { return p.opened(w.keepsAnchors(p.source)) }

// copied is the text of a source.
func copied(n *syntax.Node) string {
	l := n.Layout
	switch {
	case l.Style == syntax.Block:
		return dedented(textOf(n), len(columnAt(l.File, l.Start)))
	case styleOf(l.Parent) == syntax.Block:
		return dedented(textOf(n), len(columnAt(l.File, l.Parent.Layout.Start)))
	}
	return dedented(textOf(n), len(indentAt(l.File, l.Start)))
}

// anchor is that of a piece, after a space, or "".
func (w *writer) anchor(p *piece) string {
	if p.anchor == "" || p.anchor == anchorOf(p.source) && !w.keepsAnchors(p.source) {
		return ""
	}
	return " &" + p.anchor
}

func (w *writer) scalar(p *piece, inFlow bool) string {
	wasQuoted := styleOf(p.like) == syntax.Quoted
	switch {
	case p.literal:
		return p.text
	case w.file.JSON:
	case wasQuoted && textOf(p.like)[0] == '\'' && !strings.ContainsFunc(p.text, needsEscape):
		return "'" + strings.ReplaceAll(p.text, "'", "''") + "'"
	case !wasQuoted && isPlain(p.text, inFlow):
		return p.text
	}
	return quoted(p.text)
}

// flow writes a piece with brackets, on one line unless it has a source that takes more.
func (w *writer) flow(p *piece) string {
	return strings.TrimPrefix(w.anchor(p)+" ", " ") + w.bareFlow(p)
}

func (w *writer) bareFlow(p *piece) string {
	if style := styleOf(p.source); w.canCopy(p) && style != syntax.Block && style != syntax.Lines && (style != syntax.Plain || !endsInFlow(p.text)) {
		return copied(p.source)
	}
	if p = w.opened(p); !p.isCollection() {
		return w.scalar(p, true)
	}
	parts := make([]string, len(p.items))
	for i, item := range p.items {
		parts[i] = w.keyAt(p, i, " ") + w.flow(item)
	}
	return bracketed(p, strings.Join(parts, ", "))
}

// keyAt is a mapping's key with its colon and a gap, and "" in a list.
func (w *writer) keyAt(p *piece, i int, gap string) string {
	if p.form != syntax.Mapping {
		return ""
	}
	return w.flow(p.keys[i]) + ":" + gap
}

func bracketed(p *piece, inside string) string {
	if p.form == syntax.List {
		return "[" + inside + "]"
	}
	return "{" + inside + "}"
}

// json writes a piece with brackets, and each of its parts on a line of its own if it is tall or does not fit the room.
func (w *writer) json(p *piece, room int) string {
	line := w.flow(p)
	if w.canCopy(p) {
		return line
	}
	p = w.opened(p)
	if len(p.items) == 0 || len(line) <= room && !strings.Contains(line, "\n") && !p.tall && !isMultiline(p.like) {
		return line
	}
	parts := make([]string, len(p.items))
	for i, item := range p.items {
		key := w.keyAt(p, i, " ")
		parts[i] = "\n" + key + w.json(item, room-len(w.unit)-len(key))
	}
	return bracketed(p, indented(strings.Join(parts, ","), w.unit)+"\n")
}

// oneLine writes a piece of YAML that starts on the line of its key or dash, or gives "" if it should be a block.
func (w *writer) oneLine(p *piece, room int) string {
	open := w.opened(p)
	switch {
	case w.canCopy(p) && styleOf(p.source) == syntax.Block:
		return ""
	case w.canCopy(p) && (!w.unfold || styleOf(p.source) == syntax.Alias || !holdsMapping(p.source)):
		return copied(p.source)
	case !open.isCollection():
		return w.scalar(open, false)
	case len(open.items) == 0:
		return w.bareFlow(open)
	case p.like != nil && p.like.Form == p.form && styleOf(p.like) == syntax.Block, p.rows && styleOf(p.like) != syntax.Flow:
		return ""
	case p.tall && (styleOf(p.like) != syntax.Flow || len(p.like.Layout.Children) == 0):
		return ""
	case p.uses(func(n *syntax.Node) bool { return isMultiline(n) || w.unfold && holdsMappings(n) }):
		return ""
	}
	if line := w.bareFlow(p); len(line) <= room {
		return line
	}
	return ""
}

func holdsMapping(n *syntax.Node) bool {
	return n.Form == syntax.Mapping || slices.ContainsFunc(n.Items, holdsMapping)
}

// holdsMappings reports whether a node is or has a list of several mappings.
func holdsMappings(n *syntax.Node) bool {
	return len(n.Items) > 1 && holdsMapping(n) || slices.ContainsFunc(n.Items, holdsMappings) ||
		slices.ContainsFunc(n.Entries, func(e syntax.Entry) bool { return holdsMappings(e.Value) })
}

// afterKey writes what follows a key's colon.
func (w *writer) afterKey(p *piece, room int) string {
	indent := w.unit
	switch line := w.oneLine(p, room-1); {
	case line != "":
		return w.anchor(p) + " " + line
	case p.rows:
		return w.anchor(p) + indented(" |\n"+rowsOf(p), indent)
	case p.form == syntax.List:
		indent = w.listIndent
	}
	return w.anchor(p) + indented("\n"+w.block(p, room-len(indent)), indent)
}

func rowsOf(p *piece) string {
	rows := make([]string, len(p.items))
	for i, row := range p.items {
		rows[i] = row.text
	}
	return strings.Join(rows, "\n")
}

// afterDash writes what follows an item's dash. A node's kind stands there with no braces, unless its neighbour has them.
func (w *writer) afterDash(p *piece, room int) string {
	isBare := len(w.opened(p).keys) == 1 && styleOf(p.like) != syntax.Flow && (!w.canCopy(p) || w.unfold && styleOf(p.source) != syntax.Alias)
	if line := w.oneLine(p, room-2); line != "" && !isBare {
		return w.anchor(p) + " " + line
	}
	if anchor := w.anchor(p); anchor != "" {
		return anchor + indented("\n"+w.block(p, room-2), "  ")
	}
	return " " + indented(w.block(p, room-2), "  ")
}

// block writes a list or a mapping that is not empty, with no brackets.
func (w *writer) block(p *piece, room int) string {
	if w.canCopy(p) && styleOf(p.source) == syntax.Block {
		return copied(p.source) + innerTrailOf(p.source)
	}
	p = w.opened(p)
	lines := make([]string, len(p.items))
	for i, item := range p.items {
		if key := w.keyAt(p, i, ""); key != "" {
			lines[i] = key + w.afterKey(item, room-len(key))
		} else {
			lines[i] = "-" + w.afterDash(item, room)
		}
	}
	return strings.Join(lines, "\n")
}

// document writes a whole file.
func (w *writer) document(p *piece) string {
	if w.file.JSON {
		p.tall = true
		return w.json(p, width) + "\n"
	}
	return w.block(p, width) + "\n"
}
