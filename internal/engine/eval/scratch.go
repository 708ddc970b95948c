package eval

import (
	"unsafe"

	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/engine/state"
)

// stack holds scratch that is given back in the reverse order of taking.
type stack[T any] []*T

func (s *stack[T]) push(used *int32) *T {
	if int(*used) == len(*s) {
		*s = append(*s, new(T))
	}
	*used++
	return (*s)[*used-1]
}

// Mark is how much scratch is in use. It has few enough fields to live in registers.
type Mark struct{ registers, places, scopes, founds int32 }

// Mark notes the scratch in use.
func (c *Context) Mark() Mark { return c.used }

// Release gives back all scratch taken since a mark.
func (c *Context) Release(m Mark) { c.used = m }

// NewFloats takes a register. It holds garbage.
func (c *Context) NewFloats() *batch.Floats { return c.registers.push(&c.used.registers) }

// NewWords takes a register. It holds garbage.
func (c *Context) NewWords() *batch.Words { return (*batch.Words)(unsafe.Pointer(c.NewFloats())) }

// NewWhereabouts takes room for the result of a Gather.
func (c *Context) NewWhereabouts() *state.Whereabouts { return c.places.push(&c.used.places) }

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
