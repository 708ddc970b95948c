// Package batch computes over blocks of 256 rows, of which a Mask selects some.
//
// A kernel takes its selection first. Rows outside it may hold anything, NaN included, and a
// returned mask is a subset of it. Each kernel has a portable form and an AVX2 form, which give the
// same bits on the selected rows. The build tag purego leaves the assembly out.
package batch

import (
	"math/bits"
	"unsafe"
)

// Size is the number of rows in a batch.
const Size = 256

// Floats is a number for each row.
type Floats = [Size]float32

// Words is 32 bits for each row.
type Words = [Size]uint32

// Mask is a set of rows: row i is bit i%64 of word i/64. It is a struct because the compiler keeps
// structs in registers, and arrays in memory.
type Mask struct{ A, B, C, D uint64 }

// FirstN is the rows below n, which may be any number.
func FirstN(n int) Mask { return prefixes[min(max(n, 0), Size)] }

var prefixes = func() (masks [Size + 1]Mask) {
	for i := range Size {
		masks[i+1] = masks[i]
		masks[i+1].Set(uint8(i))
	}
	return masks
}()

// One is the set of row i alone.
func One(i uint8) (m Mask) {
	m.Set(i)
	return m
}

// MaskAt views four words as a Mask.
func MaskAt(words *[4]uint64) *Mask { return (*Mask)(unsafe.Pointer(words)) }

func (m *Mask) words() *[4]uint64 { return (*[4]uint64)(unsafe.Pointer(m)) }

// And is the rows in both.
func (m Mask) And(o Mask) Mask { return Mask{m.A & o.A, m.B & o.B, m.C & o.C, m.D & o.D} }

// Or is the rows in either.
func (m Mask) Or(o Mask) Mask { return Mask{m.A | o.A, m.B | o.B, m.C | o.C, m.D | o.D} }

// AndNot is the rows of m that are not in o.
func (m Mask) AndNot(o Mask) Mask { return Mask{m.A &^ o.A, m.B &^ o.B, m.C &^ o.C, m.D &^ o.D} }

// Empty reports whether m has no row.
func (m Mask) Empty() bool { return m.A|m.B|m.C|m.D == 0 }

// Any reports whether m has a row.
func (m Mask) Any() bool { return m.A|m.B|m.C|m.D != 0 }

// Has reports whether m has row i.
func (m *Mask) Has(i uint8) bool { return m.words()[i>>6]&(1<<(i&63)) != 0 }

// Bit is 1 if m has row i, and otherwise 0.
func (m *Mask) Bit(i uint8) uint8 { return uint8(m.words()[i>>6] >> (i & 63) & 1) }

// Count is the number of rows.
func (m Mask) Count() int {
	return bits.OnesCount64(m.A) + bits.OnesCount64(m.B) + bits.OnesCount64(m.C) + bits.OnesCount64(m.D)
}

// Few reports whether m has so few rows that a loop over them costs less than several kernels.
func (m Mask) Few() bool { return m.Count() <= 24 }

// First is the lowest row of m, which must not be empty.
func (m Mask) First() uint8 {
	word, base := m.D, 192
	if m.C != 0 {
		word, base = m.C, 128
	}
	if m.B != 0 {
		word, base = m.B, 64
	}
	if m.A != 0 {
		word, base = m.A, 0
	}
	return uint8(base + bits.TrailingZeros64(word))
}

// Set adds row i.
func (m *Mask) Set(i uint8) { m.words()[i>>6] |= 1 << (i & 63) }

// Clear removes row i.
func (m *Mask) Clear(i uint8) { m.words()[i>>6] &^= 1 << (i & 63) }

// Add adds the rows of o.
func (m *Mask) Add(o Mask) { *m = m.Or(o) }

// Remove removes the rows of o.
func (m *Mask) Remove(o Mask) { *m = m.AndNot(o) }

// Assign makes m agree with value on the rows of sel.
func (m *Mask) Assign(sel, value Mask) {
	m.A ^= (m.A ^ value.A) & sel.A
	m.B ^= (m.B ^ value.B) & sel.B
	m.C ^= (m.C ^ value.C) & sel.C
	m.D ^= (m.D ^ value.D) & sel.D
}

// SetIf adds row i if on, without a branch.
func (m *Mask) SetIf(i uint8, on bool) {
	var bit uint64
	if on {
		bit = 1
	}
	m.words()[i>>6] |= bit << (i & 63)
}

// ClearIf removes row i if on, without a branch.
func (m *Mask) ClearIf(i uint8, on bool) { m.words()[i>>6] &^= oneIf(on) << (i & 63) }

// Put selects a row or leaves it out, with no branch.
func (m *Mask) Put(i uint8, on bool) {
	var bit uint64
	if on {
		bit = 1
	}
	word := &m.words()[i>>6]
	*word = *word&^(1<<(i&63)) | bit<<(i&63)
}
