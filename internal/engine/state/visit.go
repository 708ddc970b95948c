package state

import (
	"unsafe"

	"github.com/throng/throng/internal/base/batch"
)

// Visit is one goroutine's work on one batch: what expressions, senses and moves all need, and their registers.
type Visit struct {
	Batch
	W   *World
	Now uint32
	Out *Outbox

	// Late selects the rows that level of detail has held back, and Stride is the number of ticks
	// that each of them has to make up, this one included.
	Late   batch.Mask
	Stride batch.Words

	// Ahead is the memory of the next batch.
	Ahead batch.Ahead

	used      Mark
	registers batch.Stack[batch.Floats]
	places    batch.Stack[Whereabouts]
}

// Bind turns to a batch, and gives back all scratch.
func (v *Visit) Bind(b Batch) {
	v.Batch, v.W, v.Now = b, b.Table.W, b.Table.W.Now
	v.Late, v.used = batch.Mask{}, Mark{}
}

// Mark is how much of a visit's scratch is in use.
type Mark struct{ registers, places int32 }

// Mark notes the scratch in use.
func (v *Visit) Mark() Mark { return v.used }

// Release gives back all scratch taken since a mark.
func (v *Visit) Release(m Mark) { v.used = m }

// NewFloats takes a register. It holds garbage.
func (v *Visit) NewFloats() *batch.Floats { return v.registers.Push(&v.used.registers) }

// NewWords takes a register. It holds garbage.
func (v *Visit) NewWords() *batch.Words { return (*batch.Words)(unsafe.Pointer(v.NewFloats())) }

// NewWhereabouts takes room for the result of a Gather.
func (v *Visit) NewWhereabouts() *Whereabouts { return v.places.Push(&v.used.places) }
