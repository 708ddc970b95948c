package eval

import "github.com/throng/throng/internal/engine/state"

// Mark is how much scratch is in use. It has few enough fields to live in registers.
type Mark struct {
	visit state.Mark
	own   stacks
}

// stacks counts the scratch that a context has beyond that of its visit.
type stacks struct{ scopes, scans int32 }

// Mark notes the scratch in use.
func (c *Context) Mark() Mark { return Mark{c.Visit.Mark(), c.used} }

// Release gives back all scratch taken since a mark.
func (c *Context) Release(m Mark) {
	c.Visit.Release(m.visit)
	c.used = m.own
}

// ScratchKey identifies one kind of scratch. It has a size so that each has its own address.
type ScratchKey struct{ _ byte }

// ScratchOf returns the worker's scratch for a key, making it on first use.
func ScratchOf[T any](c *Context, key *ScratchKey) *T {
	if s, ok := c.Scratch[key]; ok {
		return s.(*T)
	}
	if c.Scratch == nil {
		c.Scratch = map[*ScratchKey]any{}
	}
	s := new(T)
	c.Scratch[key] = s
	return s
}
