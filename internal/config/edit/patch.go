package edit

import (
	"slices"

	"github.com/throng/throng/internal/config/kinds"
	"github.com/throng/throng/internal/config/syntax"
)

// change is one thing to do to the written nodes.
type change struct {
	action action
	// node is replaced or removed, or is the list or mapping that takes an insertion.
	node *syntax.Node
	// after is the child that an insertion follows, or nil if it comes first.
	after      *syntax.Node
	key, piece *piece
	// discard is set if the comments in the node go with it.
	discard bool
}

type action uint8

const (
	replaceNode action = iota
	removeNode
	insertNode
)

// patcher finds the least changes that turn one tree into another. Each of its methods reports whether it could
// make its part. If not, the caller takes back what it has added, and writes a larger part again.
type patcher struct {
	doc *Document
	intent
	approach
	shape shaper
	// file is where a new record is asked to go, or nil.
	file *File

	changes []change
	// added are tables for files that have no mapping to take them, and whole files, by path. removed are files.
	added   map[string]*piece
	removed []string
	// floating is set if a new record's place in its table follows from its file.
	floating bool
}

// own is the node whose text is to change when n's value does, or nil if there is none.
func (p *patcher) own(n *syntax.Node) *syntax.Node {
	switch {
	case !isWritten(n):
		return nil
	case p.through:
		return n.Written()
	case n.Layout.Style == syntax.Borrowed:
		return nil
	}
	return n
}

// open is own for a list or a mapping that can take and lose children.
func (p *patcher) open(n *syntax.Node) *syntax.Node {
	if n = p.own(n); styleOf(n) == syntax.Block || styleOf(n) == syntax.Flow {
		return n
	}
	return nil
}

// seat is n as the child of a written list or mapping, or nil. Unlike own, it stops at an alias.
func (p *patcher) seat(n *syntax.Node) *syntax.Node {
	for p.through && styleOf(n) == syntax.Borrowed {
		n = n.Layout.Origin
	}
	if !isWritten(n) || p.open(n.Layout.Parent) == nil {
		return nil
	}
	return n
}

func (p *patcher) replaceNode(n *syntax.Node, with *piece) bool {
	if n = p.own(n); n != nil {
		p.changes = append(p.changes, change{action: replaceNode, node: n, piece: with})
	}
	return n != nil
}

func (p *patcher) remove(child *syntax.Node) {
	p.changes = append(p.changes, change{action: removeNode, node: child, discard: p.discards})
}

func (p *patcher) insert(parent, after *syntax.Node, key, value *piece) {
	p.changes = append(p.changes, change{action: insertNode, node: parent, after: after, key: key, piece: value})
}

// try takes back the changes of a part that fails.
func (p *patcher) try(part func() bool) bool {
	before := len(p.changes)
	ok := part()
	if !ok {
		p.changes = p.changes[:before]
	}
	return ok
}

func (p *patcher) value(old, want *Value) bool {
	return Equal(old, want) || p.try(func() bool { return p.within(old, want) }) || p.rewrite(old, want)
}

// within changes parts of a value.
func (p *patcher) within(old, want *Value) bool {
	switch {
	case want.from != old:
		return !p.long && (p.label(old, want) || p.unlabel(old, want))
	case height(want) <= p.rewrites:
		return false
	case old.form == listForm:
		return p.list(old, want)
	case old.kind != want.kind:
		return p.changeKind(old, want)
	case old.form == objectForm && old.body != nil:
		return p.fields(old, want) || p.rewriteBody(old, want)
	}
	return false
}

// height counts the levels of changed copies, from a value down.
func height(v *Value) (levels int) {
	if v.from == nil || v.unchanged() || v.form < listForm {
		return 0
	}
	for _, item := range v.items {
		levels = max(levels, height(item))
	}
	for _, f := range v.fields {
		levels = max(levels, height(f.value))
	}
	return levels + 1
}

// rewrite writes all of a value again.
func (p *patcher) rewrite(old, want *Value) bool {
	ok := p.replaceNode(old.node, p.shape.value(want))
	if ok {
		p.changes[len(p.changes)-1].discard = p.discards && want.from != old
	}
	return ok
}

// kindEntry is the entry of a node that is written as {Kind: body}, or nil.
func kindEntry(v *Value) *syntax.Entry {
	for i := 0; v.typeName != "" && v.node != v.body && i < len(v.node.Entries); i++ {
		if e := &v.node.Entries[i]; isWritten(e.Key) && v.family().Kind(kinds.Unqualified(e.Key.Text)) == v.kind {
			return e
		}
	}
	return nil
}

// rewriteBody writes what stands under a node's kind again.
func (p *patcher) rewriteBody(old, want *Value) bool {
	e := kindEntry(old)
	return e != nil && p.replaceNode(e.Value, p.shape.body(want))
}

func (p *patcher) changeKind(old, want *Value) bool {
	if name := typeEntry(old.node); name != nil {
		return p.replaceNode(name, textPiece(prefixOf(name)+want.typeName)) && p.fields(old, want)
	}
	e := kindEntry(old)
	if e == nil || len(want.fields) == 0 || !p.replaceNode(e.Key, textPiece(prefixOf(e.Key)+want.typeName)) {
		return false
	}
	isShort := len(old.fields) == 1 && (old.entry(old.fields[0].name) == nil || !isWritten(old.entry(old.fields[0].name).Key))
	if isShort && want.kind.Short().Name() != old.fields[0].name {
		return p.rewriteBody(old, want)
	}
	return p.fields(old, want) || p.rewriteBody(old, want)
}

// label gives a task a name, beside its kind.
func (p *patcher) label(old, want *Value) bool {
	mapping := p.open(old.node)
	if !want.isNamed() || want.Get("body") != old || mapping == nil || mapping.Form != syntax.Mapping || mapping.Anchored && anchorOf(mapping) != "" {
		return false
	}
	for _, f := range want.with("body", nil).fields {
		p.insert(mapping, nil, textPiece(f.name), p.shape.value(f.value))
	}
	return len(want.fields) > 1
}

func (p *patcher) unlabel(old, want *Value) bool {
	return old.isNamed() && !isWritten(old.body) && old.Get("body") == want &&
		!slices.ContainsFunc(old.fields, func(f field) bool { return f.name != "body" && !p.removeField(old, f.name) })
}
