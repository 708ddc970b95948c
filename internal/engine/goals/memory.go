package goals

import (
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/state"
)

// Memory is the goals of one type in one batch, open for change. It keeps the slots in order of
// actor, and the bound copy in step with its goal. Each goroutine has its own.
type Memory struct {
	Held
	Type *program.GoalType

	store *Store
	visit *state.Visit
	batch state.Batch
	// until has the Until columns that have been opened so far.
	until         []*batch.Words
	expires       *batch.Words
	bound         *state.Goals
	binding, lost *batch.Mask
	unread        state.Goal
	// spare is that of the open type, in Spares.
	spare  *spareRecords
	Spares Spares
}

// Spares is the free records that one goroutine has at hand, by goal type. A new Memory may take over those of an old one.
type Spares []spareRecords

// NewMemory makes a memory for one goroutine, which adds columns through the outbox of its visit.
func (s *Store) NewMemory(visit *state.Visit) Memory {
	return Memory{store: s, visit: visit, Spares: make(Spares, len(s.pools))}
}

// Open points m at a goal type that the batch's table has.
func (m *Memory) Open(b state.Batch, t *program.GoalType) {
	m.spare = &m.Spares[t.Index]
	if pool := m.store.pools[t.Index]; m.spare.pool != pool {
		*m.spare = spareRecords{pool: pool}
	}
	m.Type, m.Held, m.bound = t, m.store.Held(b, t), b.Goals(program.Bound)
	m.spare.pages = m.pages
	m.binding, m.lost = b.Flags(t.Binding), b.Flags(program.Lost)
	m.batch, m.until, m.expires = b, m.until[:0], nil
	if t.Expiring {
		m.expires = b.Words(program.Expires)
	}
}

// untilOf opens the Until column of a slot.
func (m *Memory) untilOf(slot int) *batch.Words {
	for len(m.until) <= slot {
		m.until = append(m.until, m.visit.Out.RareWords(m.batch, m.Type.Until[len(m.until)]))
	}
	return m.until[slot]
}

// Until is the tick on which a goal runs out.
func (m *Memory) Until(i uint8, slot int) uint32 {
	if len(m.Type.Until) > 0 {
		return m.untilOf(slot)[i]
	}
	return program.After(m.Of(i)[slot].Sensed(), m.Type.Life)
}

// Replace overwrites a goal with a newer one about the same actor.
func (m *Memory) Replace(i uint8, slot int, g state.Goal, until uint32) {
	m.Of(i)[slot] = g
	m.renewed(i, slot, &g, until)
}

func (m *Memory) renewed(i uint8, slot int, g *state.Goal, until uint32) {
	if len(m.Type.Until) > 0 {
		m.untilOf(slot)[i] = until
	}
	if m.expires != nil {
		m.expires[i] = min(m.expires[i], until)
	}
	if bound := &m.bound[i]; bound.Actor() == g.Actor() && m.binding.Has(i) {
		*bound = *g
		m.lost.Clear(i)
	}
}

// Insert adds a goal at the slot that Find gave. If there is no room another leaves, or else Insert reports false.
func (m *Memory) Insert(i uint8, slot int, g *state.Goal, until uint32) bool {
	goals := m.Of(i)
	if len(goals) == m.Type.Capacity {
		leaver, found := m.leaver(i, goals, g)
		if !found {
			return false
		}
		m.closeUp(i, goals, leaver)
		if leaver < slot {
			slot--
		}
	} else {
		goals = m.resize(i, goals, len(goals)+1)
	}
	for s := len(goals) - 1; s > slot; s-- {
		m.move(i, goals, s, s-1)
	}
	goals[slot] = *g
	m.renewed(i, slot, g, until)
	return true
}

// Drop removes a goal. The later slots move down.
func (m *Memory) Drop(i uint8, slot int) {
	goals := m.Of(i)
	m.closeUp(i, goals, slot)
	m.resize(i, goals, len(goals)-1)
}

// closeUp moves the later goals over one that leaves, and so frees the last slot.
func (m *Memory) closeUp(i uint8, goals []state.Goal, slot int) {
	if m.isBound(i, &goals[slot]) {
		m.lost.Set(i)
	}
	for ; slot < len(goals)-1; slot++ {
		m.move(i, goals, slot, slot+1)
	}
	if len(m.Type.Until) > 0 {
		m.untilOf(slot)[i] = 0
	}
}

func (m *Memory) move(i uint8, goals []state.Goal, to, from int) {
	goals[to] = goals[from]
	if len(m.Type.Until) > 0 {
		m.untilOf(to)[i] = m.untilOf(from)[i]
	}
}

// resize changes the number of a row's goals, and keeps the first of them.
func (m *Memory) resize(i uint8, goals []state.Goal, count int) (resized []state.Goal) {
	old := m.words[i]
	switch {
	case count == 0:
		m.words[i] = 0
	case old != 0 && classOf[count] == classOf[len(goals)]:
		m.words[i] = uint32(count)<<countShift | old&recordMask
		return m.Of(i)
	default:
		m.words[i] = m.spare.take(count)
		m.pages = m.spare.pages
		resized = m.Of(i)
		for slot := range min(len(goals), len(resized)) {
			resized[slot] = goals[slot]
		}
	}
	if old != 0 {
		m.spare.free(old)
	}
	return resized
}

// Expire drops a row's goals that have run out, and brings the row's next expiry forward to that of the others.
func (m *Memory) Expire(i uint8, now uint32) {
	goals, next := m.Of(i), m.expires[i]
	count := len(goals)
	for slot := count - 1; slot >= 0; slot-- {
		until := program.After(goals[slot].Sensed(), m.Type.Life)
		if len(m.Type.Until) > 0 {
			until = m.untilOf(slot)[i]
		}
		if until <= now {
			m.closeUp(i, goals[:count], slot)
			count--
		} else {
			next = min(next, until)
		}
	}
	if count < len(goals) {
		m.resize(i, goals, count)
	}
	m.expires[i] = next
}
