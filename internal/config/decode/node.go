package decode

import (
	"reflect"
	"slices"
	"strings"

	"github.com/throng/throng/internal/config/kinds"
	"github.com/throng/throng/internal/config/source"
	"github.com/throng/throng/internal/config/syntax"
)

// node reads one of a family's kinds, in any of the ways to write it.
func (r *Reader) node(v reflect.Value, family *kinds.Family, n *syntax.Node, place *source.Place) {
	switch {
	case n.Form == syntax.Scalar:
		r.word(v, family, n, place)
	case n.Form == syntax.Mapping:
		r.mappedNode(v, family, n, place)
	case family.Bare != nil && family.Expression != nil && (family.List == nil || numeric(n)):
		r.build(v, family.Bare, n, place)
	case family.List != nil:
		r.build(v, family.List, n, place)
	default:
		r.fault(n.Pos, place, "want one %s here, not a list", family.Name)
	}
}

// word reads a node that is written as a scalar.
func (r *Reader) word(v reflect.Value, family *kinds.Family, n *syntax.Node, place *source.Place) {
	if family.Literal != nil {
		literal, text := reflect.New(family.Literal.Type).Elem(), n.Text
		if on, ok := flag(text); ok {
			text = map[bool]string{true: "1", false: "0"}[on]
		}
		if set(literal, text) {
			v.Set(literal)
			r.trace.scalar(place, literal)
			return
		}
	}
	k := family.Kind(n.Text)
	mostlyKinds := family.Expression == nil || family.Name == "validator"
	if k == nil && mostlyKinds && family.Bare == nil {
		k = family.Kind(kinds.Unqualified(n.Text))
	}
	switch {
	case k != nil && (len(k.Fields) == 0 || mostlyKinds || family.Name == "condition"):
		r.build(v, k, &syntax.Node{}, place)
	case commaNumber.MatchString(n.Text) && family.Literal != nil:
		r.fault(n.Pos, place, commaAdvice, describe(n))
	case family.Expression != nil:
		v.Set(reflect.ValueOf(n.Text).Convert(family.Expression))
	case family.Bare != nil:
		r.build(v, family.Bare, n, place)
	default:
		r.unknownKind(family, n, place)
	}
}

func (r *Reader) mappedNode(v reflect.Value, family *kinds.Family, n *syntax.Node, place *source.Place) {
	if named := asNamed(family, n); named != nil {
		r.build(v, family.Kind("Named"), named, place)
		return
	}
	if name := typeOf(n); name != nil {
		k := family.Kind(kinds.Unqualified(name.Text))
		if k == nil {
			k = r.unknownKind(family, name, place)
		}
		r.build(v, k, n, place)
		return
	}
	entries := r.entriesOf(n, place)
	named := slices.IndexFunc(entries, func(e syntax.Entry) bool { return family.Kind(kinds.Unqualified(e.Key.Text)) != nil })
	switch {
	case len(entries) == 0:
	case named < 0 && family.Bare != nil && (len(entries) > 1 || hasField(family.Bare, n)):
		r.build(v, family.Bare, n, place)
	case len(entries) > 1 && named < 0:
		r.fault(n.Pos, place, "this %s has no kind; write {Kind: {fields}}, or add $type", family.Name)
	case len(entries) > 1:
		other := entries[max(0, 1-named)].Key
		r.fault(other.Pos, place, "%s is beside %s, but a %s has one kind; indent fields under their kind, and list nodes with -",
			describe(other), describe(entries[named].Key), family.Name)
	default:
		k, body := family.Kind(kinds.Unqualified(entries[0].Key.Text)), entries[0].Value
		if k == nil {
			k = r.unknownKind(family, entries[0].Key, place)
		}
		if k != nil && fillsFirst(k, body) {
			body = &syntax.Node{Pos: body.Pos, Form: syntax.Mapping, Entries: []syntax.Entry{entry(k.Fields[0], body)}}
		}
		r.build(v, k, body, place)
	}
}

// unknownKind reports a kind, and gives the one that was likely meant, or nil.
func (r *Reader) unknownKind(family *kinds.Family, name *syntax.Node, place *source.Place) *kinds.Kind {
	word := kinds.Unqualified(name.Text)
	if strings.ContainsAny(name.Text, " (") {
		word = name.Text
	}
	if advice := adviceFor(family, word); advice != "" {
		r.fault(name.Pos, place, "unknown %s %s; %s", family.Name, source.Quote(word), advice)
		return nil
	}
	message := r.faults.Unknown(family.Name, word, family.Names())
	for _, other := range kinds.Families {
		if other.Kind(word) != nil {
			r.fault(name.Pos, place, "%s (it is a kind of %s)", message, other.Name)
			return nil
		}
	}
	r.fault(name.Pos, place, "%s", message)
	if nearest, likely := r.faults.Nearest(word, family.Names()); likely {
		return family.Kind(nearest)
	}
	return nil
}

// build stores a new value of a kind in v.
func (r *Reader) build(v reflect.Value, k *kinds.Kind, body *syntax.Node, place *source.Place) {
	if k == nil {
		return
	}
	if k.Type == nil {
		r.record(v, k, body, place)
		return
	}
	made := reflect.New(k.Type)
	r.record(made.Elem(), k, body, place)
	if v.Kind() == reflect.Pointer {
		v.Set(made)
	} else {
		v.Set(made.Elem())
	}
}

// fillsFirst reports whether the mapping under a kind's name is the value of its first field, as in
// {Inverter: {Condition: x}}. The kind's own fields win.
func fillsFirst(k *kinds.Kind, body *syntax.Node) bool {
	if body.Form != syntax.Mapping || len(k.Fields) == 0 {
		return false
	}
	if name := typeOf(body); name != nil {
		return looksLike(k.Fields[0].Type, body)
	}
	return !hasField(k, body) && looksLike(k.Fields[0].Type, body)
}

func hasField(k *kinds.Kind, n *syntax.Node) bool {
	return slices.ContainsFunc(n.Entries, func(e syntax.Entry) bool { return k.Field(e.Key.Text) != nil })
}

// looksLike reports whether a mapping is meant as a value of a type, or as one item of it.
func looksLike(t reflect.Type, n *syntax.Node) bool {
	if t.Kind() == reflect.Slice {
		t = t.Elem()
	}
	family, entries := kinds.FamilyOf(t), meaningful(n)
	switch name := typeOf(n); {
	case family == nil && t.Kind() == reflect.Struct:
		return hasField(kinds.Of(t), n)
	case family == nil:
		return unwrapConst(n) != n
	case name != nil:
		return family.Kind(kinds.Unqualified(name.Text)) != nil
	}
	return len(entries) == 1 && family.Kind(kinds.Unqualified(entries[0].Key.Text)) != nil || family.Bare != nil && hasField(family.Bare, n)
}
