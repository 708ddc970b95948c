package ecs

import (
	"slices"
	"strings"
	"testing"
)

func TestColumnsCanBeAddedLate(t *testing.T) {
	w := NewWorld()
	a, b, c := newMarked(w), newMarked(w), newMarked(w)
	tag, goal := NewComponent[struct{}](w), NewComponent[float64](w)
	b.spawn(t, 300)
	tag.Add(a.Table)
	tag.Add(b.Table)
	goals := []*Column[float64]{goal.Add(b.Table), goal.Add(b.Table)}
	*goals[1].At(299) = 2
	b.spawn(t, 9000)
	b.Permute([]uint32{0, 299}, []uint32{299, 0})
	if !slices.Equal(goal.In(b.Table), goals) || goal.In(c.Table) != nil || goals[1].Rows()[0] != 2 || goals[0].Rows()[0] != 0 {
		t.Error("wrong columns")
	}
	if !slices.Equal(slices.Collect(w.Query(tag, goal)), []*Table{b.Table}) || len(slices.Collect(w.Query())) != 3 {
		t.Error("wrong tables")
	}
}

func TestMistakesPanicByName(t *testing.T) {
	w, other := NewWorld(), NewWorld()
	m := newMarked(w)
	m.spawn(t, 5)
	for want, mistake := range map[string]func(){
		"string holds a pointer":   func() { NewComponent[string](w) },
		"*int } holds a pointer":   func() { NewComponent[[2]struct{ P *int }](w) },
		"belongs to another world": func() { NewComponent[int](other).Add(m.Table) },
		"Spawn of -1":              func() { _, _ = w.Spawn(m.Table, -1) },
		"1 rows from 0":            func() { m.Permute([]uint32{1}, nil) },
		"row 1 is out of order":    func() { m.Permute([]uint32{2, 1}, []uint32{1, 2}) },
		"row 5 is out of order":    func() { m.Permute([]uint32{1, 5}, []uint32{5, 1}) },
		"source 2 is repeated":     func() { m.Permute([]uint32{1, 2}, []uint32{2, 2}) },
		"source 0 is repeated":     func() { m.Permute([]uint32{1, 2}, []uint32{2, 0}) },
	} {
		func() {
			defer func() {
				if got, _ := recover().(string); !strings.Contains(got, want) {
					t.Errorf("got panic %q, want %q", got, want)
				}
			}()
			mistake()
		}()
	}
	m.check(t)
}
