package tiles

import (
	"encoding/binary"
	"slices"
)

// WindowTiles is how many bits of a window can be relied on.
const WindowTiles = 56

// margin is the wall at each end of a line, in tiles. With one more line of wall at each side of
// the plane, it lets a scan run off the map without a test.
const margin = 64

// A map keeps its walls twice, so that a scan along either axis reads whole words.
const (
	byRow = iota
	byColumn
)

// Plane holds one bit a tile, set for a wall, line after line.
type Plane struct {
	bytes  []byte
	stride int
}

func solidPlane(length, lines int) Plane {
	stride := (length+2*margin)/8 + 1
	return Plane{slices.Repeat([]byte{0xff}, stride*(lines+2)), stride}
}

func (p *Plane) offset(x, y int) int { return (y+1)*p.stride + (x+margin)>>3 }

func (p *Plane) wall(x, y int) bool { return p.bytes[p.offset(x, y)]>>(x&7)&1 != 0 }

func (p *Plane) flip(x, y int) { p.bytes[p.offset(x, y)] ^= 1 << (x & 7) }

// Window returns the walls of line y from tile x on, lowest bit first.
func (p *Plane) Window(x, y int) uint64 {
	i := p.offset(x, y)
	return binary.LittleEndian.Uint64(p.bytes[i:i+8:i+8]) >> (x & 7)
}

// pair is the two bytes at an offset.
func (p *Plane) pair(i int) uint32 { return uint32(binary.LittleEndian.Uint16(p.bytes[i : i+2 : i+2])) }

// Around returns the walls of the 3 x 3 tiles centred on one: bit 3*(dy+1) + dx+1.
func (p *Plane) Around(x, y int) uint {
	return uint(p.Window(x-1, y-1)&7 | p.Window(x-1, y)&7<<3 | p.Window(x-1, y+1)&7<<6)
}
