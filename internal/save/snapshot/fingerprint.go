package snapshot

import (
	"math"
	"reflect"
	"strings"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/config/resolve"
)

// prints holds the fingerprints of the records of one config. A field that is zero adds nothing, and
// the order of fields does not count, so a later version that adds a field leaves them as they were.
type prints struct {
	whole, graphs uint64
	// These are by name.
	behaviors, abilities, domains, routes, types, shapes map[string]uint64
}

func newPrints(config *resolve.Resolved, shapes map[string]uint64) *prints {
	p := &prints{shapes: shapes, behaviors: map[string]uint64{}, abilities: map[string]uint64{}, domains: map[string]uint64{},
		routes: map[string]uint64{}, types: map[string]uint64{}}
	for _, v := range config.Vars {
		p.types[v.Name] = uint64(v.Type)
	}
	for _, graph := range config.NavGraphs {
		p.routes[graph.Name] = p.of(reflect.ValueOf(graph))
	}
	for _, ability := range config.Abilities {
		p.abilities[ability.Name] = p.of(reflect.ValueOf(ability))
	}
	// A domain may plan with another that comes later. Each round carries a change one domain further.
	for changed, rounds := true, 0; changed && rounds <= len(config.Domains); rounds++ {
		changed = false
		for _, domain := range config.Domains {
			print := p.of(reflect.ValueOf(domain))
			changed, p.domains[domain.Name] = changed || print != p.domains[domain.Name], print
		}
	}
	for _, behavior := range config.Behaviors {
		p.behaviors[behavior.Name] = p.of(reflect.ValueOf(behavior))
		p.whole = fmath.Fold(p.whole, p.behaviors[behavior.Name])
	}
	rest := *config
	rest.Behaviors, rest.Scene, rest.TeamNames, rest.Texts = nil, nil, nil, nil
	p.whole, p.graphs = fmath.Fold(p.whole, p.of(reflect.ValueOf(rest))), p.of(reflect.ValueOf(config.NavGraphs))
	return p
}

// of is 0 for a zero value.
func (p *prints) of(v reflect.Value) (h uint64) {
	switch v.Kind() {
	case reflect.Struct:
		for n := range v.NumField() {
			if f := v.Type().Field(n); f.IsExported() && f.Name != "Description" && f.Name != "ID" {
				h += under(f.Name, p.of(v.Field(n))+p.inlined(v.Type(), f.Name, v.Field(n)))
			}
		}
	case reflect.Interface, reflect.Pointer:
		if !v.IsNil() {
			h = fmath.Fold(fmath.HashString(v.Elem().Type().Name()), p.of(v.Elem()))
		}
	case reflect.Slice, reflect.Array:
		for n := range v.Len() {
			h = fmath.Fold(h, p.of(v.Index(n)))
		}
	case reflect.Map:
		for key, value := range v.Seq2() {
			h += fmath.Fold(p.of(key), p.of(value))
		}
	default:
		h = scalar(v)
	}
	return h
}

func under(name string, h uint64) uint64 {
	if h == 0 {
		return 0
	}
	return fmath.Fold(fmath.HashString(name), h)
}

func scalar(v reflect.Value) uint64 {
	switch {
	case v.IsZero():
		return 0
	case v.CanInt():
		return uint64(v.Int())
	case v.CanUint():
		return v.Uint()
	case v.CanFloat():
		return math.Float64bits(v.Float())
	case v.Kind() == reflect.String:
		return fmath.HashString(v.String())
	}
	return 1
}

// inlined is the fingerprint of what a field names, if that shapes the state of a running node.
func (p *prints) inlined(node reflect.Type, field string, name reflect.Value) uint64 {
	switch {
	case name.Kind() != reflect.String:
		return 0
	case field == "VarKey":
		return p.types[strings.TrimPrefix(name.String(), "team.")]
	case node == reflect.TypeFor[defs.CastAbility]():
		return p.abilities[name.String()]
	case (node == reflect.TypeFor[defs.Plan]() || node == reflect.TypeFor[defs.Achieve]()) && field == "Domain":
		return p.domains[name.String()]
	case node == reflect.TypeFor[defs.Action]():
		return p.shapes[name.String()]
	case node == reflect.TypeFor[defs.MoveTo]():
		return p.routes[name.String()]
	}
	return 0
}
