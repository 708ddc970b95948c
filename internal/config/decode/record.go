package decode

import (
	"reflect"
	"slices"
	"strings"

	"github.com/throng/throng/internal/config/kinds"
	"github.com/throng/throng/internal/config/source"
	"github.com/throng/throng/internal/config/syntax"
)

const typeKey = "$type"

// record fills the fields of a kind from a mapping, or one of them from anything else.
func (r *Reader) record(v reflect.Value, k *kinds.Kind, n *syntax.Node, place *source.Place) {
	r.trace.body(place, k, n)
	switch {
	case omitted(n), len(k.Fields) == 0 && n.Form == syntax.List && len(n.Items) == 0:
	case n.Form == syntax.Mapping:
		r.fields(v, k, r.entriesOf(n, place), place)
	case len(k.Fields) == 0:
		r.fault(n.Pos, place, "%s has no fields, so it cannot take %s", k.Name(), describe(n))
	case k.Name() == "Point":
		if len(n.Items) != 2 && len(n.Items) != 3 {
			r.fault(n.Pos, place, "a point is two numbers, [x, y], or three, [x, y, floor]")
			return
		}
		for i, f := range k.Fields[:len(n.Items)] {
			r.scalar(f.In(v), f, n.Items[i], place.Add(f.Name(), n.Items[i].Pos))
		}
	case n.Form == syntax.Scalar && k.Fields[0].Lines && strings.Contains(n.Text, "\n"),
		n.Form == syntax.List && k.Fields[0].Type.Kind() == reflect.Slice, n.Form == syntax.Scalar && k.Keyed():
		r.field(v, k.Fields[0], n, place)
	default:
		r.field(v, k.Short(), n, place)
	}
}

func (r *Reader) field(v reflect.Value, f *kinds.Field, n *syntax.Node, place *source.Place) {
	if !omitted(n) {
		r.value(f.In(v), f, n, place.Add(f.Name(), n.Pos))
	}
}

func (r *Reader) fields(v reflect.Value, k *kinds.Kind, entries []syntax.Entry, place *source.Place) {
	entries = splitArea(k, entries)
	spread, inner := k.Spread()
	given := make(map[*kinds.Field]*syntax.Node, 8)
	var inPlace, unknown []syntax.Entry
	fill := func(f *kinds.Field, e syntax.Entry) {
		if first := given[f]; first == nil {
			given[f] = e.Key
			r.field(v, f, e.Value, place)
		} else if !e.Merged {
			r.faults.Add(e.Key.Pos, "duplicate key: %s is the same field as %s on line %d", describe(e.Key), describe(first), first.Line)
		}
	}
	for _, e := range entries {
		if key := swallowedKey(k, e.Value); key != "" {
			r.fault(e.Value.Pos, place, "a comma is missing before %s, or the text %s needs quotes", source.Quote(key), describe(e.Value))
		}
		if f := k.Field(e.Key.Text); f != nil {
			fill(f, e)
		} else if inner != nil && inner.Field(e.Key.Text) != nil {
			inPlace = append(inPlace, e)
		} else {
			unknown = append(unknown, e)
		}
	}
	if len(inPlace) > 0 {
		key := inPlace[0].Key
		if given[spread] != nil {
			r.fault(key.Pos, place, "%s belongs inside %s", describe(key), spread.Name())
		} else {
			fill(spread, syntax.Entry{Key: key, Value: &syntax.Node{Pos: key.Pos, Form: syntax.Mapping, Entries: inPlace}})
		}
	}
	for _, e := range unknown {
		if advice := goneKeys[[2]string{k.Name(), kinds.Fold(e.Key.Text)}]; advice != "" {
			r.fault(e.Key.Pos, place, "the key %s is gone: %s", describe(e.Key), advice)
			continue
		}
		names := fieldNames(k)
		if inner != nil {
			names = append(names, fieldNames(inner)...)
		}
		r.fault(e.Key.Pos, place, "%s", r.faults.Unknown(k.Name()+" field", e.Key.Text, names))
		// Reading a slip as the field that was meant finds the faults within it, and keeps its names known.
		if nearest, likely := r.faults.Nearest(e.Key.Text, names); likely && k.Field(nearest) != nil && given[k.Field(nearest)] == nil {
			fill(k.Field(nearest), e)
		}
	}
}

// HasFloorInArea reports whether an entry of a record is an actor's area with a fifth number.
func HasFloorInArea(k *kinds.Kind, e syntax.Entry) bool {
	return len(e.Value.Items) == 5 && k.Name() == "Actor" && k.Field(e.Key.Text) == k.Field("area")
}

// splitArea reads a fifth number of an actor's area as its floor.
func splitArea(k *kinds.Kind, entries []syntax.Entry) []syntax.Entry {
	for n, e := range entries {
		if items := e.Value.Items; HasFloorInArea(k, e) {
			corners := *e.Value
			corners.Items = items[:4]
			entries = append(slices.Clone(entries), entry(k.Field("floor"), items[4]))
			entries[n].Value = &corners
			break
		}
	}
	return entries
}

// swallowedKey finds the field in {name: guard archetype:Guard}, which YAML takes as part of the name.
// The colon of a choice, as in a ? b:c, is no key's.
func swallowedKey(k *kinds.Kind, value *syntax.Node) string {
	before, _, hasColon := strings.Cut(value.Text, ":")
	if !value.Bare || !hasColon || strings.Contains(before, "?") {
		return ""
	}
	if space := strings.LastIndexAny(before, " \t"); space >= 0 && k.Field(before[space+1:]) != nil {
		return before[space+1:]
	}
	return ""
}

func fieldNames(k *kinds.Kind) (names []string) {
	for _, f := range k.Fields {
		names = append(names, f.Names...)
	}
	return names
}

// entriesOf is the meaningful entries of a mapping. Within braces a comma ends a value, so the rest
// of `1,5` or of `distance(self, target)` turns up as a key; that is reported for what it is.
func (r *Reader) entriesOf(n *syntax.Node, place *source.Place) []syntax.Entry {
	entries := meaningful(n)
	for i := 1; i < len(entries); i++ {
		before, key := entries[i-1].Value, entries[i].Key
		if entries[i].Value.Form != syntax.Null || before.Form != syntax.Scalar {
			continue
		}
		_, whole := number(before.Text)
		_, fraction := number(key.Text)
		switch {
		case whole && fraction:
			r.fault(before.Pos, place, commaAdvice, source.Quote(before.Text+","+key.Text))
		case strings.Count(before.Text, "(") > strings.Count(before.Text, ")"):
			r.fault(before.Pos, place, "within braces a comma ends the value %s; put quotes around the expression", describe(before))
		default:
			continue
		}
		return slices.DeleteFunc(slices.Clone(entries), func(e syntax.Entry) bool { return e.Value == before || e.Value.Form == syntax.Null })
	}
	return entries
}

// meaningful leaves out $type, and the keys that editors add.
func meaningful(n *syntax.Node) []syntax.Entry {
	if !slices.ContainsFunc(n.Entries, Ignored) {
		return n.Entries
	}
	return slices.DeleteFunc(slices.Clone(n.Entries), Ignored)
}

// Ignored reports whether an entry is $type, or one that editors add.
func Ignored(e syntax.Entry) bool {
	if !strings.HasPrefix(e.Key.Text, "$") {
		return false
	}
	key := strings.ToLower(e.Key.Text)
	return slices.Contains([]string{typeKey, "$note", "$fold", "$refs", "$schema", "$comment"}, key) || strings.HasPrefix(key, "$embed_")
}

// typeOf is the value of a mapping's $type, or nil.
func typeOf(n *syntax.Node) *syntax.Node {
	for _, e := range n.Entries {
		if strings.EqualFold(e.Key.Text, typeKey) {
			return e.Value
		}
	}
	return nil
}
