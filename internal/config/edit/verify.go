package edit

import (
	"slices"
)

// verify reports whether the text after an edit reads as the tree that was wanted. An edit within an anchor may also
// change its uses, and nothing else.
func (p *patcher) verify(next *Document) (Result, bool) {
	check := comparison{through: p.through, sharing: !p.complete && slices.ContainsFunc(p.changes, isInAnchor)}
	want, path := p.tree, p.path
	if p.floating {
		want, path = settled(want, next.Tree, path)
	}
	ok := check.same(want, next.Tree, nil)
	return Result{next, path, slices.Concat(p.also, check.also)}, ok
}

func isInAnchor(c change) bool {
	n := c.node
	for n != nil && n.Layout.Anchor == "" {
		n = n.Layout.Parent
	}
	return n != nil
}

// settled moves the new records of each table to where their files have put them, and a path along with them.
func settled(want, got *Value, path Path) (*Value, Path) {
	for _, table := range want.fields {
		records := table.value.items
		for _, record := range table.value.items {
			at := slices.IndexFunc(got.Get(table.name).Items(), func(v *Value) bool { return Equal(v, record) })
			if record.from != nil || at < 0 || at >= len(records) {
				continue
			}
			records = slices.Insert(slices.DeleteFunc(slices.Clone(records), func(v *Value) bool { return v == record }), at, record)
		}
		if len(path) > 1 && path[0].Name == table.name && want.At(path[:2]) != nil && len(records) > 0 {
			path = slices.Concat(path[:1].Item(slices.Index(records, want.At(path[:2]))), path[2:])
		}
		want = want.with(table.name, table.value.withItems(records))
	}
	return want, path
}

type comparison struct {
	// sharing is set if the uses of an anchor may differ, and through if the anchor itself may.
	sharing, through bool
	also             []Path
}

func (c *comparison) same(want, got *Value, path Path) bool {
	switch {
	case Equal(want, got):
		return true
	case c.sharing && want.unchanged() && (want.isBorrowed() || c.through && anchorOf(want.node)+anchorOf(want.body) != ""):
		c.also = append(c.also, path)
		return true
	case want == nil || got == nil || len(want.items) != len(got.items) || !alike(want, got):
		return false
	}
	for i, item := range want.items {
		if !c.same(item, got.items[i], path.Item(i)) {
			return false
		}
	}
	for _, f := range got.fields {
		if want.Get(f.name) != nil {
			continue
		}
		if !c.sharing || !want.unchanged() || !f.value.isBorrowed() {
			return false
		}
		c.also = append(c.also, path.Field(f.name))
	}
	return !slices.ContainsFunc(want.fields, func(f field) bool { return !c.same(f.value, got.Get(f.name), path.Field(f.name)) })
}
