package crowd

import (
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/space/tiles"
)

// Terrain is the map as the bodies of one part meet it.
type Terrain interface {
	// Flies reports whether the bodies are in the air, where they meet only each other.
	Flies() bool
	// Clearance is how far a centre keeps from walls.
	Clearance() float32
	// Fits reports whether a centre may be at a point.
	Fits(p tiles.Point) bool
	// Clear reports whether a body can go straight from one point to another.
	Clear(a, b tiles.Point) bool
	// Slide moves a body as far as the walls allow, and reports whether it hit one.
	Slide(from, to tiles.Point) (end tiles.Point, hitWall bool)
	// Advance takes the steps of some rows that plainly hit no wall, and cuts the rows down to the others. It
	// needs a clearance.
	Advance(rows []uint8, x, y, stepX, stepY []float32) []uint8
	// Parted reports whether a wall stands between two centres.
	Parted(a, b tiles.Point) bool
}

// Resizer gives the terrain of a body whose clearance follows its own radius.
type Resizer interface {
	Resized(radius float32) Terrain
}

// Part is a batch of up to 256 rows that share a mass and a terrain. It points to the caller's columns.
type Part struct {
	// Bodies are the rows that take up room. Walking are those of them that have a step, and Fixed those
	// that nothing moves on this tick. Arrived stand where their last walk ended.
	Bodies, Walking, Fixed, Arrived batch.Mask
	// Pressing are as the last Outcome left them.
	Pressing batch.Mask

	// Radius is that of each row but the Resized, which have theirs in Radii.
	Radius  float32
	Resized batch.Mask
	Radii   *batch.Floats
	// Mass shares out a push between two bodies. 0 means the square of the radius.
	Mass float32
	// Solid bodies cannot be pushed or squeezed past while they stand.
	Solid bool
	// Anchored bodies are moved only by the game. A walker squeezes past one only if there is no path round it.
	Anchored bool
	// Terrain is that of all rows, or with a Resizer of all but the Resized.
	Terrain Terrain
	Resizer Resizer
	// Loose bodies may stand much nearer to a wall than their radius.
	Loose bool

	// ID is a row's actor, and Target the actor that it walks to, or 0.
	ID, Target *batch.Words
	// Step is the preferred displacement for this tick, and Dest the place where the walk ends.
	StepX, StepY, DestX, DestY *batch.Floats
	// Tolerance is how near to Dest a centre has to come.
	Tolerance *batch.Floats
	// Skipped is how many earlier ticks a row's step makes up for, under level of detail.
	Skipped *batch.Words

	// Update writes the columns below, and the caller keeps them for the next tick. Moved is the last
	// displacement. Steering is the rest of what a body remembers, and is 0 for one that is alone.
	X, Y, MovedX, MovedY *batch.Floats
	Steering             *batch.Words
}

// Tick is what a tick's movement depends on, beside the bodies.
type Tick struct {
	Now uint32
	// Rate is in ticks per second.
	Rate float32
	// HostMoves makes Update write displacements only. The game then moves the bodies by them.
	HostMoves bool
	// FrameTicks is how many ticks, at least 1, a body keeps to its move before the others see where it is.
	FrameTicks float32
}

// Crowd is all the bodies of a world. It carries nothing but storage from one tick to the next.
//
// A tick fills Parts and calls AssignSlots, then CopyBodies for each part, then SortOverfull, then a
// Solver's Update for each part. Different parts can be copied, or updated, at the same time.
type Crowd struct {
	Parts []Part
	Tick
	// steerPeriod is the number of ticks between two of a walker's turns to steer. It is a power of two.
	steerPeriod uint32
	tickSeconds float32
	// These say what kinds of body the tick has, so that a crowd with none of a kind does not look for one.
	hasSolids, hasAnchored, someReachFar bool
	index
}

// Radii and steps are clamped, so that every product in this package is finite and no divisor is 0.
const (
	minRadius = 1.0 / 1024
	// minSpeed is the shortest step that has a heading.
	minSpeed = 1.0 / (1 << 20)
	// maxLength is longer than any line on a map.
	maxLength = 2 * tiles.MaxSide
)

func clampRadius(radius float32) float32 { return fmath.Clamp(radius, minRadius, maxLength) }

func clampStep(x, y float32) vec {
	return vec{fmath.Clamp(x, -maxLength, maxLength), fmath.Clamp(y, -maxLength, maxLength)}
}

func (p *Part) radius(i uint8) float32 {
	if p.Resized.Has(i) {
		return clampRadius(p.Radii[i])
	}
	return clampRadius(p.Radius)
}

func (p *Part) terrain(i uint8) Terrain {
	if p.Resizer != nil && p.Resized.Has(i) {
		return p.Resizer.Resized(p.Radii[i])
	}
	return p.Terrain
}

func (p *Part) step(i uint8) vec  { return clampStep(p.StepX[i], p.StepY[i]) }
func (p *Part) dest(i uint8) vec  { return vec{p.DestX[i], p.DestY[i]} }
func (p *Part) moved(i uint8) vec { return vec{p.MovedX[i], p.MovedY[i]} }

// stepSeconds is the time that a row's step covers.
func (c *Crowd) stepSeconds(p *Part, i uint8) float32 {
	return float32(float32(p.Skipped[i]+1) * c.tickSeconds)
}

// prefetch reads each cache line of the columns that only some rows need, so that the cache misses
// overlap. It returns their sums, and is not inlined, so that the compiler keeps the reads.
//
//go:noinline
func prefetch(p *Part, slots *batch.Words) (words uint32, floats float32) {
	const rowsPerLine = 16
	for i := 0; i < batch.Size; i += rowsPerLine {
		words += slots[i] + p.ID[i] + p.Target[i] + p.Steering[i]
		floats += p.DestX[i] + p.DestY[i] + p.MovedX[i] + p.MovedY[i] + p.X[i] + p.Y[i] + p.StepX[i] + p.StepY[i]
	}
	return words, floats
}
