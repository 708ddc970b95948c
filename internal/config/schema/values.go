package schema

import (
	"math"
	"reflect"
	"slices"
	"strings"

	"github.com/throng/throng/internal/config/kinds"
)

// value is the field f, or an item of it.
func (w schemaWriter) value(t reflect.Type, f *kinds.Field) object {
	if family := kinds.FamilyOf(t); family != nil {
		return w.ref(strings.ReplaceAll(family.Name, " ", "-"), func() object { return w.family(family) })
	}
	if enum := kinds.EnumOf(t); enum != nil {
		return w.ref(t.Name(), func() object { return spelt(slices.Concat(enum.Values...)) })
	}
	switch t.Kind() {
	case reflect.Pointer:
		return w.value(t.Elem(), f)
	case reflect.Struct:
		if f.Owner == "Config" && f.Type.Kind() != reflect.Slice {
			return anyOf(w.fields(kinds.Of(t)), object{"type": "array", "items": w.fields(kinds.Of(t)), "maxItems": 1})
		}
		return w.ref(t.Name()+"-or-short", func() object { return w.body(kinds.Of(t)) })
	case reflect.Slice:
		return w.list(t.Elem(), f)
	case reflect.Array:
		if f.GoName == "Area" {
			return anyOf(w.numbers(t.Len(), f), w.numbers(t.Len()+1, f))
		}
		return w.numbers(t.Len(), f)
	case reflect.Map:
		return object{"type": "object", "additionalProperties": w.value(t.Elem(), f)}
	case reflect.String:
		name := w.ref("name", func() object { return ofType("string", "number", "boolean", "null") })
		if f.Joined {
			return anyOf(name, object{"type": "array", "items": name})
		}
		return name
	case reflect.Bool:
		return w.ref("flag", func() object {
			return anyOf(ofType("boolean", "null"), object{"enum": []int{0, 1}}, spelt([]string{"true", "false", "yes", "no", "on", "off"}))
		})
	}
	return w.number(t, f)
}

func (w schemaWriter) number(t reflect.Type, f *kinds.Field) object {
	number := w.ref("whole-number", func() object { return object{"type": []string{"integer", "string", "null"}, "pattern": quotedNumber} })
	if t.Kind() == reflect.Float32 {
		number = w.ref("plain-number", func() object {
			plain := object{"type": []string{"number", "string", "null"}, "pattern": quotedNumber}
			return anyOf(plain, object{
				"type": "object", "properties": object{"$type": spelt([]string{"Const"}), "value": plain, "Const": plain},
				"patternProperties": object{editorKeys: true}, "additionalProperties": false,
			})
		})
	}
	if !math.IsInf(f.Min, 0) {
		number["minimum"] = f.Min
	}
	if !math.IsInf(f.Max, 0) {
		number["maximum"] = f.Max
	}
	return number
}

// list is a list of items, or one item, or records under their names.
func (w schemaWriter) list(element reflect.Type, f *kinds.Field) object {
	item := w.value(element, f)
	if k := kinds.Of(element); k != nil && k.Keyed() {
		item = w.ref(element.Name()+"-or-keyed", func() object {
			var names []string
			for _, f := range k.Fields {
				names = append(names, f.Names...)
			}
			under := anyOf(w.fields(k), ofType("null"))
			if rest := k.Rest(); rest != nil {
				under = anyOf(w.fields(k), w.value(rest.Type, rest))
			}
			return anyOf(w.value(element, f), object{"type": "object", "propertyNames": object{"not": object{"enum": names}}, "additionalProperties": under})
		})
	}
	choices := []any{object{"type": "array", "items": item}, object{"not": ofType("array"), "allOf": []any{item}}}
	switch element.Name() {
	case "Point", "Target":
		choices = append(choices, w.numbers(2, f), w.numbers(3, f))
	case "Value":
		choices = append(choices, object{"type": "object", "additionalProperties": item})
	}
	return anyOf(choices...)
}
