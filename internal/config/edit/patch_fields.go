package edit

import (
	"reflect"
	"slices"

	"github.com/throng/throng/internal/config/syntax"
)

// fields changes a record, a node or a map entry by entry.
func (p *patcher) fields(old, want *Value) bool {
	if styleOf(old.body) == syntax.Alias && !p.through {
		return p.override(old, want)
	}
	return p.try(func() bool {
		renamed := map[string]bool{}
		for _, f := range old.fields {
			switch name := want.renamedKey(f); {
			case name != "":
				if renamed[name] = true; !p.replaceNode(old.entry(f.name).Key, textPiece(name)) || !p.value(f.value, want.Get(name)) {
					return false
				}
			case want.Get(f.name) == nil:
				if !p.removeField(old, f.name) {
					return false
				}
			case !p.value(f.value, want.Get(f.name)):
				if e := old.entry(f.name); e == nil || !e.Merged || !p.addField(old, want, f.name, p.shape.value(want.Get(f.name))) {
					return false
				}
			}
		}
		return !slices.ContainsFunc(want.fields, func(f field) bool {
			return old.Get(f.name) == nil && !renamed[f.name] && !p.addField(old, want, f.name, p.shape.value(f.value))
		})
	})
}

// renamedKey is the key under which a map now has the value of an old entry, if that is another, or "".
func (v *Value) renamedKey(old field) string {
	for _, f := range v.fields {
		if v.is(reflect.Map) && f.value.from == old.value && f.name != old.name {
			return f.name
		}
	}
	return ""
}

// override changes a mapping that is an alias into one that merges it.
func (p *patcher) override(old, want *Value) bool {
	if old.body.Form != syntax.Mapping || p.long {
		return false
	}
	mapping := &piece{form: syntax.Mapping}
	mapping.put(literalPiece("<<"), sourcePiece(old.body))
	for _, f := range old.fields {
		if e := old.entry(f.name); e == nil {
			return false
		} else if want.Get(f.name) == nil {
			mapping.put(textPiece(e.Key.Text), literalPiece("null"))
		}
	}
	for _, f := range want.fields {
		if !Equal(f.value, old.Get(f.name)) {
			mapping.put(textPiece(f.name), p.shape.value(f.value))
		}
	}
	return p.replaceNode(old.body, mapping)
}

// pairOf is the written value of a field under its own key, or nil.
func (p *patcher) pairOf(v *Value, name string) *syntax.Node {
	if e := v.entry(name); e != nil && isWritten(e.Key) && e.Key.Written().Layout.Value != nil {
		return p.seat(e.Value)
	}
	return nil
}

func (p *patcher) removeField(old *Value, name string) bool {
	child := p.pairOf(old, name)
	switch e, inner := old.entry(name), old.Get(name); {
	case e == nil && inner.rules != nil && inner.rules.Spread:
		return !slices.ContainsFunc(inner.fields, func(f field) bool { return !p.removeField(inner, f.name) })
	case e == nil && name == "floor" && p.seat(inner.node) != nil:
		child = p.seat(inner.node) // the floor of an area
	case child == nil:
		return e != nil && e.Merged && p.addField(old, old, e.Key.Text, literalPiece("null"))
	case mergesKey(child.Layout.Parent, e.Key.Text):
		return p.replaceNode(child, literalPiece("null"))
	}
	p.remove(child)
	return true
}

// mergesKey reports whether a merge key of a mapping offers a key.
func mergesKey(mapping *syntax.Node, key string) bool {
	return slices.ContainsFunc(mapping.Layout.Children, func(value *syntax.Node) bool {
		offers := func(other *syntax.Node) bool { return other.Get(key) != nil }
		return value.Layout.Key.Text == "<<" && (offers(value) || slices.ContainsFunc(value.Items, offers))
	})
}

// addField puts a new field after the last that comes before it in its kind. A key that was left blank is filled.
func (p *patcher) addField(old, want *Value, name string, value *piece) bool {
	if e := old.entry(name); e != nil && !e.Merged {
		return p.pairOf(old, name) != nil && p.replaceNode(e.Value, value)
	}
	rank := func(name string) int {
		if want.kind == nil {
			return 0
		}
		return slices.Index(want.kind.Fields, want.kind.Field(name))
	}
	var first, after *syntax.Node
	for _, f := range old.fields {
		if sibling := p.pairOf(old, f.name); sibling != nil && !old.entry(f.name).Merged {
			if first == nil {
				first = sibling
			}
			if rank(f.name) <= rank(name) {
				after = sibling
			}
		}
	}
	mapping := p.open(old.body)
	switch {
	case after != nil:
		mapping = after.Layout.Parent
	case first != nil:
		mapping, after = first.Layout.Parent, previous(first)
	case mapping == nil || mapping.Form != syntax.Mapping || len(mapping.Layout.Children) == 0:
		return false
	default:
		after = lastChild(mapping)
	}
	p.insert(mapping, after, textPiece(name), value)
	return true
}

// previous is the child before one, or nil.
func previous(child *syntax.Node) *syntax.Node {
	siblings := child.Layout.Parent.Layout.Children
	if i := slices.Index(siblings, child); i > 0 {
		return siblings[i-1]
	}
	return nil
}

// lastChild is nil for an empty list or mapping.
func lastChild(parent *syntax.Node) *syntax.Node {
	if children := parent.Layout.Children; len(children) > 0 {
		return children[len(children)-1]
	}
	return nil
}
