package state

import (
	"slices"

	"github.com/throng/throng/ecs"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/engine/program"
)

// These are in seconds. Getting stuck takes longer to find out than that there is no path, so it is retried less often.
const (
	passOverNoPath, passOverStuck = 4, 8
	// rememberFor is how long after that time another failure counts as a repeat.
	rememberFor = 30
)

const (
	// maxDoublings is how often repeats double the time.
	maxDoublings = 2
	// maxUnreached is how many failures an agent remembers.
	maxUnreached = 256
	// forgetEvery is the number of ticks between two looks for failures to forget.
	forgetEvery = 32
)

// Unreached is an entry of a row's list of that name: a goal that the agent has failed to reach.
type Unreached []uint32

// The words of an entry. The reason is that of the goal's type.
const (
	unreachedActor = iota
	unreachedReason
	unreachedUntil
	unreachedDoublings
	unreachedCause
	UnreachedWords
)

// Until is the tick on which the goal is no longer passed over.
func (u Unreached) Until() uint32 { return u[unreachedUntil] }

// Stuck reports whether the agent got stuck. Otherwise it found no path.
func (u Unreached) Stuck() bool { return Cause(u[unreachedCause]) == Stuck }

// Hidden reports whether a wall hid the goal from a cast that could not walk.
func (u Unreached) Hidden() bool { return Cause(u[unreachedCause]) == OutOfSight }

// findUnreached is the place of a goal's entry in a list, or -1.
func findUnreached(list []uint32, actor ecs.Entity, reason uint32) int {
	for n := 0; n+UnreachedWords <= len(list); n += UnreachedWords {
		if list[n+unreachedActor] == uint32(actor) && list[n+unreachedReason] == reason {
			return n
		}
	}
	return -1
}

// PassedOver is the entry of a goal that the agent is passing over, or nil. The reason is that of the goal's type.
func (r Row) PassedOver(actor ecs.Entity, reason uint32) Unreached {
	list := r.List(program.Unreached)
	if n := findUnreached(list, actor, reason); n >= 0 && list[n+unreachedUntil] > r.Table.W.Now {
		return list[n : n+UnreachedWords]
	}
	return nil
}

// PassesOver reports whether the agent is passing over a goal.
func (r Row) PassesOver(actor ecs.Entity, reason uint32) bool {
	return r.PassedOver(actor, reason) != nil
}

// CountPassedOver is how many goals of a type the agent is passing over.
func (r Row) CountPassedOver(reason uint32) (count int) {
	for entry := range slices.Chunk(r.List(program.Unreached), UnreachedWords) {
		if entry[unreachedReason] == reason && entry[unreachedUntil] > r.Table.W.Now {
			count++
		}
	}
	return count
}

// MayPassOver reports whether the agent has room to remember a failure to reach a goal.
func (r Row) MayPassOver(actor ecs.Entity, reason uint32) bool {
	list := r.List(program.Unreached)
	return len(list) < maxUnreached*UnreachedWords || findUnreached(list, actor, reason) >= 0
}

// PassOver notes that the agent has failed to reach a goal, which it then passes over for at least some ticks. If it
// was not doing so already, it looks and thinks at once, and the others of the type wait as long: it thus gets through
// any number of them before it tries the first again. A worker may not call it.
func (r Row) PassOver(actor ecs.Entity, reason uint32, cause Cause, atLeast uint32) {
	w, list := r.Table.W, r.EditList(program.Unreached)
	w.forgetOld(list)
	n := findUnreached(*list, actor, reason)
	isRepeat := n >= 0
	if !isRepeat {
		n, *list = len(*list), append(*list, uint32(actor), reason, 0, 0, 0)
	}
	entry := (*list)[n:]
	isNews := entry[unreachedUntil] <= w.Now
	if isRepeat && isNews {
		entry[unreachedDoublings]++
	}
	entry[unreachedDoublings], entry[unreachedCause] = min(entry[unreachedDoublings], maxDoublings), uint32(cause)
	ticks := w.Program.Ticks(passOverNoPath)
	if cause == Stuck {
		ticks = w.Program.Ticks(passOverStuck)
	}
	until := w.Now + max(ticks<<entry[unreachedDoublings], atLeast)
	entry[unreachedUntil] = max(entry[unreachedUntil], until)
	if !isNews {
		return
	}
	r.SetFlag(program.HasThought, false)
	for other := range slices.Chunk(*list, UnreachedWords) {
		if other[unreachedReason] == reason && other[unreachedUntil] > w.Now {
			other[unreachedUntil] = max(other[unreachedUntil], until)
		}
	}
}

// Reached forgets any failure to reach a goal.
func (r Row) Reached(actor ecs.Entity, reason uint32) {
	if n := findUnreached(r.List(program.Unreached), actor, reason); n >= 0 {
		list := r.EditList(program.Unreached)
		*list = slices.Delete(*list, n, n+UnreachedWords)
	}
}

func (w *World) forgetOld(list *[]uint32) {
	kept, memory := (*list)[:0], w.Program.Ticks(rememberFor)
	for entry := range slices.Chunk(*list, UnreachedWords) {
		if entry[unreachedUntil]+memory > w.Now {
			kept = append(kept, entry...)
		}
	}
	*list = kept
}

// TidyUnreached is called at the start of a tick. Now and then it frees the lists that have nothing left to remember,
// so that their rows take the quick paths again.
func (w *World) TidyUnreached() {
	if w.Now%forgetEvery != 0 {
		return
	}
	var rows batch.List
	for _, t := range w.Tables {
		if !t.HasWords(program.Unreached) {
			continue
		}
		for b := range t.Batches() {
			for _, i := range b.NonZero(b.Live(), program.Unreached).Rows(&rows) {
				list := b.Row(i).EditList(program.Unreached)
				if w.forgetOld(list); len(*list) == 0 {
					b.Row(i).FreeList(program.Unreached)
				}
			}
		}
	}
}
