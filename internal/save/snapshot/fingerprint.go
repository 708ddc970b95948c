package snapshot

import (
	"cmp"
	"math"
	"reflect"
	"slices"
	"strings"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/config/resolve"
)

// prints holds the fingerprints of the records of one config. A field that is zero adds nothing, and
// the order of fields does not count, so a new field that is zero by default leaves them as they were.
// Every other change to a field needs a line in keyChanges.
type prints struct {
	whole, graphs uint64
	// These are by name.
	behaviors, types, shapes map[string]uint64
	records                  map[record]reflect.Value
	// digests holds the fingerprints of the records that have been asked for.
	digests map[record]uint64
	// earlier is set while the fingerprints are those of an earlier release.
	earlier *guess
	// layouts holds the coded layouts of the behaviors that have been asked for.
	layouts map[string][]byte
	// source gives the config as a snapshot holds it.
	source func() []byte
	// structures holds the fingerprints that leave numbers out, and is itself numberless.
	structures *prints
	numberless bool
	// recognised holds the answers of isEarlierPrint, which are dear.
	recognised map[storedPrint]bool
}

// record names one record of a table.
type record struct {
	table reflect.Type
	name  string
}

func recordOf[T any](name string) record { return record{reflect.TypeFor[T](), name} }

// newPrints has every record in digests, so that nothing adds to it later. It lacks what Shared.fork adds.
func newPrints(config *resolve.Resolved, shapes map[string]uint64) *prints {
	p := &prints{shapes: shapes, behaviors: map[string]uint64{}, types: map[string]uint64{},
		records: map[record]reflect.Value{}, digests: map[record]uint64{}}
	for _, v := range config.Vars {
		p.types[v.Name] = uint64(v.Type)
	}
	index(p, config.NavGraphs)
	index(p, config.Links)
	index(p, config.Abilities)
	index(p, config.Domains)
	index(p, config.Behaviors)
	for _, behavior := range config.Behaviors {
		p.behaviors[behavior.Name] = p.ofRecord(recordOf[defs.Behavior](behavior.Name))
		p.whole = fmath.Fold(p.whole, p.behaviors[behavior.Name])
	}
	for r := range p.records {
		p.ofRecord(r)
	}
	rest := *config
	rest.Behaviors, rest.Scene, rest.TeamNames, rest.Texts, rest.Source = nil, nil, nil, nil, nil
	p.whole, p.graphs = fmath.Fold(p.whole, p.of(reflect.ValueOf(rest))), p.of(reflect.ValueOf(config.NavGraphs))
	return p
}

func index[T any](p *prints, table []T) {
	for n := range table {
		v := reflect.ValueOf(&table[n]).Elem()
		p.records[recordOf[T](v.FieldByName("Name").String())] = v
	}
}

// structure is the fingerprint of a behavior without its numbers. While that stays the same, a running behavior goes on.
func (p *prints) structure(behavior string) uint64 {
	return p.structures.ofRecord(recordOf[defs.Behavior](behavior))
}

// ofRecord is 0 for a record that the config lacks. A checked config has no record that uses itself.
func (p *prints) ofRecord(r record) uint64 {
	h, known := p.digests[r]
	if v, exists := p.records[r]; exists && !known {
		h = p.of(v)
		p.digests[r] = h
	}
	return h
}

// of is 0 for a zero value.
func (p *prints) of(v reflect.Value) (h uint64) {
	if p.numberless && isNumber(v.Type()) {
		return 0
	}
	switch v.Kind() {
	case reflect.Struct:
		for n := range v.NumField() {
			if f := v.Type().Field(n); f.IsExported() && f.Name != "Description" && f.Name != "ID" && !p.earlier.replaces(v.Type(), f.Name) {
				h += p.ofField(v.Type(), f.Name, v.Field(n))
			}
		}
		h += p.ofEarlierFields(v)
	case reflect.Interface, reflect.Pointer:
		if !v.IsNil() {
			h = fmath.Fold(fmath.HashString(v.Elem().Type().Name()), p.of(v.Elem()))
		}
	case reflect.Slice, reflect.Array:
		for n := range v.Len() {
			h = fmath.Fold(h, p.of(v.Index(n)))
		}
	case reflect.Map:
		// A guess counts the keys that it meets, so it must meet them in one order.
		keys := v.MapKeys()
		slices.SortFunc(keys, func(a, b reflect.Value) int { return cmp.Compare(scalar(a), scalar(b)) })
		for _, key := range keys {
			h += fmath.Fold(p.of(key), p.of(v.MapIndex(key)))
		}
	default:
		h = scalar(v)
	}
	return h
}

func (p *prints) ofField(owner reflect.Type, name string, value reflect.Value) uint64 {
	h := p.of(value) + p.inlined(owner, name, value)
	if h == 0 {
		return 0
	}
	return fmath.Fold(fmath.HashString(name), h)
}

// isNumber is false for an enum, which is a byte.
func isNumber(t reflect.Type) bool {
	if t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	return t.Kind() == reflect.Float32 || t.Kind() == reflect.Int || t.Kind() == reflect.Uint64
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
		return p.ofRecord(recordOf[defs.Ability](name.String()))
	case (node == reflect.TypeFor[defs.Plan]() || node == reflect.TypeFor[defs.Achieve]()) && field == "Domain":
		return p.ofRecord(recordOf[defs.Domain](name.String()))
	case node == reflect.TypeFor[defs.Action]():
		return p.shapes[name.String()]
	case node == reflect.TypeFor[defs.MoveTo]():
		return p.ofRecord(recordOf[defs.NavGraph](name.String()))
	}
	return 0
}
