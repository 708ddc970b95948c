package lint

import (
	"cmp"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/config/kinds"
	"github.com/throng/throng/internal/config/resolve"
)

// visit calls do for every record and node in a value, each before those inside it.
func (l *linter) visit(v reflect.Value, path string, do func(node any, path string)) {
	switch v.Kind() {
	case reflect.Interface, reflect.Pointer:
		l.visit(v.Elem(), path, do)
	case reflect.Slice:
		for i := range v.Len() {
			l.visit(v.Index(i), fmt.Sprintf("%s[%d]", path, i), do)
		}
	case reflect.Struct:
		node := v.Interface()
		do(node, path)
		expansion, _ := node.(defs.WithLocalVar)
		for field, f := range kinds.FieldsOf(node) {
			if i, shared := l.sharedTasks[expansion.Label]; shared && expansion.Label != "" && f.GoName == "Body" {
				l.visit(field, fmt.Sprintf("shared_ai_task[%d].task", i), do)
			} else if !field.IsZero() {
				l.visit(field, path+"."+f.Name(), do)
			}
		}
	}
}

// spellings is the names of one sort that a config gives a value, and the first path at which it reads each.
type spellings struct {
	// given is false for a name that is only bound, which is never taken to be the one meant.
	given map[string]bool
	read  map[string]string
}

func (s spellings) reads(name, path string) {
	if s.read[name] == "" {
		s.read[name] = path
	}
}

// slips warns of names that are read, are never given, and are much like one that is. The game may give any
// name, so one that is like no other is left alone.
func (l *linter) slips() {
	vars, tags := spellings{map[string]bool{}, map[string]string{}}, spellings{map[string]bool{}, map[string]string{}}
	nodes := spellings{map[string]bool{}, map[string]string{}}
	for i, stub := range l.cfg.Stubs {
		nodes.reads(cmp.Or(stub.Action, stub.Condition, stub.Number), fmt.Sprintf("stubs[%d]", i))
	}
	for table, f := range kinds.FieldsOf(l.Config) {
		l.visit(table, f.Name(), func(node any, path string) {
			noteVariables(vars, node, path)
			noteTags(tags, node, path)
			noteGoNodes(nodes, node)
			l.unusedBindings(node, path)
		})
	}
	l.misspelt(vars, "nothing in the config sets the variable %s; did you mean %s?")
	l.misspelt(tags, "nothing in the config grants the tag %s; did you mean %s?")
	l.misspelt(nodes, "nothing in the config calls the stubbed node %s; did you mean %s?")
}

func (l *linter) misspelt(s spellings, format string) {
	given := slices.Sorted(maps.Keys(s.given))
	for _, name := range slices.Sorted(maps.Keys(s.read)) {
		if _, known := s.given[name]; known {
			continue
		}
		// Tags that share a parent are alike only if what follows it is.
		parent := name[:strings.LastIndexByte(name, '.')+1]
		var siblings []string
		for _, other := range given {
			if rest, ok := strings.CutPrefix(other, parent); ok && s.given[other] {
				siblings = append(siblings, rest)
			}
		}
		if meant, likely := l.warnings.Nearest(name[len(parent):], siblings); likely && len(name)-len(parent) > 3 {
			l.warn(s.read[name], format, quote(name), quote(parent+meant))
		}
	}
}

func noteVariables(vars spellings, node any, path string) {
	own := func(key string) string { return strings.TrimPrefix(key, "team.") }
	switch n := node.(type) {
	case defs.Var:
		vars.reads(own(n.VarKey), path)
	case defs.Binding:
		vars.given[own(n.VarKey)] = vars.given[own(n.VarKey)] || !strings.Contains(path, ".bindings[")
	case defs.Spawn:
		vars.given[own(n.Into)] = true
	case defs.Variable:
		vars.given[n.Name] = true
	case defs.Actor:
		for _, key := range slices.Concat(slices.Collect(maps.Keys(n.Vars)), slices.Collect(maps.Keys(n.Routes))) {
			vars.given[own(key)] = true
		}
	case defs.Declaration:
		vars.given[n.Name] = true
	default:
		if key := reflect.ValueOf(node).FieldByName("VarKey"); key.IsValid() {
			vars.given[own(key.String())] = true
		}
	}
}

func noteTags(tags spellings, node any, path string) {
	if declared, ok := node.(defs.Declaration); ok {
		tags.given[declared.Name] = true
	}
	_, tests := node.(defs.TagQuery)
	for field, f := range kinds.FieldsOf(node) {
		names, _ := field.Interface().([]string)
		if name, one := field.Interface().(string); one {
			names = []string{name}
		}
		for _, name := range names {
			switch {
			case f.Ref != "tag":
			case tests:
				tags.reads(name, path)
			default:
				for ; name != ""; name = name[:max(strings.LastIndexByte(name, '.'), 0)] {
					tags.given[name] = true
				}
			}
		}
	}
}

func noteGoNodes(nodes spellings, node any) {
	switch n := node.(type) {
	case defs.Action:
		nodes.given[n.Name] = true
	case defs.HostCondition:
		nodes.given[n.Name] = true
	case defs.HostNumber:
		nodes.given[n.Name] = true
	}
}

// unusedBindings warns of a binding that nothing in its scope reads.
func (l *linter) unusedBindings(node any, path string) {
	scope, ok := node.(defs.WithLocalVar)
	if !ok || len(scope.Bindings) == 0 {
		return
	}
	read := map[string]bool{}
	l.visit(reflect.ValueOf(scope), path, func(node any, _ string) {
		if v, ok := node.(defs.Var); ok {
			read[v.VarKey] = true
		}
	})
	for _, binding := range scope.Bindings {
		if read[binding.VarKey] {
			continue
		}
		hint := ""
		if meant, likely := l.warnings.Nearest(binding.VarKey, slices.Sorted(maps.Keys(read))); likely {
			hint = "; did you mean " + quote(meant) + "?"
		}
		l.warn(path+".bindings", "nothing reads the binding %s%s", quote(resolve.Format(binding)), hint)
	}
}
