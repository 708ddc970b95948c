package expression

import (
	"math"
	"reflect"
	"slices"
	"strings"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/config/kinds"
)

// function is a built-in function. form shows its arguments, of which it takes from least to most.
type function struct {
	form        string
	least, most int
	// A call makes a node of kind, and fills its fields. If kind is nil, the arguments are joined by op.
	kind   *kinds.Kind
	fields []*kinds.Field
	op     defs.MathOp
	// ofPlaces is the kind that is made instead if the second argument is a place, or nil.
	ofPlaces *kinds.Kind
}

// The built-in functions and names, by their folded spellings, and the spellings for hints.
// Within an effect, `target` and `source` mean something else.
var (
	functions, functionNames = listFunctions()
	words, wordNames         = listWords()
)

// termKinds lists the kinds of number, target and condition.
func termKinds() []*kinds.Kind {
	return slices.Concat(
		kinds.FamilyOf(reflect.TypeFor[defs.Value]()).Kinds,
		kinds.FamilyOf(reflect.TypeFor[defs.Condition]()).Kinds,
	)
}

func listFunctions() (byName map[string]function, names []string) {
	all := []function{
		{form: "min(x, y, ...)", least: 1, most: math.MaxInt, op: defs.Min},
		{form: "max(x, y, ...)", least: 1, most: math.MaxInt, op: defs.Max},
	}
	for _, k := range termKinds() {
		if k.Form == "" {
			continue
		}
		fields := parameters(k)
		f := function{form: k.Form, least: len(fields), most: len(fields), kind: k, fields: fields}
		if hasSubject(fields) || hasFilter(fields) {
			f.least--
		}
		all = append(all, f)
	}
	byName = map[string]function{}
	for _, f := range all {
		name := functionName(f.form)
		if ofNumbers, taken := byName[kinds.Fold(name)]; taken && ofNumbers.form == f.form && f.kind.Yield == kinds.Place {
			ofNumbers.ofPlaces = f.kind
			byName[kinds.Fold(name)] = ofNumbers
			continue
		} else if taken {
			panic("expression: two meanings for " + name)
		}
		byName[kinds.Fold(name)] = f
		names = append(names, name)
	}
	return byName, names
}

// BuiltIn is a function of expressions, or a word if it has no Form. Its Kind may be nil.
type BuiltIn struct {
	Name, Form string
	Kind       *kinds.Kind
	Parameters []*kinds.Field
}

// BuiltIns lists the functions and the words.
func BuiltIns() (all []BuiltIn) {
	for _, name := range functionNames {
		f := functions[kinds.Fold(name)]
		all = append(all, BuiltIn{name, f.form, f.kind, f.fields})
	}
	for _, name := range wordNames {
		all = append(all, BuiltIn{Name: name, Kind: kinds.Of(reflect.TypeOf(words[kinds.Fold(name)]))})
	}
	return all
}

// IsReserved reports whether a game's node of this name would hide a built-in function, or could not be called.
func IsReserved(name string) bool {
	_, builtIn := functions[kinds.Fold(name)]
	root, _ := parseText(name + "(1)")
	call, _ := root.(invocation)
	return builtIn || call.callee != word(name)
}

func functionName(form string) string { return form[:strings.IndexByte(form, '(')] }

// parameters are the fields that the arguments of a call fill.
func parameters(k *kinds.Kind) []*kinds.Field {
	return slices.DeleteFunc(slices.Clone(k.Fields), func(f *kinds.Field) bool { return f.Salt })
}

// hasSubject reports whether the first of several parameters is a target. Left out, it is self.
func hasSubject(fields []*kinds.Field) bool {
	return len(fields) > 1 && fields[0].Type == reflect.TypeFor[defs.Target]()
}

// hasFilter reports whether the last parameter tests a candidate. It may be left out.
func hasFilter(fields []*kinds.Field) bool { return len(fields) > 0 && fields[len(fields)-1].It }

// listWords gives a word that two kinds share to the first of them.
func listWords() (byName map[string]Term, names []string) {
	byName = map[string]Term{"true": defs.Bool(true), "false": defs.Bool(false)}
	names = []string{"true", "false"}
	for _, k := range termKinds() {
		for _, word := range k.Words {
			if byName[kinds.Fold(word)] == nil {
				byName[kinds.Fold(word)] = reflect.Zero(k.Type).Interface()
				names = append(names, word)
			}
		}
	}
	return byName, names
}
