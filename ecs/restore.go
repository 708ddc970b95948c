package ecs

import "fmt"

// Cursor is what decides, together with the living entities, which numbers a world gives out next.
type Cursor struct {
	Next  Entity // the first number that Spawn will try
	Slots int    // the size of the directory
}

// Cursor is the state to save beside each table's Entities, after a Flush.
func (w *World) Cursor() Cursor { return Cursor{w.next, len(w.slots)} }

// Restore puts entities[i] into table i as rows of zeros, and numbers later entities as the world
// that c came from would. The tables must be empty. On an error nothing has changed.
func (w *World) Restore(c Cursor, entities [][]Entity) error {
	slots, err := w.restoredSlots(c, entities)
	if err != nil {
		return fmt.Errorf("ecs: cannot restore: %w", err)
	}
	w.slots, w.next = slots, c.Next
	for i, list := range entities {
		t := w.tables[i]
		t.extend(len(list))
		copy(t.entities.all, list)
		w.live += len(list)
		if w.spill != nil {
			t.enter(w.slots, 0, t.len)
		}
	}
	return nil
}

func (w *World) restoredSlots(c Cursor, entities [][]Entity) ([]slot, error) {
	if w.live > 0 || len(w.holed) > 0 {
		return nil, fmt.Errorf("the world's tables are not empty")
	}
	if len(entities) > len(w.tables) {
		return nil, fmt.Errorf("entities for %d tables, but the world has %d", len(entities), len(w.tables))
	}
	if c.Next == 0 {
		return nil, fmt.Errorf("the next spawn number is 0")
	}
	if w.spill != nil {
		return w.sharedSlots(c, entities)
	}
	live := 0
	for _, list := range entities {
		live += len(list)
	}
	// A directory grows only with the living, who never outnumber those spawned.
	spawned := int(min(c.Next-1, maxEntities))
	if live > spawned || c.Slots&(c.Slots-1) != 0 || c.Slots < slotsFor(live) || c.Slots > slotsFor(spawned) {
		return nil, fmt.Errorf("%d slots do not suit %d entities numbered below %d", c.Slots, live, c.Next)
	}
	slots := make([]slot, c.Slots)
	for table, list := range entities {
		for row, e := range list {
			if e == 0 || e >= c.Next {
				return nil, fmt.Errorf("table %d, row %d: entity %d was never spawned", table, row, e)
			}
			s := &slots[int(e)&(c.Slots-1)]
			if *s != 0 {
				return nil, fmt.Errorf("table %d, row %d: entity %d has the slot of entity %d", table, row, e, entities[s.Table()][s.Row()])
			}
			*s = newSlot(e, table, row)
		}
	}
	return slots, nil
}
