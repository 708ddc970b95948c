package move

import (
	"math"

	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/sense"
	"github.com/throng/throng/internal/space/tiles"
)

// Moves set their steps as if an agent could turn and stop at once. For one with a turn rate or an acceleration,
// drive then replaces the step by the nearest that it can take. Speeds here are in tiles a tick.

const (
	// brakingShare is the share of its acceleration, and of its turn rate, that an agent plans with. The rest is for corrections.
	brakingShare = 0.8
	// cornerRoom is how far past a waypoint an agent must be able to stop.
	cornerRoom = 0.5
)

// NeedInertia adds the columns of an agent that has a turn rate or an acceleration.
func NeedInertia(n *program.Needs) {
	NeedTurns(n)
	n.Floats = append(n.Floats, program.MomentumX, program.MomentumY, program.BrakeX, program.BrakeY, program.AimX, program.AimY)
	n.Words, n.Flags = append(n.Words, program.Driven), append(n.Flags, program.Aiming)
}

// driving is what the moves of a batch leave for drive.
type driving struct {
	// aimed selects the rows that a task has told where to face, and halting those that end a line with this step.
	aimed, halting batch.Mask
	// braking selects those that have a destination. room is how far each may go before it must stand, and
	// receding how fast the destination moves away.
	braking        batch.Mask
	room, receding batch.Floats
}

// ticks is the number of ticks that a row has to make up, this one included.
func (m *Mover) ticks(i uint8) uint32 {
	if m.visit.Late.Has(i) {
		return m.visit.Stride[i]
	}
	return 1
}

// span is the number of ticks that a row's step is for.
func (m *Mover) span(i uint8) float32 { return fmath.Mul(float32(m.ticks(i)), max(m.world.Frame, 1)) }

// momentum is the velocity that a row has kept from its last tick. One that has been stunned, paused or teleported has none.
func (m *Mover) momentum(i uint8) grid.Point {
	r := m.visit.Row(i)
	if driven := r.Word(program.Driven); driven == 0 || driven+m.ticks(i) != m.visit.Now+1 {
		return grid.Point{}
	}
	return r.Point(program.MomentumX)
}

// acceleration is the speed that a row can gain or lose in one tick.
func (m *Mover) acceleration() float32 {
	rate := m.visit.W.Program.Rate
	return fmath.Div(m.visit.Table.Acceleration, fmath.Mul(rate, rate))
}

// attainable shortens reaches to what rows can gain the speed for on this tick.
func (m *Mover) attainable(sel batch.Mask, reaches *batch.Floats) *batch.Floats {
	out := m.visit.NewFloats()
	var list batch.List
	for _, i := range sel.Rows(&list) {
		speed := fmath.Add(length(m.momentum(i)), fmath.Mul(m.acceleration(), float32(m.ticks(i))))
		out[i] = fmath.Min(reaches[i], fmath.Mul(speed, m.span(i)))
	}
	return out
}

// stoppingSpeed is the greatest from which a row can stop within some room, if it brakes once a step.
func (m *Mover) stoppingSpeed(i uint8, room float32) float32 {
	if m.visit.Table.Acceleration == 0 {
		return fmath.Largest
	}
	braking := fmath.Mul(m.acceleration(), brakingShare)
	half := fmath.Mul(braking, fmath.Mul(float32(m.ticks(i)), 0.5))
	return fmath.Sqrt(fmath.Add(fmath.Mul(half, half), fmath.Mul(braking, fmath.Mul(fmath.Max(room, 0), 2)))) - half
}

// noteBraking has rows slow down so as to stop just within their tolerance.
func (m *Mover) noteBraking(sel batch.Mask, to *Destination) {
	v, d := m.visit, &m.driving
	d.braking.Add(sel)
	var list batch.List
	for _, i := range sel.Rows(&list) {
		r := v.Row(i)
		ahead := between(r.Position(), to.At(i))
		d.room[i] = length(ahead) - to.Tolerance[i] + fmath.Min(fmath.Mul(to.Tolerance[i], 0.5), contact)
		d.receding[i] = fmath.Max(dot(between(r.Point(program.BrakeX), to.At(i)), unit(ahead)), 0) / float32(m.ticks(i))
		v.Floats(program.BrakeX)[i], v.Floats(program.BrakeY)[i] = to.X[i], to.Y[i]
	}
}

// PassThrough follows Walk, for rows whose destination is a point of a route. They then slow down only for the bends of
// the route and for its end. after gives the nth point after a row's destination, from 0, if that is known.
func (m *Mover) PassThrough(g *Gait, sel batch.Mask, to *Destination, after func(i uint8, n uint32) (grid.Point, bool)) {
	const mostAhead = 16
	v, d := m.visit, &m.driving
	var list batch.List
	for _, i := range sel.And(d.braking).AndNot(m.onLeg(sel)).Rows(&list) {
		r, speed := v.Row(i), g.Reach[i]/m.span(i)
		if r.Point(program.BrakeX) != to.At(i) {
			// Its step has passed one point, and goes on to the next.
			m.noteBraking(batch.One(i), to)
			d.receding[i] = 0
		}
		at, heading, room, tightest := to.At(i), unit(between(r.Position(), to.At(i))), d.room[i], float32(fmath.Largest)
		for n := uint32(0); n < mostAhead && m.stoppingSpeed(i, room) < speed; n++ {
			next, known := after(i, n)
			if !known || !v.W.Floors.Same(at, next) || !r.Terrain().Clear(at, next) {
				break
			}
			if leg := between(at, next); leg != (grid.Point{}) {
				tightest = fmath.Min(tightest, fmath.Add(room, bendRoom(heading, unit(leg))))
				at, heading, room = next, unit(leg), fmath.Add(room, length(leg))
			}
		}
		d.room[i] = fmath.Min(room, tightest)
	}
}

// bendRoom is how far past a bend an agent must be able to stop, so that it swings no wider than cornerRoom.
// One that must double back stops at the bend.
func bendRoom(before, after grid.Point) float32 {
	aside := cross(before, after)
	if aside = fmath.Mul(aside, aside); dot(before, after) < 0 {
		return fmath.Mul(cornerRoom, aside)
	}
	return cornerRoom / fmath.Max(aside, cornerRoom/longestLine)
}

// turnLimit is the degrees that a row can turn on this tick.
func (m *Mover) turnLimit(i uint8) float32 {
	return fmath.Mul(fmath.Div(m.visit.Table.TurnRate, m.visit.W.Program.Rate), float32(m.ticks(i)))
}

// turned is the facing that this tick's turn toward a heading gives a row, and whether that is the heading.
func (m *Mover) turned(i uint8, heading grid.Point) (facing grid.Point, there bool) {
	const slack = 1e-5
	facing, limit := m.visit.Row(i).Facing(), m.turnLimit(i)
	cos, sin := fmath.Direction(limit)
	ahead, aside := dot(facing, heading), cross(facing, heading)
	if limit >= 180 || ahead >= cos-slack && (limit >= 90 || fmath.Abs(aside) <= sin+slack) {
		return heading, true
	}
	if aside < 0 {
		sin = -sin
	}
	return sense.Along(scaled(facing, cos), grid.Point{X: -facing.Y, Y: facing.X}, sin), false
}

// aim has a row with a turn rate turn to a heading, and reports whether it gets there on this tick.
func (m *Mover) aim(i uint8, heading grid.Point) (there bool) {
	v := m.visit
	v.Floats(program.AimX)[i], v.Floats(program.AimY)[i] = heading.X, heading.Y
	v.Flags(program.Aiming).Set(i)
	m.driving.aimed.Set(i)
	_, there = m.turned(i, heading)
	return there
}

// alongLine is how much of its reach a row uses on a line. It turns on the spot first. A shot does not brake.
func (m *Mover) alongLine(i uint8, direction grid.Point, reach, left float32) float32 {
	t, span := m.visit.Table, m.span(i)
	if t.TurnRate > 0 && !m.driving.aimed.Has(i) && !m.aim(i, direction) {
		m.pauseProgress(i)
		return 0
	}
	if t.Acceleration == 0 {
		return reach
	}
	speed := fmath.Add(fmath.Max(dot(m.momentum(i), direction), 0), fmath.Mul(m.acceleration(), float32(m.ticks(i))))
	if !t.Shot {
		speed = fmath.Min(speed, m.stoppingSpeed(i, left))
	}
	return fmath.Min(reach, fmath.Mul(speed, span))
}

// pauseProgress keeps this tick from counting toward a row's being stuck.
func (m *Mover) pauseProgress(i uint8) { m.visit.Words(program.ProgressDue)[i] += m.ticks(i) }

// drive follows the last move of a batch whose table has inertia.
func (m *Mover) drive(awake batch.Mask) {
	v, d := m.visit, &m.driving
	moving, straight := v.ReadFlags(program.Moving), straightRows(v.Batch)
	var list batch.List
	for _, i := range awake.Rows(&list) {
		r := v.Row(i)
		var velocity grid.Point
		if moving.Has(i) {
			velocity = scaled(r.Point(program.StepX), 1/m.span(i))
		}
		facing, steers := r.Facing(), v.Table.TurnRate > 0 && velocity != (grid.Point{}) && !d.aimed.Has(i)
		switch {
		case steers:
			v.Flags(program.Aiming).Clear(i)
			facing, velocity = m.steer(i, velocity)
		case !straight.Has(i):
			velocity = m.accelerate(i, velocity)
		}
		if v.Table.TurnRate > 0 {
			m.setFacing(i, facing)
		}
		if !straight.Has(i) && v.Table.HasFlags(program.Moving) && (moving.Has(i) || velocity != grid.Point{}) {
			step := scaled(velocity, m.span(i))
			if v.W.Host.Moves && m.hosted(batch.One(i)).Empty() {
				step = m.alongWalls(i, step)
			}
			v.Floats(program.StepX)[i], v.Floats(program.StepY)[i] = step.X, step.Y
			v.Flags(program.Moving).Set(i)
		}
		if d.halting.Has(i) {
			velocity = grid.Point{}
		}
		v.Floats(program.MomentumX)[i], v.Floats(program.MomentumY)[i], v.Words(program.Driven)[i] = velocity.X, velocity.Y, v.Now+1
	}
	d.aimed, d.halting, d.braking = none, none, none
	m.noteRolling(v.ReadFlags(program.Moving).AndNot(moving).AndNot(m.walked))
}

// noteRolling tells others of no destination for rows that only their momentum moves, unless they still have one.
func (m *Mover) noteRolling(sel batch.Mask) {
	v := m.visit
	if sel.Empty() || !v.Table.HasFloats(program.DestinationX) {
		return
	}
	if v.Table.HasBodies() {
		batch.FillFloats(sel, v.Floats(program.Tolerance), 0)
	}
	for _, flag := range v.W.Program.Columns.Floats.All[program.DestinationX].While {
		if flag != program.Moving {
			sel.Remove(v.ReadFlags(flag))
		}
	}
	batch.FillFloats(sel, v.Floats(program.DestinationX), nowhere)
	batch.FillFloats(sel, v.Floats(program.DestinationY), nowhere)
}

// alongWalls turns a step that the game will take along any wall that it meets. Inertia carries a row off its path, and
// nothing else would tell its move of that.
func (m *Mover) alongWalls(i uint8, step grid.Point) grid.Point {
	r := m.visit.Row(i)
	at := r.Position()
	end, bumped := r.Terrain().Slide(at, sense.Along(at, step, 1))
	if !bumped {
		return step
	}
	m.visit.Flags(program.Bumped).Set(i)
	return between(at, end)
}

// setFacing gives a row a facing at Commit, or takes it on with a turn that it has been told to make.
func (m *Mover) setFacing(i uint8, facing grid.Point) {
	v := m.visit
	if aiming := v.Flags(program.Aiming); aiming.Has(i) {
		var there bool
		facing, there = m.turned(i, v.Row(i).Point(program.AimX))
		aiming.ClearIf(i, there)
	}
	v.Floats(program.TurnX)[i], v.Floats(program.TurnY)[i] = facing.X, facing.Y
	v.Flags(program.Turning).Set(i)
}

// safeSpeed lowers a speed so that a row can stop at its destination, and just past its waypoint. It also gives the
// distance to whichever it is heading for.
func (m *Mover) safeSpeed(i uint8, speed float32) (safe, distance float32) {
	r, d := m.visit.Row(i), &m.driving
	distance = longestLine
	if d.braking.Has(i) {
		speed, distance = fmath.Min(speed, fmath.Add(m.stoppingSpeed(i, d.room[i]), d.receding[i])), tiles.Distance(r.Position(), r.Point(program.BrakeX))
	}
	if r.Flag(program.Detour) {
		distance = tiles.Distance(r.Position(), r.Point(program.WaypointX))
		speed = fmath.Min(speed, m.stoppingSpeed(i, distance+cornerRoom))
	}
	return speed, distance
}

// accelerate is the velocity that is nearest to a wanted one, for a row that need not face the way it goes.
func (m *Mover) accelerate(i uint8, wanted grid.Point) grid.Point {
	if m.visit.Table.Acceleration == 0 {
		return wanted
	}
	speed, _ := m.safeSpeed(i, length(wanted))
	now, wanted := m.momentum(i), scaled(unit(wanted), speed)
	if dot(now, wanted) < 0 {
		m.pauseProgress(i)
	}
	dx, dy, there := fmath.Steer(now.X, now.Y, wanted.X, wanted.Y, fmath.Mul(m.acceleration(), float32(m.ticks(i))))
	if there {
		return wanted
	}
	return grid.Point{X: now.X + dx, Y: now.Y + dy}
}

// steer is accelerate for a row that goes the way it faces. While it turns, it goes slowly enough to get round to
// what it is heading for, and to keep off the walls ahead.
func (m *Mover) steer(i uint8, wanted grid.Point) (facing, velocity grid.Point) {
	r, heading, ticks := m.visit.Row(i), unit(wanted), float32(m.ticks(i))
	speed, distance := m.safeSpeed(i, length(wanted))
	now := fmath.Max(dot(m.momentum(i), r.Facing()), 0)
	facing, there := m.turned(i, heading)
	if !there {
		m.pauseProgress(i)
		radians, aside := fmath.Mul(m.turnLimit(i)/ticks, math.Pi/180), fmath.Abs(cross(facing, heading))
		widestCircle := fmath.Div(distance, fmath.Mul(aside, 2))
		speed = fmath.Min(fmath.Mul(speed, fmath.Max(dot(facing, heading), 0)), fmath.Mul(widestCircle, fmath.Mul(radians, brakingShare)))
		// It goes about this far before it faces the right way.
		run := fmath.Min(fmath.Mul(fmath.Max(speed, now), fmath.Div(aside, radians)+ticks), distance)
		if !r.Terrain().Clear(r.Position(), sense.Along(r.Position(), facing, run)) {
			speed = 0
		}
	}
	if gain := fmath.Mul(m.acceleration(), ticks); gain > 0 {
		speed = fmath.Clamp(speed, now-gain, now+gain)
	}
	return facing, scaled(facing, speed)
}
