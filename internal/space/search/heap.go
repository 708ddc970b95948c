package search

type entry struct {
	key  uint64
	node int32
}

// heap is a binary heap with the least key on top.
type heap []entry

func (h *heap) push(e entry) {
	*h = append(*h, e)
	h.raise(len(*h)-1, e)
}

func (h heap) raise(i int, e entry) {
	for ; i > 0 && e.key < h[(i-1)/2].key; i = (i - 1) / 2 {
		h[i] = h[(i-1)/2]
	}
	h[i] = e
}

// pop sinks the gap to a leaf before it places the last entry, which saves a comparison a level.
func (h *heap) pop() entry {
	all := *h
	n := len(all) - 1
	top, last, i := all[0], all[n], 0
	for child := 1; child < n; child = 2*i + 1 {
		child += int((all[child+1].key - all[child].key) >> 63)
		all[i], i = all[child], child
	}
	if i < n {
		all.raise(i, last)
	}
	*h = all[:n]
	return top
}
