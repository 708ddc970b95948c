package tiles

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/throng/throng/internal/base/fmath"
)

// MaxFloors bounds the floors of a map.
const MaxFloors = 256

// FloorMargin is the wall that each floor has round it on the plane, at the least. No body, building edge or
// steering look-ahead reaches over two margins.
const FloorMargin = ChunkSide

// longestOffset is how far floor 0 reaches at most beyond its tiles, to hold the offsets between places on a larger floor.
const longestOffset = 1024

// Floors is how the floors of a map lie side by side on its plane. It never changes. Floor 0 starts at (0, 0), and
// every floor on a corner of a chunk. Each point of the plane belongs to one floor: to its tiles, or to the wall round them.
//
// A map with one floor has nil Floors, on which every method works unless it says otherwise.
type Floors struct {
	floors []floor
	// owners has the floor of each chunk, row by row, for a plane of that many chunks across and down.
	owners       []uint8
	across, down int
	size         Size
}

// Size is a width and a height, in tiles.
type Size struct{ Width, Height int }

type floor struct {
	box Box
	// low and high are the least and the greatest point that belong to the floor.
	low, high Point
}

// LayOut arranges floors of some sizes in rows, on a plane that is about square. Snapshots store only the sizes, so the
// arrangement is part of their format.
func LayOut(sizes []Size) (*Floors, error) {
	if len(sizes) < 1 || len(sizes) > MaxFloors {
		return nil, fmt.Errorf("the map has %d floors, but must have 1 to %d", len(sizes), MaxFloors)
	}
	cells, area := make([]Size, len(sizes)), 0
	var largest Size
	for _, s := range sizes {
		if err := CheckSize(s.Width, s.Height); err != nil {
			return nil, err
		}
		largest = Size{max(largest.Width, s.Width), max(largest.Height, s.Height)}
	}
	if len(sizes) == 1 {
		return nil, nil
	}
	for n, s := range sizes {
		if n == 0 {
			s = Size{max(s.Width, min(largest.Width, longestOffset)), max(s.Height, min(largest.Height, longestOffset))}
		}
		cells[n] = Size{pitch(s.Width), pitch(s.Height)}
		area += cells[n].Width * cells[n].Height
	}
	for _, width := range [...]int{min(int(math.Sqrt(float64(area))), MaxSide), MaxSide} {
		if f := arrange(sizes, cells, width); f.size.Width <= MaxSide && f.size.Height <= MaxSide {
			f.assignChunks()
			return f, nil
		}
	}
	return nil, fmt.Errorf("the map's %d floors of up to %d x %d tiles are too large together: side by side and %d tiles apart, they must fit in %d x %d",
		len(sizes), largest.Width, largest.Height, 2*FloorMargin, MaxSide, MaxSide)
}

// pitch is the distance from the start of a floor to that of the next.
func pitch(tiles int) int { return (tiles + 2*FloorMargin + ChunkSide - 1) &^ (ChunkSide - 1) }

// arrange fills rows of some width with floor 0 and then the others, tallest first.
func arrange(sizes, cells []Size, width int) *Floors {
	const far = math.MaxFloat32
	order := make([]int, len(sizes))
	for n := range order {
		order[n] = n
	}
	slices.SortStableFunc(order[1:], func(a, b int) int { return cmp.Compare(cells[b].Height, cells[a].Height) })
	edge := func(start int) float32 {
		if start == 0 {
			return -far
		}
		return float32(start - FloorMargin)
	}
	before := func(start int) float32 { return math.Nextafter32(edge(start), 0) }
	f := &Floors{floors: make([]floor, len(sizes))}
	for top := 0; len(order) > 0; {
		left, height, count := 0, 0, 0
		for ; count < len(order) && (count == 0 || left+sizes[order[count]].Width <= width); count++ {
			n := order[count]
			box := Box{left, top, left + sizes[n].Width - 1, top + sizes[n].Height - 1}
			f.floors[n] = floor{box, Point{edge(left), edge(top)}, Point{before(left + cells[n].Width), far}}
			f.size = Size{max(f.size.Width, box.Right+1), max(f.size.Height, box.Bottom+1)}
			left, height = left+cells[n].Width, max(height, cells[n].Height)
		}
		f.floors[order[count-1]].high.X = far
		top += height
		if count < len(order) {
			for _, n := range order[:count] {
				f.floors[n].high.Y = before(top)
			}
		}
		order = order[count:]
	}
	return f
}

func (f *Floors) assignChunks() {
	f.across, f.down = (f.size.Width+ChunkSide-1)/ChunkSide, (f.size.Height+ChunkSide-1)/ChunkSide
	f.owners = make([]uint8, f.across*f.down)
	for n, own := range f.floors {
		for y := chunkAt(own.low.Y, f.down); y <= chunkAt(own.high.Y, f.down); y++ {
			for x := chunkAt(own.low.X, f.across); x <= chunkAt(own.high.X, f.across); x++ {
				f.owners[y*f.across+x] = uint8(n)
			}
		}
	}
}

// chunkAt is the nearest of some chunks to a coordinate, and the first for NaN.
func chunkAt(v float32, chunks int) int {
	if !(v > 0) {
		return 0
	}
	return min(int(fmath.Min(v, MaxSide))/ChunkSide, chunks-1)
}

// Count is the number of floors.
func (f *Floors) Count() int {
	if f == nil {
		return 1
	}
	return len(f.floors)
}

// Has reports whether there is a floor of a number.
func (f *Floors) Has(floor int) bool { return floor >= 0 && floor < f.Count() }

// Of is the floor that a point of the plane belongs to.
func (f *Floors) Of(p Point) int {
	if f == nil {
		return 0
	}
	return int(f.owners[chunkAt(p.Y, f.down)*f.across+chunkAt(p.X, f.across)])
}

// Same reports whether two points belong to one floor.
func (f *Floors) Same(a, b Point) bool { return f == nil || f.same(a, b) }

// same keeps Same small enough to inline.
//
//go:noinline
func (f *Floors) same(a, b Point) bool { return f.Of(a) == f.Of(b) }

// Origin is where the corner of a floor lies on the plane.
func (f *Floors) Origin(floor int) Point {
	if f == nil {
		return Point{}
	}
	box := &f.floors[floor].box
	return Point{float32(box.Left), float32(box.Top)}
}

// Local is a point of the plane as users know it: its place on its floor, and that floor.
func (f *Floors) Local(p Point) (at Point, floor int) {
	if floor = f.Of(p); floor == 0 {
		return p, 0
	}
	origin := f.Origin(floor)
	return Point{p.X - origin.X, p.Y - origin.Y}, floor
}

// Place is the point of the plane for a place on a floor that exists. It is in the same tile, unless it is so far off
// the floor that it must be brought nearer. A coordinate that is not finite stays as it is.
func (f *Floors) Place(at Point, floor int) Point {
	if f == nil {
		return at
	}
	origin := f.Origin(floor)
	return f.Keep(Point{shifted(at.X, origin.X), shifted(at.Y, origin.Y)}, floor)
}

// shifted adds a whole number, and never rounds up into the next tile.
func shifted(v, by float32) float32 {
	sum := v + by
	if float64(sum) > float64(v)+float64(by) && sum == fmath.Floor(sum) {
		return math.Nextafter32(sum, -math.MaxFloat32)
	}
	return sum
}

// Keep is the nearest point to p that belongs to a floor. Whoever adds a length to a point of the plane must keep the
// result on the floor that it started from. A coordinate that is not finite stays as it is.
func (f *Floors) Keep(p Point, floor int) Point {
	if f == nil {
		return p
	}
	own := &f.floors[floor]
	if fmath.Finite(p.X) {
		p.X = fmath.Clamp(p.X, own.low.X, own.high.X)
	}
	if fmath.Finite(p.Y) {
		p.Y = fmath.Clamp(p.Y, own.low.Y, own.high.Y)
	}
	return p
}

// Sizes lists the size of each floor. It is empty for nil Floors.
func (f *Floors) Sizes() (sizes []Size) {
	for n := 0; f != nil && n < len(f.floors); n++ {
		sizes = append(sizes, f.floors[n].box.Size())
	}
	return sizes
}

// Box is the tiles of a floor on the plane. f must not be nil: see [Map.FloorBox].
func (f *Floors) Box(floor int) Box { return f.floors[floor].box }

// Size is the width and the height of a box.
func (b Box) Size() Size { return Size{b.Right - b.Left + 1, b.Bottom - b.Top + 1} }

// between reports whether a tile of the plane is part of the wall between floors.
func (f *Floors) between(x, y int) bool {
	return f != nil && !f.floors[f.owners[y/ChunkSide*f.across+x/ChunkSide]].box.Has(x, y)
}

// errMisfit is the fault of a map that is not the plane of some floors.
var errMisfit = errors.New("the map's tiles do not match its floors")

// Divide makes a map that has just been made the plane of floors of some sizes. With none it stays one floor.
func (m *Map) Divide(sizes []Size) error {
	if len(sizes) == 0 {
		return nil
	}
	f, err := LayOut(sizes)
	if err != nil {
		return err
	}
	if f == nil || f.size != (Size{m.w, m.h}) {
		return errMisfit
	}
	for y := range m.h {
		for x := range m.w {
			if f.between(x, y) && !m.Blocked(x, y) {
				return errMisfit
			}
		}
	}
	m.floors = f
	return nil
}

// Clamp is the nearest point to p that is at least some way inside a box: near of its left and top, and far of the others.
func (b Box) Clamp(p Point, near, far float32) Point {
	return Point{fmath.Max(fmath.Min(p.X, float32(b.Right+1)-far), float32(b.Left)+near), fmath.Max(fmath.Min(p.Y, float32(b.Bottom+1)-far), float32(b.Top)+near)}
}
