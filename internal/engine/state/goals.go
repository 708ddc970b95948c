package state

import (
	"github.com/throng/throng/components"
	"github.com/throng/throng/ecs"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/engine/program"
)

// Memory is the goals of one type in one batch, open for change. It keeps the slots in order of
// actor, and the bound copy in step with its goal.
type Memory struct {
	Type  *program.GoalType
	Count *batch.Words
	Slots []*Goals

	until         []*batch.Words
	expires       *batch.Words
	bound         *Goals
	binding, lost *batch.Mask
}

// Open points m at a goal type that the batch's table has.
func (m *Memory) Open(b Batch, t *program.GoalType) {
	m.Type, m.Count, m.bound = t, b.Words(t.Count), b.Goals(program.Bound)
	m.binding, m.lost = b.Flags(t.Binding), b.Flags(program.Lost)
	m.Slots, m.until, m.expires = m.Slots[:0], m.until[:0], nil
	for _, id := range t.Slots {
		m.Slots = append(m.Slots, b.Goals(id))
	}
	for _, id := range t.Until {
		m.until = append(m.until, b.Words(id))
	}
	if t.Expires != program.None {
		m.expires = b.Words(t.Expires)
	}
}

// Find returns the slot of a row's goal about an actor, or else the slot where it would go.
func (m *Memory) Find(i uint8, actor ecs.Entity) (slot int, found bool) {
	for slot, goals := range m.Slots[:m.Count[i]] {
		if a := goals[i].Actor(); a >= actor {
			return slot, a == actor
		}
	}
	return int(m.Count[i]), false
}

// FindAll is Find for an actor in each selected row. It takes one slot at a time, so that no row
// waits for the one before it.
func (m *Memory) FindAll(sel batch.Mask, actors, slots, scratch *batch.Words) (found batch.Mask) {
	var list batch.List
	if sel.Few() {
		for _, i := range sel.Rows(&list) {
			slot, known := m.Find(i, ecs.Entity(actors[i]))
			slots[i] = uint32(slot)
			found.SetIf(i, known)
		}
		return found
	}
	batch.CopyWords(sel, slots, m.Count)
	for slot, goals := range m.Slots {
		sel.Remove(batch.AtMost(sel, m.Count, uint32(slot)))
		if sel.Empty() {
			break
		}
		for _, i := range sel.Rows(&list) {
			scratch[i] = uint32(goals[i].Actor())
		}
		here := sel.AndNot(batch.Below(sel, scratch, actors))
		batch.FillWords(here, slots, uint32(slot))
		found.Add(batch.Same(here, scratch, actors))
		sel.Remove(here)
	}
	return found
}

// Until is the tick on which a goal runs out.
func (m *Memory) Until(i uint8, slot int) uint32 {
	if len(m.until) > 0 {
		return m.until[slot][i]
	}
	return program.After(m.Slots[slot][i].Sensed(), m.Type.Life)
}

// Replace overwrites a goal with a newer one about the same actor.
func (m *Memory) Replace(i uint8, slot int, g components.Goal, until uint32) {
	m.Slots[slot][i] = g
	if len(m.until) > 0 {
		m.until[slot][i] = until
	}
	if m.expires != nil {
		m.expires[i] = min(m.expires[i], until)
	}
	if m.binding.Has(i) && m.bound[i].Actor() == g.Actor() {
		m.bound[i] = g
		m.lost.Clear(i)
	}
}

// Insert adds a goal at the slot that Find gave. If there is no room the goal unsensed longest
// leaves, unless it was sensed no earlier than the new one: then Insert reports false.
func (m *Memory) Insert(i uint8, slot int, g components.Goal, until uint32) bool {
	if int(m.Count[i]) == len(m.Slots) {
		stalest := 0
		for s, goals := range m.Slots {
			if goals[i].Sensed() <= m.Slots[stalest][i].Sensed() {
				stalest = s
			}
		}
		if m.Slots[stalest][i].Sensed() >= g.Sensed() {
			return false
		}
		m.Drop(i, stalest)
		if stalest < slot {
			slot--
		}
	}
	if m.Count[i] == 0 && m.expires != nil {
		m.expires[i] = until
	}
	for s := int(m.Count[i]); s > slot; s-- {
		m.move(i, s, s-1)
	}
	m.Count[i]++
	m.Replace(i, slot, g, until)
	return true
}

// Drop removes a goal. The later slots move down.
func (m *Memory) Drop(i uint8, slot int) {
	if m.binding.Has(i) && m.bound[i].Actor() == m.Slots[slot][i].Actor() {
		m.lost.Set(i)
	}
	m.Count[i]--
	last := int(m.Count[i])
	for ; slot < last; slot++ {
		m.move(i, slot, slot+1)
	}
	m.Slots[last][i] = components.Goal{}
	if len(m.until) > 0 {
		m.until[last][i] = 0
	}
}

func (m *Memory) move(i uint8, to, from int) {
	m.Slots[to][i] = m.Slots[from][i]
	if len(m.until) > 0 {
		m.until[to][i] = m.until[from][i]
	}
}

// Expire drops a row's goals that have run out, and notes when the next one will.
func (m *Memory) Expire(i uint8, now uint32) {
	next := program.Forever
	for slot := int(m.Count[i]) - 1; slot >= 0; slot-- {
		if until := m.Until(i, slot); until <= now {
			m.Drop(i, slot)
		} else {
			next = min(next, until)
		}
	}
	m.expires[i] = next
}
