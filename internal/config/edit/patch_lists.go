package edit

import (
	"reflect"
	"slices"

	"github.com/throng/throng/internal/config/syntax"
)

func (p *patcher) list(old, want *Value) bool {
	if !old.is(reflect.Slice) {
		// The items of a point or an array do not change places.
		return slices.EqualFunc(old.items, want.items, p.value)
	}
	if old.node != nil && old.node.Form == syntax.Mapping && want.repeatsName() {
		return false
	}
	matches := align(len(old.items), len(want.items), func(i, j int) bool { return want.items[j].from == old.items[i] && want.items[j] != p.moved })
	matches = pairGaps(matches, len(old.items), func(i, j int) bool {
		// Children that take their parent's place are moved there, so that each brings its comments. A list that
		// kept no item would be written anew.
		isMoved := want.items[j] == p.moved || want.items[j].unchanged() && len(want.items) > len(old.items) && len(old.items) > 1
		return !isMoved && !want.holdsCopyOf(old.items[i])
	})
	kept := make([]bool, len(old.items))
	// neighbour is the old item that a new one follows. Before the first there is none.
	neighbour := -1
	for j, i := range matches {
		if i >= 0 {
			neighbour, kept[i] = i, p.value(old.items[i], want.items[j])
		}
		if (i < 0 || !kept[i]) && !p.insertItem(old, neighbour, want.items[j]) {
			return false
		}
	}
	for i, item := range old.items {
		if child, _ := p.itemSeat(old, item); !kept[i] && child == nil {
			return false
		} else if !kept[i] {
			p.changes = append(p.changes, change{action: removeNode, node: child, discard: p.discards && !want.holdsCopyOf(item)})
		}
	}
	return true
}

// repeatsName reports whether two records of a list have one name, so that they cannot stand under their names.
func (v *Value) repeatsName() bool {
	seen := map[string]bool{}
	return slices.ContainsFunc(v.items, func(item *Value) bool {
		if item.kind == nil || !item.kind.Keyed() {
			return false
		}
		name := item.Get(item.kind.Fields[0].Name()).Text()
		again := seen[name]
		seen[name] = true
		return again
	})
}

func (v *Value) holdsCopyOf(old *Value) bool {
	return slices.ContainsFunc(v.items, func(item *Value) bool { return item.from == old })
}

// itemSeat is the written child that holds an item of a list and nothing else, or nil. keyed says that it is the
// value under the item's name.
func (p *patcher) itemSeat(list, item *Value) (child *syntax.Node, keyed bool) {
	written := p.own(list.node)
	if child = p.seat(item.node); child != nil && child.Layout.Parent == written && written.Form == syntax.List {
		return child, false
	}
	if isWritten(item.node) || item.kind == nil || len(item.fields) == 0 {
		return nil, false
	}
	key := p.seat(item.fields[0].value.node)
	if key == nil || key.Layout.Value == nil {
		return nil, false
	}
	if mapping := key.Layout.Parent; mapping != written && len(mapping.Layout.Children) == 1 {
		return mapping, false
	}
	return key.Layout.Value, true
}

func (p *patcher) insertItem(list *Value, neighbour int, item *Value) bool {
	if len(list.items) == 0 {
		return false
	}
	child, keyed := p.itemSeat(list, list.items[max(neighbour, 0)])
	if child == nil {
		return false
	}
	var key, value *piece
	if !keyed {
		value = p.shape.value(item)
	} else if key, value = p.shape.keyed(item); key == nil {
		return false
	}
	value.like = child
	if neighbour < 0 {
		p.insert(child.Layout.Parent, previous(child), key, value)
	} else {
		p.insert(child.Layout.Parent, child, key, value)
	}
	return true
}
