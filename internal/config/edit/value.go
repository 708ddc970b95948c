package edit

import (
	"iter"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/throng/throng/internal/config/kinds"
	"github.com/throng/throng/internal/config/source"
	"github.com/throng/throng/internal/config/syntax"
)

// form is the shape of a Value.
type form uint8

const (
	textForm form = iota
	// literalForm is a number, a flag or null.
	literalForm
	listForm
	objectForm
)

// Value is a part of a config in its long form, with only what is written. It never changes: an edit makes copies
// along its path, and shares the rest.
type Value struct {
	form   form
	text   string
	items  []*Value
	fields []field
	slot
	// kind is that of a record, a node or a point. typeName is set for a node, even one of an unknown kind.
	kind     *kinds.Kind
	typeName string

	// from is the value in the files that this one is, or is a changed copy of. It is nil for a new one.
	from *Value
	pos  source.Pos
	// node is how that value is written, and body the part of it that has its fields or entries.
	node, body *syntax.Node
}

type field struct {
	name  string
	value *Value
}

// slot is what a place takes. The zero slot is that of a value that does not read, and so is kept as written.
type slot struct {
	typ reflect.Type
	// rules are those of the field that the value fills, or is an item of.
	rules *kinds.Field
}

func slotOf(t reflect.Type, rules *kinds.Field) slot {
	if t.Kind() == reflect.Pointer && kinds.FamilyOf(t) == nil {
		t = t.Elem()
	}
	return slot{t, rules}
}

func (s slot) family() *kinds.Family  { return kinds.FamilyOf(s.typ) }
func (s slot) is(k reflect.Kind) bool { return s.typ != nil && s.typ.Kind() == k }
func (s slot) element() slot          { return slotOf(s.typ.Elem(), s.rules) }

// isTable reports whether the slot is that of a whole table.
func (s slot) isTable() bool {
	return s.rules != nil && s.rules.Owner == "Config" && s.typ == slotOf(s.rules.Type, nil).typ
}

// IsPoint reports whether a kind, which may be nil, is written as a list of numbers.
func IsPoint(k *kinds.Kind) bool { return k != nil && k.Name() == "Point" }

// ChildFields are those of a kind that hold nodes of a family, one or a list.
func ChildFields(k *kinds.Kind, family *kinds.Family) (children []*kinds.Field) {
	for _, f := range k.Fields {
		if f.Type == family.Type || f.Type == reflect.SliceOf(family.Type) {
			children = append(children, f)
		}
	}
	return children
}

func (v *Value) unchanged() bool { return v != nil && v.from == v }
func (v *Value) isNamed() bool   { return v != nil && v.kind != nil && v.typeName == "Named" }

// IsNode reports whether the value is one of the kinds of a family.
func (v *Value) IsNode() bool { return v.typeName != "" }

// Text is that of a text, a number or a flag, and "" for anything else.
func (v *Value) Text() string {
	if v == nil {
		return ""
	}
	return v.text
}

// Items are those of a list.
func (v *Value) Items() []*Value {
	if v == nil {
		return nil
	}
	return v.items
}

// Get is the value of a field or key, or nil.
func (v *Value) Get(name string) *Value {
	for i := 0; v != nil && i < len(v.fields); i++ {
		if v.fields[i].name == name {
			return v.fields[i].value
		}
	}
	return nil
}

// At is the value at a path, or nil.
func (v *Value) At(path Path) *Value {
	for _, step := range path {
		switch {
		case step.Name != "":
			v = v.Get(step.Name)
		case step.Index >= 0 && step.Index < len(v.Items()):
			v = v.items[step.Index]
		default:
			return nil
		}
	}
	return v
}

// All yields the value and every one within it, each before those that it holds.
func (v *Value) All() iter.Seq2[Path, *Value] {
	return func(yield func(Path, *Value) bool) { v.walk(nil, yield) }
}

func (v *Value) walk(path Path, yield func(Path, *Value) bool) (more bool) {
	more = yield(path, v)
	for i := 0; more && i < len(v.items); i++ {
		more = v.items[i].walk(path.Item(i), yield)
	}
	for i := 0; more && i < len(v.fields); i++ {
		more = v.fields[i].value.walk(path.Field(v.fields[i].name), yield)
	}
	return more
}

// with is a copy in which a field has a value, or is gone if that is nil.
func (v *Value) with(name string, value *Value) *Value {
	changed := *v
	changed.fields = slices.Clone(v.fields)
	switch i := slices.IndexFunc(v.fields, func(f field) bool { return f.name == name }); {
	case value == nil || value.isEmptySpread():
		changed.fields = slices.DeleteFunc(changed.fields, func(f field) bool { return f.name == name })
	case i < 0:
		changed.fields = append(changed.fields, field{name, value})
	default:
		changed.fields[i].value = value
	}
	return &changed
}

// isEmptySpread is true of a record that may be written in its owner's place, and has nothing to write.
func (v *Value) isEmptySpread() bool {
	return v.rules != nil && v.rules.Spread && v.kind != nil && len(v.fields) == 0
}

func (v *Value) withItems(items []*Value) *Value {
	changed := *v
	changed.items = items
	return &changed
}

// Equal reports whether two values, which may be nil, say the same. The order of fields does not count.
func Equal(a, b *Value) bool {
	if a == b || a == nil || b == nil {
		return a == b
	}
	return alike(a, b) && len(a.fields) == len(b.fields) && slices.EqualFunc(a.items, b.items, Equal) &&
		!slices.ContainsFunc(a.fields, func(f field) bool { return !Equal(f.value, b.Get(f.name)) })
}

// alike is Equal but for what the values hold. A line end after the last line of a text depends only on how it is written.
func alike(a, b *Value) bool {
	return max(a.form, literalForm) == max(b.form, literalForm) && a.typeName == b.typeName &&
		strings.TrimRight(a.text, "\n") == strings.TrimRight(b.text, "\n")
}

// MarshalJSON writes the long form.
func (v *Value) MarshalJSON() ([]byte, error) { return v.appendJSON(nil), nil }

func (v *Value) appendJSON(out []byte) []byte {
	switch whole, err := strconv.ParseUint(v.text, 10, 64); {
	case v.form == textForm, v.form == literalForm && err == nil && whole > 1<<53:
		return append(out, quoted(v.text)...)
	case v.form == literalForm:
		return append(out, v.text...)
	case v.form == listForm:
		out = append(out, '[')
		for _, item := range v.items {
			out = append(item.appendJSON(out), ',')
		}
		return closed(out, ']')
	}
	out = append(out, '{')
	if v.typeName != "" {
		out = append(out, `"$type":`+quoted(v.typeName)+","...)
	}
	for _, f := range v.fields {
		out = append(f.value.appendJSON(append(out, quoted(f.name)+":"...)), ',')
	}
	return closed(out, '}')
}

// closed puts a bracket in the place of the last comma.
func closed(out []byte, bracket byte) []byte {
	if out[len(out)-1] == ',' {
		out = out[:len(out)-1]
	}
	return append(out, bracket)
}
