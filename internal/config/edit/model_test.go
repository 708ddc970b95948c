package edit

import (
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/config/kinds"
)

// A model is a config as encoding/json reads it. No function here changes one.

type object = map[string]any

func plain(v *Value) (model any) {
	if v != nil {
		json.Unmarshal(v.appendJSON(nil), &model)
	}
	return model
}

func modelAt(model any, path Path) any {
	for _, step := range path {
		if list, ok := model.([]any); ok {
			model = list[step.Index]
		} else {
			fields, _ := model.(object)
			model = fields[step.Name]
		}
	}
	return model
}

// modelSet deletes if the value is nil.
func modelSet(model any, path Path, value any) any {
	if len(path) == 0 {
		return value
	}
	step := path[0]
	child := modelSet(modelAt(model, path[:1]), path[1:], value)
	if list, ok := model.([]any); ok && child == nil {
		return slices.Delete(slices.Clone(list), step.Index, step.Index+1)
	} else if ok {
		return slices.Replace(slices.Clone(list), step.Index, step.Index+1, child)
	}
	fields := maps.Clone(model.(object))
	if fields[step.Name] = child; child == nil {
		delete(fields, step.Name)
	}
	return fields
}

func modelInsert(model any, path Path, values ...any) any {
	list, _ := modelAt(model, path.parent()).([]any)
	return modelSet(model, path.parent(), slices.Insert(slices.Clone(list), path.last().Index, values...))
}

// without drops the items that are a mark.
func without(model any, mark string) any {
	switch m := model.(type) {
	case []any:
		list := []any{}
		for _, item := range m {
			if item != mark {
				list = append(list, without(item, mark))
			}
		}
		return list
	case object:
		fields := object{}
		for name, value := range m {
			fields[name] = without(value, mark)
		}
		return fields
	}
	return model
}

func pick[T any](random *rand.Rand, from ...T) T { return from[random.IntN(len(from))] }

// randomValue is one for a slot: a scalar, or else a copy of another of its type.
func randomValue(random *rand.Rand, tree *Value, s slot) any {
	switch enum := kinds.EnumOf(s.typ); {
	case enum != nil:
		return pick(random, enum.Names()...)
	case s.is(reflect.String) && s.rules.Lines:
		return "#..#"
	case s.is(reflect.String):
		return pick(random, "Plain", "two words", "a: b # c", "null", "[x], {y}", "*é", "12", "name")
	case s.is(reflect.Bool):
		return random.IntN(2) == 0
	case s.is(reflect.Float32):
		return float64(random.IntN(400)) / 8
	case s.is(reflect.Int), s.is(reflect.Uint64):
		return float64(random.IntN(9))
	case s.typ == reflect.TypeFor[defs.Number]() && random.IntN(2) == 0:
		return pick[any](random, 1.5, "max(1, 2)", "time > 1 ? 2 : 3")
	}
	var alike []*Value
	for _, v := range tree.All() {
		if v.typ == s.typ && v.typ != nil && (v.form == objectForm || v.family() != nil || !v.is(reflect.Slice) || v.rules == s.rules) {
			alike = append(alike, v)
		}
	}
	if len(alike) == 0 {
		return nil
	}
	return plain(pick(random, alike...))
}

// randomEdit draws an op, and makes it to a model. It fails if the op that it drew does not suit the value that it drew.
func randomEdit(random *rand.Rand, tree *Value, model any) (op Op, want any, ok bool) {
	op.Op = pick(random, "set", "set", "add", "add", "delete", "delete", "insert", "insert", "move", "move", "wrap", "unwrap", "kind", "share", "rename", "rename")
	suits := func(path Path, v *Value) bool {
		parent := tree.At(path.parent())
		isTask, inList := v.typ == reflect.TypeFor[defs.Task](), parent.is(reflect.Slice)
		// A record that has a file of its own gets its place from that file's name.
		isFile := isWritten(v.node) && v.node.Layout.Parent == nil
		switch op.Op {
		case "set":
			return v.typ != nil
		case "add":
			return v.form == objectForm && v.kind != nil && len(v.kind.Fields) > 0
		case "delete":
			return inList && len(path) > 2 || len(parent.items) > 1 && len(path) == 2 || parent.form == objectForm && !parent.isNamed()
		case "insert", "move":
			return inList && !isFile
		case "rename":
			// A tag is left out, as the default of deadTag may come to be written. One of two with a name hides its faults.
			name := v.Get("name").Text()
			return v.declares() != "" && v.declares() != "tag" && name != "" && !strings.Contains(name, ".") && !hasTwin(tree, path)
		case "unwrap":
			return isTask && len(v.children(nil)) == 1
		case "kind":
			return isTask && v.Get("tasks") != nil && len(v.fields) == 1
		}
		return isTask
	}
	var paths []Path
	for path, v := range tree.All() {
		if len(path) > 1 && suits(path, v) {
			paths = append(paths, path)
		}
	}
	if len(paths) == 0 {
		return op, nil, false
	}
	op.Path = pick(random, paths...)
	v, old := tree.At(op.Path), modelAt(model, op.Path)
	var value any
	switch op.Op {
	case "add":
		f := pick(random, v.kind.Fields...)
		op.Op, op.Path, value = "set", op.Path.Field(f.Name()), randomValue(random, tree, slotOf(f.Type, f))
	case "set", "insert":
		value = randomValue(random, tree, v.slot)
	case "delete":
		return op, modelSet(model, op.Path, nil), true
	case "move":
		op.To = pick(random, slices.DeleteFunc(paths, func(path Path) bool { return tree.At(path).typ != v.typ })...)
		op.To = op.To.parent().Item(op.To.last().Index + random.IntN(2))
		if op.To.hasPrefix(op.Path) || v.rules.Lines != tree.At(op.To.parent()).rules.Lines {
			return op, nil, false
		}
		const mark = "\x00moved"
		return op, without(modelInsert(modelSet(model, op.Path, mark), op.To, old), mark), true
	case "wrap":
		op.Kind = pick(random, "Timeout", "Inverter", "Selector", "Named")
		wrapper := map[string]object{"Timeout": {"duration": 2.0}, "Named": {"name": "a label"}, "Inverter": {}, "Selector": {}}[op.Kind]
		op.Fields = must(json.Marshal(wrapper))
		switch wrapper["$type"] = op.Kind; op.Kind {
		case "Selector":
			wrapper["tasks"] = []any{old}
		case "Named":
			wrapper["body"] = old
		default:
			wrapper["task"] = old
		}
		return op, modelSet(model, op.Path, wrapper), true
	case "unwrap":
		return op, modelSet(model, op.Path, plain(v.children(nil)[0])), true
	case "kind":
		op.Kind = pick(random, "Sequence", "Selector", "Parallel")
		return op, modelSet(model, op.Path.Field("$type"), op.Kind), true
	case "rename":
		op.Name = fmt.Sprint("Renamed", random.Uint32())
		return op, nil, true
	case "share":
		op.Name = fmt.Sprint("Shared", random.Uint32())
		want = modelSet(model, op.Path, object{"$type": "RunTask", "sharedTask": op.Name})
		return op, modelInsert(want, Path{}.Field("shared_ai_task").Item(len(tree.Get("shared_ai_task").Items())), object{"name": op.Name, "task": old}), true
	}
	if op.Value = must(json.Marshal(value)); value == nil {
		return op, nil, false
	}
	if op.Op == "insert" {
		return op, modelInsert(model, op.Path, value), true
	}
	return op, modelSet(model, op.Path, value), true
}
