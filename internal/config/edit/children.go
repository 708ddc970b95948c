package edit

import (
	"slices"
	"strings"

	"github.com/throng/throng/internal/config/syntax"
)

// The methods of this file insert and remove children, in each of the ways that a list or mapping is laid out.
// Insertions are listed by the kept child that they follow.

// blockChildren serves YAML without brackets.
func (s *splicer) blockChildren(parent *syntax.Node, kept []*syntax.Node, inserts map[*syntax.Node][]change) {
	f, children := s.file, parent.Layout.Children
	column, gap := columnAt(f, parent.Layout.Start), gapIn(parent)
	write := func(c change) string {
		text := "-" + s.afterDash(c.piece, width-len(column))
		if c.key != nil {
			text = s.flow(c.key) + ":" + s.afterKey(c.piece, width-len(column)-len(c.key.text)-1)
		}
		if n := c.piece.source; isWritten(n) && styleOf(n.Layout.Parent) == syntax.Block && s.canCopy(c.piece) {
			text = strings.TrimSuffix(text, innerTrailOf(n)) + tailOf(n)
		}
		return indented(text, column)
	}
	// The first child may share its line with a dash, and then another has to take its place there.
	first := startOf(children[0])
	sharesLine, removed := !startsLine(f, first), 0
	for _, c := range inserts[nil] {
		if at := leadOf(f, first); sharesLine {
			s.splice(parent, first, first, write(c)+"\n"+column, c.piece)
		} else {
			s.splice(parent, at, at, column+write(c)+"\n"+gap, c.piece)
		}
	}
	if sharesLine && kept[0] != children[0] {
		s.splice(parent, first, startOf(kept[0]), "", nil)
		removed = slices.Index(children, kept[0])
	}
	for i, child := range children[removed:] {
		end := endOfChild(child)
		for _, c := range inserts[child] {
			s.splice(parent, end, end, gap+column+write(c)+"\n", c.piece)
		}
		if slices.Contains(kept, child) {
			continue
		}
		start := s.startOfRemoval(child)
		switch isLast := removed+i == len(children)-1; {
		case !isLast && isBlankLine(f, end) && (removed+i == 0 || isBlankLine(f, start-1)):
			end = lineEnd(f, end) + 1
		case isLast && i > 0 && start > 0 && isBlankLine(f, start-1) && slices.Contains(kept, children[removed+i-1]):
			start = lineStart(f, start-1)
		}
		s.splice(parent, start, end, "", nil)
	}
}

// startOfRemoval is the start of a child's line, or of the comments above it unless it is deleted.
func (s *splicer) startOfRemoval(child *syntax.Node) int {
	if slices.ContainsFunc(s.discarded, func(span syntax.Span) bool { return span.Holds(child.Layout.Span) }) {
		return lineStart(s.file, startOf(child))
	}
	return leadOf(s.file, startOf(child))
}

// gapIn is a line end if the children of a block stand apart, as tables do, and otherwise "".
func gapIn(parent *syntax.Node) string {
	f, children := parent.Layout.File, parent.Layout.Children
	apart := 0
	for _, child := range children[1:] {
		if isBlankLine(f, leadOf(f, startOf(child))-1) {
			apart++
		}
	}
	if 2*apart >= len(children) || len(children) == 1 && parent.Layout.Parent == nil && isMultiline(parent) {
		return "\n"
	}
	return ""
}

// endOfChild is the start of the line after a child and, in a block, after the comments that are indented under it.
func endOfChild(child *syntax.Node) int {
	f := child.Layout.File
	end, column := lineEnd(f, child.Layout.End)+1, len(columnAt(f, startOf(child)))
	for !isInFlow(child) && end < len(f.Text) && len(indentAt(f, end)) > column && strings.HasPrefix(strings.TrimSpace(lineAt(f, end)), "#") {
		end = lineEnd(f, end) + 1
	}
	return end
}

// tailOf is the comments that follow a child of a block, on its line and under it.
func tailOf(child *syntax.Node) string {
	f := child.Layout.File
	return dedented(trailOf(child)+f.Text[lineEnd(f, child.Layout.End):endOfChild(child)-1], len(columnAt(f, startOf(child))))
}

// commaAfter is the offset of the comma that follows a child in brackets, or -1.
func commaAfter(child *syntax.Node) int {
	f := child.Layout.File
	if at := f.SkipBlank(child.Layout.End); strings.HasPrefix(f.Text[at:], ",") {
		return at
	}
	return -1
}

// hasOwnLines reports whether each child in some brackets has lines to itself, but for its comma and comments.
func (s *splicer) hasOwnLines(parent *syntax.Node) bool {
	return !slices.ContainsFunc(parent.Layout.Children, func(child *syntax.Node) bool {
		end, after := lineEnd(s.file, child.Layout.End), max(commaAfter(child)+1, child.Layout.End)
		crosses := func(c syntax.Span) bool { return c.Start < end && end < c.End }
		return !startsLine(s.file, startOf(child)) || after > end || s.file.SkipBlank(after) < end || slices.ContainsFunc(s.file.Comments, crosses)
	})
}

// lineChildren serves brackets whose children have their own lines.
func (s *splicer) lineChildren(parent *syntax.Node, kept []*syntax.Node, inserts map[*syntax.Node][]change) {
	f, children := s.file, parent.Layout.Children
	indent := indentAt(f, startOf(children[0]))
	last, lastHasComma := kept[len(kept)-1], commaAfter(lastChild(parent)) >= 0
	add := func(after *syntax.Node, at int) {
		for i, c := range inserts[after] {
			text := indent + indented(s.member(c.key, c.piece, true, startOf(children[0])), indent)
			if after != last || i < len(inserts[after])-1 || lastHasComma {
				text += ","
			}
			s.splice(parent, at, at, text+"\n", c.piece)
		}
	}
	add(nil, leadOf(f, startOf(children[0])))
	for _, child := range children {
		end := lineEnd(f, child.Layout.End) + 1
		switch comma, needsComma := commaAfter(child), child != last || len(inserts[last]) > 0 || lastHasComma; {
		case !slices.Contains(kept, child):
			s.splice(parent, s.startOfRemoval(child), end, "", nil)
		case comma < 0 && needsComma:
			s.splice(parent, child.Layout.End, child.Layout.End, ",", nil)
		case comma >= 0 && !needsComma:
			s.splice(parent, comma, comma+1, "", nil)
		}
		add(child, end)
	}
}

// flowChildren serves brackets whose children share lines.
func (s *splicer) flowChildren(parent *syntax.Node, kept []*syntax.Node, inserts map[*syntax.Node][]change) {
	f, children := s.file, parent.Layout.Children
	write := func(c change, at int) string { return indented(s.member(c.key, c.piece, false, at), indentAt(f, at)) }
	separator := ", "
	if len(children) > 1 && f.Text[children[0].Layout.End:startOf(children[1])] == "," {
		separator = ","
	}
	first := startOf(children[0])
	for _, c := range inserts[nil] {
		s.splice(parent, first, first, write(c, first)+separator, c.piece)
	}
	last := slices.Index(children, kept[len(kept)-1])
	for i, child := range children {
		end := child.Layout.End
		for _, c := range inserts[child] {
			s.splice(parent, end, end, separator+write(c, end), c.piece)
		}
		switch {
		case i > last:
			s.splice(parent, children[i-1].Layout.End, end, "", nil)
		case !slices.Contains(kept, child):
			s.splice(parent, startOf(child), startOf(children[i+1]), "", nil)
		}
	}
}
