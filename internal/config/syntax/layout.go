package syntax

import (
	"github.com/throng/throng/internal/config/source"
)

// File is a file as an editor needs it: each of its nodes has a Layout, and none is shared.
type File struct {
	Name string
	// Text has \n for every line end, and no byte-order mark. Spans count its bytes.
	Text      string
	JSON      bool
	Documents []*Node
	Comments  []Span
	// Aliases are those of the whole file, in order.
	Aliases []*Node
}

// Span is a part of a file's text.
type Span struct{ Start, End int }

// Holds reports whether another span lies within this one.
func (s Span) Holds(other Span) bool { return s.Start <= other.Start && other.End <= s.End }

// Style is how a node is written.
type Style uint8

// The styles.
const (
	// Plain is a scalar with no quotes. Its span is empty if it was left blank.
	Plain Style = iota
	Quoted
	// Lines is a scalar that starts with | or >.
	Lines
	Alias
	// Block is a list with dashes, or a mapping with no braces.
	Block
	// Flow is a list in brackets, or a mapping in braces.
	Flow
	// Pair is a mapping of one key that stands in brackets with no braces of its own.
	Pair
	// Borrowed is a copy of a node that an alias or a merge key brings in. It has no span.
	Borrowed
)

// Layout says where and how a node is written.
type Layout struct {
	File *File
	// Span is the node itself. Outer is its start with its anchor and its tag, and Dash that of its dash, if it has one.
	Span
	Outer, Dash int
	Style       Style
	Anchor      string
	// Origin is the node that an alias names, or that a borrowed one copies.
	Origin *Node
	// Parent is the list or the mapping that holds the node. There a value has its Key, and a key its Value.
	Parent, Key, Value *Node
	// Children are the items or the values as they are written, with those of merge keys and repeated keys.
	Children []*Node
}

// ParseFile is Parse for an editor.
func ParseFile(name string, data []byte, faults *source.Faults) (file *File, ok bool) {
	b := builder{file: name, faults: faults, maxKeys: source.MaxKeys}
	file = &File{Name: name, Text: b.text(data)}
	if b.stopped {
		return file, false
	}
	b.locator = newLocator(file)
	_, file.JSON = b.isJSON(file.Text)
	documents := b.documents(file.Text)
	if b.stopped {
		return file, false
	}
	file.Documents, file.Comments = documents, b.locator.comments()
	size := 0
	for _, document := range documents {
		if size += document.Size; size > source.MaxValues {
			b.stop(document.Pos, "with its aliases expanded this has more than the limit of %d values", source.MaxValues)
			return file, false
		}
		unshare(document)
	}
	return file, true
}

// unshare puts copies in the place of what aliases and merge keys bring in.
func unshare(n *Node) {
	if n.Layout.Style == Alias {
		borrowChildren(n)
		return
	}
	for _, item := range n.Items {
		unshare(item)
	}
	for i, e := range n.Entries {
		if e.Merged {
			n.Entries[i] = Entry{Key: borrow(e.Key), Value: borrow(e.Value), Merged: true}
		} else {
			unshare(e.Value)
		}
	}
}

func borrow(n *Node) *Node {
	if n.Layout == nil {
		return n
	}
	borrowed := *n
	borrowed.Layout = &Layout{File: n.Layout.File, Style: Borrowed, Origin: n}
	borrowChildren(&borrowed)
	return &borrowed
}

func borrowChildren(n *Node) {
	items, entries := n.Items, n.Entries
	n.Items, n.Entries = nil, nil
	for _, item := range items {
		n.Items = append(n.Items, borrow(item))
	}
	for _, e := range entries {
		n.Entries = append(n.Entries, Entry{Key: borrow(e.Key), Value: borrow(e.Value), Merged: e.Merged})
	}
}

// Written is the node whose text gives this one's value: itself, unless it is an alias or is borrowed.
func (n *Node) Written() *Node {
	for n.Layout != nil && n.Layout.Origin != nil {
		n = n.Layout.Origin
	}
	return n
}

// SkipBlank is the offset of the first character from an offset on that is neither white space nor in a comment.
func (f *File) SkipBlank(at int) int {
	for at < len(f.Text) {
		if end := f.commentEnd(at); end > at {
			at = end
		} else if isBlank(f.Text[at]) {
			at++
		} else {
			break
		}
	}
	return at
}

// commentEnd is the end of the comment that starts at an offset between two tokens, or else that offset.
func (f *File) commentEnd(at int) int {
	switch mark := f.Text[at:min(at+2, len(f.Text))]; {
	case f.JSON && mark == "/*":
		return min(skipTo(f.Text, at+2, "*/")+2, len(f.Text))
	case f.JSON && mark == "//", !f.JSON && mark[0] == '#':
		return skipTo(f.Text, at, "\n")
	}
	return at
}

func isBlank(char byte) bool { return char == ' ' || char == '\t' || char == '\n' }
