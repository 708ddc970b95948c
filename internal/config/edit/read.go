package edit

import (
	"cmp"
	"encoding/json"
	"errors"
	"reflect"
	"slices"
	"strconv"

	"github.com/throng/throng/internal/config/decode"
	"github.com/throng/throng/internal/config/kinds"
	"github.com/throng/throng/internal/config/source"
	"github.com/throng/throng/internal/config/syntax"
)

// reader makes values of what the config's own reader has read, so that the two cannot disagree about a short form.
type reader struct {
	*decode.Trace
	// fresh is set if the values are in no file.
	fresh bool
}

// valueOf reads JSON for a slot. What stands for an omitted value gives nil.
func valueOf(s slot, data []byte) (*Value, error) {
	var faults source.Faults
	n, ok := syntax.ParseJSON("value", data, &faults)
	switch {
	case !ok:
		return nil, errors.New("the value cannot be read: " + source.Sorted[source.Fault](&faults)[0].Message)
	case n == nil || n.Form == syntax.Scalar && n.Text == "":
		return nil, nil
	case s.typ == nil:
		return reader{fresh: true}.raw(n), nil
	}
	place, trace := decode.TraceValue(s.typ, s.rules, n)
	return reader{trace, true}.value(s, place), nil
}

func (r reader) made(v *Value, n *syntax.Node) *Value {
	if !r.fresh {
		v.from, v.node, v.pos = v, n, n.Pos
	}
	return v
}

func (r reader) config(root *source.Place) *Value {
	v := r.made(&Value{form: objectForm, kind: kinds.Config}, &syntax.Node{})
	for _, place := range root.Children {
		f := kinds.Config.Field(place.Name)
		if r.Readings[place].Node == nil {
			continue
		}
		if s := slotOf(f.Type, f); s.is(reflect.Slice) {
			v.fields = append(v.fields, field{f.Name(), r.made(r.list(s, place), &syntax.Node{Pos: place.Pos})})
		} else {
			v.fields = append(v.fields, field{f.Name(), r.value(s, place)})
		}
	}
	return v
}

func (r reader) value(s slot, place *source.Place) *Value {
	reading := r.Readings[place]
	n := cmp.Or(reading.Node, &syntax.Node{Pos: place.Pos})
	var v *Value
	switch family := s.family(); {
	case reading.Scalar.IsValid():
		v = scalarOf(reading.Scalar)
	case family != nil && family.Expression != nil && n.Form == syntax.Scalar && (reading.Kind == nil || len(reading.Kind.Words) > 0):
		v = &Value{text: n.Text}
	case IsPoint(reading.Kind):
		v = r.point(reading, place)
	case reading.Kind != nil && (!place.Faulty || family == nil || spells(n, family, reading.Kind)):
		v = r.object(reading, place)
		if family != nil {
			v.typeName = reading.Kind.Name()
		}
	case family != nil:
		return r.unknownNode(s, n)
	case s.is(reflect.Slice) && (!place.Faulty || len(place.Children) > 0), s.is(reflect.Array) && len(place.Children) > 0:
		v = r.list(s, place)
	case s.is(reflect.Map) && (!place.Faulty || len(place.Children) > 0):
		v = &Value{form: objectForm}
		for _, child := range place.Children {
			item := r.value(s.element(), child)
			item.pos = child.Pos // its faults are reported at its key
			v.fields = append(v.fields, field{child.Name, item})
		}
	}
	if v == nil {
		return r.raw(n)
	}
	v.slot = s
	if !r.fresh {
		v.body = reading.Body
	}
	return r.made(v, n)
}

func scalarOf(read reflect.Value) *Value {
	if enum := kinds.EnumOf(read.Type()); enum != nil {
		return &Value{text: enum.Name(read.Uint())}
	}
	if read.Kind() == reflect.String {
		return &Value{text: read.String()}
	}
	text, _ := json.Marshal(read.Interface()) // the reader takes only finite numbers
	return &Value{form: literalForm, text: string(text)}
}

// spells reports whether a node names its kind rightly. The reader takes a slip for the kind that was likely meant.
func spells(n *syntax.Node, family *kinds.Family, k *kinds.Kind) bool {
	names := func(word *syntax.Node) bool { return family.Kind(kinds.Unqualified(word.Text)) == k }
	return k == family.Bare || n.Form == syntax.List || k.Name() == "Named" || names(n) ||
		slices.ContainsFunc(n.Entries, func(e syntax.Entry) bool { return names(e.Key) || isTypeKey(e) && names(e.Value) })
}

func isTypeKey(e syntax.Entry) bool { return kinds.Fold(e.Key.Text) == "$type" }

func (r reader) list(s slot, place *source.Place) *Value {
	v := &Value{form: listForm, slot: s}
	for _, child := range place.Children {
		v.items = append(v.items, r.value(s.element(), child))
	}
	return v
}

// point is nil if it is written neither as a list nor by its fields.
func (r reader) point(reading decode.Reading, place *source.Place) *Value {
	v := &Value{form: listForm, kind: reading.Kind}
	for _, item := range reading.Body.Items {
		number := r.raw(item)
		if x, err := strconv.ParseFloat(item.Text, 32); err == nil && !place.Faulty {
			if text, err := json.Marshal(float32(x)); err == nil {
				number.form, number.text = literalForm, string(text)
			}
		}
		v.items = append(v.items, number)
	}
	if reading.Body.Form == syntax.List {
		return v
	}
	if place.Faulty {
		return nil
	}
	for i, f := range reading.Kind.Fields {
		if child := place.Child(f.Name()); child != nil {
			v.items = append(v.items, r.value(slotOf(f.Type, f), child))
		} else if i < 2 {
			v.items = append(v.items, r.made(&Value{form: literalForm, text: "0"}, &syntax.Node{Pos: place.Pos}))
		}
	}
	return v
}

func (r reader) object(reading decode.Reading, place *source.Place) *Value {
	k := reading.Kind
	v := &Value{form: objectForm, kind: k}
	add := func(f *kinds.Field) {
		if child := place.Child(f.Name()); child != nil && v.Get(f.Name()) == nil {
			if value := r.value(slotOf(f.Type, f), child); !value.isEmptySpread() {
				v.fields = append(v.fields, field{f.Name(), value})
			}
		}
	}
	if reading.Body.Form != syntax.Mapping {
		for _, f := range k.Fields {
			add(f)
		}
		return v
	}
	spread, inner := k.Spread()
	for _, e := range reading.Body.Entries {
		switch {
		case decode.Ignored(e) || e.Key.Text == "":
		case k.Field(e.Key.Text) != nil:
			add(k.Field(e.Key.Text))
			if decode.HasFloorInArea(k, e) {
				add(k.Field("floor"))
			}
		case inner != nil && inner.Field(e.Key.Text) != nil:
			add(spread)
		default:
			v.fields = append(v.fields, field{e.Key.Text, r.stray(e)})
		}
	}
	return v
}

// stray is the value of a key that is no field. Its fault is reported at the key.
func (r reader) stray(e syntax.Entry) *Value {
	v := r.raw(e.Value)
	v.pos = e.Key.Pos
	return v
}

// unknownNode is a node whose kind does not read.
func (r reader) unknownNode(s slot, n *syntax.Node) *Value {
	v := r.raw(n)
	v.slot = s
	switch {
	case n.Form == syntax.Scalar:
		v.form, v.typeName, v.text = objectForm, n.Text, ""
	case v.typeName == "" && len(v.fields) == 1 && v.fields[0].value.typeName == "":
		only := v.fields[0]
		v.typeName, v.fields = only.name, only.value.fields
		if only.value.form != objectForm {
			v.fields = []field{{"value", only.value}}
		}
	}
	return v
}

// raw is a value as it is written.
func (r reader) raw(n *syntax.Node) *Value {
	v := &Value{text: n.Text}
	switch n.Form {
	case syntax.Null:
		v.form, v.text = literalForm, "null"
	case syntax.Scalar:
		if isJSONLiteral(n.Text) {
			v.form = literalForm
		}
	case syntax.List:
		v.form = listForm
		for _, item := range n.Items {
			v.items = append(v.items, r.raw(item))
		}
	case syntax.Mapping:
		v.form = objectForm
		for _, e := range n.Entries {
			if isTypeKey(e) {
				v.typeName = e.Value.Text
			} else if !decode.Ignored(e) && e.Key.Text != "" {
				v.fields = append(v.fields, field{e.Key.Text, r.raw(e.Value)})
			}
		}
	}
	return r.made(v, n)
}
