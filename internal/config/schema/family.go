package schema

import "github.com/throng/throng/internal/config/kinds"

// family is a node of a family, in each of the ways to write one.
func (w schemaWriter) family(family *kinds.Family) object {
	short := w.labels(family)
	var long []any
	var spellings []any
	for _, k := range family.Kinds {
		spelling := w.ref("kind-"+k.Name()+"-"+k.Names[len(k.Names)-1], func() object { return spelt(k.Names) })
		spellings = append(spellings, spelling)
		long = append(long, object{"if": object{"properties": object{"$type": spelling}}, "then": w.fields(k)})
		for _, name := range k.Names {
			short[name] = described(w.body(k), w.docs.OfKind(k))
		}
	}
	choices := []any{ofType("null"), anyOf(spellings...), object{
		"type": "object",
		"if":   object{"required": []string{"$type"}},
		"then": object{"properties": object{"$type": anyOf(spellings...)}, "allOf": long},
		"else": object{
			"properties": short, "patternProperties": object{editorKeys: true}, "additionalProperties": false,
			"if": object{"propertyNames": object{"pattern": `^[^$]`, "not": object{"enum": []string{"name", "description"}}}}, "then": object{"maxProperties": 1},
		},
	}}
	if family.Expression != nil {
		choices = append(choices, ofType("string", "number", "boolean"))
	}
	if family.Bare != nil {
		choices = append(choices, w.body(family.Bare))
	}
	if list := family.List; list != nil {
		choices = append(choices, object{"type": "array", "items": w.value(list.Fields[0].Type.Elem(), list.Fields[0])})
	}
	return described(anyOf(choices...), w.docs.OfType(family.Type.Name()))
}

// labels is the name and the description that every node of a family takes, if they do.
func (w schemaWriter) labels(family *kinds.Family) object {
	labels := object{}
	if named := family.Kind("Named"); named != nil {
		for _, f := range named.Fields[:2] {
			labels[f.Name()] = w.value(f.Type, f)
		}
	}
	return labels
}
