package state

import (
	"github.com/throng/throng/components"
	"github.com/throng/throng/ecs"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/engine/program"
)

// Held is the goals of one type in one batch, open for reading. It is good until one is added.
type Held struct {
	words *batch.Words
	pages goalPages
}

// Held opens a goal type, which the batch's table may lack.
func (b Batch) Held(t *program.GoalType) Held {
	return Held{b.ReadWords(t.Held), b.Table.W.goalStores[t.Index].current()}
}

// Of is a row's goals, in order of actor. A goal's place there is its slot.
func (h *Held) Of(i uint8) []components.Goal { return h.pages.goals(h.words[i]) }

// CopySlot copies the goal in one slot, for rows that have one there.
//
//go:noinline
func (h *Held) CopySlot(rows []uint8, slot int, into *Goals) {
	words, pages, to := h.words[:], h.pages, into[:]
	for _, i := range rows {
		to[i] = pages.goals(words[i])[slot]
	}
}

// Warm brings the goals of some rows into the cache, before a loop that branches on them.
func (h *Held) Warm(rows []uint8) { prefetchRecords(h.pages, h.words, rows) }

// Find returns the slot of a row's goal about an actor, or else the slot where it would go.
func Find(goals []components.Goal, actor ecs.Entity) (slot int, found bool) {
	for slot := range goals {
		if a := goals[slot].Actor(); a >= actor {
			return slot, a == actor
		}
	}
	return len(goals), false
}

// Memory is the goals of one type in one batch, open for change. It keeps the slots in order of
// actor, and the bound copy in step with its goal. Each goroutine has its own.
type Memory struct {
	Held
	Type *program.GoalType

	until         []*batch.Words
	expires       *batch.Words
	bound         *Goals
	binding, lost *batch.Mask
	unread        components.Goal
	// spare is that of the open type, in spares.
	spare  *spareRecords
	spares []spareRecords
}

// Open points m at a goal type that the batch's table has.
func (m *Memory) Open(b Batch, t *program.GoalType) {
	stores := b.Table.W.goalStores
	if len(m.spares) < len(stores) {
		m.spares = make([]spareRecords, len(stores))
	}
	m.spare = &m.spares[t.Index]
	if m.spare.store != stores[t.Index] {
		*m.spare = spareRecords{store: stores[t.Index]}
	}
	m.Type, m.Held, m.bound = t, b.Held(t), b.Goals(program.Bound)
	m.spare.pages = m.pages
	m.binding, m.lost = b.Flags(t.Binding), b.Flags(program.Lost)
	m.until, m.expires = m.until[:0], nil
	for _, id := range t.Until {
		m.until = append(m.until, b.Words(id))
	}
	if t.Expiring {
		m.expires = b.Words(program.Expires)
	}
}

// Until is the tick on which a goal runs out.
func (m *Memory) Until(i uint8, slot int) uint32 {
	if len(m.until) > 0 {
		return m.until[slot][i]
	}
	return program.After(m.Of(i)[slot].Sensed(), m.Type.Life)
}

// Replace overwrites a goal with a newer one about the same actor.
func (m *Memory) Replace(i uint8, slot int, g components.Goal, until uint32) {
	m.Of(i)[slot] = g
	m.renewed(i, slot, &g, until)
}

func (m *Memory) renewed(i uint8, slot int, g *components.Goal, until uint32) {
	if len(m.until) > 0 {
		m.until[slot][i] = until
	}
	if m.expires != nil {
		m.expires[i] = min(m.expires[i], until)
	}
	if bound := &m.bound[i]; bound.Actor() == g.Actor() && m.binding.Has(i) {
		*bound = *g
		m.lost.Clear(i)
	}
}

// Insert adds a goal at the slot that Find gave. If there is no room the goal unsensed longest
// leaves, unless it was sensed no earlier than the new one: then Insert reports false.
func (m *Memory) Insert(i uint8, slot int, g *components.Goal, until uint32) bool {
	goals := m.Of(i)
	if len(goals) == m.Type.Capacity {
		stalest := 0
		for s := range goals {
			if goals[s].Sensed() <= goals[stalest].Sensed() {
				stalest = s
			}
		}
		if goals[stalest].Sensed() >= g.Sensed() {
			return false
		}
		m.closeUp(i, goals, stalest)
		if stalest < slot {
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
func (m *Memory) closeUp(i uint8, goals []components.Goal, slot int) {
	if m.bound[i].Actor() == goals[slot].Actor() && m.binding.Has(i) {
		m.lost.Set(i)
	}
	for ; slot < len(goals)-1; slot++ {
		m.move(i, goals, slot, slot+1)
	}
	if len(m.until) > 0 {
		m.until[slot][i] = 0
	}
}

func (m *Memory) move(i uint8, goals []components.Goal, to, from int) {
	goals[to] = goals[from]
	if len(m.until) > 0 {
		m.until[to][i] = m.until[from][i]
	}
}

// resize changes the number of a row's goals, and keeps the first of them.
func (m *Memory) resize(i uint8, goals []components.Goal, count int) (resized []components.Goal) {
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
		if len(m.until) > 0 {
			until = m.until[slot][i]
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
