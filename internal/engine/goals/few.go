package goals

import (
	"math"
	"unsafe"

	"github.com/throng/throng/ecs"
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/engine/state"
)

// Nearly every row has at most four goals of a type, but how many is anyone's guess. A loop over them would
// mispredict in most rows, so these take the first four with no branch, the last standing in for any that are missing.

const fewGoals = 4

// fewOffsets has, for each count, where in the record each of the four is.
var fewOffsets = func() (offsets [len(classOf)][fewGoals]uint8) {
	for count := 1; count < len(offsets); count++ {
		for slot := range fewGoals {
			offsets[count][slot] = uint8(min(slot, count-1)) * uint8(goalBytes)
		}
	}
	return offsets
}()

//go:nocheckptr
func goalAt(first *state.Goal, offset uintptr) *state.Goal {
	return (*state.Goal)(unsafe.Add(unsafe.Pointer(first), offset))
}

// lesser is min for numbers below 1<<63. The compiler makes a branch of a min that leads to an address.
func lesser(a, b uint64) uint64 { return b + (a-b)&uint64(int64(a-b)>>63) }

// Nearest copies the goal that was sensed nearest to each row's place, and the first of equals. Each row must have one.
//
//go:noinline
func (h *Held) Nearest(rows []uint8, x, y *batch.Floats, into *state.Goals) {
	words, pages, xs, ys, to := h.words[:], h.pages, x[:], y[:], into[:]
	for _, i := range rows {
		goals := pages.goals(words[i])
		first, x, y := unsafe.SliceData(goals), xs[i], ys[i]
		key := func(offset uintptr) uint64 {
			at := goalAt(first, offset).At()
			return uint64(math.Float32bits(fmath.Length2(at.X-x, at.Y-y)))<<32 | uint64(offset)
		}
		offsets := &fewOffsets[len(goals)%len(fewOffsets)]
		best := lesser(lesser(key(0), key(uintptr(offsets[1]))), lesser(key(uintptr(offsets[2])), key(uintptr(offsets[3]))))
		for slot := fewGoals; slot < len(goals); slot++ {
			best = lesser(best, key(uintptr(slot)*goalBytes))
		}
		to[i] = *goalAt(first, uintptr(uint32(best)))
	}
}

// Rivalled cuts rows down to those in which another goal is so near the one that Nearest gave that radii, of which
// none is above widest, may put it first. A goal with no actor is measured to from the centre, so it is rivalled always.
func (h *Held) Rivalled(rows []uint8, x, y *batch.Floats, nearest *state.Goals, widest float32) []uint8 {
	const rounding = 1.0 / 256
	kept := rows[:0]
	for _, i := range rows {
		at, near := nearest[i].At(), uint8(0)
		reach := fmath.Sqrt(fmath.Length2(at.X-x[i], at.Y-y[i])) + widest + rounding
		reach2, goals := float32(reach*reach), h.Of(i)
		for n := range goals {
			at := goals[n].At()
			near += oneIf(fmath.Length2(at.X-x[i], at.Y-y[i]) <= reach2)
		}
		if near > 1 || nearest[i].Actor() == 0 {
			kept = append(kept, i)
		}
	}
	return kept
}

// Refresh notes that a row which has some goals has sensed an actor on this tick, with the magnitude 1. It
// reports whether one of them is about that actor. All goals of the open type must live equally long.
func (m *Memory) Refresh(i uint8, actor ecs.Entity, at grid.Point, now uint32) (known bool) {
	goals := m.Of(i)
	first, offsets := unsafe.SliceData(goals), &fewOffsets[len(goals)%len(fewOffsets)]
	// The goals are in order of actor, so the one that is wanted is the first that does not come before it.
	before := func(offset uint8) uint64 {
		return (uint64(goalAt(first, uintptr(offset)).Actor()) - uint64(actor)) >> 63
	}
	goal := goalAt(first, uintptr(offsets[(before(0)+before(offsets[1])+before(offsets[2]))%fewGoals]))
	for slot := fewGoals; slot < len(goals) && goal.Actor() < actor; slot++ {
		goal = &goals[slot]
	}
	known = goal.Actor() == actor
	// What is not to change is written to a goal that nobody reads.
	fresh, bound := state.NewGoal(actor, at, 1, goal.Created(), now), &m.bound[i]
	mirrored := oneIf(known) & oneIf(bound.Actor() == actor) & oneIf(m.binding.Has(i))
	to := [...]*state.Goal{&m.unread, goal, &m.unread, bound}
	*to[oneIf(known)&1], *to[2+mirrored&1] = fresh, fresh
	m.lost.ClearIf(i, mirrored != 0)
	return known
}

func oneIf(holds bool) uint8 {
	if holds {
		return 1
	}
	return 0
}
