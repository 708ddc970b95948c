package kinds

import (
	"iter"
	"math"
	"reflect"
	"strconv"
	"strings"
)

// Field is a field of a kind. Its rules come from the struct tag `cfg`, a list with commas between:
// name=, also= (with | between), ref=, min=, max=, and each flag below in lower case.
// For a list or a map the rules hold for each item, and Ref for each key of a map.
type Field struct {
	// Names are the spellings in files, the usual one first.
	Names []string
	Type  reflect.Type
	// Owner is the Go struct that declares the field, and GoName its name there.
	Owner, GoName string
	// Ref is the sort of thing that the field names.
	Ref      string
	Min, Max float64

	// Need: the field may not be omitted. Optional: omitted, it stays nil.
	Need, Optional bool
	// Short: a scalar written for the whole kind fills this field. Spread: its fields may stand in its place.
	Short, Spread bool
	// Actor: a place will not do. It: the field tests a candidate.
	Actor, It bool
	// Labels: its tags are those of behaviors, not of actors. Lines: a text fills the list line by line.
	Labels, Lines bool
	// Salt: left at 0, it comes from the node's place in the config. AnyVar: a variable of any type will do.
	Salt, AnyVar bool
	// Joined: a list of names fills the text, one a line.
	Joined bool
	// Instant: its task must end on the tick it starts.
	Instant bool

	index []int
}

// Name is the usual spelling.
func (f *Field) Name() string { return f.Names[0] }

// In is the field within a value of its kind. A kind that is not a struct is its own only field.
func (f *Field) In(v reflect.Value) reflect.Value {
	if f.index == nil {
		return v
	}
	return v.FieldByIndex(f.index)
}

// FieldsOf yields the fields of a record or node.
func FieldsOf(node any) iter.Seq2[reflect.Value, *Field] {
	return func(yield func(reflect.Value, *Field) bool) {
		v := reflect.ValueOf(node)
		for _, f := range Of(v.Type()).Fields {
			if !yield(f.In(v), f) {
				return
			}
		}
	}
}

// Nodes yields every record and node in a part of a config, each before those within it.
func Nodes(part any) iter.Seq[any] {
	return func(yield func(any) bool) { yieldNodes(reflect.ValueOf(part), yield) }
}

func yieldNodes(v reflect.Value, yield func(any) bool) (more bool) {
	switch v.Kind() {
	case reflect.Interface, reflect.Pointer:
		return yieldNodes(v.Elem(), yield)
	case reflect.Slice:
		for n := range v.Len() {
			if !yieldNodes(v.Index(n), yield) {
				return false
			}
		}
	case reflect.Struct:
		node := v.Interface()
		if !yield(node) {
			return false
		}
		for field := range FieldsOf(node) {
			if !yieldNodes(field, yield) {
				return false
			}
		}
	}
	return true
}

func newField(name string, t reflect.Type) *Field {
	return &Field{Names: []string{name}, Type: t, Min: math.Inf(-1), Max: math.Inf(1)}
}

func structField(owner reflect.Type, declared reflect.StructField) *Field {
	name := strings.ReplaceAll(declared.Name, "ID", "Id")
	f := newField(strings.ToLower(name[:1])+name[1:], declared.Type)
	f.GoName, f.Owner, f.index = declared.Name, owner.Name(), declared.Index
	if len(f.index) > 1 {
		f.Owner = owner.Field(f.index[0]).Name
	}
	flags := map[string]*bool{
		"need": &f.Need, "optional": &f.Optional, "short": &f.Short, "spread": &f.Spread,
		"actor": &f.Actor, "it": &f.It, "labels": &f.Labels, "lines": &f.Lines,
		"salt": &f.Salt, "anyvar": &f.AnyVar, "joined": &f.Joined, "instant": &f.Instant,
	}
	for rule := range strings.FieldsFuncSeq(declared.Tag.Get("cfg"), func(r rune) bool { return r == ',' }) {
		key, value, _ := strings.Cut(rule, "=")
		bound, err := strconv.ParseFloat(value, 64)
		switch {
		case flags[rule] != nil:
			*flags[rule] = true
		case key == "name":
			f.Names[0] = value
		case key == "also":
			f.Names = append(f.Names, strings.Split(value, "|")...)
		case key == "ref":
			f.Ref = value
		case key == "min" && err == nil:
			f.Min = bound
		case key == "max" && err == nil:
			f.Max = bound
		default:
			panic("kinds: bad rule " + rule + " on " + f.Owner + "." + f.GoName)
		}
	}
	return f
}
