package tiles

import "math/bits"

// AmpleRoom is as many tiles as Room counts.
const AmpleRoom = 256

// Room counts the tiles that a path joins to an open one. Ground that leads far away has AmpleRoom, however narrow.
func (m *Map) Room(from Tile) int {
	const reach = (WindowTiles - 1) / 2
	x, y := from.XY()
	left, top := max(x-reach, 0), max(y-reach, 0)
	width, height := min(x+reach+1, m.w)-left, min(y+reach+1, m.h)-top
	// A row of the flood is a word, with an empty one above and below.
	var flood [2*reach + 3]uint64
	flood[y-top+1] = 1 << (x - left)
	for before, count := 0, 1; ; {
		if count == before || count >= AmpleRoom {
			return min(count, AmpleRoom)
		}
		before, count = count, 0
		for n := 1; n <= height; n++ {
			row := (flood[n] | flood[n]<<1 | flood[n]>>1 | flood[n-1] | flood[n+1]) & (1<<width - 1)
			if row &^= m.planes[byRow].Window(left, top+n-1); row == 0 {
				continue
			}
			first, last := left+bits.TrailingZeros64(row), left+bits.Len64(row)-1
			if max(abs(top+n-1-y), x-first, last-x) >= reach {
				return AmpleRoom
			}
			flood[n], count = row, count+bits.OnesCount64(row)
		}
	}
}
