// Package crowd moves bodies so that they keep apart.
//
// Several times a second a walker looks ahead, and chooses among a fan of courses (look.go). On every
// tick it eases toward that course, gives way to those who press on it (push.go), and is kept out of the
// others' room (room.go). One that is held up grows impatient, and in the end squeezes past (wait.go).
//
// A body reads the others only as they were before the tick, and combines them only by sums of
// integers, least and greatest. So their order never matters.
package crowd

import (
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/space/tiles"
)

// Terrain is the ground as the bodies of a part meet it.
type Terrain interface {
	Flies() bool
	Clearance() float32
	Fits(p tiles.Point) bool
	Clear(a, b tiles.Point) bool
	Slide(from, to tiles.Point) (end tiles.Point, bumped bool)
}

// Part is one batch of rows of one build.
type Part struct {
	// Bodies are the rows that take up room. Walking are those of them that have a step, and Fixed those
	// that nothing moves on this tick. Arrived stand where their last move led.
	Bodies, Walking, Fixed, Arrived batch.Mask

	// Radius is that of each row but the Resized, which have theirs in Radii.
	Radius  float32
	Resized batch.Mask
	Radii   *batch.Floats
	// Mass is 0 where it is the square of the radius.
	Mass    float32
	Solid   bool
	Terrain Terrain

	ID, Target                 *batch.Words
	StepX, StepY, DestX, DestY *batch.Floats
	// Skipped is how many earlier ticks a row's step makes up for.
	Skipped *batch.Words

	// Update writes these. Moved is the last displacement, and Steering the rest of what a body remembers.
	X, Y, MovedX, MovedY *batch.Floats
	Steering             *batch.Words
}

// Tick is what a tick's movement depends on, beside the bodies.
type Tick struct {
	Now uint32
	// Rate is in ticks per second.
	Rate float32
	// HostMoves works out displacements, and leaves positions as they are.
	HostMoves bool
	// FrameTicks is how many ticks, at least 1, a body keeps to its move before the others see where it is.
	FrameTicks float32
}

// Crowd is all the bodies of a world. It carries nothing but storage from one tick to the next.
//
// A tick fills Parts and calls AssignSlots, then CopyBodies for each part, then SortOverfull, then a Solver's Update for each
// part. Different parts can be entered, or moved, at the same time.
type Crowd struct {
	Parts []Part
	Tick
	// period is the number of ticks from one look of a walker to its next, a power of two.
	period      uint32
	tickSeconds float32
	index
}

// A body is what the others see of one. It takes 28 bytes, beside 8 for its place, and has all that is
// often asked for, since each read of its row would miss the cache. fetchAVX2 relies on the order of the fields.
type body struct {
	// course is the displacement that it is about to try.
	course vec
	// wish is its step.
	wish   roughVec
	radius float32
	id     uint32
	// ref has 6 bits for how it takes part in this tick, 18 for the number of its part, and 8 for its row there.
	ref uint32
	// temper has the quarryBits of its quarry in place of an aim.
	temper temper
}

// How a body takes part in a tick.
const (
	walks = 1 << (26 + iota)
	fixed
	solid
	arrived
	// hunts is set if it has a quarry, and weighed if its part has a mass.
	hunts
	weighed
)

func (b *body) is(how uint32) bool { return b.ref&how != 0 }
func (b *body) part() uint32       { return b.ref % walks >> 8 }

// Radii and steps are held within bounds that keep every product here finite, and no divisor 0.
const (
	leastRadius = 1.0 / 1024
	leastPace   = 1.0 / (1 << 20)
	longest     = 2 * tiles.MaxSide
)

func (p *Part) radius(i uint8) float32 {
	if p.Resized.Has(i) {
		return bounded(p.Radii[i])
	}
	return bounded(p.Radius)
}

func bounded(radius float32) float32 { return fmath.Clamp(radius, leastRadius, longest) }

func boundedStep(x, y float32) vec {
	return vec{fmath.Clamp(x, -longest, longest), fmath.Clamp(y, -longest, longest)}
}

func (p *Part) step(i uint8) vec  { return boundedStep(p.StepX[i], p.StepY[i]) }
func (p *Part) goal(i uint8) vec  { return vec{p.DestX[i], p.DestY[i]} }
func (p *Part) taken(i uint8) vec { return vec{p.MovedX[i], p.MovedY[i]} }

// mass is what a body counts for in a push. Each rank doubles it: the outnumbered get right of
// way, which is what opens a lane through a crowd.
func (c *Crowd) mass(b *body) float32 {
	mass := float32(b.radius * b.radius)
	if b.is(weighed) {
		mass = c.masses[b.part()]
	}
	return float32(mass * float32(int32(1)<<b.temper.rank()))
}

// source finds the row that a body stands for. Only what Update does not write may be read there.
func (c *Crowd) source(b *body) (*Part, uint8) { return &c.Parts[b.part()], uint8(b.ref) }

// seconds is the time that a row's step covers.
func (c *Crowd) seconds(p *Part, i uint8) float32 {
	return float32(float32(p.Skipped[i]+1) * c.tickSeconds)
}
