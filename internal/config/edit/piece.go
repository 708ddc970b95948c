package edit

import (
	"slices"

	"github.com/throng/throng/internal/config/syntax"
)

// piece is something to write, in no particular syntax yet.
type piece struct {
	form syntax.Form
	text string
	// literal is set on a scalar that takes no quotes.
	literal bool
	// items are those of a list, or the values of a mapping's keys.
	keys, items []*piece
	// source is a written node that the piece stands for. Its text is used where it can be.
	source *syntax.Node
	anchor string
	// like is the node whose style the piece takes: the one that it replaces, or its neighbour.
	like *syntax.Node
	// tall is set if it reads better on lines of its own, and rows if its items are the lines of a picture.
	tall, rows bool
}

func textPiece(text string) *piece    { return &piece{form: syntax.Scalar, text: text} }
func literalPiece(text string) *piece { return &piece{form: syntax.Scalar, text: text, literal: true} }

func sourcePiece(n *syntax.Node) *piece {
	return &piece{form: n.Form, text: n.Text, source: n, anchor: anchorOf(n)}
}

func pairPiece(key string, value *piece) *piece {
	p := &piece{form: syntax.Mapping}
	p.put(textPiece(key), value)
	return p
}

func (p *piece) put(key, value *piece) {
	p.keys = append(p.keys, key)
	p.add(value)
}

func (p *piece) add(item *piece) { p.items, p.tall = append(p.items, item), p.tall || item.tall }

func (p *piece) isCollection() bool { return p.form == syntax.List || p.form == syntax.Mapping }

// uses reports whether the piece, or one within it, has a source of which something holds.
func (p *piece) uses(holds func(*syntax.Node) bool) bool {
	return p.source != nil && holds(p.source) || slices.ContainsFunc(p.items, func(item *piece) bool { return item.uses(holds) })
}

// endsAs reports whether the last thing in the piece is the last in a written node.
func (p *piece) endsAs(n *syntax.Node) bool {
	if isWritten(p.source) {
		return p.source.Layout.File == n.Layout.File && p.source.Layout.End == n.Layout.End
	}
	return len(p.items) > 0 && p.items[len(p.items)-1].endsAs(n)
}

// opened is a piece with the parts of its source in the place of the source. With asWritten, merge keys stay.
func (p *piece) opened(asWritten bool) *piece {
	n := p.source
	if n == nil {
		return p
	}
	open := &piece{form: n.Form, text: n.Text, anchor: p.anchor, like: p.like}
	switch {
	case n.Form == syntax.Null:
		open.form, open.text, open.literal = syntax.Scalar, "null", true
	case n.Form == syntax.Scalar:
		open.literal = styleOf(n.Written()) == syntax.Plain && isJSONLiteral(n.Text)
	case n.Form == syntax.Mapping && asWritten && isWritten(n) && n.Layout.Origin == nil:
		for _, value := range n.Layout.Children {
			open.put(sourcePiece(value.Layout.Key), sourcePiece(value))
		}
		return open
	}
	for _, item := range n.Items {
		open.add(sourcePiece(item))
	}
	for _, e := range n.Entries {
		open.put(textPiece(e.Key.Text), sourcePiece(e.Value))
	}
	return open
}
