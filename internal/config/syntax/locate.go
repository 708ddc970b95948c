package syntax

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/tailscale/hujson"
	"go.yaml.in/yaml/v4"
)

// locator gives the nodes of a file their layouts. The YAML parser tells only where a node starts, so its end is
// found in the text. A nil locator does nothing.
type locator struct {
	*File
	lineStarts []int
	// last is the position last asked for, from which one further along its line is found.
	last    struct{ line, column, offset int }
	scalars []Span
}

func newLocator(file *File) *locator {
	l := &locator{File: file, lineStarts: []int{0}}
	for i := range len(file.Text) {
		if file.Text[i] == '\n' {
			l.lineStarts = append(l.lineStarts, i+1)
		}
	}
	return l
}

func (l *locator) offset(line, column int) int {
	if line > len(l.lineStarts) {
		return len(l.Text)
	}
	at := &l.last
	if at.line != line || at.column > column {
		at.line, at.column, at.offset = line, 1, l.lineStarts[line-1]
	}
	for ; at.column < column && at.offset < len(l.Text); at.column++ {
		_, size := utf8.DecodeRuneInString(l.Text[at.offset:])
		at.offset += size
	}
	return at.offset
}

// pair notes a key and its value as children of a mapping that has no layout yet.
func (l *locator) pair(children []*Node, key, value *Node) []*Node {
	if l == nil || key.Layout == nil || value.Layout == nil {
		return children
	}
	key.Layout.Value, value.Layout.Key = value, key
	return append(children, value)
}

func (l *locator) json(node *Node, value *hujson.Value, values []*Node) {
	if l == nil {
		return
	}
	l.JSON = true
	node.Layout = &Layout{File: l.File, Span: Span{value.StartOffset, value.EndOffset}, Outer: value.StartOffset}
	switch {
	case node.Form == List || node.Form == Mapping:
		node.Layout.Style = Flow
		adopt(node, slices.Concat(node.Items, values))
	case l.Text[value.StartOffset] == '"':
		node.Layout.Style, l.scalars = Quoted, append(l.scalars, node.Layout.Span)
	}
}

func adopt(parent *Node, children []*Node) {
	parent.Layout.Children = children
	for _, child := range children {
		child.Layout.Parent = parent
		if key := child.Layout.Key; key != nil {
			key.Layout.Parent = parent
		}
	}
}

// alias is a node of its own for one use of an anchor.
func (l *locator) alias(anchored *Node, n *yaml.Node) *Node {
	if l == nil || anchored.Layout == nil {
		return anchored
	}
	use, start := *anchored, l.offset(n.Line, n.Column)
	use.Layout = &Layout{File: l.File, Span: Span{start, l.wordEnd(start)}, Outer: start, Style: Alias, Origin: anchored}
	l.Aliases, l.scalars = append(l.Aliases, &use), append(l.scalars, use.Layout.Span)
	return &use
}

// wordEnd is the end of an alias, an anchor or a tag.
func (l *locator) wordEnd(at int) int {
	for at < len(l.Text) && !isBlank(l.Text[at]) && !strings.ContainsRune(",[]{}", rune(l.Text[at])) {
		at++
	}
	return at
}

// yaml lays out a node whose children have been laid out. text is that of a scalar.
func (l *locator) yaml(node *Node, n *yaml.Node, text string, values []*Node) {
	if l == nil {
		return
	}
	at := l.offset(node.Line, node.Column)
	layout := &Layout{File: l.File, Outer: at, Span: Span{at, at}}
	node.Layout = layout
	for _, has := range []bool{n.Anchor != "", n.Style&yaml.TaggedStyle != 0} {
		if has && at < len(l.Text) {
			layout.End = l.wordEnd(at)
			if l.Text[at] == '&' {
				layout.Anchor = l.Text[at+1 : layout.End]
			}
			at = l.SkipBlank(layout.End)
		}
	}
	switch {
	case n.Kind != yaml.ScalarNode:
		layout.Start = at
		l.collection(node, n.Style&yaml.FlowStyle != 0, slices.Concat(node.Items, values))
		return
	case n.Style&(yaml.SingleQuotedStyle|yaml.DoubleQuotedStyle) != 0:
		layout.Style, layout.Span = Quoted, Span{at, l.quotedEnd(at)}
	case n.Style&(yaml.LiteralStyle|yaml.FoldedStyle) != 0:
		layout.Style, layout.Span = Lines, Span{at, skipTo(l.Text, l.textEnd(skipTo(l.Text, at, "\n"), text), "\n")}
	case text == "":
		layout.Start = layout.End
	default:
		layout.Span = Span{at, l.textEnd(at, text)}
	}
	l.scalars = append(l.scalars, layout.Span)
}

// textEnd is the end of a text that has no escapes. It differs from what is written only in its white space.
func (l *locator) textEnd(at int, text string) int {
	for i := range len(text) {
		if isBlank(text[i]) {
			continue
		}
		for at < len(l.Text) && isBlank(l.Text[at]) {
			at++
		}
		at++
	}
	return min(at, len(l.Text))
}

func (l *locator) quotedEnd(at int) int {
	if strings.HasPrefix(l.Text[at:], `"`) {
		return min(skipQuoted(l.Text, at)+1, len(l.Text))
	}
	for strings.HasPrefix(l.Text[at:], "'") {
		at = min(skipTo(l.Text, at+1, "'")+1, len(l.Text))
	}
	return at
}

func (l *locator) collection(node *Node, flow bool, children []*Node) {
	if slices.ContainsFunc(children, func(child *Node) bool { return child.Layout == nil }) {
		return // the builder has stopped
	}
	adopt(node, children)
	layout := node.Layout
	layout.Style, layout.End = Block, layout.Start
	for _, child := range children {
		if !flow && node.Form == List {
			child.Layout.Dash = l.SkipBlank(layout.End)
		}
		layout.End = max(layout.End, child.Layout.End)
	}
	switch {
	case !flow:
	case node.Form == Mapping && !strings.HasPrefix(l.Text[layout.Start:], "{"):
		layout.Style = Pair
	default:
		end := l.SkipBlank(max(layout.End, layout.Start+1))
		for end < len(l.Text) && (l.Text[end] == ',' || l.Text[end] == ':') {
			end = l.SkipBlank(end + 1)
		}
		layout.Style, layout.End = Flow, min(end+1, len(l.Text))
	}
}

// comments finds those between the scalars.
func (l *locator) comments() (found []Span) {
	slices.SortFunc(l.scalars, func(a, b Span) int { return a.Start - b.Start })
	at := 0
	for _, scalar := range append(l.scalars, Span{len(l.Text), len(l.Text)}) {
		for ; at < scalar.Start; at++ {
			if end := l.commentEnd(at); end > at {
				found, at = append(found, Span{at, end}), end-1
			}
		}
		at = max(at, scalar.End)
	}
	return found
}
