package resolve

import (
	"cmp"
	"reflect"
	"slices"
	"strings"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/config/expression"
)

// maxPrimitives bounds what one step of an Achieve tries.
const maxPrimitives = 1024

func (r *resolver) achieve(a *defs.Achieve, at *site) {
	a.MaxSteps = cmp.Or(a.MaxSteps, 1024)
	i, ok := r.names["domain"].indexOf[a.Domain]
	if !ok {
		return
	}
	switch count := len(Primitives(r.in.Domains[i].Tasks)); {
	case count == 0:
		r.fault(at.field("domain"), "the domain %s has no primitive task for Achieve to use", quote(a.Domain))
	case count > maxPrimitives:
		r.fault(at.field("domain"), "the domain %s has %d primitives, more than the limit of %d for Achieve", quote(a.Domain), count, maxPrimitives)
	}
}

// Primitives lists the places of the tasks that have no methods.
func Primitives(tasks []defs.DomainTask) (places []int) {
	for n, t := range tasks {
		if len(t.Methods) == 0 {
			places = append(places, n)
		}
	}
	return places
}

// Reads is the variables that some terms depend on.
type Reads struct {
	// Keys are those that are read, and Tested those of which it matters whether they are set.
	Keys, Tested map[string]bool
	// Any is set if a Go node is called, which may read every variable.
	Any bool
	// ByTeam is for the agent of a team, to whom vars.X and team.X are one variable. Keys then name it team.X.
	ByTeam bool
}

// Key is what Keys and Tested call a variable.
func (r *Reads) Key(key string) string {
	if r.ByTeam {
		return "team." + strings.TrimPrefix(key, "team.")
	}
	return key
}

// Add notes what a resolved term reads.
func (r *Reads) Add(term expression.Term) {
	if r.Keys == nil {
		r.Keys, r.Tested = map[string]bool{}, map[string]bool{}
	}
	r.walk(reflect.ValueOf(term))
}

func (r *Reads) walk(v reflect.Value) {
	switch v.Kind() {
	case reflect.Interface:
		r.walk(v.Elem())
	case reflect.Slice:
		for n := range v.Len() {
			r.walk(v.Index(n))
		}
	case reflect.Struct:
		switch node := v.Interface().(type) {
		case defs.Var:
			r.Keys[r.Key(node.VarKey)] = true
		case defs.TargetIsValid:
			if variable, ok := node.Target.(defs.Var); ok {
				r.Tested[r.Key(variable.VarKey)] = true
			}
		case defs.HostCondition, defs.HostNumber:
			r.Any = true
		}
		for n := range v.NumField() {
			r.walk(v.Field(n))
		}
	}
}

// Planned lists the variables that make up a state of an Achieve's search: those that a primitive writes, and
// that the goal or a condition reads, directly or through the effect on another of them.
func Planned(goal defs.Condition, tasks []defs.DomainTask, byTeam bool) (keys []string, reads Reads) {
	reads.ByTeam = byTeam
	reads.Add(goal)
	var effects []defs.Binding
	for _, n := range Primitives(tasks) {
		reads.Add(tasks[n].When)
		effects = append(effects, tasks[n].Effects...)
	}
	for before := -1; before != len(effects); {
		before = len(effects)
		effects = slices.DeleteFunc(effects, func(effect defs.Binding) bool {
			_, route := effect.Value.(defs.Route)
			matters := !route && (reads.Any || reads.Keys[reads.Key(effect.VarKey)])
			if matters {
				keys = append(keys, reads.Key(effect.VarKey))
				reads.Add(effect.Value)
			}
			return matters
		})
	}
	slices.Sort(keys)
	return slices.Compact(keys), reads
}
