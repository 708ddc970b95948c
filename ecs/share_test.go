package ecs

import (
	"maps"
	"math/rand/v2"
	"slices"
	"testing"
)

func mustHold(t *testing.T, w *World, table *Table, living map[Entity]bool) {
	t.Helper()
	count := 0
	for e, alive := range living {
		_, row, ok := w.Locate(e)
		if ok != alive || ok && table.Entities()[row] != e {
			t.Fatalf("entity %d is found: %v, and is alive: %v", e, ok, alive)
		}
		if alive {
			count++
		}
	}
	if w.Len() != count || w.Alive(0) {
		t.Fatalf("the world has %d entities, not %d", w.Len(), count)
	}
}

func TestASharingWorldFindsEntitiesThatCollide(t *testing.T) {
	const first, end = 1 << 30, 1 << 31
	r, w, living := rand.New(rand.NewPCG(3, 4)), NewWorld(), map[Entity]bool{}
	table := w.NewTable()
	w.Share(first, end)
	for round := range 60 {
		for range 100 {
			e := Entity(1 + r.IntN(300) + r.IntN(40)<<16)
			if _, err := w.Admit(table, e); (err != nil) != living[e] {
				t.Fatalf("admitting %d: %v", e, err)
			}
			living[e] = true
		}
		row, err := w.Spawn(table, 2)
		if got, want := table.Entities()[row], Entity(first+2*round); err != nil || got != want {
			t.Fatalf("spawned %d, not %d: %v", got, want, err)
		}
		living[table.Entities()[row]], living[table.Entities()[row+1]] = true, true
		for _, e := range slices.Sorted(maps.Keys(living)) {
			if r.IntN(12) == 0 {
				w.Despawn(e)
				living[e] = false
			}
		}
		mustHold(t, w, table, living)
		w.Flush()
		table.Permute([]uint32{0, 1, 2}, []uint32{2, 0, 1})
		mustHold(t, w, table, living)
	}

	restored := NewWorld()
	into := restored.NewTable()
	restored.Share(first, end)
	if err := restored.Restore(w.Cursor(), [][]Entity{{7, 7}}); err == nil {
		t.Error("restored an entity twice")
	}
	if err := restored.Restore(w.Cursor(), [][]Entity{table.Entities()}); err != nil || restored.Cursor() != w.Cursor() {
		t.Fatal(restored.Cursor(), err)
	}
	mustHold(t, restored, into, living)
}

func TestASharingWorldKeepsToItsNumbers(t *testing.T) {
	w := NewWorld()
	table := w.NewTable()
	w.Share(10, 13)
	for _, e := range []Entity{0, 10, 12} {
		if _, err := w.Admit(table, e); err == nil {
			t.Errorf("admitted %d", e)
		}
	}
	if _, err := w.Spawn(table, 4); err == nil || w.Len() != 0 {
		t.Error("spawned four entities with three numbers")
	}
	if _, err := w.Spawn(table, 3); err != nil {
		t.Error(err)
	}
}
