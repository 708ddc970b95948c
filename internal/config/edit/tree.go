package edit

import (
	"cmp"
	"errors"
	"fmt"
	"reflect"
	"slices"

	"github.com/throng/throng/internal/config/kinds"
)

// The functions of this file make changed copies of a tree of values.

// fitted is a value as another slot takes it.
func fitted(v *Value, s slot) (*Value, error) {
	if v.typ == s.typ {
		return v, nil
	}
	fresh, err := valueOf(s, v.appendJSON(nil))
	if err == nil && (fresh == nil || fresh.typ == nil || fresh.form == objectForm && (fresh.kind != v.kind || fresh.typeName != v.typeName)) {
		return nil, errors.New("that place takes another sort of value")
	}
	return fresh, err
}

// update makes a copy of v, which fills a slot, with a change at a path in it. It makes what is missing on the way.
func update(v *Value, s slot, path Path, change rewrite) (*Value, error) {
	if len(path) == 0 {
		return change(v, s)
	}
	v = cmp.Or(v, emptyValue(s))
	step := path[0]
	switch {
	case v == nil || step.Name != "" && v.form != objectForm:
		return nil, fmt.Errorf("there is nothing that has %s", path)
	case step.Name == "" && v.At(path[:1]) == nil:
		return nil, fmt.Errorf("there is no item %d in that list", step.Index)
	}
	if v.kind != nil && step.Name != "" && v.kind.Field(step.Name) != nil {
		step.Name = v.kind.Field(step.Name).Name()
	}
	old := v.At(Path{step})
	child, err := update(old, v.slotAt(step), path[1:], change)
	switch {
	case err != nil:
		return nil, err
	case step.Name == "" && child == nil:
		return v.withItems(slices.Delete(slices.Clone(v.items), step.Index, step.Index+1)), nil
	case step.Name == "":
		return v.withItems(slices.Replace(slices.Clone(v.items), step.Index, step.Index+1, child)), nil
	case child != nil && child.isTable() && len(old.Items()) > 0 && len(child.items) == 0:
		child = nil // an empty table of tags would allow none
	}
	changed := v.with(step.Name, child)
	if body := changed.Get("body"); v.isNamed() && len(v.fields) > 1 && len(changed.fields) == 1 && body != nil {
		return body, nil // a task that has lost its name
	}
	return changed, nil
}

// slotAt is the slot of a field, a key or an item.
func (v *Value) slotAt(step Step) slot {
	switch {
	case IsPoint(v.kind):
		return slotOf(reflect.TypeFor[float32](), v.kind.Fields[0])
	case v.kind != nil:
		if f := v.kind.Field(step.Name); f != nil {
			return slotOf(f.Type, f)
		}
	case v.is(reflect.Slice), v.is(reflect.Array), v.is(reflect.Map):
		return v.element()
	}
	return slot{}
}

// emptyValue is nil for a slot that needs a choice of kind, or takes a scalar.
func emptyValue(s slot) *Value {
	switch family, k := s.family(), kinds.Of(s.typ); {
	case family != nil && family.Bare != nil && !IsPoint(family.Bare):
		return newNode(s, family.Bare)
	case family != nil || IsPoint(k):
		return nil
	case s.is(reflect.Struct):
		return &Value{form: objectForm, slot: s, kind: k}
	case s.is(reflect.Map):
		return &Value{form: objectForm, slot: s}
	case s.is(reflect.Slice):
		return &Value{form: listForm, slot: s}
	}
	return nil
}

// reconciled is a new value made of as much of an old one as it can be, so that what is the same is not written again.
func reconciled(old, fresh *Value) *Value {
	switch {
	case Equal(old, fresh):
		return old
	case old == nil || fresh == nil || old.form < listForm || !alike(old, fresh) || old.kind != fresh.kind || old.typ != fresh.typ:
		return fresh
	case old.form == listForm:
		return old.withItems(reconciledItems(old.items, fresh.items))
	}
	changed := old
	for _, f := range slices.Concat(old.fields, fresh.fields) {
		changed = changed.with(f.name, reconciled(old.Get(f.name), fresh.Get(f.name)))
	}
	return changed
}

func reconciledItems(old, fresh []*Value) []*Value {
	items := slices.Clone(fresh)
	matches := align(len(old), len(fresh), func(i, j int) bool { return Equal(old[i], fresh[j]) })
	unused := slices.Clone(old)
	for j, i := range matches {
		if i >= 0 {
			items[j], unused[i] = old[i], nil
		}
	}
	// An item that has only changed its place keeps its text.
	for j := range items {
		if i := slices.IndexFunc(unused, func(v *Value) bool { return matches[j] < 0 && Equal(v, fresh[j]) }); i >= 0 {
			items[j], unused[i] = old[i], nil
		}
	}
	for j, i := range pairGaps(matches, len(old), func(i, j int) bool { return unused[i] != nil && items[j] == fresh[j] }) {
		if i >= 0 && items[j] == fresh[j] {
			items[j] = reconciled(old[i], fresh[j])
		}
	}
	return items
}
