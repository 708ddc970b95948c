// Package kinds describes the config's types: their names in files, their fields, and the rules for
// each field. The reader, the checks, the JSON Schema and the reference page all work from it.
//
// Package defs holds the table and registers it here.
package kinds

import (
	"reflect"
	"strings"
	"unicode"
)

// Kind is one way to write a value: a kind of node, or a plain record.
type Kind struct {
	// Names are the spellings in files, the usual one first.
	Names []string
	// Type is nil for a kind that stands for no value.
	Type   reflect.Type
	Fields []*Field
	Traits
	byName map[string]*Field
}

// Family is the kinds that a field of one type takes.
type Family struct {
	Name  string
	Type  reflect.Type
	Kinds []*Kind
	// Bare may be written as its fields alone, and List as a plain list.
	Bare, List *Kind
	// Literal takes a plain number or flag.
	Literal *Kind
	// Expression, if set, is the string type that takes any other text.
	Expression reflect.Type
	byName     map[string]*Kind
}

// Enum is a type with named values.
type Enum struct {
	Type reflect.Type
	// First is the number of the first value.
	First uint64
	// Values has the spellings of each value, the usual one first.
	Values [][]string
}

// The registered table. It does not change after package defs is initialised.
var (
	// Config is the root: its fields are the tables.
	Config *Kind
	// Families are in the order of the reference page.
	Families []*Family

	families = map[reflect.Type]*Family{}
	enums    = map[reflect.Type]*Enum{}
	byType   = map[reflect.Type]*Kind{}
)

// Of is the kind of a Go type, or nil.
func Of(t reflect.Type) *Kind { return byType[t] }

// RecordOf is the kind of the records of a table that is a list, or nil.
func RecordOf(table *Field) *Kind {
	if table.Type.Kind() != reflect.Slice {
		return nil
	}
	return Of(table.Type.Elem())
}

// FamilyOf is the family of a field's type, or nil.
func FamilyOf(t reflect.Type) *Family { return families[t] }

// EnumOf is the enum of a field's type, or nil.
func EnumOf(t reflect.Type) *Enum { return enums[t] }

// Fold is the form in which names are matched: without case, underscores or spaces.
func Fold(name string) string {
	return strings.Map(func(r rune) rune {
		if r == '_' || unicode.IsSpace(r) {
			return -1
		}
		return unicode.ToLower(r)
	}, name)
}

// Unqualified drops a prefix such as "AITask.". Text that has run together for want of a comma or a space, as
// "Succeed AITask.Fail" and "PlayCue:Quest.Fail" have, has no prefix.
func Unqualified(name string) string {
	dot := strings.LastIndexByte(name, '.')
	separates := func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(":,;(：，", r) }
	if dot < 0 || strings.ContainsFunc(name[:dot], separates) {
		return name
	}
	return name[dot+1:]
}

// Name is the usual spelling.
func (k *Kind) Name() string { return k.Names[0] }

// Field finds a field by any of its spellings.
func (k *Kind) Field(name string) *Field {
	if f := k.byName[name]; f != nil {
		return f
	}
	return k.byName[Fold(name)]
}

// Spread is the field whose own fields may be written in its place, and their kind.
func (k *Kind) Spread() (*Field, *Kind) {
	for _, f := range k.Fields {
		if f.Spread {
			return f, Of(f.Type)
		}
	}
	return nil, nil
}

// Short is the field that a scalar fills.
func (k *Kind) Short() *Field {
	for _, f := range k.Fields {
		if f.Short {
			return f
		}
	}
	return k.Fields[0]
}

// Kind finds a kind by any of its spellings.
func (f *Family) Kind(name string) *Kind {
	if k := f.byName[name]; k != nil {
		return k
	}
	return f.byName[Fold(name)]
}

// Names lists every spelling of every kind.
func (f *Family) Names() (names []string) {
	for _, k := range f.Kinds {
		names = append(names, k.Names...)
	}
	return names
}

// Value finds a value by any of its spellings.
func (e *Enum) Value(name string) (value uint64, ok bool) {
	name = Fold(Unqualified(name))
	for i, spellings := range e.Values {
		for _, spelling := range spellings {
			if Fold(spelling) == name {
				return e.First + uint64(i), true
			}
		}
	}
	return 0, false
}

// Names lists the usual spelling of each value.
func (e *Enum) Names() (names []string) {
	for _, spellings := range e.Values {
		names = append(names, spellings[0])
	}
	return names
}

// Keyed reports whether records of the kind may be written as a mapping, each under its first field.
func (k *Kind) Keyed() bool {
	return len(k.Fields) > 1 && k.Fields[0].Type.Kind() == reflect.String && (k.Fields[0].Need || k.Field("id") != nil)
}

// Spelling is the usual name of an enum's value, or "" if it is not one.
func Spelling[T ~uint8](value T) string {
	return EnumOf(reflect.TypeFor[T]()).Name(uint64(value))
}

// Name is the usual spelling of a value, or "" if it is not one.
func (e *Enum) Name(value uint64) string {
	if i := value - e.First; i < uint64(len(e.Values)) {
		return e.Values[i][0]
	}
	return ""
}

// Rest is the field that takes a plain value written under a record's name, or nil.
func (k *Kind) Rest() *Field {
	if len(k.Fields) == 2 {
		return k.Fields[1]
	}
	if short := k.Short(); short != k.Fields[0] {
		return short
	}
	return nil
}
