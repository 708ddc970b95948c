package edit

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/throng/throng/internal/config/syntax"
)

// splicer turns the changes to one file into splices of its text.
type splicer struct {
	*writer
	splices []splice
	// discarded are the spans whose comments may go.
	discarded []syntax.Span
}

func (s *splicer) splice(n *syntax.Node, start, end int, text string, from *piece) {
	depth := 0
	for outer := n; outer != nil; outer = outer.Layout.Parent {
		depth++
	}
	s.splices = append(s.splices, splice{syntax.Span{Start: start, End: end}, text, depth, carried(from)})
}

// carried is the lines of the value that a piece, which may be nil, takes from elsewhere, if that stands on lines of its own.
func carried(p *piece) extent {
	if p == nil || !isWritten(p.source) {
		return extent{}
	}
	l := p.source.Layout
	if l.Parent == nil {
		return extent{l.File, syntax.Span{End: len(l.File.Text)}}
	}
	start := startOf(p.source)
	if startsLine(l.File, start) {
		start = leadOf(l.File, start)
	}
	return extent{l.File, syntax.Span{Start: start, End: endOfChild(p.source)}}
}

func (s *splicer) apply(changes []change) {
	var parents []*syntax.Node
	byParent := map[*syntax.Node][]change{}
	for _, c := range changes {
		if c.discard {
			s.discarded = append(s.discarded, syntax.Span{Start: c.node.Layout.Outer, End: c.node.Layout.End + len(innerTrailOf(c.node))})
		}
		parent := c.node
		switch c.action {
		case replaceNode:
			s.replace(c.node, c.piece)
			continue
		case removeNode:
			parent = c.node.Layout.Parent
			if c.discard {
				s.discarded = append(s.discarded, syntax.Span{Start: startOf(c.node), End: endOfChild(c.node)})
			}
		}
		if byParent[parent] == nil {
			parents = append(parents, parent)
		}
		byParent[parent] = append(byParent[parent], c)
	}
	for _, parent := range parents {
		s.children(parent, byParent[parent])
	}
}

func isInFlow(n *syntax.Node) bool {
	return n.Layout.Parent != nil && n.Layout.Parent.Layout.Style != syntax.Block
}

func (s *splicer) replace(n *syntax.Node, p *piece) {
	l, f := n.Layout, s.file
	p.like = cmp.Or(p.like, n)
	if p.anchor == "" && !p.uses(func(source *syntax.Node) bool { return source == n }) && styleOf(p.source) != syntax.Alias {
		p.anchor = l.Anchor
	}
	switch start, text := s.onSameLines(n, p); {
	case l.Value != nil:
		s.splice(n, l.Outer, l.End, s.flow(p), nil)
	case text != "":
		s.splice(n, start, l.End, text, nil)
	case l.Style == syntax.Lines && p.rows:
		first := min(lineEnd(f, l.Start)+1, l.End)
		s.splice(n, first, l.End, indentAt(f, l.End)+indented(rowsOf(p), indentAt(f, l.End)), nil)
	case l.Style == syntax.Block && l.Parent == nil:
		s.splice(n, l.Start, l.End, indented(s.block(p, width), indentAt(f, l.Start)), p)
	case l.Parent == nil || isInFlow(n):
		text := indented(s.member(nil, p, isMultiline(n) || l.Parent == nil || s.hasOwnLines(l.Parent), l.Outer), indentAt(f, l.Outer))
		if l.Key == nil || l.Outer < l.End {
			s.splice(n, l.Outer, l.End, text, p)
		} else if colon := f.SkipBlank(l.Key.Layout.End); f.Text[colon] == ':' {
			s.splice(n, colon+1, colon+1, " "+text, p)
		} else {
			s.splice(n, l.Key.Layout.End, l.Key.Layout.End, ": "+text, p)
		}
	default:
		s.replaceInBlock(n, p)
	}
}

var word = regexp.MustCompile(`\S+`)

// onSameLines writes a text in the place of one that takes several lines, from an offset on, so that the lines that are
// not changed stay. It gives "" if it cannot.
func (s *splicer) onSameLines(n *syntax.Node, p *piece) (start int, text string) {
	l, f := n.Layout, s.file
	if s.inline || n.Form != syntax.Scalar || p.form != syntax.Scalar || p.literal || p.source != nil || !isMultiline(n) ||
		strings.ContainsFunc(p.text, func(r rune) bool { return r != '\n' && needsEscape(r) }) {
		return 0, ""
	}
	if start = l.Start; l.Style == syntax.Lines {
		start = lineEnd(f, l.Start) + 1
	}
	written, words := f.Text[start:l.End], word.FindAllString(p.text, -1)
	spacing := func(text string) string { return word.ReplaceAllString(strings.TrimRight(text, "\n"), "x") }
	switch lines := strings.TrimRight(p.text, "\n"); {
	case spacing(p.text) == spacing(n.Text) && slices.Equal(word.FindAllString(written, -1), word.FindAllString(n.Text, -1)):
		return start, word.ReplaceAllStringFunc(written, func(string) (next string) {
			next, words = words[0], words[1:]
			return next
		})
	case f.Text[l.Start] == '|' && strings.Contains(lines, "\n"):
		return start, indented("\n"+lines, indentAt(f, start))[1:]
	}
	return 0, ""
}

func (s *splicer) replaceInBlock(n *syntax.Node, p *piece) {
	l, f := n.Layout, s.file
	column := columnAt(f, l.Parent.Layout.Start)
	lead, text := l.Dash+1, ""
	if l.Key != nil {
		lead = f.SkipBlank(l.Key.Layout.End) + 1
		text = s.afterKey(p, width-(lead-lineStart(f, lead)))
	} else {
		text = s.afterDash(p, width-len(column))
	}
	text = indented(text, column)
	end := l.End + len(innerTrailOf(n))
	if p.endsAs(n) {
		text, end = strings.TrimSuffix(text, trailOf(n)), l.End
	}
	switch below, isBlock := strings.CutPrefix(text, s.anchor(p)+"\n"); {
	case isBlock && l.Style == syntax.Block && startsLine(f, l.Start) && strings.TrimPrefix(s.anchor(p), " &") == l.Anchor:
		s.splice(n, lineStart(f, l.Start), end, below, p)
	case l.Style != syntax.Block && l.Outer < l.End && !strings.Contains(text, "\n"):
		s.splice(n, l.Outer, l.End, text[1:], p)
	case isBlock && !isMultiline(n) && l.Style != syntax.Block && trailOf(n) != "":
		s.splice(n, lead, lineEnd(f, l.End), s.anchor(p)+trailOf(n)+"\n"+below, p)
	default:
		s.splice(n, lead, max(end, lead), text, p)
	}
}

// member writes a child of a list or mapping in brackets, on several lines if it may and should.
func (s *splicer) member(key, p *piece, mayBreak bool, at int) string {
	text := ""
	if key != nil {
		text = s.flow(key) + ": "
	}
	if mayBreak && s.file.JSON {
		return text + s.json(p, width-len(text)-len(indentAt(s.file, at)))
	}
	return text + s.flow(p)
}

// children makes the insertions and removals in one list or mapping.
func (s *splicer) children(parent *syntax.Node, changes []change) {
	var kept []*syntax.Node
	// inserts are by the kept child that they follow.
	inserts := map[*syntax.Node][]change{}
	var last *syntax.Node
	for _, child := range append([]*syntax.Node{nil}, parent.Layout.Children...) {
		if child != nil && !slices.ContainsFunc(changes, func(c change) bool { return c.action == removeNode && c.node == child }) {
			kept, last = append(kept, child), child
		}
		for _, c := range changes {
			if c.action == insertNode && c.after == child {
				inserts[last] = append(inserts[last], c)
			}
		}
	}
	isDocument := parent.Layout.Parent == nil && parent.Layout.Style == syntax.Block
	switch {
	case len(kept) == 0 && !isDocument:
		whole := &piece{form: parent.Form}
		for _, c := range inserts[nil] {
			if whole.add(c.piece); c.key != nil {
				whole.keys = append(whole.keys, c.key)
			}
		}
		s.replace(parent, whole)
	case parent.Layout.Style == syntax.Block:
		s.blockChildren(parent, kept, inserts)
	case s.hasOwnLines(parent):
		s.lineChildren(parent, kept, inserts)
	default:
		s.flowChildren(parent, kept, inserts)
	}
}

// finish puts the splices in order. It is false if two overlap.
func (s *splicer) finish() bool {
	slices.SortStableFunc(s.splices, func(a, b splice) int { return cmp.Or(a.Start-b.Start, a.End-b.End, b.depth-a.depth) })
	// The uses of one anchor all ask for the same splice.
	s.splices = slices.CompactFunc(s.splices, func(a, b splice) bool { return a == b && a.Start < a.End })
	for i := 1; i < len(s.splices); i++ {
		if s.splices[i].Start < s.splices[i-1].End {
			return false
		}
	}
	return true
}

func (s *splicer) covers(span syntax.Span) bool {
	return slices.ContainsFunc(s.splices, func(other splice) bool { return other.Holds(span) })
}

// inlineAliases writes out the aliases of the anchors that the splices take away.
func (s *splicer) inlineAliases() {
	for _, alias := range s.file.Aliases {
		if at := alias.Layout.Origin.Layout.Outer; s.covers(syntax.Span{Start: at, End: at + 1}) && !s.covers(alias.Layout.Span) {
			s.splice(alias, alias.Layout.Start, alias.Layout.End, s.flow(sourcePiece(alias)), nil)
		}
	}
}
