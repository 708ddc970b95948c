package goals

import (
	"slices"
	"sync"
	"sync/atomic"
	"unsafe"

	"github.com/throng/throng/ecs"
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/engine/state"
)

// Most agents hold far fewer goals than they have room for. So an agent's goals of one type lie side by
// side in a record that just fits them, and its row has only a word: their count above the record's number.
// No result depends on which record that is.
const (
	countShift  = 25
	recordMask  = 1<<countShift - 1
	pageRecords = 64
	goalBytes   = unsafe.Sizeof(state.Goal{})
)

// reserveShare is the part of its size by which a pool grows, and which it keeps in reserve when it shrinks.
const reserveShare = 24

// recordSizes are the numbers of goals that records hold. The last is the largest capacity of a goal type.
var recordSizes = [...]uint8{1, 2, 3, 4, 8, 16, 32, 64}

// classOf is, for each count, the place in recordSizes of the record that it takes. recordBytes is its size.
var classOf, recordBytes = func() (classes [1 << (32 - countShift)]uint8, bytes [1 << (32 - countShift)]uint16) {
	for count := 1; count <= int(recordSizes[len(recordSizes)-1]); count++ {
		class, _ := slices.BinarySearch(recordSizes[:], uint8(count))
		classes[count], bytes[count] = uint8(class), uint16(recordSizes[class])*uint16(goalBytes)
	}
	return classes, bytes
}()

// goalPages are the pages of a pool, each of which has records of one size. The first is never handed
// out, so that the word 0 is a record with no goals.
type goalPages []*state.Goal

// goals opens the word of a row.
//
//go:nocheckptr
func (p goalPages) goals(word uint32) []state.Goal {
	count := word >> countShift
	first := unsafe.Add(unsafe.Pointer(p[word&recordMask/pageRecords]), word%pageRecords*uint32(recordBytes[count]))
	return (*[1 << (32 - countShift)]state.Goal)(first)[:count:count]
}

// recordPool holds the records of one type of goal. Workers take and return them a chain at a time.
type recordPool struct {
	mutex sync.Mutex
	// pages has room for more than the made ones. It is replaced by a longer copy when that runs out, and
	// the old one stays good for all the records that it had.
	pages atomic.Pointer[goalPages]
	made  int
	// reserve is what new pages are cut from, and size the number of goals in it and in the pages.
	reserve []state.Goal
	size    int
	classes [len(recordSizes)]freeChains
}

// freeChains is a stack of chains of pageRecords free records. A free record holds the number of the next
// in its chain, and the first of a chain also that of the chain below.
type freeChains struct {
	top uint32
	// count is how many chains there are, and idle how many have not been needed since the last tidying.
	count, idle int
}

func link(nextRecord, nextChain uint32) state.Goal {
	return state.NewGoal(ecs.Entity(nextRecord), grid.Point{}, 0, nextChain, 0)
}

func (p goalPages) head(record uint32, class uint8) *state.Goal {
	return &p.goals(uint32(recordSizes[class])<<countShift | record)[0]
}

func newRecordPool(goals int) *recordPool {
	s := &recordPool{made: 1}
	s.pages.Store(&goalPages{new(state.Goal)})
	s.grow(goals)
	return s
}

func (s *recordPool) grow(goals int) {
	s.reserve, s.size = make([]state.Goal, goals), s.size+goals
	pages := make(goalPages, s.made+goals/pageRecords)
	copy(pages, s.current())
	s.pages.Store(&pages)
}

func (s *recordPool) current() goalPages { return *s.pages.Load() }

// takeChain gives the first record of a chain, and the pages with that chain in them.
func (s *recordPool) takeChain(class uint8) (uint32, goalPages) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if free := &s.classes[class]; free.count > 0 {
		first := free.top
		free.top, free.count = s.current().head(first, class).Created(), free.count-1
		free.idle = min(free.idle, free.count)
		return first, s.current()
	}
	size, first := int(recordSizes[class]), uint32(s.made*pageRecords)
	if len(s.reserve) < size*pageRecords {
		s.grow(max(size*pageRecords, s.size/reserveShare))
	}
	for n := range pageRecords {
		s.reserve[n*size] = link(first+uint32(n)+1, 0)
	}
	s.current()[s.made], s.reserve = &s.reserve[0], s.reserve[size*pageRecords:]
	s.made++
	return first, s.current()
}

func (s *recordPool) returnChain(class uint8, first uint32) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	free, head := &s.classes[class], s.current().head(first, class)
	*head = link(uint32(head.Actor()), free.top)
	free.top, free.count = first, free.count+1
}

// spareRecords is the free records of one pool that one goroutine has at hand.
type spareRecords struct {
	pool  *recordPool
	pages goalPages
	// Each class has a chain in use, and may have a full one behind it, so that a worker who takes and
	// frees in turn does not go to the pool each time.
	chains [len(recordSizes)]struct{ first, length, full uint32 }
}

// take gives the word of a record for count goals, which hold garbage.
func (r *spareRecords) take(count int) uint32 {
	class := classOf[uint8(count)%uint8(len(classOf))]
	chain := &r.chains[class%uint8(len(r.chains))]
	if chain.length == 0 {
		chain.first, chain.length, chain.full = chain.full, pageRecords, 0
		if chain.first == 0 {
			chain.first, r.pages = r.pool.takeChain(class)
		}
	}
	word := uint32(count)<<countShift | chain.first
	chain.first, chain.length = uint32(r.pages.goals(word)[0].Actor()), chain.length-1
	return word
}

// free takes back the record of a word that is not 0.
func (r *spareRecords) free(word uint32) {
	class := classOf[word>>countShift]
	chain := &r.chains[class%uint8(len(r.chains))]
	if chain.length == pageRecords {
		if chain.full != 0 {
			r.pool.returnChain(class, chain.full)
		}
		chain.full, chain.length = chain.first, 0
	}
	r.pages.goals(word)[0] = link(chain.first, 0)
	chain.first, chain.length = word&recordMask, chain.length+1
}
