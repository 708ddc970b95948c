package resolve

import (
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/config/kinds"
)

const maxTagBytes = 256

// names is a set of things that are referred to by name, or by id.
type names struct {
	// what is one of them, in messages.
	what string
	// open is set if they are declared by use.
	open    bool
	list    []string
	indexOf map[string]int
	byID    map[int]string
}

// reference is a use of a name.
type reference struct {
	ref, name string
	at        *site
}

// tables gives, for each table, the word in the ref rules that refer to it and its word in messages.
var tables = map[string]struct{ ref, what string }{
	"ai_archetype": {"archetype", "archetype"}, "ai_behavior": {"behavior", "behavior"},
	"ai_behavior_group": {"group", "group"}, "ai_goal_generator": {"generator", "goal generator"},
	"ai_goal_definition": {"goal", "goal"}, "shared_ai_task": {"task", "shared task"},
	"ai_behavior_modifier": {"modifier", "modifier"}, "stat_definition": {"stat", "stat"},
	"ability": {"ability", "ability"}, "status": {"status", "status"}, "htn_domain": {"domain", "domain"},
	"ai_team": {"team", "team"}, "nav_graph": {"graph", "navigation graph"}, "gameplaytag": {"tag", "tag"},
	"event_definition": {"event", "event"}, "cue_key": {"cue", "cue"}, "var_key": {"key", "variable"},
	"dialogue": {"dialogue", "dialogue"}, "terrain": {"terrain", "terrain"}, "link": {"link", "link"},
}

// RefOf is the word in the ref rules that refer to the records of a table, or "".
func RefOf(table string) string { return tables[table].ref }

// add reports whether the name is new.
func (n *names) add(name string) bool { return n.addAt(name, len(n.list)) }

func (n *names) addAt(name string, index int) bool {
	if name == "" || n.has(name) {
		return false
	}
	if n.indexOf == nil {
		n.indexOf = map[string]int{}
	}
	n.list, n.indexOf[name] = append(n.list, name), index
	return true
}

func (n *names) has(name string) bool {
	_, ok := n.indexOf[name]
	return ok
}

// find gives the name that a name or an id stands for.
func (n *names) find(text string) (name string, ok bool) {
	if n.has(text) {
		return text, true
	}
	if id, err := strconv.Atoi(text); err == nil && n.byID[id] != "" {
		return n.byID[id], true
	}
	return text, false
}

// declare adds the name of the item at an index, and reports it if it is taken.
func (r *resolver) declare(n *names, name string, index int, at *site) {
	if name == "" || n.addAt(name, index) {
		return
	}
	where := ""
	if first := at.parent.item(n.indexOf[name]); first.given {
		where = "; the first is at " + first.place.File + ":" + strconv.Itoa(first.place.Line)
	}
	r.report(at.field("name"), "duplicate %s name %s%s", n.what, quote(name), where)
}

// among checks that a name is one of a set.
func (r *resolver) among(n *names, name string, at *site) {
	if !n.has(name) {
		r.unknown(at, n.what, name, n.list)
	}
}

// recordName is a record's name, or else its id. Both are the first fields of every record but a stub, which has neither,
// and a test, which has no id.
func recordName(record reflect.Value) string {
	if record.Type() == reflect.TypeFor[defs.Stub]() {
		return ""
	}
	if name := record.Field(0).String(); name != "" || record.Type() == reflect.TypeFor[defs.Test]() {
		return name
	}
	return strconv.FormatInt(record.Field(1).Int(), 10)
}

// index finds the names of everything that can be referred to.
func (r *resolver) index() {
	r.names = map[string]*names{
		"gate": {what: "gate"}, "interrupt": {what: "interrupt"}, "role": {what: "role"}, "actor": {what: "actor"},
	}
	for _, table := range kinds.Config.Fields {
		if words, ok := tables[table.Name()]; ok {
			r.names[words.ref] = r.indexTable(table, words.what)
			r.out.indexes[table.Name()] = r.names[words.ref].indexOf
		}
	}
	for _, tag := range slices.Clone(r.names["tag"].list) {
		for i := range len(tag) {
			if tag[i] == '.' {
				r.names["tag"].add(tag[:i])
			}
		}
	}
	for _, team := range r.in.Teams {
		for _, role := range team.Roles {
			r.names["role"].add(role.Tag)
		}
	}
	if r.in.Scene != nil {
		actors := r.root.field("scene").field("actors")
		for i, actor := range r.in.Scene.Actors {
			r.declare(r.names["actor"], actor.Name, i, actors.item(i))
		}
	}
}

func (r *resolver) indexTable(table *kinds.Field, what string) *names {
	records := table.In(reflect.ValueOf(r.in).Elem())
	n := &names{what: what, open: records.IsNil() && records.Type().Elem().Name() == "Declaration", byID: map[int]string{}}
	n.list, n.indexOf = make([]string, 0, records.Len()), make(map[string]int, records.Len())
	for i := 0; i < records.Len() && !r.faults.Full(); i++ {
		record := records.Index(i)
		name, id := recordName(record), int(record.Field(1).Int())
		at := r.record(table.Name(), i, record.Field(0).String())
		if !at.keyed && id == 0 && !at.has("id") {
			r.fault(at, "this %s needs a name; write {name: X}, since a key that is one of its fields does not name it", what)
			continue
		}
		r.declare(n, name, i, at)
		// Editors write 0 for an id that was left blank, so any number of records may have it.
		if other := n.byID[id]; other == "" && (id != 0 || at.has("id")) {
			n.byID[id] = name
		} else if id != 0 && other != name {
			r.report(at.field("id"), "duplicate %s id %d; %s has it too", what, id, quote(other))
		}
	}
	return n
}

// refer checks a reference, and gives the name that it stands for.
func (r *resolver) refer(ref, text string, at *site) string {
	n := r.names[ref]
	switch {
	case text == "":
		r.fault(at, "the name of this %s is empty", n.what)
		return text
	case ref == "gate" || ref == "interrupt":
		r.later = append(r.later, reference{ref, text, at})
		return text
	case ref == "actor" && r.isMember(text):
		return text
	}
	name, ok := n.find(text)
	if !ok && !n.open {
		r.unknown(at, n.what, text, n.list)
	} else if !ok && strings.TrimSpace(text) != text {
		r.fault(at, "the %s %s starts or ends with a space, so it would not match the same name without one", n.what, quote(text))
	}
	switch ref {
	case "event":
		r.events[name] = true
	case "tag":
		r.useTag(name, at)
	}
	return name
}

func (r *resolver) checkLater() {
	for _, use := range r.later {
		r.among(r.names[use.ref], use.name, use.at)
	}
}

func (r *resolver) useTag(tag string, at *site) {
	switch {
	case strings.Contains("."+tag+".", "..") || strings.Contains(tag, ","):
		r.fault(at, "%s is not a tag: write one as names joined by dots, and several as a list", quote(tag))
	case len(tag) > maxTagBytes:
		r.fault(at, "the tag %s is longer than the limit of %d bytes", quote(tag), maxTagBytes)
	case !at.labels:
		addTag(r.tags, tag)
	}
}

// addTag adds a tag and its ancestors.
func addTag(tags map[string]bool, tag string) {
	for end := len(tag); end > 0 && !tags[tag[:end]]; end = strings.LastIndexByte(tag[:end], '.') {
		tags[tag[:end]] = true
	}
}
