package goals

import (
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/state"
)

// leaver is the slot of the goal that makes room for a newcomer in a row that is full. That is the least worth
// keeping, and of equals the last, but never the bound one. There is none if the newcomer is worth no more.
func (m *Memory) leaver(i uint8, goals []state.Goal, newcomer *state.Goal) (slot int, found bool) {
	least, unreachedFirst := newcomer, m.unreachedLeaveFirst(i, goals, newcomer)
	for n := len(goals) - 1; n >= 0; n-- {
		g := &goals[n]
		less := m.worthLess(g, least)
		if unreachedFirst && m.passesOver(i, g) != m.passesOver(i, least) {
			less = m.passesOver(i, g)
		}
		if less && !m.isBound(i, g) {
			least, slot = g, n
		}
	}
	return slot, least != newcomer
}

// unreachedLeaveFirst reports whether goals that are passed over are worth less than any other. What events have added
// up cannot be sensed again, so in a type that combines they are only if that saves the one other goal.
func (m *Memory) unreachedLeaveFirst(i uint8, goals []state.Goal, newcomer *state.Goal) bool {
	if m.batch.ReadWords(program.Unreached)[i] == 0 {
		return false
	}
	if !m.Type.Combines {
		return true
	}
	others := oneIf(!m.passesOver(i, newcomer))
	for n := range goals {
		others += oneIf(!m.passesOver(i, &goals[n]))
	}
	return others == 1
}

func (m *Memory) passesOver(i uint8, g *state.Goal) bool {
	return m.batch.Row(i).PassesOver(g.Actor(), m.Type.Reason)
}

// worthLess compares goals by magnitude if their type combines, and then by how lately they were sensed.
func (m *Memory) worthLess(a, b *state.Goal) bool {
	if m.Type.Combines && a.Magnitude() != b.Magnitude() {
		return a.Magnitude() < b.Magnitude()
	}
	return a.Sensed() < b.Sensed()
}

func (m *Memory) isBound(i uint8, g *state.Goal) bool {
	return m.bound[i].Actor() == g.Actor() && m.binding.Has(i)
}
