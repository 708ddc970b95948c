package search

import "math"

// keyHeap is a heap of bare keys below 1<<63, with the least on top. Each has four children, of which the
// least is found with no branch.
type keyHeap []uint64

func (h *keyHeap) push(key uint64) {
	*h = append(*h, key)
	h.raise(uint(len(*h)-1), key)
}

func (h keyHeap) raise(i uint, key uint64) {
	for ; i > 0 && key < h[(i-1)/4]; i = (i - 1) / 4 {
		h[i] = h[(i-1)/4]
	}
	h[i] = key
}

// pop sinks the gap to a leaf before it places the last key.
func (h *keyHeap) pop() uint64 {
	const never = math.MaxInt64
	n := uint(len(*h) - 1)
	top, last := (*h)[0], (*h)[n]
	all := append((*h)[:n], never, never, never)
	i := uint(0)
	for child := uint(1); child < n; child = 4*i + 1 {
		four := (*[4]uint64)(all[child:])
		left, inLeft := lesser(four[0], four[1])
		right, inRight := lesser(four[2], four[3])
		least, side := lesser(left, right)
		all[i], i = least, child+uint(inLeft&1&^side|(2+inRight&1)&side)
	}
	if i < n {
		all.raise(i, last)
	}
	*h = all[:n]
	return top
}

// lesser gives the lesser key, and all ones if that is b. The compiler would branch for min, since the result leads to an address.
func lesser(a, b uint64) (least, second uint64) {
	second = uint64(int64(b-a) >> 63)
	return a + (b-a)&second, second
}
