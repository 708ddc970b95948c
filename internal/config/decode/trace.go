package decode

import (
	"io/fs"
	"reflect"

	"github.com/throng/throng/internal/config/kinds"
	"github.com/throng/throng/internal/config/source"
	"github.com/throng/throng/internal/config/syntax"
)

// Trace notes what a reader makes of each node, for an editor. A nil Trace notes nothing.
type Trace struct {
	// FS stands in for the operating system's files, and Parse for syntax.Parse.
	FS    fs.FS
	Parse func(name string, data []byte, faults *source.Faults) ([]*syntax.Node, bool)

	Readings map[*source.Place]Reading
	// Documents are those that hold tables, and Parts what each file gives a table.
	Documents []*syntax.Node
	Parts     []Part
}

// Reading is what was made of one value. The reader makes up nodes for short forms, which have no layout.
type Reading struct {
	Node *syntax.Node
	// Body holds the fields of Kind, or is the value of one of them. Of a map, it holds the entries.
	Kind *kinds.Kind
	Body *syntax.Node
	// Scalar is the text, number or flag that was read, if one was.
	Scalar reflect.Value
}

// Part is a value that adds to a table. First is the number of records that the table had before it.
type Part struct {
	Table *kinds.Field
	Node  *syntax.Node
	First int
}

// TraceTo has the reader fill a trace.
func (r *Reader) TraceTo(t *Trace) { r.trace, t.Readings = t, map[*source.Place]Reading{} }

// TraceValue reads a node by itself, as the field f or an item of it, whichever has the type t.
func TraceValue(t reflect.Type, f *kinds.Field, n *syntax.Node) (*source.Place, *Trace) {
	r, place, trace := new(Reader), new(source.Place), new(Trace)
	r.TraceTo(trace)
	r.value(reflect.New(t).Elem(), f, n, place)
	return place, trace
}

func (r *Reader) parse(name string, data []byte) ([]*syntax.Node, bool) {
	if r.trace != nil {
		return r.trace.Parse(name, data, &r.faults)
	}
	return syntax.Parse(name, data, &r.faults)
}

func (t *Trace) document(n *syntax.Node) {
	if t != nil {
		t.Documents = append(t.Documents, n)
	}
}

func (t *Trace) part(table *kinds.Field, n *syntax.Node, place *source.Place) {
	if t == nil {
		return
	}
	part := Part{Table: table, Node: n}
	if place != nil {
		part.First = len(place.Children)
	}
	t.Parts = append(t.Parts, part)
}

func (t *Trace) value(place *source.Place, n *syntax.Node) {
	if t != nil && t.Readings[place].Node == nil {
		t.Readings[place] = Reading{Node: n}
	}
}

func (t *Trace) body(place *source.Place, k *kinds.Kind, n *syntax.Node) {
	if t != nil {
		t.Readings[place] = Reading{Node: t.Readings[place].Node, Kind: k, Body: n}
	}
}

// scalar keeps a copy of v, as a list moves its items when it grows.
func (t *Trace) scalar(place *source.Place, v reflect.Value) {
	if t != nil && !place.Faulty {
		t.Readings[place] = Reading{Node: t.Readings[place].Node, Scalar: reflect.ValueOf(v.Interface())}
	}
}
