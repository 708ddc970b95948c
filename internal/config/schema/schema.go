// Package schema makes the JSON Schema of a config from the table of kinds.
package schema

import (
	"bytes"
	"encoding/json"
	"maps"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/config/kinds"
)

// object is a piece of the schema.
type object = map[string]any

const (
	editorKeys   = `^\$(type|note|fold|refs|schema|comment|embed_.*)$`
	quotedNumber = `^\s*[-+]?[0-9.]+([eE][-+]?[0-9]+)?\s*$`
)

// schemaWriter makes each definition once, when it is first referred to.
type schemaWriter struct {
	docs        Comments
	definitions object
}

// JSON is the schema, for editors. It knows the usual spellings of keys; the reader also takes other letter case.
func JSON() []byte {
	w := schemaWriter{docs: Docs(), definitions: object{}}
	root := w.fieldsOf(kinds.Config)
	root["patternProperties"] = object{editorKeys: true, "^x-": true}
	maps.Copy(root, object{"$schema": "https://json-schema.org/draft/2020-12/schema", "title": "Throng config", "$defs": w.definitions})
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", " ")
	if err := encoder.Encode(root); err != nil {
		panic("schema: " + err.Error())
	}
	return text.Bytes()
}

func (w schemaWriter) ref(name string, define func() object) object {
	if w.definitions[name] == nil {
		w.definitions[name] = true
		w.definitions[name] = define()
	}
	return object{"$ref": "#/$defs/" + name}
}

func anyOf(choices ...any) object { return object{"anyOf": choices} }

func ofType(names ...string) object { return object{"type": names} }

func described(schema object, description string) object {
	if description != "" {
		schema["description"] = description
	}
	return schema
}

// spelt matches any of the names, whatever the letter case, underscores and prefix.
func spelt(names []string) object {
	var patterns []string
	for _, name := range names {
		var letters []string
		for _, r := range name {
			if unicode.IsLetter(r) {
				letters = append(letters, "["+string(unicode.ToUpper(r))+string(unicode.ToLower(r))+"]")
			} else {
				letters = append(letters, regexp.QuoteMeta(string(r)))
			}
		}
		patterns = append(patterns, strings.Join(letters, "_?"))
	}
	return anyOf(object{"enum": names}, object{"type": "string", "pattern": `^(.*\.)?(` + strings.Join(patterns, "|") + ")$"})
}

// fieldsOf is a mapping of a kind's fields.
func (w schemaWriter) fieldsOf(k *kinds.Kind) object {
	fields := k.Fields
	if _, inner := k.Spread(); inner != nil {
		fields = slices.Concat(inner.Fields, fields)
	}
	properties := object{}
	if tasks := kinds.FamilyOf(reflect.TypeFor[defs.Task]()); slices.Contains(tasks.Kinds, k) {
		properties = w.labels(tasks)
	}
	for _, f := range fields {
		for _, name := range f.Names {
			properties[name] = described(w.value(f.Type, f), w.docs.OfField(f))
		}
	}
	return object{"type": "object", "properties": properties, "patternProperties": object{editorKeys: true}, "additionalProperties": false}
}

func (w schemaWriter) fields(k *kinds.Kind) object {
	name := "None"
	if k.Type != nil {
		name = k.Type.Name()
	}
	return w.ref(name, func() object { return described(w.fieldsOf(k), w.docs.OfKind(k)) })
}

// body is a kind's fields, or the value of one of them.
func (w schemaWriter) body(k *kinds.Kind) object {
	choices := []any{w.fields(k), ofType("null")}
	switch {
	case k.Name() == "Point":
		choices = append(choices, w.numbers(2, k.Fields[0]), w.numbers(3, k.Fields[0]))
	case len(k.Fields) > 0:
		choices = append(choices, w.value(k.Fields[0].Type, k.Fields[0]))
		if short := k.Short(); short != k.Fields[0] && !k.Keyed() {
			choices = append(choices, w.value(short.Type, short))
		}
	}
	return anyOf(choices...)
}

func (w schemaWriter) numbers(n int, f *kinds.Field) object {
	return object{"type": "array", "items": w.value(reflect.TypeFor[float32](), f), "minItems": n, "maxItems": n}
}
