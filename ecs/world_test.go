package ecs

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

// marked is a table whose every value follows from the row's entity, so a misplaced one shows.
type marked struct {
	*Table
	small *Column[uint8]
	wide  *Column[[3]uint32]
	flags *Flags
	want  []Entity // the living, in order if the table keeps it
}

func newMarked(w *World) *marked {
	t := w.NewTable()
	return &marked{Table: t, small: NewComponent[uint8](w).Add(t), wide: NewComponent[[3]uint32](w).Add(t), flags: t.AddFlags()}
}

func marks(e Entity) (uint8, [3]uint32, bool) {
	return uint8(e), [3]uint32{uint32(e), uint32(e * 3), uint32(e * 5)}, e*0x9e3779b1>>31 != 0
}

func (m *marked) spawn(t *testing.T, n int) []Entity {
	t.Helper()
	first, err := m.world.Spawn(m.Table, n)
	if err != nil || first+n != m.Len() {
		t.Fatalf("Spawn: row %d, %v", first, err)
	}
	for row := first; row < m.Len(); row++ {
		if *m.small.At(row) != 0 || *m.wide.At(row) != [3]uint32{} || m.flags.Get(row) {
			t.Fatalf("new row %d is not zero", row)
		}
		small, wide, flag := marks(m.Entities()[row])
		m.small.Rows()[row], m.wide.Rows()[row] = small, wide
		m.flags.Set(row, flag)
	}
	m.want = append(m.want, m.Entities()[first:]...)
	return m.Entities()[first:]
}

func (m *marked) living() []Entity {
	return slices.DeleteFunc(slices.Clone(m.Entities()), func(e Entity) bool { return e == 0 })
}

func (m *marked) despawn(t *testing.T, r *rand.Rand, share float64) (dead []Entity) {
	m.want = slices.DeleteFunc(m.want, func(e Entity) bool {
		if r.Float64() >= share {
			return false
		}
		dead = append(dead, e)
		if !m.world.Despawn(e) || m.world.Despawn(e) {
			t.Fatalf("%d did not die exactly once", e)
		}
		return true
	})
	return dead
}

func (m *marked) shuffle(t *testing.T, r *rand.Rand, share float64) {
	var rows []uint32
	for row := range uint32(m.Len()) {
		if r.Float64() < share {
			rows = append(rows, row)
		}
	}
	from, before := slices.Clone(rows), slices.Clone(m.Entities())
	r.Shuffle(len(from), func(i, j int) { from[i], from[j] = from[j], from[i] })
	m.Permute(rows, from)
	for i, row := range rows {
		if m.Entities()[row] != before[from[i]] {
			t.Fatalf("row %d is not from row %d", row, from[i])
		}
	}
	m.want = m.living()
}

func (m *marked) check(t *testing.T) {
	t.Helper()
	got := m.living()
	if !m.keepOrder {
		slices.Sort(got)
		slices.Sort(m.want)
	}
	if !slices.Equal(got, m.want) || len(m.flags.Words()) != 4*m.Blocks() {
		t.Fatalf("table %d has the wrong entities", m.Index())
	}
	for row := range m.Blocks() * BlockRows {
		b, i := row/BlockRows, row%BlockRows
		e := Entity(m.EntityBlock(b)[i])
		if e == 0 && row < m.Len() {
			continue
		}
		if small, wide, flag := marks(e); m.small.Block(b)[i] != small || m.wide.Block(b)[i] != wide || m.flags.Block(b)[i/64]>>(i%64)&1 != 0 != flag {
			t.Fatalf("row %d does not hold the values of entity %d", row, e)
		}
		if table, at, ok := m.world.Locate(e); ok != (row < m.Len()) || ok && (table != m.Index() || at != row) {
			t.Fatalf("entity %d of row %d: located at table %d, row %d, %v", e, row, table, at, ok)
		}
	}
}

func TestRandomChangesKeepRowsWhole(t *testing.T) {
	for seed := range uint64(8) {
		r, w := rand.New(rand.NewPCG(seed, 1)), NewWorld()
		tables := []*marked{newMarked(w), newMarked(w)}
		tables[1].KeepOrder()
		var dead []Entity
		var last Entity
		for range 150 {
			m, share := tables[r.IntN(2)], []float64{0.001, 0.03, 0.5, 1}[r.IntN(4)]
			switch r.IntN(4) {
			case 0:
				for _, e := range m.spawn(t, int(share*6000*r.Float64())) {
					if e <= last {
						t.Fatalf("%d was spawned after %d", e, last)
					}
					last = e
				}
			case 1:
				dead = append(dead[len(dead)/2:], m.despawn(t, r, share)...)
			case 2:
				m.shuffle(t, r, share)
			case 3:
				if w.Flush(); m.Len() != len(m.want) {
					t.Fatalf("%d rows for %d entities", m.Len(), len(m.want))
				}
			}
			m.check(t)
			if w.Len() != len(tables[0].want)+len(tables[1].want) || slices.ContainsFunc(dead, w.Alive) {
				t.Fatal("the living are miscounted, or the dead live")
			}
		}
	}
}

func TestAnOccupiedSlotIsSkipped(t *testing.T) {
	w := NewWorld()
	m := newMarked(w)
	m.spawn(t, 1)
	for want := Entity(2); want < 3000; want++ {
		if want%minSlots == 1 {
			want++
		}
		if e := m.spawn(t, 1)[0]; e != want || w.Alive(0) || w.Alive(e+minSlots) {
			t.Fatalf("got %d, want %d and no other of its slot", e, want)
		}
		w.Despawn(want)
		w.Flush()
	}
}

func TestAFailedSpawnChangesNothing(t *testing.T) {
	w := NewWorld()
	m := newMarked(w)
	start := Cursor{math.MaxUint32 - 4, minSlots}
	if err := w.Restore(start, [][]Entity{{minSlots - 3}}); err != nil {
		t.Fatal(err)
	}
	for _, n := range []int{4, 5000, math.MaxInt} {
		if _, err := w.Spawn(m.Table, n); err == nil || w.Cursor() != start || m.Len() != 1 || w.Len() != 1 {
			t.Fatalf("Spawn of %d: %v, cursor %v, %d rows", n, err, w.Cursor(), m.Len())
		}
	}
	if got := m.spawn(t, 3); got[2] != math.MaxUint32-1 {
		t.Errorf("the last numbers are %v", got)
	}
}

func TestGrowth(t *testing.T) {
	m := newMarked(NewWorld())
	for _, c := range [][2]int{{10, 256}, {102_390, 102_400}, {1, 128_000}} {
		if m.spawn(t, c[0]); cap(m.wide.Rows()) != c[1] {
			t.Errorf("%d rows have capacity %d, want %d", m.Len(), cap(m.wide.Rows()), c[1])
		}
	}
	if m.shuffle(t, rand.New(rand.NewPCG(1, 1)), 1); len(m.world.scratch) > keptScratch {
		t.Error("large scratch is retained")
	}
	m.check(t)
}

func TestSteadyUseDoesNotAllocate(t *testing.T) {
	w := NewWorld()
	m, c := newMarked(w), NewComponent[int](w)
	c.Add(m.Table)
	m.spawn(t, 1000)
	rows, from := []uint32{1, 5, 900}, []uint32{900, 1, 5}
	if n := testing.AllocsPerRun(100, func() {
		for table := range w.Query(c) {
			w.Despawn(table.Entities()[3])
			w.Flush()
			if _, err := w.Spawn(table, 1); err != nil {
				t.Fatal(err)
			}
			table.Permute(rows, from)
		}
	}); n != 0 {
		t.Errorf("%v allocations", n)
	}
}
