package edit

import (
	"cmp"
	"reflect"
	"slices"
	"strings"

	"github.com/throng/throng/internal/config/expression"
	"github.com/throng/throng/internal/config/kinds"
	"github.com/throng/throng/internal/config/resolve"
)

// looseRefs are the fields that name something and have no ref rule, as code of their own checks them. The refs
// state, step and waypoint hold only within a machine, a domain or a graph.
var looseRefs = map[string]string{
	"StateMachine.Initial": "state", "Transition.From": "state", "Transition.To": "state",
	"Method.Subtasks": "step", "Plan.Root": "step", "NavNode.Links": "waypoint",
	"Actor.Vars": "var", "Actor.Routes": "var", "Spawn.Into": "var", "Team.Stances": "team", "Expectation.Actor": "actor", "Expectation.Target": "actor",
	"Stub.Action": "action", "Stub.Condition": "condition", "Stub.Number": "number",
	"Action.Name": "action", "HostCondition.Name": "condition", "HostNumber.Name": "number",
}

// declarers are the kinds, besides the records of tables, whose first field gives a name to a ref.
var declarers = map[string]string{
	"State": "state", "DomainTask": "step", "NavNode": "waypoint", "Actor": "actor", "Variable": "var", "Gate": "gate", "Interrupt": "interrupt",
}

// eventRefs says what the name of an expected event is the name of.
var eventRefs = map[string]string{
	"start": "behavior", "succeed": "behavior", "fail": "behavior", "abort": "behavior", "cast": "ability", "cancel": "ability",
	"cue": "cue", "cue_on": "cue", "cue_off": "cue", "speak": "dialogue", "status_on": "status", "status_off": "status",
	"state": "state", "var": "var", "plan_too_long": "domain", "spawn": "archetype", "destroy": "archetype", "role": "tag",
	"link_enter": "link", "link_cross": "link", "door_opening": "archetype", "door_open": "archetype", "door_close": "archetype",
}

// openRefs are declared by use.
var openRefs = []string{"tag", "event", "cue", "dialogue", "var", "team", "action", "condition", "number"}

// RefOf is the sort of thing that a field names, or "".
func RefOf(f *kinds.Field) string {
	switch {
	case f.Ref == "" && f.GoName == "VarKey":
		return "var"
	case f.Ref == "" && f.GoName == "Team":
		return "team"
	}
	return cmp.Or(f.Ref, looseRefs[f.Owner+"."+f.GoName])
}

// sameNames joins the refs that draw on one set of names.
func sameNames(ref string) string {
	return cmp.Or(map[string]string{"role": "tag", "key": "var"}[ref], ref)
}

// declares is the ref that a record or node gives a name to, or "".
func (v *Value) declares() string {
	switch {
	case v == nil || v.kind == nil || v.kind.Type == nil || v.rules == nil:
		return ""
	case v.rules.Owner == "Config":
		return sameNames(resolve.RefOf(v.rules.Name()))
	}
	return declarers[v.kind.Type.Name()]
}

// mention is a name in a config.
type mention struct {
	ref, name string
	// path is that of the value that has the name, as its text, in its expression or as its key.
	path     Path
	declares bool
	// isExpression is set for a text that repeats an expression of a behavior.
	isExpression bool
}

// namer visits every name in a tree, and gives each the name that rename returns.
type namer struct {
	rename       func(mention) string
	actors, vars []string
	// inScene is set where an expression may name an actor.
	inScene bool
	changed []Path
}

// renamed is a tree with other names, and the paths of the values that have changed.
func renamed(tree *Value, rename func(mention) string) (*Value, []Path) {
	// What the words of an expression mean depends on the actors and variables that there are.
	n := new(namer)
	var actors, vars []string
	n.rename = func(m mention) string {
		if m.ref == "actor" && m.declares {
			actors = append(actors, m.name)
		} else if m.ref == "var" && strings.Contains(m.name, ".") {
			vars = append(vars, m.name)
		}
		return m.name
	}
	n.value(tree, nil, mention{})
	n.rename, n.actors, n.vars = rename, actors, vars
	return n.value(tree, nil, mention{}), n.changed
}

func (n *namer) IsVar(key string) bool { return slices.Contains(n.vars, key) }

func (n *namer) IsActor(name string) bool {
	return n.inScene && (slices.Contains(n.actors, name) || slices.Contains(n.actors, groupOf(name)))
}

// groupOf is the group of an actor such as orc#3, or the name itself.
func groupOf(name string) string {
	if i := strings.LastIndexByte(name, '#'); i > 0 && i < len(name)-1 && strings.Trim(name[i+1:], "0123456789") == "" {
		return name[:i]
	}
	return name
}

// name renames what is the name proper in a text: team.Gold is the variable Gold, and orc#3 is of the actors orc.
func (n *namer) name(m mention, text string, path Path) string {
	m.name, m.path, m.ref = text, path, sameNames(m.ref)
	before, after := "", ""
	switch {
	case m.ref == "":
		return text
	case m.ref == "var":
		m.name = strings.TrimPrefix(strings.TrimPrefix(text, "vars."), "team.")
		before = text[:len(text)-len(m.name)]
	case m.ref == "actor" && !m.declares && !slices.Contains(n.actors, text):
		m.name = groupOf(text)
		after = text[len(m.name):]
	}
	return before + n.rename(m) + after
}

// value renames within a value. as says what its text, or that of its items or keys, names.
func (n *namer) value(v *Value, path Path, as mention) *Value {
	if len(path) == 1 {
		n.inScene = path[0].Name == "scene" || path[0].Name == "tests"
	}
	switch {
	case v.form == textForm && v.typ != nil:
		return n.text(v, path, as)
	case v.form == listForm:
		items := slices.Clone(v.items)
		for i, item := range items {
			items[i] = n.value(item, path.Item(i), as)
		}
		if slices.Equal(items, v.items) {
			return v
		}
		return v.withItems(items)
	}
	changed := *v
	changed.fields = slices.Clone(v.fields)
	for i, f := range v.fields {
		changed.fields[i].value = n.value(f.value, path.Field(f.name), v.mentionIn(f.name))
		if v.is(reflect.Map) {
			if changed.fields[i].name = n.name(as, f.name, path.Field(f.name)); changed.fields[i].name != f.name {
				n.changed = append(n.changed, path.Field(changed.fields[i].name))
			}
		}
	}
	if slices.Equal(changed.fields, v.fields) {
		return v
	}
	return &changed
}

// mentionIn says what a field of a record or node names.
func (v *Value) mentionIn(name string) mention {
	switch {
	case v.kind == nil || v.kind.Field(name) == nil:
		return mention{}
	case v.declares() != "" && v.kind.Field(name) == v.kind.Fields[0]:
		return mention{ref: v.declares(), declares: true}
	case v.typeName == "ActorName":
		return mention{ref: "actor"}
	case v.kind.Name() == "Expectation" && name == "name":
		event := v.Get("event").Text()
		return mention{ref: eventRefs[event], isExpression: event == "log_value"}
	}
	return mention{ref: RefOf(v.kind.Field(name))}
}

func (n *namer) text(v *Value, path Path, as mention) *Value {
	text := ""
	if v.family() == nil && !as.isExpression {
		text = n.name(as, v.text, path)
	} else {
		scope := *n
		scope.inScene = n.inScene && !as.isExpression
		text = expression.Renamed(v.text, &scope, func(use expression.Use) string { return n.name(mention{ref: use.Ref}, use.Name, path) })
	}
	if text == v.text {
		return v
	}
	n.changed = append(n.changed, path)
	changed := *v
	changed.text = text
	return &changed
}

// Names lists the names that there are of each ref: those that are declared, and those in use where that declares them.
func (d *Document) Names() map[string][]string {
	names := map[string][]string{}
	seen := map[[2]string]bool{}
	renamed(d.Tree, func(m mention) string {
		if key := [2]string{m.ref, m.name}; !seen[key] && (m.declares || slices.Contains(openRefs, m.ref)) {
			seen[key], names[m.ref] = true, append(names[m.ref], m.name)
		}
		return m.name
	})
	names["key"] = names["var"]
	for _, team := range d.Tree.Get("ai_team").Items() {
		for _, role := range team.Get("roles").Items() {
			names["role"] = append(names["role"], role.Get("tag").Text())
		}
	}
	return names
}
