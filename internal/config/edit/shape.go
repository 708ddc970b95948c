package edit

import (
	"reflect"
	"slices"
	"strings"
	"unicode"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/config/decode"
	"github.com/throng/throng/internal/config/kinds"
	"github.com/throng/throng/internal/config/syntax"
)

// shaper chooses among the ways to write a value.
type shaper struct {
	// long rules out the short forms, some of which read as something else with certain names.
	long bool
	// prefixes is set if the config writes its nodes with $type. It has what comes before the kind there, by family.
	prefixes map[*kinds.Family]string
}

// typePrefixes is nil unless most of a config's nodes are written with $type, as cfggen's editor writes them.
func typePrefixes(tree *Value) map[*kinds.Family]string {
	prefixes, lead := map[*kinds.Family]string{}, 0
	for _, v := range tree.All() {
		if name := typeEntry(v.node); v.typeName != "" && name != nil {
			prefixes[v.family()], lead = prefixOf(name), lead+1
		} else if v.typeName != "" {
			lead--
		}
	}
	if lead <= 0 {
		return nil
	}
	return prefixes
}

func prefixOf(name *syntax.Node) string {
	return strings.TrimSuffix(name.Text, kinds.Unqualified(name.Text))
}

// typeEntry is the value of a node's $type, or nil.
func typeEntry(n *syntax.Node) *syntax.Node {
	for i := 0; n != nil && i < len(n.Entries); i++ {
		if isTypeKey(n.Entries[i]) {
			return n.Entries[i].Value
		}
	}
	return nil
}

func (s shaper) value(v *Value) *piece {
	switch {
	// The text of an area may have a floor too.
	case v.unchanged() && isWritten(v.node) && !(v.is(reflect.Array) && len(v.node.Written().Layout.Children) > len(v.items)):
		return sourcePiece(v.node)
	case v.form == textForm:
		return textPiece(v.text)
	case v.form == literalForm:
		return literalPiece(v.text)
	case v.form == listForm:
		return s.list(v)
	case v.typeName != "":
		return s.node(v)
	case v.is(reflect.Map) && v.node != nil && len(v.node.Items) > 0:
		return s.entries(v)
	}
	p := s.fields(v)
	p.tall = p.tall || v.kind != nil && v.rules != nil && v.rules.Owner == "Config"
	return p
}

func (s shaper) list(v *Value) *piece {
	p := &piece{form: syntax.List}
	for _, item := range v.items {
		p.add(s.value(item))
	}
	if !v.is(reflect.Slice) {
		return p
	}
	k := kinds.Of(v.element().typ)
	switch {
	case s.long:
	case v.rules.Lines && len(v.items) > 0 && !slices.ContainsFunc(v.items, isNoRow):
		p.rows = true
	case k != nil && k.Keyed() && len(k.Fields) == 2 && len(v.items) > 0 && v.from == nil && s.prefixes == nil:
		if keyed := s.keyedList(v); keyed != nil {
			return keyed
		}
	}
	holdsRecords := k != nil && !IsPoint(k) && len(k.Fields) > 2
	p.tall = p.tall || p.rows || holdsRecords || v.element().typ == reflect.TypeFor[defs.Task]()
	return p
}

func isNoRow(v *Value) bool {
	return v.form != textForm || strings.ContainsFunc(v.text, func(r rune) bool { return unicode.IsSpace(r) || needsEscape(r) })
}

func (s shaper) keyedList(v *Value) *piece {
	p := &piece{form: syntax.Mapping}
	for _, item := range v.items {
		key, rest := s.keyed(item)
		if key == nil {
			return nil
		}
		p.put(key, rest)
	}
	return p
}

// keyed is a record under its name, or nil if it has none.
func (s shaper) keyed(v *Value) (key, rest *piece) {
	if v.kind == nil || v.Get(v.kind.Fields[0].Name()).Text() == "" {
		return nil, nil
	}
	name := v.kind.Fields[0].Name()
	key, others := textPiece(v.Get(name).text), v.with(name, nil)
	switch f := v.kind.Rest(); {
	case f != nil && len(others.fields) == 1 && others.fields[0].name == f.Name():
		return key, s.value(others.fields[0].value)
	case len(v.kind.Fields) == 2:
		return key, literalPiece("null")
	}
	return key, s.fields(others)
}

// entries is a map as cfggen writes it.
func (s shaper) entries(v *Value) *piece {
	p := &piece{form: syntax.List}
	for _, f := range v.fields {
		entry := pairPiece("$type", textPiece("$entry"))
		entry.put(textPiece("key"), textPiece(f.name))
		entry.put(textPiece("value"), s.value(f.value))
		p.add(entry)
	}
	return p
}

// fields is a mapping of a value's fields, with the spellings and the notes that it had.
func (s shaper) fields(v *Value) *piece {
	p := &piece{form: syntax.Mapping}
	if name := typeEntry(v.node); name != nil && v.typeName == "" {
		p.put(textPiece("$type"), sourcePiece(name))
	}
	for _, f := range v.fields {
		key := f.name
		if e := v.entry(f.name); e != nil && isWritten(e.Key) {
			key = e.Key.Text
		} else if inner := f.value; inner.kind != nil && inner.rules != nil && inner.rules.Spread && !s.long && s.prefixes == nil {
			p.join(s.fields(inner))
			continue
		}
		p.put(textPiece(key), s.value(f.value))
	}
	p.join(notes(v.body))
	return p
}

func (p *piece) join(other *piece) {
	for i, key := range other.keys {
		p.put(key, other.items[i])
	}
}

// notes are the entries that other editors keep in a node, which may be nil.
func notes(n *syntax.Node) *piece {
	p := &piece{form: syntax.Mapping}
	for i := 0; n != nil && i < len(n.Entries); i++ {
		if e := n.Entries[i]; decode.Ignored(e) && !isTypeKey(e) {
			p.put(textPiece(e.Key.Text), sourcePiece(e.Value))
		}
	}
	return p
}

// entry is the one that gives a field or a key in the value's body, or nil.
func (v *Value) entry(name string) *syntax.Entry {
	for i := 0; v.body != nil && i < len(v.body.Entries); i++ {
		e := &v.body.Entries[i]
		if e.Key.Text == name || v.kind != nil && v.kind.Field(name) != nil && v.kind.Field(e.Key.Text) == v.kind.Field(name) {
			return e
		}
	}
	return nil
}

func (s shaper) node(v *Value) *piece {
	family := v.family()
	if labelled := s.labelled(v); labelled != nil {
		return labelled
	}
	switch {
	case v.kind == nil || s.prefixes != nil || typeEntry(v.node) != nil:
		p := pairPiece("$type", textPiece(s.prefixes[family]+v.typeName))
		p.join(s.fields(v))
		return p
	case s.long:
	case v.kind == family.Bare && len(v.fields) > 0:
		return s.body(v)
	case len(v.fields) == 0 && family.Expression == nil:
		return textPiece(v.typeName)
	}
	p := pairPiece(v.typeName, s.body(v))
	if v.node != v.body {
		p.join(notes(v.node))
	}
	return p
}

// labelled is a Named task as its name beside the kind of its body, or nil.
func (s shaper) labelled(v *Value) *piece {
	body := v.Get("body")
	if !v.isNamed() || s.long || body == nil || body.kind == nil || len(v.fields) == 1 {
		return nil
	}
	inner := s.value(body).opened(true)
	if inner.form != syntax.Mapping {
		inner = pairPiece(body.typeName, s.body(body))
	}
	if inner.anchor != "" {
		return nil
	}
	p := s.fields(v.with("body", nil))
	p.join(inner)
	return p
}

// body is what stands under a node's kind: its fields, or the value of the only one.
func (s shaper) body(v *Value) *piece {
	p := s.fields(v)
	if s.long || len(v.fields) != 1 || len(p.items) != 1 || len(v.kind.Fields) == 0 {
		return p
	}
	only, first := v.fields[0], v.kind.Fields[0]
	taker := v.kind.Short()
	switch value := p.items[0]; {
	case only.value.rules == nil || only.value.rules.Spread:
		return p
	case value.form == syntax.Mapping && only.value.typeName == "":
		return p
	case value.form == syntax.Mapping, value.form == syntax.List && first.Type.Kind() == reflect.Slice, value.form == syntax.Scalar && v.kind.Keyed():
		taker = first
	}
	if taker.Name() != only.name {
		return p
	}
	return p.items[0]
}
