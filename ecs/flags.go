package ecs

import "slices"

const blockWords = BlockRows / 64

// Flags is a column of one bit a row: row i is bit i%64 of word i/64. Rows share words, so
// goroutines that write at the same time must keep to different blocks.
type Flags struct {
	words []uint64
	table *Table
}

// AddFlags adds a column of flags that are all off.
func (t *Table) AddFlags() *Flags {
	f := &Flags{table: t}
	t.attach(f)
	return f
}

// Block is the flags of the rows from b*BlockRows on.
func (f *Flags) Block(b int) *[4]uint64 {
	return (*[blockWords]uint64)(f.words[b*blockWords : b*blockWords+blockWords])
}

// Words is the flags of all the table's Blocks, four words to a block.
func (f *Flags) Words() []uint64 { return f.words[:f.table.Blocks()*blockWords] }

// Get reports whether a row's flag is on.
func (f *Flags) Get(row int) bool { return f.words[row>>6]&(1<<(row&63)) != 0 }

// Set turns a row's flag on or off.
func (f *Flags) Set(row int, on bool) {
	var bit uint64
	if on {
		bit = 1
	}
	f.put(row, bit)
}

func (f *Flags) bit(row int) uint64 { return f.words[row>>6] >> (row & 63) & 1 }

func (f *Flags) put(row int, bit uint64) {
	word := &f.words[row>>6]
	*word = *word&^(1<<(row&63)) | bit<<(row&63)
}

// putRun writes the low n bits of bits to rows that lie in one word.
func (f *Flags) putRun(row, n int, bits uint64) {
	word, run := &f.words[row>>6], ^uint64(0)>>(64-n)<<(row&63)
	*word = *word&^run | bits<<(row&63)&run
}

func (f *Flags) grow(capacity, _ int) {
	if capacity/64 == len(f.words) {
		return
	}
	words := make([]uint64, capacity/64)
	copy(words, f.words)
	f.words = words
}

func (f *Flags) move(moves []move) {
	// Most flags of short-lived rows are never set, which is quicker to find out than many moves are to make.
	if len(moves) > len(f.words)/4 && !slices.ContainsFunc(f.words, func(word uint64) bool { return word != 0 }) {
		return
	}
	for _, m := range moves {
		f.put(int(m.to), f.bit(int(m.from)))
	}
}

func (f *Flags) slide(to, from, n int) {
	for n > 0 {
		run := min(n, 64-to&63, 64-from&63)
		f.putRun(to, run, f.words[from>>6]>>(from&63))
		to, from, n = to+run, from+run, n-run
	}
}

func (f *Flags) zero(from, to int) {
	for from < to {
		run := min(to-from, 64-from&63)
		f.putRun(from, run, 0)
		from += run
	}
}

func (f *Flags) permute(rows, from []uint32) {
	// Most flags are the same on nearly all rows, so only those that change are written.
	flips, n := borrow[uint32](f.table.world, len(rows)), 0
	for i, row := range rows {
		flips[n] = row
		n += int(f.bit(int(row)) ^ f.bit(int(from[i])))
	}
	for _, row := range flips[:n] {
		f.words[row>>6] ^= 1 << (row & 63)
	}
}
