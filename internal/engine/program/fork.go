package program

import "slices"

// Fork is a program for one world, made in next to no time from one that many share and that no world runs. The labels
// must be a Fork of the shared one's.
//
// The two share their records, which nothing writes once New has returned. Whatever is added later, as brains are
// built and the world runs, must be empty after New or be forked here.
func (p *Program) Fork(labels *Names) *Program {
	own := *p
	own.Labels = labels
	own.Columns = Catalogue{p.Columns.Floats.fork(), p.Columns.Words.fork(), p.Columns.Flags.fork(), p.Columns.Goals.fork()}
	return &own
}

// Fork is the same names, and adds to them without writing to n, which must not be a fork or change any more.
func (n *Names) Fork() Names { return Names{List: slices.Clip(n.List), index: n.index.fork()} }

func (c *Columns[ID]) fork() Columns[ID] { return Columns[ID]{slices.Clip(c.All), c.index.fork()} }

// nameIndex finds numbers by name. It only reads shared, which is what another had when this was forked from it.
type nameIndex[ID ~int32] struct{ shared, own map[string]ID }

func (x *nameIndex[ID]) fork() nameIndex[ID] { return nameIndex[ID]{shared: x.own} }

func (x *nameIndex[ID]) find(name string) (ID, bool) {
	if id, ok := x.shared[name]; ok {
		return id, true
	}
	id, ok := x.own[name]
	return id, ok
}

func (x *nameIndex[ID]) add(name string, id ID) {
	if x.own == nil {
		x.own = map[string]ID{}
	}
	x.own[name] = id
}
