package batch

import "unsafe"

// Ahead is a list of the columns whose next block will be needed soon. Asking the cache for all of
// that at once would stall until nearly all had come, so nodes ask for a kilobyte each as they run.
type Ahead struct {
	kilobytes []kilobyte
	// left is how many of them have not been asked for in block.
	left  int
	block uintptr
}

// kilobyte is a part of the first block of a column, and the size of a block.
type kilobyte struct {
	at     unsafe.Pointer
	stride uintptr
}

// Clear empties the list.
func (a *Ahead) Clear() {
	clear(a.kilobytes)
	a.kilobytes, a.left = a.kilobytes[:0], 0
}

// Len is the number of kilobytes in the list.
func (a *Ahead) Len() int { return len(a.kilobytes) }

// Want adds a column to a list, by its first block.
func Want[T any](a *Ahead, first *[Size]T) {
	for at := uintptr(0); at < unsafe.Sizeof(*first); at += 1024 {
		a.kilobytes = append(a.kilobytes, kilobyte{unsafe.Add(unsafe.Pointer(first), at), unsafe.Sizeof(*first)})
	}
}

// Start aims the list at a block, which every column must have.
func (a *Ahead) Start(block int) { a.block, a.left = uintptr(block), len(a.kilobytes) }

// Fetch asks for the last of those that is left, on the targets that can.
func (a *Ahead) Fetch() {
	if a.left > 0 {
		a.fetch()
	}
}

func (a *Ahead) fetch() {
	a.left--
	k := a.kilobytes[a.left]
	prefetchKB(unsafe.Add(k.at, k.stride*a.block))
}
