// Package syntax reads YAML and JSON, as people save them, into one tree with positions.
package syntax

import (
	"path"
	"strings"

	"go.yaml.in/yaml/v4"

	"github.com/throng/throng/internal/config/source"
)

// Form is the shape of a node.
type Form uint8

// The forms.
const (
	Null Form = iota
	Scalar
	List
	Mapping
)

func (f Form) String() string { return [...]string{"nothing", "text", "a list", "a mapping"}[f] }

// Node is a value in a file. Every use of a YAML anchor shares one node.
type Node struct {
	source.Pos
	Form Form
	// Anchored is set if the node, or one within it, has an anchor.
	Anchored bool
	// Bare is set on a value within YAML's braces that has no quotes, so that only a comma can end it.
	Bare bool
	// Text is a scalar as it was written: only the field that takes it knows if 007 is a number.
	Text    string
	Items   []*Node
	Entries []Entry
	// Size and depth are those of the tree with aliases expanded.
	Size, depth int
	// Layout is set only by ParseFile.
	Layout *Layout
}

// Entry is a key of a mapping, and its value.
type Entry struct {
	Key, Value *Node
	// Merged entries came through a merge key. They follow the mapping's own, and give way to them.
	Merged bool
}

// Get is the value of a key, or nil if there is none or the node is nil.
func (n *Node) Get(key string) *Node {
	for i := 0; n != nil && i < len(n.Entries); i++ {
		if n.Entries[i].Key.Text == key {
			return n.Entries[i].Value
		}
	}
	return nil
}

// Parse reads the documents of a file, leaving out empty ones. If the file cannot be read as a whole,
// it reports why and ok is false.
func Parse(file string, data []byte, faults *source.Faults) (documents []*Node, ok bool) {
	b := builder{file: file, faults: faults, maxKeys: source.MaxKeys}
	text := b.text(data)
	if !b.stopped {
		documents = b.documents(text)
	}
	return documents, !b.stopped
}

// ParseJSON is Parse for another program's file, which is JSON whatever its name, and may have mappings of any
// width. The root of an empty file is nil.
func ParseJSON(file string, data []byte, faults *source.Faults) (root *Node, ok bool) {
	b := builder{file: file, faults: faults, maxKeys: source.MaxValues}
	text := b.text(data)
	if b.stopped {
		return nil, false
	}
	if documents, _ := b.json(text, true); len(documents) > 0 {
		root = documents[0]
	}
	return root, !b.stopped
}

// builder makes the nodes of one file.
type builder struct {
	file    string
	faults  *source.Faults
	stopped bool
	maxKeys int
	// depth counts the YAML values that are being converted, and braces those of them that are in braces.
	depth, braces int
	anchors       map[*yaml.Node]*Node
	mask          mask
	locator       *locator
}

func (b *builder) documents(text string) []*Node {
	if may, must := b.isJSON(text); may {
		if documents, ok := b.json(text, must); ok || b.stopped {
			return documents
		}
	}
	return b.yaml(text)
}

// isJSON goes by the file's name and its start. One that starts with a brace may be either.
func (b *builder) isJSON(text string) (may, must bool) {
	extension, start := strings.ToLower(path.Ext(b.file)), strings.TrimSpace(text)
	must = extension == ".json" || extension == ".jsonc" || strings.HasPrefix(start, "//") || strings.HasPrefix(start, "/*")
	return must || strings.HasPrefix(start, "{"), must
}

func (b *builder) pos(line, column int) source.Pos {
	return source.Pos{File: b.file, Line: max(line, 1), Column: max(column, 1)}
}

// stop reports the fault that ends the reading of the file.
func (b *builder) stop(at source.Pos, format string, args ...any) {
	if !b.stopped {
		b.faults.Add(at, format, args...)
	}
	b.stopped = true
}

func (b *builder) tooDeep(at source.Pos) {
	b.stop(at, "nesting is deeper than the limit of %d levels", source.MaxNesting)
}

func (b *builder) tooWide(at source.Pos) {
	b.stop(at, "a mapping has more than the limit of %d keys; write records as a list", source.MaxKeys)
}

func scalar(at source.Pos, text string) *Node {
	return &Node{Pos: at, Form: Scalar, Text: text, Size: 1 + len(text)/64}
}

func null(at source.Pos) *Node { return &Node{Pos: at, Size: 1} }

// hold accounts for a child, and stops at the limits.
func (b *builder) hold(parent, child *Node) {
	parent.Size += child.Size
	parent.depth = max(parent.depth, child.depth+1)
	parent.Anchored = parent.Anchored || child.Anchored
	switch {
	case parent.Size > source.MaxValues:
		b.stop(parent.Pos, "with its aliases expanded this has more than the limit of %d values", source.MaxValues)
	case parent.depth > source.MaxNesting:
		b.tooDeep(parent.Pos)
	case len(parent.Entries) > b.maxKeys:
		b.tooWide(parent.Pos)
	}
}

func (b *builder) push(list, item *Node) {
	list.Items = append(list.Items, item)
	b.hold(list, item)
}

// put adds an entry, unless its key is there already.
func (b *builder) put(mapping *Node, entry Entry, keys map[string]*Node) {
	if first := keys[entry.Key.Text]; first != nil {
		if !entry.Merged {
			b.faults.Add(entry.Key.Pos, "duplicate key %s; it is also on line %d", source.Quote(first.Text), first.Line)
		}
		return
	}
	keys[entry.Key.Text] = entry.Key
	mapping.Entries = append(mapping.Entries, entry)
	b.hold(mapping, entry.Value)
}
