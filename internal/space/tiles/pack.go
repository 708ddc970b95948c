package tiles

import (
	"encoding/binary"
	"slices"
)

// PackWalls gives a bit for each tile in reading order, lowest first, set for a wall.
func (m *Map) PackWalls() []byte {
	const run = 48 // with up to 7 bits of offset, still within a word
	size := (m.w*m.h + 7) / 8
	packed := make([]byte, size+8)
	for y := range m.h {
		for x := 0; x < m.w; x += run {
			n, walls := y*m.w+x, m.planes[byRow].Window(x, y)&(1<<min(run, m.w-x)-1)
			binary.LittleEndian.PutUint64(packed[n/8:], uint64(packed[n/8])|walls<<(n%8))
		}
	}
	return packed[:size]
}

// PackCosts gives a byte for each tile in reading order, with 1 for a wall. It is nil if no tile costs more.
func (m *Map) PackCosts() []byte {
	if int(m.tally[Wall]+m.tally[1]) == m.w*m.h {
		return nil
	}
	return slices.Clone(m.costs)
}

// PackTerrain gives two bytes for each tile in reading order, the low one first. It is nil if no tile has a terrain.
func (m *Map) PackTerrain() []byte {
	if !m.HasTerrain() {
		return nil
	}
	packed := make([]byte, 0, 2*len(m.terrain.ids))
	for _, id := range m.terrain.ids {
		packed = binary.LittleEndian.AppendUint16(packed, uint16(id))
	}
	return packed
}
