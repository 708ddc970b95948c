package resolve

import (
	"reflect"
	"strings"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/config/expression"
	"github.com/throng/throng/internal/config/kinds"
)

// Format writes a resolved number, condition, target or value as expression text. For a task, an effect
// or a validator it gives a label of one line: the kind and its settings, without its child tasks.
func Format(node any) string {
	switch n := node.(type) {
	case nil:
		return ""
	case defs.Value, defs.Condition:
		return expression.Format(n)
	case defs.WithLocalVar:
		if n.Name+n.Description != "" && len(n.Bindings) == 0 {
			return strings.TrimPrefix(n.Name+": "+Format(n.Body), ": ")
		}
		if n.Label != "" {
			return strings.TrimSpace("RunTask " + n.Label + " " + setting(reflect.ValueOf(n.Bindings)))
		}
	case defs.Binding:
		return n.VarKey + " = " + Format(n.Value)
	case defs.StatAmount:
		return n.Stat + " = " + Format(n.Value)
	case defs.Filter:
		return "{" + settings(n, false) + "}"
	case defs.SetVar:
		return "SetVar " + Format(defs.Binding(n))
	}
	if effect, ok := node.(defs.Effect); ok {
		node = spelledOut(reflect.ValueOf(effect)).Interface()
	}
	k := kinds.Of(reflect.TypeOf(node))
	if k == nil {
		return reflect.TypeOf(node).String()
	}
	return strings.TrimSpace(k.Name() + " " + settings(node, true))
}

// settings lists the fields that are not at their defaults. The first needs no name.
func settings(node any, bareFirst bool) string {
	var parts []string
	for v, f := range kinds.FieldsOf(node) {
		text := setting(v)
		switch {
		case text == "" || isDefault(f, text) && !(bareFirst && v.Kind() == reflect.Interface):
		case v.Kind() == reflect.Bool:
			parts = append(parts, f.Name())
		case bareFirst || f.Spread:
			parts = append(parts, text)
		default:
			parts = append(parts, f.Name()+": "+text)
		}
		bareFirst = false
	}
	return strings.Join(parts, ", ")
}

var defaults = map[string]string{"stuckAfter": "2", "tolerance": "0.01", "maxSteps": "1024", "open": "true", "wait": "true", "maxHits": "1"}

func isDefault(f *kinds.Field, text string) bool {
	return f.Salt || f.Type.Kind() != reflect.Bool && text == defaults[f.Name()] ||
		f.Type.Kind() == reflect.Interface && (text == "self" || text == "0" && f.Name() != "value" && f.Name() != "cost") ||
		f.Owner == "Gate" && strings.HasPrefix(text, "#")
}

// setting is the text of a field, or "" for one that is empty or holds tasks.
func setting(v reflect.Value) string {
	if v.Kind() != reflect.Interface && v.IsZero() {
		return ""
	}
	switch held := v.Interface().(type) {
	case []defs.Task, []defs.State, []defs.Transition:
		return ""
	case defs.Task:
		if v.Type() == reflect.TypeFor[defs.Task]() {
			return ""
		}
	case string:
		return held
	case bool:
		return Format(defs.Bool(held))
	case float32:
		return Format(defs.Const(held))
	case int:
		return Format(defs.Const(held))
	case defs.TagQuery:
		return settings(held, false)
	}
	switch v.Kind() {
	case reflect.Pointer:
		if v.Elem().IsZero() && v.Elem().Kind() == reflect.Struct {
			return "{}"
		}
		if v.Elem().IsZero() {
			return map[bool]string{true: "false", false: "0"}[v.Elem().Kind() == reflect.Bool]
		}
		return setting(v.Elem())
	case reflect.Uint8:
		return kinds.EnumOf(v.Type()).Name(v.Uint())
	case reflect.Slice:
		items := make([]string, v.Len())
		for i := range items {
			items[i] = setting(v.Index(i))
		}
		return "(" + strings.Join(items, "; ") + ")"
	}
	return Format(v.Interface())
}
