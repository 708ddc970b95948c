// Package tiles is the body of package grid: walls, costs, lines, movement and regions.
package tiles

import (
	"fmt"
	"slices"

	"github.com/throng/throng/internal/base/fmath"
)

// MaxSide bounds a map's width and height. Below it a float32 resolves 1/4096 of a tile.
const MaxSide = 4096

// Wall is the cost of a tile that blocks, and Dearest the highest cost of one that does not.
const (
	Wall    = 0
	Dearest = 255
)

// Point is a position, in tiles.
type Point struct {
	X float32 `json:"x"`
	Y float32 `json:"y"`
}

// Map is a rectangle of tiles.
type Map struct {
	w, h     int
	extent   Point // w and h again
	planes   [2]Plane
	costs    []uint8 // nil until some tile costs more than 1; 1 for a wall
	tally    [256]int32
	cheapest uint8
	version  uint32
	digest   uint64
	regions  regions
	floors   *Floors
	scale    *Scale
	terrain  terrainLayer
}

// CheckSize refuses a size that no map can have.
func CheckSize(w, h int) error {
	if w < 1 || h < 1 || w > MaxSide || h > MaxSide {
		return fmt.Errorf("the map is %d x %d tiles, but each side must be 1 to %d", w, h, MaxSide)
	}
	return nil
}

// New asks cost for each tile once, row by row.
func New(w, h int, cost func(x, y int) uint8) (*Map, error) { return NewScaled(w, h, Whole, cost) }

// NewScaled is New for costs on any scale.
func NewScaled(w, h int, scale *Scale, cost func(x, y int) uint8) (*Map, error) {
	if err := CheckSize(w, h); err != nil {
		return nil, err
	}
	m := &Map{w: w, h: h, extent: Point{float32(w), float32(h)}, scale: scale}
	m.planes[byRow], m.planes[byColumn] = solidPlane(w, h), solidPlane(h, w)
	m.tally[Wall] = int32(w * h)
	for y := range h {
		for x := range w {
			m.digest += digestOf(x, y, Wall)
			m.store(x, y, Wall, cost(x, y))
		}
	}
	m.findCheapest()
	m.buildRegions()
	return m, nil
}

// Clone returns a copy that shares nothing.
func (m *Map) Clone() *Map {
	c := *m
	for i, p := range m.planes {
		c.planes[i].bytes = slices.Clone(p.bytes)
	}
	c.costs = slices.Clone(m.costs)
	c.regions, c.terrain = m.regions.clone(), m.terrain.clone()
	return &c
}

// Size is the width and the height.
func (m *Map) Size() (w, h int) { return m.w, m.h }

// Version counts the changes.
func (m *Map) Version() uint32 { return m.version }

// Digest is a hash of the tiles. It takes constant time.
func (m *Map) Digest() uint64 { return m.digest }

func digestOf(x, y int, cost uint8) uint64 {
	if cost == 1 {
		return 0
	}
	return fmath.Mix(uint64(y)<<40 | uint64(x)<<8 | uint64(cost) | 1<<63)
}

// Plain reports whether every tile costs 1.
func (m *Map) Plain() bool { return int(m.tally[m.scale.ordinary]) == m.w*m.h }

// Cheapest is the least cost of an open tile.
func (m *Map) Cheapest() uint8 { return m.cheapest }

// Uniform reports whether all open tiles cost the same.
func (m *Map) Uniform() bool { return int(m.tally[Wall]+m.tally[m.cheapest]) == m.w*m.h }

// Planes returns the walls by row, and by column with x and y swapped.
func (m *Map) Planes() (rows, cols *Plane) { return &m.planes[byRow], &m.planes[byColumn] }

// Has reports whether the tile is on the map.
func (m *Map) Has(x, y int) bool { return uint(x) < uint(m.w) && uint(y) < uint(m.h) }

// Blocked reports whether the tile is a wall or off the map.
func (m *Map) Blocked(x, y int) bool { return !m.Has(x, y) || m.planes[byRow].wall(x, y) }

// Contains reports whether p is on the map, which NaN is not.
func (m *Map) Contains(p Point) bool {
	return p.X >= 0 && p.Y >= 0 && p.X < m.extent.X && p.Y < m.extent.Y
}

// Free reports whether p is in an open tile.
func (m *Map) Free(p Point) bool { return m.Contains(p) && !m.planes[byRow].wall(int(p.X), int(p.Y)) }

// At is the cost of a tile.
func (m *Map) At(x, y int) uint8 {
	switch {
	case m.Blocked(x, y):
		return Wall
	case m.costs == nil:
		return 1
	}
	return m.costs[y*m.w+x]
}

// Set changes a tile on the map, and ignores any other.
func (m *Map) Set(x, y int, cost uint8) {
	old := m.At(x, y)
	if !m.HasTile(x, y) || old == cost {
		return
	}
	if old == Wall {
		m.joinAround(x, y)
	}
	m.store(x, y, old, cost)
	m.findCheapest()
	m.surveyCosts(m.regions.chunkOf(x, y))
	m.version++
	if old == Wall || cost == Wall {
		m.repairRegions(x, y)
	}
}

func (m *Map) store(x, y int, old, cost uint8) {
	m.digest += digestOf(x, y, cost) - digestOf(x, y, old)
	m.tally[old]--
	m.tally[cost]++
	if (old == Wall) != (cost == Wall) {
		m.planes[byRow].flip(x, y)
		m.planes[byColumn].flip(y, x)
	}
	if cost > 1 && m.costs == nil {
		m.costs = slices.Repeat([]uint8{1}, m.w*m.h)
	}
	if m.costs != nil {
		m.costs[y*m.w+x] = max(cost, 1)
	}
}

func (m *Map) findCheapest() {
	for m.cheapest = 1; m.cheapest < Dearest && m.tally[m.cheapest] == 0; {
		m.cheapest++
	}
}
