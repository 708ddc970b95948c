package resolve

import (
	"strings"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/config/kinds"
)

const teamPrefix = "team."

// typed is the type of a value.
type typed struct {
	defs.VarType
	// like, if set, says only that the type is that of this variable, which is not inferred yet.
	like string
	// route is what a binding of a route stands for.
	route []defs.Target
	// computed is set for a place that is worked out.
	computed bool
	// broken is set after a fault in the value, whose type then says nothing.
	broken bool
}

// need is what a place in a config does with a value. For a variable that nothing writes, the
// strongest need decides the type.
type need uint8

const (
	asRoute need = iota + 1
	asTarget
	asActor
	asNumber
	asText
)

var needs = map[need]struct {
	text  string
	gives defs.VarType
}{
	asRoute:  {"a route, an actor or a place", defs.RouteVar},
	asTarget: {"an actor or a place", defs.PlaceVar},
	asActor:  {"an actor", defs.ActorVar},
	asNumber: {"a number", defs.NumberVar},
	asText:   {"a text", defs.TextVar},
}

var typeNames = [...]string{defs.NumberVar: "a number", defs.ActorVar: "an actor", defs.PlaceVar: "a place", defs.RouteVar: "a route", defs.TextVar: "a text"}

func fits(value, variable defs.VarType) bool {
	return value == variable || value == defs.ActorVar && variable == defs.PlaceVar
}

func blackboardName(key string) string { return strings.TrimPrefix(key, teamPrefix) }

// key checks the key of a variable, and gives its plain form.
func (r *resolver) key(key string, at *site) string {
	key = strings.TrimPrefix(key, "vars.")
	name := blackboardName(key)
	switch {
	case name == "":
		r.fault(at, "the name of this variable is empty")
	case !r.names["key"].has(key):
		return key[:len(key)-len(name)] + r.refer("key", name, at)
	}
	return key
}

func (r *resolver) typeOf(key string, at *site) typed {
	if bound := at.locals.find(key); bound != nil {
		return bound.typed
	}
	return r.vars.typeOf(blackboardName(key))
}

func (r *resolver) read(v defs.Var, at *site) (defs.Var, typed) {
	if v.VarKey == "" {
		r.missing("LocalVar", "varKey", at)
		return v, typed{broken: true}
	}
	v.VarKey = r.key(v.VarKey, at.field("varKey"))
	return v, r.typeOf(v.VarKey, at)
}

func (r *resolver) require(value defs.Value, t typed, n need, at *site) {
	switch {
	case t.broken:
	case t.like != "":
		r.vars.use(t.like, n)
	case !fits(t.VarType, needs[n].gives) && (n != asRoute || t.VarType == defs.NumberVar || t.VarType == defs.TextVar):
		r.fault(at, "want %s here, but %s is %s", needs[n].text, Format(value), typeNames[t.VarType])
	}
}

// clear checks the key of a blackboard variable that is changed, and gives its plain form.
func (r *resolver) clear(key string, at *site) string {
	if key == "" {
		return key
	}
	key = r.key(key, at)
	if key == "team.alive" || key == "team.centroid" {
		r.fault(at, "%s is built in, and cannot be written", key)
	}
	r.vars.typeOf(blackboardName(key))
	r.vars.written[blackboardName(key)] = true
	return key
}

// write is clear for a variable that is given a value.
func (r *resolver) write(key string, value typed, at *site) string {
	key = r.clear(key, at)
	if key == "" || value.broken {
		return key
	}
	if value.computed {
		r.vars.computed[blackboardName(key)] = true
	}
	switch variable := r.vars.typeOf(blackboardName(key)); {
	case value.like != "":
		r.vars.link(value.like, blackboardName(key))
	case variable.like != "":
		r.vars.give(variable.like, value.VarType)
	case !fits(value.VarType, variable.VarType):
		r.fault(at, "the variable %s holds %s, but here it is given %s", quote(key), typeNames[variable.VarType], typeNames[value.VarType])
	}
	return key
}

// declareVariables fixes the types of the variables that archetypes and teams declare. Texts come first, so
// that the order of records does not decide whether a bare word is one.
func (r *resolver) declareVariables() {
	r.eachVariableList(func(vars []defs.Variable, list *site) {
		for i, v := range vars {
			if r.declaredType(v, list.item(i)) == defs.TextVar {
				r.vars.declare(variableName(v), defs.TextVar)
			}
		}
	})
	r.eachVariableList(func(vars []defs.Variable, list *site) {
		own := names{what: "variable"}
		for i, v := range vars {
			name, at := variableName(v), list.item(i)
			r.declare(&own, name, i, at)
			t := r.declaredType(v, at)
			if first := r.vars.declare(name, t); first != t {
				r.fault(at, "the variable %s is declared as %s here, and as %s elsewhere", quote(name), typeNames[t], typeNames[first])
			}
		}
	})
}

func (r *resolver) eachVariableList(visit func(vars []defs.Variable, list *site)) {
	for i, archetype := range r.in.Archetypes {
		visit(archetype.Vars, r.record("ai_archetype", i, archetype.Name).field("vars"))
	}
	for i, team := range r.in.Teams {
		visit(team.Vars, r.record("ai_team", i, team.Name).field("vars"))
	}
}

func variableName(v defs.Variable) string { return blackboardName(strings.TrimPrefix(v.Name, "vars.")) }

// declaredType is a variable's type, which its default shows if it was left out.
func (r *resolver) declaredType(v defs.Variable, at *site) defs.VarType {
	if kinds.Spelling(v.Type) == "" {
		return defs.NumberVar
	}
	if v.Type == defs.NumberVar && !at.has("type") {
		switch value := concrete(v.Default).(type) {
		case defs.Point:
			return defs.PlaceVar
		case defs.Route:
			return defs.RouteVar
		case defs.Text:
			return defs.TextVar
		case defs.Expr:
			if isQuoted(value) || r.vars.types[variableName(v)] == defs.TextVar {
				return defs.TextVar
			}
		}
	}
	return v.Type
}

func (r *resolver) variable(v *defs.Variable, at *site) {
	if kinds.Spelling(v.Type) == "" {
		r.fault(at.field("type"), "%d is not a type of variable", v.Type)
	}
	if v.Name == "" {
		r.missing("a variable", "name", at)
	}
	v.Name, v.Type = r.clear(variableName(*v), at.field("name")), r.declaredType(*v, at)
	v.Default = concrete(v.Default)
	if v.Default == nil {
		return
	}
	var t typed
	v.Default, t = r.constant(startingValue(v.Default, v.Type), at.field("default"))
	if v.Default != nil && t.VarType != v.Type {
		r.fault(at.field("default"), "the variable %s holds %s, but its default is %s", quote(v.Name), typeNames[v.Type], typeNames[t.VarType])
	}
}
