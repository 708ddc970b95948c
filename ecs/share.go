package ecs

import (
	"fmt"
	"slices"
)

// maxSharedSlots is where the directory of a world that shares its numbers stops growing.
const maxSharedSlots = 1 << 23

// Share makes the world one of several that hand entities to each other, which keep their numbers. From
// now on it numbers those that it spawns from first up to end, and skips none. No other world may use
// that range, and no living entity may be in it. To restore such a world, call Share and then Restore.
//
// An entity that finds its slot of the directory taken is kept in a map, which makes it slower to locate.
func (w *World) Share(first, end Entity) {
	if first == 0 || end < first {
		panic(fmt.Sprintf("ecs: Share of the numbers from %d up to %d", first, end))
	}
	w.next, w.end = first, end
	w.refile(roomySlotsFor(w.live))
}

// Admit appends an entity that another world has numbered to t, as a row of zeros. The world must
// share its numbers. On an error nothing has changed.
func (w *World) Admit(t *Table, e Entity) (row int, err error) {
	t.mustBeOf(w)
	switch {
	case w.spill == nil:
		panic("ecs: Admit in a world that does not share its numbers")
	case e == 0 || w.Alive(e) || w.next <= e && e < w.end:
		return 0, fmt.Errorf("ecs: cannot admit entity %d: it is null, alive or yet to be spawned here", e)
	case w.live == maxEntities || t.len == maxRows:
		return 0, fmt.Errorf("ecs: cannot admit an entity: a world holds %d", maxEntities)
	}
	row = w.extendShared(t, 1)
	t.entities.all[row] = e
	t.enterShared(uint32(row))
	return row, nil
}

func (w *World) spawnShared(t *Table, n int) (firstRow int, err error) {
	if uint64(n) > uint64(w.end-w.next) {
		return 0, errNoNumbers
	}
	firstRow = w.extendShared(t, n)
	for row := firstRow; row < t.len; row++ {
		t.entities.all[row] = w.next
		w.next++
	}
	t.enter(w.slots, firstRow, t.len)
	return firstRow, nil
}

func (w *World) extendShared(t *Table, n int) (firstRow int) {
	w.live += n
	if slots := roomySlotsFor(w.live); slots > len(w.slots) {
		w.refile(slots)
	}
	return t.extend(n)
}

// roomySlotsFor leaves three slots in five free, so that few of the numbers from elsewhere collide.
func roomySlotsFor(n int) int { return min(slotsFor(2*n), maxSharedSlots) }

func (w *World) refile(slots int) {
	w.slots, w.spill = make([]slot, slots), map[Entity]slot{}
	for _, t := range w.tables {
		t.enter(w.slots, 0, t.len)
	}
}

// enterShared is enterRow in a world that shares its numbers. An entity that has spilled takes its slot
// once that is free.
func (t *Table) enterShared(row uint32) {
	w, e := t.world, t.entities.all[row]
	switch own, at := &w.slots[int(e)&(len(w.slots)-1)], newSlot(e, t.index, int(row)); {
	case e == 0:
	case *own == 0:
		delete(w.spill, e)
		*own = at
	case *own/(maxRows*maxTables) == generation(e):
		*own = at
	default:
		w.spill[e] = at
	}
}

// sharedSlots checks what a world that shares its numbers is to restore, and makes an empty directory.
func (w *World) sharedSlots(c Cursor, entities [][]Entity) ([]slot, error) {
	all := slices.Concat(entities...)
	if c.Next < w.next || c.Next > w.end {
		return nil, fmt.Errorf("the next spawn number is %d, and this world's are from %d up to %d", c.Next, w.next, w.end)
	}
	if len(all) > maxEntities || c.Slots&(c.Slots-1) != 0 || c.Slots < roomySlotsFor(len(all)) || c.Slots > maxSharedSlots {
		return nil, fmt.Errorf("%d slots do not suit %d entities", c.Slots, len(all))
	}
	slices.Sort(all)
	for n, e := range all {
		if e == 0 || c.Next <= e && e < w.end || n > 0 && e == all[n-1] {
			return nil, fmt.Errorf("entity %d was never spawned, or comes twice", e)
		}
	}
	return make([]slot, c.Slots), nil
}
