package border

import (
	"slices"

	"github.com/throng/throng/ecs"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/sim"
	"github.com/throng/throng/internal/engine/state"
	"github.com/throng/throng/internal/save/snapshot"
)

// CatchUp takes the place of Send and Receive for a tick before Since. That tick was first run under other terms,
// so it may now come out differently, while some zones have kept how it came out then. The zone therefore sends
// nothing and hands nobody off. Who is whose goes by the messages of the first run, of which any may be nil.
//
// departed are those who had left the zone by Since, as a Roster gives them. leave, if not nil, is told of each
// actor that goes. After a refusal the zone cannot go on.
func (d *Side) CatchUp(incoming [][]byte, departed []ecs.Entity, leave func(ecs.Entity) []byte) ([]Arrival, *Refusal) {
	messages := make([]*message, len(incoming))
	var elsewhere []ecs.Entity
	// whole has the columns of each group as they were sent.
	whole := map[*group][]column{}
	for n, data := range incoming {
		m, err := new(message), error(nil)
		if data != nil {
			m, err = d.read(data, d.neighbours[n].zone)
		}
		if err != nil {
			return nil, &Refusal{n, err}
		}
		for _, g := range slices.Concat(m.ghosts, m.arrivals) {
			elsewhere = append(elsewhere, g.actors...)
			whole[g], g.columns = g.columns, slices.DeleteFunc(slices.Clone(g.columns), d.isNodeState)
		}
		messages[n] = m
	}
	if d.s.World.Now+1 == d.Since {
		elsewhere = append(elsewhere, departed...)
	}
	d.draft.clear()
	d.yield(elsewhere, leave)
	d.dropMistaken(messages)
	arrivals, refusal := d.take(messages)
	if refusal == nil {
		refusal = d.abortArrivals(messages, whole)
	}
	return arrivals, refusal
}

// isNodeState reports whether a column is one that nodes keep. Under other terms it may have been another node's.
func (d *Side) isNodeState(col column) bool {
	switch columns := &d.s.Program.Columns; col.storage {
	case floats:
		return ofNodes(&columns.Floats, col.name)
	case words, lists:
		return ofNodes(&columns.Words, col.name)
	case flags:
		return ofNodes(&columns.Flags, col.name)
	}
	return false
}

func ofNodes[ID ~int32](columns *program.Columns[ID], name string) bool {
	id, found := columns.Find(name)
	return found && snapshot.IsNodeState(&columns.All[id])
}

// yield gives up some actors to other zones. It drops those that it owns, and will spawn none under their numbers.
func (d *Side) yield(actors []ecs.Entity, leave func(ecs.Entity) []byte) {
	s, next := d.s, d.s.World.ECS.Cursor().Next
	var own []ecs.Entity
	for _, actor := range actors {
		if s.World.Owns(actor) {
			own = append(own, actor)
		} else if next <= actor && actor < s.Border.End {
			next = actor + 1
		}
	}
	slices.Sort(own)
	own = slices.Compact(own)
	for n := 0; n < len(own) && leave != nil; n++ {
		leave(own[n])
	}
	for _, actor := range own {
		r, _ := s.World.Find(actor)
		drop(s, r)
	}
	if len(own) > 0 {
		forgetLoads(s)
		s.CountClaims()
	}
	if next != s.World.ECS.Cursor().Next {
		s.World.ECS.Share(next, s.Border.End)
	}
}

// dropMistaken drops the ghosts whose number is now that of an actor of another archetype. That can be so where
// a tick has been run twice, and has spawned otherwise the second time.
func (d *Side) dropMistaken(messages []*message) {
	for _, m := range messages {
		for _, g := range slices.Concat(m.ghosts, m.arrivals) {
			for _, actor := range g.actors {
				if r, known := d.s.World.Find(actor); known && r.Table.Kind == state.Ghosts && r.Table.Archetype != g.archetype {
					drop(d.s, r)
				}
			}
		}
	}
}

// abortArrivals ends the behaviors of those who have arrived, as a restore ends one that has changed.
func (d *Side) abortArrivals(messages []*message, whole map[*group][]column) *Refusal {
	var aborts []snapshot.Pending
	for n, m := range messages {
		for _, g := range m.arrivals {
			pending, err := handed(g.rows, whole[g]).Abort(d.s, m.version == 1)
			if err != nil {
				return &Refusal{n, messageFormat.Corrupt(err)}
			}
			aborts = append(aborts, pending)
		}
	}
	if len(aborts) > 0 && d.claiming {
		d.s.CountClaims()
	}
	for _, pending := range aborts {
		sim.Write(d.engine, func() { pending.Run(d.s) })
	}
	return nil
}

func handed(rows []state.Row, columns []column) *snapshot.Handed {
	h := snapshot.NewHanded(rows)
	for _, col := range columns {
		switch {
		case col.storage == floats:
			h.AddFloats(col.name, col.cells.at)
		case col.storage == words:
			h.AddWords(col.name, col.cells.at)
		case col.storage == flags:
			h.AddFlags(col.name, col.cells.at)
		case col.storage == lists && col.addsUp(len(rows)):
			var cells [][]uint32
			col.each(len(rows), func(_ int, list []uint32) { cells = append(cells, list) })
			h.AddLists(col.name, cells)
		}
	}
	return h
}
