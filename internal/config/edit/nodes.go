package edit

import (
	"errors"
	"fmt"
	"reflect"
	"slices"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/config/kinds"
	"github.com/throng/throng/internal/config/source"
)

// The ops of this file change the shape of a tree of nodes.

func newNode(s slot, k *kinds.Kind) *Value {
	if IsPoint(k) {
		zero := &Value{form: literalForm, text: "0"}
		return &Value{form: listForm, slot: s, kind: k, items: []*Value{zero, zero}}
	}
	return &Value{form: objectForm, slot: s, kind: k, typeName: k.Name()}
}

// kindFor is the op's kind, which a slot must take.
func (op *Op) kindFor(s slot) (*kinds.Kind, error) {
	family := s.family()
	if family == nil {
		return nil, fmt.Errorf("%s is not a node", op.Path)
	}
	if k := family.Kind(op.Kind); k != nil {
		return k, nil
	}
	return nil, errors.New(new(source.Faults).Unknown(family.Name, op.Kind, family.Names()))
}

// holding is a node with children in a field, which takes a list or else the first of them.
func (v *Value) holding(f *kinds.Field, children ...*Value) (*Value, error) {
	s := slotOf(f.Type, f)
	if !s.is(reflect.Slice) {
		child, err := fitted(children[0], s)
		return v.with(f.Name(), child), err
	}
	list := &Value{form: listForm, slot: s}
	for _, child := range children {
		item, err := fitted(child, s.element())
		if err != nil {
			return nil, err
		}
		list.items = append(list.items, item)
	}
	return v.with(f.Name(), list), nil
}

// children are the nodes of its own family that a node holds, except in the fields that another has too.
func (v *Value) children(except *Value) (children []*Value) {
	if v.kind == nil || v.family() == nil {
		return nil
	}
	for _, f := range ChildFields(v.kind, v.family()) {
		switch child := v.Get(f.Name()); {
		case child == nil || except.Get(f.Name()) != nil:
		case child.is(reflect.Slice):
			children = append(children, child.items...)
		default:
			children = append(children, child)
		}
	}
	return children
}

func (op *Op) wrap(old *Value, s slot) (*Value, error) {
	k, err := op.kindFor(s)
	if err != nil {
		return nil, err
	}
	holder, wrapper := k.Field(op.Field), newNode(s, k)
	if fields := ChildFields(k, s.family()); op.Field == "" && len(fields) > 0 {
		holder = fields[0]
	}
	if holder == nil {
		return nil, fmt.Errorf("a %s cannot hold a %s", k.Name(), s.family().Name)
	}
	if len(op.Fields) > 0 {
		if wrapper, err = valueOf(s, fmt.Appendf(nil, `{%s: %s}`, quoted(k.Name()), op.Fields)); err != nil {
			return nil, err
		}
		if wrapper.kind != k {
			return nil, fmt.Errorf("those are not the fields of a %s", k.Name())
		}
	}
	return wrapper.holding(holder, old)
}

func (op *Op) unwrap(tree, subject *Value) (intent, error) {
	children, at := subject.children(nil), op.Path.last()
	switch {
	case len(children) == 0:
		return intent{}, errors.New("this node has no child to take its place")
	case len(children) == 1:
		return op.replace(tree, func(*Value, slot) (*Value, error) { return children[0], nil })
	case at.Name != "":
		return intent{}, fmt.Errorf("this node has %d children, and its place takes one", len(children))
	}
	tree, err := update(tree, slot{}, op.Path.parent(), func(list *Value, _ slot) (*Value, error) {
		return list.withItems(slices.Replace(slices.Clone(list.items), at.Index, at.Index+1, children...)), nil
	})
	return intent{tree: tree, path: op.Path}, err
}

func (op *Op) changeKind(old *Value, s slot) (*Value, error) {
	k, err := op.kindFor(s)
	switch {
	case err != nil:
		return nil, err
	case old != nil && old.kind == k:
		return old, nil
	case old == nil || old.form != objectForm || IsPoint(k):
		return newNode(s, k), nil
	case old.isNamed():
		body, err := op.changeKind(old.Get("body"), s)
		return old.with("body", body), err
	case old.kind == nil:
		return mended(old, k)
	}
	changed := *old
	changed.kind, changed.typeName, changed.fields = k, k.Name(), nil
	for _, f := range old.fields {
		if kept := k.Field(f.name); kept != nil && kept.Name() == f.name {
			if value, err := fitted(f.value, slotOf(kept.Type, kept)); err == nil {
				changed.fields = append(changed.fields, field{f.name, value})
			}
		}
	}
	v, children := &changed, old.children(&changed)
	for _, f := range ChildFields(k, s.family()) {
		if len(children) == 0 || v.Get(f.Name()) != nil {
			continue
		}
		taken := 1
		if f.Type.Kind() == reflect.Slice {
			taken = len(children)
		}
		if v, err = v.holding(f, children[:taken]...); err != nil {
			return nil, err
		}
		children = children[taken:]
	}
	if len(children) > 0 && !op.Drop {
		return nil, fmt.Errorf("a %s has no place for %d of this node's children", k.Name(), len(children))
	}
	return v, nil
}

// mended reads a node of an unknown kind as one of a known kind.
func mended(old *Value, k *kinds.Kind) (*Value, error) {
	body := &Value{form: objectForm, fields: old.fields}
	if short := old.Get("value"); short != nil && len(old.fields) == 1 {
		body = short
	}
	return valueOf(old.slot, fmt.Appendf(nil, `{%s: %s}`, quoted(k.Name()), body.appendJSON(nil)))
}

func (op *Op) share(tree, subject *Value) (intent, error) {
	const table = "shared_ai_task"
	switch {
	case subject.typ != reflect.TypeFor[defs.Task]():
		return intent{}, errors.New("only a task can be shared")
	case op.Name == "":
		return intent{}, errors.New("a shared task needs a name")
	case slices.ContainsFunc(tree.Get(table).Items(), func(v *Value) bool { return v.Get("name").Text() == op.Name }):
		return intent{}, fmt.Errorf("there is a shared task %s already", source.Quote(op.Name))
	}
	in, err := op.replace(tree, func(_ *Value, s slot) (*Value, error) {
		return valueOf(s, fmt.Appendf(nil, `{"RunTask": {"sharedTask": %s}}`, quoted(op.Name)))
	})
	if err != nil {
		return in, err
	}
	added, err := inserted(in.tree, Path{{Name: table}, {Index: -1}}, func(_ *Value, s slot) (*Value, error) {
		return emptyValue(s).with("name", &Value{text: op.Name}).with("task", subject), nil
	})
	return intent{tree: added.tree, path: op.Path, moved: subject}, err
}
