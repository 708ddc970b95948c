package snapshot

import (
	"cmp"
	"slices"
	"strings"

	"github.com/throng/throng/internal/engine/brain"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/save/wire"
)

// layout says in which columns the nodes of a behavior keep their state. It lists each node before its children.
// The numbers in the columns' names shift whenever a node takes another slot or starts to last, so a node is known
// by its place in the tree, and a slot by its family and its order within that node.
type layout []nodeLayout

type nodeLayout struct {
	children int
	// flag is set while the node runs. It is "" for a node that cannot outlast its tick.
	flag  string
	slots []slot
	// entered, unless it is "", is a flag without which the slots hold nothing.
	entered string
}

// slot is a column that a node has taken.
type slot struct {
	storage        storage
	family, column string
}

func slotOf(kind storage, column string) slot {
	family, _, _ := strings.Cut(column, "/")
	return slot{kind, family, column}
}

func compareFamilies(a, b slot) int {
	return cmp.Or(cmp.Compare(a.storage, b.storage), cmp.Compare(a.family, b.family))
}

// isSlot reports whether a column is one that nodes take for as long as they run.
func isSlot(c *program.Column) bool {
	return c.Role == program.Instance && c.Scratch && strings.Contains(c.Name, "/")
}

func layoutOf(b *brain.Behavior, columns *program.Catalogue) layout {
	l := make(layout, len(b.Nodes))
	for place, n := range b.Nodes {
		node := &l[place]
		node.children = len(n.Children)
		if n.Flag != program.None {
			node.flag = columns.Flags.All[n.Flag].Name
		}
		// The sets after the first are lent by other nodes.
		addSlots(node, floats, n.Own[0].Floats, &columns.Floats)
		addSlots(node, words, n.Own[0].Words, &columns.Words)
		addSlots(node, flags, n.Own[0].Flags, &columns.Flags)
		slices.SortStableFunc(node.slots, compareFamilies)
	}
	return l
}

func addSlots[ID ~int32](node *nodeLayout, kind storage, ids []ID, columns *program.Columns[ID]) {
	for _, id := range ids {
		switch c := &columns.All[id]; {
		case c.Name == node.flag || !isSlot(c) && c.Owner == "":
		case c.List:
			node.slots = append(node.slots, slotOf(lists, c.Name))
		default:
			node.slots = append(node.slots, slotOf(kind, c.Name))
		}
	}
}

func (l *layout) code(c *wire.Coder) {
	wire.List(c, (*[]nodeLayout)(l), func(n *nodeLayout) {
		wire.Int(c, &n.children)
		c.String(&n.flag)
		wire.List(c, &n.slots, func(s *slot) {
			wire.Int(c, &s.storage)
			c.String(&s.column)
			*s = slotOf(s.storage, s.column)
		})
	})
}

// sameTree reports whether each node of a layout has its like at the same place in another.
func (l layout) sameTree(other layout) bool {
	return slices.EqualFunc(l, other, func(a, b nodeLayout) bool { return a.children == b.children })
}

// sameColumns reports whether state can be copied from a layout to another by the names of its columns.
func (l layout) sameColumns(other layout) bool {
	return slices.EqualFunc(l, other, func(a, b nodeLayout) bool {
		return a.children == b.children && a.flag == b.flag && a.entered == b.entered && slices.Equal(a.slots, b.slots)
	})
}

// sameState reports whether two nodes keep the same sorts of state, in whatever columns.
func (n *nodeLayout) sameState(other *nodeLayout) bool {
	return (n.flag == "") == (other.flag == "") &&
		slices.EqualFunc(n.slots, other.slots, func(a, b slot) bool { return compareFamilies(a, b) == 0 })
}

// counterpart finds the slot of a node that stands for slot k of another.
func (n *nodeLayout) counterpart(of *nodeLayout, k int) (slot, bool) {
	alike := func(s slot) bool { return compareFamilies(s, of.slots[k]) == 0 }
	first := slices.IndexFunc(n.slots, alike)
	at := first + k - slices.IndexFunc(of.slots, alike)
	if first < 0 || at >= len(n.slots) || !alike(n.slots[at]) {
		return slot{}, false
	}
	return n.slots[at], true
}

// tree is a behavior's layout as an image holds it. It stays coded unless it differs from today's.
type tree struct {
	behavior string
	layout   []byte
}

// codedLayout is the same in every world of the config.
func (p *prints) codedLayout(b *brain.Behavior, columns *program.Catalogue) []byte {
	if p.layouts[b.Def.Name] == nil {
		l, c := layoutOf(b, columns), wire.Coder{Version: format.Version}
		l.code(&c)
		p.layouts[b.Def.Name] = c.Data
	}
	return p.layouts[b.Def.Name]
}

// treesOf lists the behaviors of some brains, each once.
func treesOf(brains []*brain.Archetype, columns *program.Catalogue, p *prints) (trees []tree) {
	listed := map[*brain.Behavior]bool{}
	for _, a := range brains {
		if a == nil {
			continue
		}
		for _, e := range a.Pool {
			if !listed[e.Behavior] {
				listed[e.Behavior] = true
				trees = append(trees, tree{e.Def.Name, p.codedLayout(e.Behavior, columns)})
			}
		}
	}
	return trees
}
