package kinds

import (
	"reflect"
	"strings"
)

// Node describes the kind T. Its names default to that of the type. A type that is not a struct
// has one field, which a first name of the form "Name.field" names.
func Node[T any](names ...string) *Kind { return describe(reflect.TypeFor[T](), names) }

// None describes a kind that stands for no value.
func None(names ...string) *Kind { return &Kind{Names: names} }

func describe(t reflect.Type, names []string) *Kind {
	if len(names) == 0 {
		names = []string{t.Name()}
	}
	k := &Kind{Names: names, Type: t, byName: map[string]*Field{}}
	if byType[t] == nil {
		byType[t] = k
	}
	if t.Kind() != reflect.Struct {
		name, field, _ := strings.Cut(names[0], ".")
		k.Names[0], k.Fields = name, []*Field{newField(field, t)}
	} else {
		for _, declared := range reflect.VisibleFields(t) {
			if declared.IsExported() && !declared.Anonymous {
				k.Fields = append(k.Fields, structField(t, declared))
			}
		}
	}
	for _, f := range k.Fields {
		index(k.byName, f.Names, f)
		describeWithin(f.Type)
	}
	return k
}

// describeWithin describes the plain struct that a field holds, if there is one.
func describeWithin(t reflect.Type) {
	switch t.Kind() {
	case reflect.Pointer, reflect.Slice, reflect.Map:
		describeWithin(t.Elem())
	case reflect.Struct:
		if byType[t] == nil {
			describe(t, nil)
		}
	}
}

func index[T comparable](byName map[string]T, names []string, value T) {
	for _, name := range names {
		if other, taken := byName[Fold(name)]; taken && other != value {
			panic("kinds: two meanings for " + name)
		}
		byName[name], byName[Fold(name)] = value, value
	}
}

// Define registers the family that fields of type T take.
func Define[T any](f Family) {
	f.Type, f.byName = reflect.TypeFor[T](), map[string]*Kind{}
	for _, k := range f.Kinds {
		index(f.byName, k.Names, k)
	}
	families[f.Type] = &f
	Families = append(Families, &f)
}

// DefineEnum registers the values of a type, from first upward. Each is its spellings, with spaces between.
func DefineEnum[T ~uint8](first T, values ...string) {
	e := &Enum{Type: reflect.TypeFor[T](), First: uint64(first)}
	for _, spellings := range values {
		e.Values = append(e.Values, strings.Fields(spellings))
	}
	enums[e.Type] = e
}
