package editor

import (
	"math"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/config/edit"
	"github.com/throng/throng/internal/config/expect"
	"github.com/throng/throng/internal/config/expression"
	"github.com/throng/throng/internal/config/kinds"
	"github.com/throng/throng/internal/config/resolve"
	"github.com/throng/throng/internal/config/schema"
)

// schemaInfo is the table of kinds, from which the page makes its forms and menus.
type schemaInfo struct {
	Tables    []fieldInfo           `json:"tables"`
	Records   map[string]kindInfo   `json:"records"`
	Families  map[string]familyInfo `json:"families"`
	Functions []termInfo            `json:"functions"`
	Words     []termInfo            `json:"words"`
	Events    []string              `json:"events"`

	docs schema.Comments
	// refs are all the sorts of name that a field takes.
	refs []string
}

type familyInfo struct {
	Doc   string     `json:"doc"`
	Kinds []kindInfo `json:"kinds"`
	// Expression, Literal and Point say what may stand for a node: a text, a number or a flag, and a list of numbers.
	Expression bool   `json:"expression"`
	Literal    string `json:"literal"`
	Point      bool   `json:"point"`
}

type kindInfo struct {
	Name   string      `json:"name"`
	Also   []string    `json:"also"`
	Doc    string      `json:"doc"`
	Fields []fieldInfo `json:"fields"`
	Short  string      `json:"short,omitempty"`
	// Children are the fields that hold nodes of the kind's own family.
	Children []string `json:"children"`
	Form     string   `json:"form,omitempty"`
	Timing   string   `json:"timing,omitempty"`
	Gives    string   `json:"gives,omitempty"`
}

type fieldInfo struct {
	Name    string   `json:"name"`
	Doc     string   `json:"doc"`
	Type    typeInfo `json:"type"`
	Default string   `json:"default,omitempty"`
	Need    bool     `json:"need,omitempty"`
	Min     *float64 `json:"min,omitempty"`
	Max     *float64 `json:"max,omitempty"`
	Ref     string   `json:"ref,omitempty"`
	Actor   bool     `json:"actor,omitempty"`
	Instant bool     `json:"instant,omitempty"`
	// Unsettable marks a flag for which being left out is not the same as false.
	Unsettable bool `json:"unsettable,omitempty"`
	// Names is the ref that points at the records of a table.
	Names string `json:"names,omitempty"`
}

type typeInfo struct {
	Is     string    `json:"is"`
	Values []string  `json:"values,omitempty"`
	Family string    `json:"family,omitempty"`
	Record string    `json:"record,omitempty"`
	Of     *typeInfo `json:"of,omitempty"`
	Length int       `json:"length,omitempty"`
}

// termInfo is a function or a word of expressions.
type termInfo struct {
	Name  string      `json:"name"`
	Form  string      `json:"form,omitempty"`
	Doc   string      `json:"doc"`
	Gives string      `json:"gives"`
	Args  []fieldInfo `json:"args"`
}

var description = sync.OnceValue(func() *schemaInfo {
	s := &schemaInfo{Records: map[string]kindInfo{}, Families: map[string]familyInfo{}, Events: expect.EventNames(), docs: schema.Docs()}
	for _, table := range kinds.Config.Fields {
		info := s.field(table)
		info.Names = resolve.RefOf(table.Name())
		s.Tables = append(s.Tables, info)
		s.noteRef(info.Names)
	}
	for _, family := range kinds.Families {
		s.Families[family.Name] = s.family(family)
	}
	for _, builtIn := range expression.BuiltIns() {
		term := termInfo{Name: builtIn.Name, Form: builtIn.Form, Gives: "number", Args: s.fields(builtIn.Parameters)}
		if k := builtIn.Kind; k != nil {
			term.Doc = s.docs.OfKind(k)
			if k.Yield != 0 {
				term.Gives = "target"
			} else if k.Type.Implements(reflect.TypeFor[defs.Condition]()) {
				term.Gives = "condition"
			}
		}
		if term.Form == "" {
			s.Words = append(s.Words, term)
		} else {
			s.Functions = append(s.Functions, term)
		}
	}
	return s
})

func (s *schemaInfo) noteRef(ref string) {
	if ref != "" && !slices.Contains(s.refs, ref) {
		s.refs = append(s.refs, ref)
	}
}

func (s *schemaInfo) family(family *kinds.Family) familyInfo {
	info := familyInfo{Doc: s.docs.OfType(family.Type.Name()), Expression: family.Expression != nil, Point: edit.IsPoint(family.Bare)}
	if family.Literal != nil {
		info.Literal = s.typeOf(family.Literal.Type).Is
	}
	for _, k := range family.Kinds {
		kind := s.kind(k)
		for _, f := range edit.ChildFields(k, family) {
			kind.Children = append(kind.Children, f.Name())
		}
		info.Kinds = append(info.Kinds, kind)
	}
	return info
}

func (s *schemaInfo) kind(k *kinds.Kind) kindInfo {
	info := kindInfo{Name: k.Name(), Also: k.Names[1:], Doc: s.docs.OfKind(k), Fields: s.fields(k.Fields), Children: []string{}, Form: k.Form,
		Timing: map[kinds.Timing]string{kinds.Instant: "instant", kinds.Lasting: "lasting", kinds.Varies: "varies"}[k.Timing],
		Gives:  map[kinds.Yield]string{kinds.Actor: "actor", kinds.Place: "place"}[k.Yield]}
	if len(k.Fields) > 0 {
		info.Short = k.Short().Name()
	}
	return info
}

func (s *schemaInfo) fields(fields []*kinds.Field) []fieldInfo {
	infos := []fieldInfo{}
	for _, f := range fields {
		infos = append(infos, s.field(f))
	}
	return infos
}

var defaultInDoc = regexp.MustCompile(`\bDefault:? (.+?)(\.$|[.,] )`)

func (s *schemaInfo) field(f *kinds.Field) fieldInfo {
	info := fieldInfo{Name: f.Name(), Doc: s.docs.OfField(f), Type: s.typeOf(f.Type), Need: f.Need, Ref: edit.RefOf(f), Actor: f.Actor, Instant: f.Instant}
	info.Unsettable = f.Type == reflect.TypeFor[*bool]()
	s.noteRef(info.Ref)
	if found := defaultInDoc.FindStringSubmatch(info.Doc); found != nil {
		info.Default = strings.TrimSpace(found[1])
	} else if enum := kinds.EnumOf(f.Type); enum != nil {
		info.Default = enum.Name(0)
	} else if kind := f.Type.Kind(); (kind == reflect.Float32 || kind == reflect.Int) && !f.Need && f.Name() != "id" {
		info.Default = "0"
	}
	if !math.IsInf(f.Min, 0) {
		info.Min = &f.Min
	}
	if !math.IsInf(f.Max, 0) {
		info.Max = &f.Max
	}
	return info
}

func (s *schemaInfo) typeOf(t reflect.Type) typeInfo {
	switch family, enum, k := kinds.FamilyOf(t), kinds.EnumOf(t), kinds.Of(t); {
	case family != nil:
		return typeInfo{Is: "node", Family: family.Name}
	case enum != nil:
		return typeInfo{Is: "enum", Values: enum.Names()}
	case edit.IsPoint(k):
		return typeInfo{Is: "point"}
	case t.Kind() == reflect.Struct:
		if _, known := s.Records[t.Name()]; !known {
			s.Records[t.Name()] = kindInfo{} // a record may hold others of its kind
			s.Records[t.Name()] = s.kind(k)
		}
		return typeInfo{Is: "record", Record: t.Name()}
	}
	switch t.Kind() {
	case reflect.Pointer:
		return s.typeOf(t.Elem())
	case reflect.Slice:
		return typeInfo{Is: "list", Of: new(s.typeOf(t.Elem()))}
	case reflect.Array:
		return typeInfo{Is: "array", Of: new(s.typeOf(t.Elem())), Length: t.Len()}
	case reflect.Map:
		return typeInfo{Is: "map", Of: new(s.typeOf(t.Elem()))}
	case reflect.String:
		return typeInfo{Is: "text"}
	case reflect.Bool:
		return typeInfo{Is: "flag"}
	case reflect.Float32:
		return typeInfo{Is: "number"}
	}
	return typeInfo{Is: "whole"}
}
