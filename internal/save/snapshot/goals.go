package snapshot

import (
	"cmp"
	"encoding/binary"
	"errors"
	"math"
	"slices"
	"strconv"

	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/sim"
	"github.com/throng/throng/internal/engine/state"
	"github.com/throng/throng/internal/save/wire"
)

// An image has the goals of one type as a column of counts, and a column for each slot.

func countsName(t *program.GoalType) string { return "goals/" + t.Def.Name }

func slotName(t *program.GoalType, slot int) string { return strconv.Itoa(slot) + "/" + t.Def.Name }

// goalBytes is the size of a stored goal, and maxGoals the most of one type that an agent can have.
const goalBytes, maxGoals = 24, 64

func appendGoalColumns(columns []column, s *sim.Sim, t *state.Table, goalType *program.GoalType, rows living) []column {
	each := func(visit func([]state.Goal)) {
		for _, run := range rows.runs {
			b, _ := state.Row{Table: t, Index: run.from}.Batch()
			held := s.Goals.Held(b, goalType)
			for n := run.from; n < run.to; n++ {
				b, i := state.Row{Table: t, Index: n}.Batch()
				if i == 0 {
					held = s.Goals.Held(b, goalType)
				}
				visit(held.Of(i))
			}
		}
	}
	most := 0
	each(func(held []state.Goal) { most = max(most, len(held)) })
	columns = append(columns, column{storage: words, name: countsName(goalType), room: 4 * rows.count, emit: func(dst []byte) []byte {
		each(func(held []state.Goal) { dst = binary.LittleEndian.AppendUint32(dst, uint32(len(held))) })
		return dst
	}})
	for slot := range most {
		columns = append(columns, column{storage: goals, name: slotName(goalType, slot), room: goalBytes * rows.count, emit: func(dst []byte) []byte {
			each(func(held []state.Goal) {
				if slot < len(held) {
					dst = wire.AppendWords(dst, wire.Words(held[slot:slot+1]))
				} else {
					dst = append(dst, make([]byte, goalBytes)...)
				}
			})
			return dst
		}})
	}
	return columns
}

// fillGoals gives the agents their goals of a type, cut down to its capacity. It needs their bound goals.
func (f *filler) fillGoals(t *program.GoalType) error {
	counts, slots := f.data[columnKey{words, countsName(t)}], make([][]byte, t.Capacity)
	if t.Combines && !f.exact {
		slots = make([][]byte, maxGoals)
	}
	if len(counts) != 0 && len(counts) != 4*f.Len() {
		return errLength
	}
	for slot := range slots {
		slots[slot] = f.data[columnKey{goals, slotName(t, slot)}]
		if len(slots[slot]) != 0 && len(slots[slot]) != goalBytes*f.Len() {
			return errLength
		}
	}
	for n := range len(counts) / 4 {
		count := binary.LittleEndian.Uint32(counts[4*n:])
		cut := count > uint32(t.Capacity)
		if cut && f.exact {
			return errors.New("an agent has more than fit")
		}
		held := f.loader.Goals.Resize(f.row(n), t, int(min(count, uint32(t.Capacity))))
		stored := held
		if cut && t.Combines {
			stored = make([]state.Goal, min(count, maxGoals))
		}
		for slot := range stored {
			stored[slot] = state.Goal{}
			if len(slots[slot]) > 0 {
				wire.CopyWords(wire.Words(stored[slot:slot+1]), slots[slot][goalBytes*n:])
			}
		}
		switch {
		case !finiteGoals(stored):
			return errNotFinite
		case cut && t.Combines:
			keepStrongest(f.row(n), t, held, stored)
		case cut:
			keepBound(f.row(n), t, held)
		}
	}
	return nil
}

// keepBound saves the bound goal from a cut. Slots are in order of actor, so if it was beyond the cut it
// belongs in the last.
func keepBound(r state.Row, t *program.GoalType, held []state.Goal) {
	last := len(held) - 1
	if bound := r.Goal(program.Bound); r.Flag(t.Binding) && !r.Flag(program.Lost) && bound.Actor() > held[last].Actor() {
		held[last] = bound
		if len(t.Until) > 0 {
			r.SetWord(t.Until[last], 0)
		}
	}
}

// keepStrongest cuts the stored goals of a type that combines down to the bound one and the strongest.
func keepStrongest(r state.Row, t *program.GoalType, held, stored []state.Goal) {
	worth := func(g state.Goal) float64 {
		if r.Flag(t.Binding) && r.Goal(program.Bound).Actor() == g.Actor() {
			return math.Inf(1)
		}
		return float64(g.Magnitude())
	}
	copy(held, slices.SortedStableFunc(slices.Values(stored), func(a, b state.Goal) int { return cmp.Compare(worth(b), worth(a)) }))
	slices.SortFunc(held, func(a, b state.Goal) int { return cmp.Compare(a.Actor(), b.Actor()) })
	for slot, id := range t.Until {
		from := slices.Index(stored, held[slot])
		var until uint32
		if slot <= from && from < len(t.Until) {
			until = r.Word(t.Until[from])
		}
		r.SetWord(id, until)
	}
}
