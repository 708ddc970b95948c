package eval

import "github.com/throng/throng/internal/batch"

// stack hands out scratch that is given back in the reverse order.
type stack[T any] struct {
	items []*T
	used  int32
}

func (s *stack[T]) push() *T {
	if int(s.used) == len(s.items) {
		s.items = append(s.items, new(T))
	}
	s.used++
	return s.items[s.used-1]
}

// Mark is how much scratch is in use.
type Mark struct{ floats, words, scopes, founds int32 }

// Mark notes the scratch in use.
func (c *Context) Mark() Mark { return Mark{c.floats.used, c.words.used, c.scopes.used, c.founds.used} }

// Release gives back all scratch taken since a mark.
func (c *Context) Release(m Mark) {
	c.floats.used, c.words.used, c.scopes.used, c.founds.used = m.floats, m.words, m.scopes, m.founds
}

// NewFloats takes a register. It holds garbage.
func (c *Context) NewFloats() *batch.Floats { return c.floats.push() }

// NewWords takes a register. It holds garbage.
func (c *Context) NewWords() *batch.Words { return c.words.push() }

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
