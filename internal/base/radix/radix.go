// Package radix sorts packed keys in linear time.
package radix

import "math/bits"

const (
	insertionMax = 40
	maxDigitBits = 11

	// Scratch is dropped after patience sorts in a row that each used under a quarter of it,
	// unless it holds at most alwaysKept keys.
	patience   = 256
	alwaysKept = 2048
)

// Sorter holds scratch between sorts. Its zero value is ready to use.
type Sorter struct {
	scratch   []uint64
	counts    []uint32
	underused int
}

// Sort orders keys by their high 32 bits, and keeps the order of those that are equal there.
func (s *Sorter) Sort(keys []uint64) {
	s.trim(len(keys))
	if len(keys) <= insertionMax {
		insertionSort(keys)
		return
	}
	var varying uint64
	first := keys[0]
	for _, k := range keys {
		varying |= k ^ first
	}
	varying = varying >> 32 << 32
	if varying == 0 {
		return
	}
	if len(s.scratch) < len(keys) {
		s.scratch = make([]uint64, len(keys)+len(keys)/4)
	}
	// The bits that vary are split evenly into the fewest digits whose counts are cheap beside the keys.
	span := bits.Len64(varying) - bits.TrailingZeros64(varying)
	widest := min(bits.Len(uint(len(keys))), maxDigitBits)
	passes := (span + widest - 1) / widest
	width := (span + passes - 1) / passes
	if len(s.counts) < 1<<width {
		s.counts = make([]uint32, 1<<widest)
	}
	src, dst := keys, s.scratch[:len(keys)]
	for varying != 0 {
		shift := uint(bits.TrailingZeros64(varying))
		distribute(dst, src, s.counts[:1<<width], shift)
		varying &^= (1<<width - 1) << shift
		src, dst = dst, src
	}
	if &src[0] != &keys[0] {
		copy(keys, src)
	}
}

func (s *Sorter) trim(n int) {
	if len(s.scratch) <= max(alwaysKept, 4*n) {
		s.underused = 0
		return
	}
	s.underused++
	if s.underused > patience {
		s.scratch = nil
	}
}

// distribute is a counting sort on the digit at shift. len(counts) is a power of two.
func distribute(dst, src []uint64, counts []uint32, shift uint) {
	clear(counts)
	last := uint64(len(counts) - 1)
	_ = counts[last]
	for _, k := range src {
		counts[k>>(shift&63)&last]++
	}
	var sum uint32
	for i, n := range counts {
		counts[i] = sum
		sum += n
	}
	for _, k := range src {
		next := &counts[k>>(shift&63)&last]
		at := *next
		*next = at + 1
		dst[at] = k
	}
}

func insertionSort(keys []uint64) {
	for i, k := range keys {
		for ; i > 0 && keys[i-1] > k|(1<<32-1); i-- {
			keys[i] = keys[i-1]
		}
		keys[i] = k
	}
}
