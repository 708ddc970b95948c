package edit

import (
	"fmt"
	"slices"
	"strings"

	"github.com/throng/throng/internal/config/syntax"
)

// harmDone says what an op has changed beyond its own lines, or gives "".
func harmDone(doc *Document, op Op, next *Document) string {
	for path, v := range doc.DiffTo(next) {
		if v.before == nil || v.after == nil {
			continue
		}
		if line := strayLine(doc.Tree, op, doc.fileAt(path).syntax, v); line != "" {
			return fmt.Sprintf("touches %q", line)
		}
	}
	before, needed := commentsOf(doc, nil), commentsOf(doc, func(f *syntax.File) []syntax.Span { return discardedSpans(doc.Tree, op, f) })
	after := commentsOf(next, nil)
	hasAliases := slices.ContainsFunc(doc.Files, func(f *File) bool { return len(f.syntax.Aliases) > 0 })
	for text, times := range before {
		if after[text] < needed[text] || after[text] > times && !hasAliases {
			return fmt.Sprintf("leaves %d of %d comments %q", after[text], times, text)
		}
	}
	return ""
}

// commentsOf counts the comments of all files by their words, but for those in some spans.
func commentsOf(doc *Document, except func(*syntax.File) []syntax.Span) map[string]int {
	counts := map[string]int{}
	for _, f := range doc.Files {
		var spans []syntax.Span
		if except != nil {
			spans = except(f.syntax)
		}
		for _, c := range f.syntax.Comments {
			if !slices.ContainsFunc(spans, func(s syntax.Span) bool { return s.Holds(c) }) {
				counts[strings.Trim(f.syntax.Text[c.Start:c.End], "#/ ")]++
			}
		}
	}
	return counts
}

func isIn(n *syntax.Node, f *syntax.File) bool {
	return isWritten(n) && n.Layout.Style != syntax.Borrowed && n.Layout.File == f
}

// discardedSpans are the text of a value that is deleted or replaced, whose comments may go.
func discardedSpans(tree *Value, op Op, f *syntax.File) (spans []syntax.Span) {
	if v := tree.At(op.Path); v != nil && (op.Op == "delete" || op.Op == "set") {
		for _, part := range v.All() {
			if n := part.node; isIn(n, f) && n.Layout.Parent == nil {
				spans = append(spans, syntax.Span{End: len(f.Text)})
			} else if isIn(n, f) {
				spans = append(spans, syntax.Span{Start: startOf(n), End: endOfChild(n)})
			}
		}
	}
	return spans
}

// strayLine is a line of a file, with its end, that an op has changed and that is not its own.
func strayLine(tree *Value, op Op, f *syntax.File, v versions) string {
	own := ownSpans(tree, op, f)
	isOwn := func(start, end int) bool {
		return slices.ContainsFunc(own, func(s syntax.Span) bool { return s.Start < end && start <= s.End })
	}
	// In JSON a neighbour gains or loses its comma.
	bare := strings.NewReplacer(",\n", "\n", ",\r", "\r", ", #", " #", ", //", " //").Replace
	rest, end := slices.Collect(strings.Lines(bare(string(v.after)))), 0
	for line := range strings.Lines(string(v.before)) {
		start := end
		end += len(strings.ReplaceAll(line, "\r", ""))
		// An empty line may go with the value that it sets apart.
		if isOwn(start, end) || strings.TrimSpace(line) == "" && isOwn(lineStart(f, max(start-1, 0)), end+1) {
			continue
		}
		i := slices.Index(rest, bare(line))
		if i < 0 {
			return line
		}
		rest = rest[i+1:]
	}
	return ""
}

// ownSpans are the text of an op's subject, and of a short form around it that has to open. Those of a rename are the
// places that have the old name.
func ownSpans(tree *Value, op Op, f *syntax.File) (spans []syntax.Span) {
	if op.Op == "rename" {
		name := tree.At(op.Path).Get("name").Text()
		for at := range len(f.Text) {
			if strings.HasPrefix(f.Text[at:], name) {
				spans = append(spans, syntax.Span{Start: at, End: at + len(name)})
			}
		}
		return spans
	}
	add := func(n *syntax.Node) {
		if isIn(n, f) && n.Layout.Parent == nil {
			spans = append(spans, n.Layout.Span)
		} else if isIn(n, f) {
			spans = append(spans, syntax.Span{Start: leadOf(f, startOf(n)), End: endOfChild(n) - 1})
		}
	}
	if v := tree.At(op.Path); v != nil && op.Op != "insert" {
		for _, part := range v.All() {
			// Fields that stand in their record's place have no node but the record's.
			if part.rules == nil || !part.rules.Spread || part.node != tree.At(op.Path.parent()).body {
				add(part.node)
			}
		}
	}
	for i, path := range []Path{op.Path, op.To} {
		isInsertion, losesPart := op.Op == "insert" || i == 1, op.Op == "delete"
		for n := len(path) - 1; n > 0; n-- {
			around := tree.At(path[:n])
			if around == nil {
				continue
			}
			holder := around.node
			if around.body != nil {
				holder = around.body
			}
			if n == 1 && around.form == listForm && len(around.items) > 0 {
				holder = around.items[0].node
				if isWritten(holder) && holder.Layout.Parent != nil {
					holder = holder.Layout.Parent
				}
			}
			// What loses all that it holds closes up, as {}, or goes if its fields may stand in its place.
			isEmptied := losesPart && len(around.fields) == 1
			losesPart = isEmptied && around.rules != nil && around.rules.Spread
			isOpen := !isEmptied && isMultiline(holder) && (len(holder.Layout.Children) > 1 || isInsertion) && (holder.Form == syntax.List) == (around.form == listForm)
			if isOpen && isIn(holder, f) && holder.Layout.Style == syntax.Block && !startsLine(f, holder.Layout.Start) {
				// Another child may come to be the first, which stands on the line of a dash.
				end := holder.Layout.Start
				if !isInsertion {
					end = startOf(holder.Layout.Children[1])
				}
				spans = append(spans, syntax.Span{Start: holder.Layout.Start, End: end})
			}
			if isOpen && (holder.Layout.Style == syntax.Block || (&splicer{writer: &writer{file: holder.Layout.File}}).hasOwnLines(holder)) {
				break
			}
			add(around.node)
			if add(holder); isMultiline(holder) && isWritten(around.node) && n > 2 {
				break
			}
		}
	}
	// An anchor that moves or goes is written out at its uses.
	for _, alias := range f.Aliases {
		if slices.ContainsFunc(spans, func(s syntax.Span) bool { return s.Holds(alias.Layout.Origin.Layout.Span) }) {
			add(alias)
		}
	}
	return spans
}
