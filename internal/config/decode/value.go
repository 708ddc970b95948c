package decode

import (
	"reflect"
	"slices"
	"strings"

	"github.com/throng/throng/internal/config/kinds"
	"github.com/throng/throng/internal/config/source"
	"github.com/throng/throng/internal/config/syntax"
)

// value fills v, which is the field f or an item of it.
func (r *Reader) value(v reflect.Value, f *kinds.Field, n *syntax.Node, place *source.Place) {
	if omitted(n) {
		return
	}
	r.trace.value(place, n)
	if family := kinds.FamilyOf(v.Type()); family != nil {
		r.node(v, family, n, place)
		return
	}
	n = r.entryMap(n, place)
	switch v.Kind() {
	case reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
		r.value(v.Elem(), f, n, place)
	case reflect.Struct:
		r.record(v, kinds.Of(v.Type()), n, place)
	case reflect.Slice:
		r.list(v, f, n, place)
	case reflect.Array:
		r.array(v, f, n, place)
	case reflect.Map:
		r.mapping(v, f, n, place)
	default:
		r.scalar(v, f, n, place)
	}
}

// omitted is true of null and of empty text, which is how editors save a field that was left blank.
func omitted(n *syntax.Node) bool {
	return n.Form == syntax.Null || n.Form == syntax.Scalar && n.Text == ""
}

// list appends to v.
func (r *Reader) list(v reflect.Value, f *kinds.Field, n *syntax.Node, place *source.Place) {
	element := v.Type().Elem()
	if mayNameArgument(element, f, n) {
		r.fault(n.Pos, place, "%s may be a kind or the name of an argument; write args as a list, [value] or [{Kind: value}]", describe(meaningful(n)[0].Key))
		return
	}
	items := itemsOf(element, f, n)
	if v.IsNil() {
		v.Set(reflect.MakeSlice(v.Type(), 0, 0))
	}
	if r.hasTooManyAlike(element, f, items) {
		place.Faulty = true
		return
	}
	v.Grow(len(items))
	place.Children = slices.Grow(place.Children, len(items))
	for _, item := range items {
		if r.faults.Full() {
			return
		}
		if omitted(item) {
			r.fault(item.Pos, place, "%s has an empty item; text that starts with #, or is null, needs quotes", f.Name())
			continue
		}
		if mayBePair(element, item) {
			r.fault(item.Pos, place, "YAML reads %s as one text; put a space after the key's colon, or quotes around the text", describe(item))
			continue
		}
		for _, item := range keyed(element, item) {
			v.Grow(1)
			v.SetLen(v.Len() + 1)
			r.value(v.Index(v.Len()-1), f, item, place.Add("", item.Pos))
		}
	}
}

// itemsOf finds the items in what was written for a list.
func itemsOf(element reflect.Type, f *kinds.Field, n *syntax.Node) (items []*syntax.Node) {
	family := kinds.FamilyOf(element)
	switch {
	case n.Form == syntax.List && (element.Name() == "Point" || element.Name() == "Target") && numeric(n):
	case n.Form == syntax.List:
		return n.Items
	case n.Form == syntax.Scalar && f.Lines:
		for line := range strings.FieldsSeq(n.Text) {
			items = append(items, &syntax.Node{Pos: n.Pos, Form: syntax.Scalar, Text: line})
		}
		return items
	case n.Form == syntax.Mapping && len(n.Entries) == 0:
		return nil
	case n.Form == syntax.Mapping && family != nil && family.Name == "value" && !looksLike(element, n):
		for _, e := range meaningful(n) {
			items = append(items, e.Value)
		}
		return items
	}
	return []*syntax.Node{n}
}

// numeric is true of a list that starts with a number, as a point does.
func numeric(n *syntax.Node) bool {
	if len(n.Items) == 0 {
		return false
	}
	_, ok := number(n.Items[0].Text)
	return ok
}

// keyed turns records that are written under their names, {A: {...}, B: {...}}, into ordinary ones.
// Anything else stays as it is.
func keyed(element reflect.Type, n *syntax.Node) (records []*syntax.Node) {
	k := kinds.Of(element)
	if k == nil || !k.Keyed() || n.Form != syntax.Mapping || !keyedByName(k, meaningful(n)) {
		return []*syntax.Node{n}
	}
	for _, e := range meaningful(n) {
		record := &syntax.Node{Pos: e.Key.Pos, Form: syntax.Mapping, Entries: []syntax.Entry{entry(k.Fields[0], e.Key)}}
		switch rest := k.Rest(); {
		case rest != nil && (len(k.Fields) == 2 || e.Value.Form != syntax.Mapping || looksLike(rest.Type, e.Value)):
			record.Entries = append(record.Entries, entry(rest, e.Value))
		default:
			record.Entries = append(record.Entries, e.Value.Entries...)
		}
		records = append(records, record)
	}
	return records
}

func keyedByName(k *kinds.Kind, entries []syntax.Entry) bool {
	return len(entries) > 0 && !slices.ContainsFunc(entries, func(e syntax.Entry) bool {
		// User names are often capitalised words, such as Range, so past the key only exact spellings count.
		f := k.Field(e.Key.Text)
		return f == k.Fields[0] || f != nil && slices.Contains(f.Names, e.Key.Text) ||
			k.Rest() == nil && e.Value.Form != syntax.Mapping && e.Value.Form != syntax.Null ||
			f != nil && f.GoName == "ID" || e.Key.Text == typeKey
	})
}

func entry(f *kinds.Field, value *syntax.Node) syntax.Entry {
	return syntax.Entry{Key: &syntax.Node{Pos: value.Pos, Form: syntax.Scalar, Text: f.Name()}, Value: value}
}

func (r *Reader) array(v reflect.Value, f *kinds.Field, n *syntax.Node, place *source.Place) {
	if len(n.Items) != v.Len() {
		r.fault(n.Pos, place, "%s takes a list of %d numbers", f.Name(), v.Len())
		return
	}
	for i, item := range n.Items {
		r.scalar(v.Index(i), f, item, place.Add("", item.Pos))
	}
}

func (r *Reader) mapping(v reflect.Value, f *kinds.Field, n *syntax.Node, place *source.Place) {
	r.trace.body(place, nil, n)
	if n.Form != syntax.Mapping && (n.Form != syntax.List || len(n.Items) > 0) {
		r.fault(n.Pos, place, "%s takes a mapping of names to values, not %s", f.Name(), describe(n))
		return
	}
	v.Set(reflect.MakeMap(v.Type()))
	for _, e := range r.entriesOf(n, place) {
		if !omitted(e.Value) {
			item := reflect.New(v.Type().Elem()).Elem()
			r.value(item, f, e.Value, place.Add(e.Key.Text, e.Key.Pos))
			v.SetMapIndex(reflect.ValueOf(e.Key.Text), item)
		}
	}
}
