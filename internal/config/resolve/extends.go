package resolve

import (
	"cmp"
	"maps"
	"reflect"
	"slices"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/config/kinds"
)

const maxAncestors = 32

// inherit gives each archetype what those that it extends have, and then its defaults.
func (r *resolver) inherit() {
	own := slices.Clone(r.out.Archetypes)
	for i := range own {
		whole := &r.out.Archetypes[i]
		line := r.lineOf(own, i)
		*whole = own[line[len(line)-1]]
		for _, index := range slices.Backward(line[:len(line)-1]) {
			parent := *whole
			*whole = own[index]
			extend(whole, &parent, r.record("ai_archetype", index, own[index].Name))
		}
		whole.ClaimSlots = cmp.Or(whole.ClaimSlots, 1)
		if whole.Solid && whole.Radius == 0 {
			r.fault(r.record("ai_archetype", i, whole.Name).field("solid"), "solid needs a radius")
		}
	}
}

// lineOf lists an archetype and then its ancestors. After a fault it lists only the archetype.
func (r *resolver) lineOf(all []defs.Archetype, i int) []int {
	line, ring := []int{i}, []string{all[i].Name}
	for {
		parent, extends := r.names["archetype"].indexOf[all[line[len(line)-1]].Extends]
		if !extends {
			return line
		}
		at := r.record("ai_archetype", i, all[i].Name).field("extends")
		switch {
		case parent == i:
			r.cycle("archetype", ring, at)
		case slices.Contains(line, parent): // a cycle further up, which its own members report
		case len(line) > maxAncestors:
			r.fault(at, "the archetype has more than the limit of %d ancestors", maxAncestors)
		default:
			line, ring = append(line, parent), append(ring, all[parent].Name)
			continue
		}
		return line[:1]
	}
}

// extend joins a parent's lists to those of a child, and fills the fields that the child leaves out.
func extend(child, parent *defs.Archetype, at *site) {
	inherited := reflect.ValueOf(parent).Elem()
	for _, f := range kinds.Of(inherited.Type()).Fields {
		field := f.In(reflect.ValueOf(child).Elem())
		switch p := field.Addr().Interface().(type) {
		case *[]string:
			*p = joined(f.In(inherited).Interface().([]string), *p, func(name string) string { return name })
		case *[]defs.Variable:
			*p = joined(parent.Vars, *p, variableName)
		case *map[string]float32:
			*p = joinedByName(parent.Stats, *p)
		case *map[string]defs.Passage:
			*p = joinedByName(parent.Terrain, *p)
		default:
			if field.IsZero() && !at.has(f.Name()) && f.GoName != "ID" && f.GoName != "Description" {
				field.Set(f.In(inherited))
			}
		}
	}
}

// joined adds items to a copy of a list. One whose key is there already takes that item's place.
func joined[T any](first, second []T, key func(T) string) []T {
	if len(second) == 0 {
		return slices.Clip(first)
	}
	all, places := slices.Clone(first), map[string]int{}
	for n, item := range first {
		places[key(item)] = n
	}
	for _, item := range second {
		if n, there := places[key(item)]; there {
			all[n] = item
		} else {
			all = append(all, item)
		}
	}
	return all
}

// joinedByName is joined for maps.
func joinedByName[T any](first, second map[string]T) map[string]T {
	if len(second) == 0 {
		return first
	}
	all := map[string]T{}
	maps.Copy(all, first)
	maps.Copy(all, second)
	return all
}
