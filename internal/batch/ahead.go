package batch

import "unsafe"

// Ahead is a list of memory that will be needed soon. Asking the cache for all of it at once would
// stall until nearly all had come, so nodes ask for a kilobyte each as they run.
type Ahead struct{ kilobytes []unsafe.Pointer }

// Clear forgets what has not been asked for yet.
func (a *Ahead) Clear() { a.kilobytes = a.kilobytes[:0] }

// Want adds a block of a column to a list. The last added is the first asked for.
func Want[T any](a *Ahead, block *[Size]T) {
	for at := uintptr(0); at < unsafe.Sizeof(*block); at += 1024 {
		a.kilobytes = append(a.kilobytes, unsafe.Add(unsafe.Pointer(block), at))
	}
}

// Fetch asks for the next kilobyte, on the targets that can.
func (a *Ahead) Fetch() {
	if n := len(a.kilobytes) - 1; n >= 0 {
		prefetchKB(a.kilobytes[n])
		a.kilobytes = a.kilobytes[:n]
	}
}
