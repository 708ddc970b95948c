package mapfile

import "math/bits"

// cellSet has a bit for each cell of a canvas.
type cellSet []uint64

func newCellSet(cells int) cellSet { return make(cellSet, (cells+63)/64) }

// has is false for offCanvas.
func (s cellSet) has(cell int) bool { return cell != offCanvas && s[cell/64]>>(cell%64)&1 != 0 }

// add puts in the cells from first up to end.
func (s cellSet) add(first, end int) {
	for first < end {
		n := min(end-first, 64-first%64)
		s[first/64] |= (1<<n - 1) << (first % 64)
		first += n
	}
}

func (s cellSet) addAll(other cellSet) {
	for i, word := range other {
		s[i] |= word
	}
}

// countBeyond counts the cells that another set does not have. That may be nil.
func (s cellSet) countBeyond(other cellSet) (n int) {
	for i, word := range s {
		if other != nil {
			word &^= other[i]
		}
		n += bits.OnesCount64(word)
	}
	return n
}
