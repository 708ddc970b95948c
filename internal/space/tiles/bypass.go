package tiles

// Bypassed reports whether the open tiles beside one on the map are joined without it, within two tiles.
func (m *Map) Bypassed(x, y int) bool {
	const reach, size = 2, 5
	// A row takes 8 bits, so that the whole square is one word.
	var open uint64
	for row := range size {
		if line := y - reach + row; line >= 0 && line < m.h {
			open |= ^m.planes[byRow].Window(x-reach, line) & (1<<size - 1) << (8 * row)
		}
	}
	const self = uint64(1) << (8*reach + reach)
	open &^= self
	sides := open & (self<<1 | self>>1 | self<<8 | self>>8)
	reached := sides & -sides
	for last := uint64(0); reached != last; {
		last = reached
		reached = (last | last<<1 | last>>1 | last<<8 | last>>8) & open
	}
	return reached&sides == sides
}
