package ecs

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

func TestARestoredWorldNumbersAlike(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	a, b := newMarked(NewWorld()), newMarked(NewWorld())
	for _, n := range []int{3000, 500, 500, 900} {
		a.spawn(t, n)
		a.despawn(t, r, 0.6)
		a.world.Flush()
	}
	if err := b.world.Restore(a.world.Cursor(), [][]Entity{a.Entities()}); err != nil {
		t.Fatal(err)
	}
	for range 4 {
		a.spawn(t, 1500)
		b.spawn(t, 1500)
	}
	if !slices.Equal(a.Entities(), b.Entities()) || a.world.Cursor() != b.world.Cursor() || a.world.Len() != b.world.Len() {
		t.Error("the worlds have diverged")
	}
	if err := b.world.Restore(a.world.Cursor(), nil); err == nil {
		t.Error("restored over living entities")
	}
}

func TestRestoreRefusesBadState(t *testing.T) {
	for _, c := range []struct {
		cursor   Cursor
		entities [][]Entity
		want     string
	}{
		{Cursor{0, 1024}, nil, "is 0"},
		{Cursor{9, 0}, nil, "do not suit"},
		{Cursor{9, -1024}, nil, "do not suit"},
		{Cursor{9, 2048}, nil, "do not suit"},
		{Cursor{9000, 1500}, nil, "do not suit"},
		{Cursor{math.MaxUint32, 1 << 30}, nil, "do not suit"},
		{Cursor{9000, 1024}, [][]Entity{make([]Entity, 1000)}, "do not suit"},
		{Cursor{9, 1024}, [][]Entity{{1}, {2}, {3}}, "3 tables"},
		{Cursor{9, 1024}, [][]Entity{{1, 0}}, "row 1: entity 0 was never"},
		{Cursor{9, 1024}, [][]Entity{{9}}, "entity 9 was never"},
		{Cursor{9, 1024}, [][]Entity{{4}, {4}}, "slot of entity 4"},
		{Cursor{9000, 1024}, [][]Entity{{1, 1025}}, "slot of entity 1"},
	} {
		w := NewWorld()
		first, _ := w.NewTable(), w.NewTable()
		if err := w.Restore(c.cursor, c.entities); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%v: got %v, want %q", c.cursor, err, c.want)
		}
		if w.Cursor() != NewWorld().Cursor() || first.Len() != 0 || w.Alive(1) {
			t.Errorf("%v: the world changed", c.cursor)
		}
	}
}
