package batch

import (
	"encoding/binary"
	"math"
	"math/bits"
)

// List is room for the rows of a Mask. They are written eight at a time, hence the spare bytes.
type List [Size + 8]uint8

// Rows lists the rows of m in buf, in ascending order.
func (m Mask) Rows(buf *List) []uint8 { return buf[:list(m, buf)] }

// SetBits packs the positions of the set bits of each byte, one to a byte, lowest first.
var SetBits = func() (table [256]uint64) {
	for b := range table {
		for bit := 7; bit >= 0; bit-- {
			if b>>bit&1 != 0 {
				table[b] = table[b]<<8 | uint64(bit)
			}
		}
	}
	return table
}()

var everyRow = func() (rows [Size]uint8) {
	for i := range rows {
		rows[i] = uint8(i)
	}
	return rows
}()

const eachByte = 0x0101010101010101

func list(m Mask, buf *List) (n int) {
	if m.B|m.C|m.D == 0 && m.A&^0xffff == 0 {
		// A small table has all its rows here, and most empty masks come this way too.
		low, high := uint8(m.A), uint8(m.A>>8)
		binary.LittleEndian.PutUint64(buf[:], SetBits[low])
		binary.LittleEndian.PutUint64(buf[bits.OnesCount8(low):], SetBits[high]+8*eachByte)
		return bits.OnesCount8(low) + bits.OnesCount8(high)
	}
	if m.A&m.B&m.C&m.D == math.MaxUint64 {
		*(*[Size]uint8)(buf[:]) = everyRow
		return Size
	}
	if AVX2 {
		return listAVX2(m, buf)
	}
	for k, word := range [...]uint64{m.A, m.B, m.C, m.D} {
		if bits.OnesCount64(word) <= 12 {
			for first := k * 64; word != 0; word &= word - 1 {
				buf[uint8(n)] = uint8(first + bits.TrailingZeros64(word))
				n++
			}
			continue
		}
		base := uint64(k) * 64 * eachByte
		counts := word - word>>1&(0x55*eachByte)
		counts = counts&(0x33*eachByte) + counts>>2&(0x33*eachByte)
		counts = (counts + counts>>4) & (0x0f * eachByte)
		for ; word != 0; word, counts, base = word>>8, counts>>8, base+8*eachByte {
			at := int(uint8(n))
			binary.LittleEndian.PutUint64(buf[at:at+8:at+8], SetBits[uint8(word)]+base)
			n += int(uint8(counts))
		}
	}
	return n
}
