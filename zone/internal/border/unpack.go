package border

import (
	"math"
	"slices"

	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/engine/goals"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/state"
)

// unpackColumns writes the columns of a group that has been checked into rows of zeros.
func unpackColumns(g *group, rows []state.Row, store *goals.Store) {
	for n := range g.columns {
		switch col := &g.columns[n]; col.storage {
		case floats:
			putFloats(rows, program.FloatID(col.id), col.cells)
		case words:
			putWords(rows, program.WordID(col.id), col.cells)
		case flags:
			putFlags(rows, program.FlagID(col.id), col.cells)
		case running:
			putBehavior(rows, program.Running, col)
		case forced:
			putBehavior(rows, program.Forced, col)
		case lists, heldGoals, bound:
			col.each(len(rows), func(row int, list []uint32) { putList(rows[row], col, list, store) })
		}
	}
	p := rows[0].Table.W.Program
	for n, word := range p.TagWords {
		putWords(rows, word.Own, g.tagWord(p, n))
	}
}

func putList(r state.Row, col *column, list []uint32, store *goals.Store) {
	switch {
	case len(list) == 0:
	case col.storage == lists:
		own := r.EditList(program.WordID(col.id))
		*own = append((*own)[:0], list...)
	case col.storage == heldGoals:
		putGoals(store, r, r.Table.W.Program.GoalTypes.All[col.id], list)
	default:
		*r.Table.AddGoals(program.Bound).At(r.Index) = goalAt(list, 0)
	}
}

// These write a column in rows of one table.

func putFloats(rows []state.Row, id program.FloatID, c cells) {
	values := rows[0].Table.AddFloats(id).Rows()
	for n, r := range rows {
		values[r.Index] = math.Float32frombits(c.at(n))
	}
}

func putWords(rows []state.Row, id program.WordID, c cells) {
	for n, r := range rows {
		r.SetWord(id, c.at(n))
	}
}

func putFlags(rows []state.Row, id program.FlagID, c cells) {
	bits := rows[0].Table.AddFlags(id)
	for n, r := range rows {
		bits.Set(r.Index, c.at(n) != 0)
	}
}

var zeros = cells{0}

// cellsOf is a column of a group, which reads as zero if it was left out.
func (g *group) cellsOf(kind storage, id int32) (c cells, listed bool) {
	if n := slices.IndexFunc(g.columns, func(col column) bool { return col.storage == kind && col.id == id }); n >= 0 {
		return g.columns[n].cells, true
	}
	return zeros, false
}

// admit gives a row to an actor that has passed the checks, which leave nothing that could refuse it.
func (d *Side) admit(t *state.Table, g *group, n int) state.Row {
	r, err := d.s.Admit(t, g.actors[n])
	if err != nil {
		panic(err)
	}
	return r
}

func (d *Side) teamsOf(g *group) []uint32 {
	teams := make([]uint32, len(g.teams))
	for n, name := range g.teams {
		teams[n] = d.s.World.TeamNamed(name)
	}
	return teams
}

func (d *Side) giveNames(g *group) {
	for _, n := range g.names {
		d.s.Names.Return(g.actors[n.row], n.name)
	}
}

// unpackGhosts brings ghosts up to date, adds those that are new, and reports whether there were any.
func (d *Side) unpackGhosts(g *group) (added bool) {
	t, teams := d.s.Table(state.Ghosts, g.archetype), d.teamsOf(g)
	xs, _ := g.cellsOf(floats, int32(program.X))
	ys, _ := g.cellsOf(floats, int32(program.Y))
	for n, r := range g.rows {
		at, team := grid.Point{X: math.Float32frombits(xs.at(n)), Y: math.Float32frombits(ys.at(n))}, teams[g.team.at(n)]
		switch {
		case r.Table == nil:
			r, added = d.admit(t, g, n), true
			r.SetWord(program.Team, team)
			d.s.Move.PlaceNew(r, at)
			g.rows[n] = r
		case r.Word(program.Team) != team:
			r.Join(team)
		}
		if t.IsBuilding() {
			d.s.Move.Place(r, at)
		}
	}
	putWords(g.rows, d.s.Border.Owner, g.owner)
	mirrored := &d.mirror.bodies
	for _, id := range mirrored.floats {
		if c, listed := g.cellsOf(floats, int32(id)); listed || t.HasFloats(id) {
			putFloats(g.rows, id, c)
		}
	}
	for _, id := range mirrored.words {
		if c, listed := g.cellsOf(words, int32(id)); listed || t.HasWords(id) {
			putWords(g.rows, id, c)
		}
	}
	for _, id := range mirrored.flags {
		if c, listed := g.cellsOf(flags, int32(id)); listed || t.HasFlags(id) {
			putFlags(g.rows, id, c)
		}
	}
	for _, stat := range d.s.Program.Stats.All {
		c, _ := g.cellsOf(floats, int32(stat.Base))
		if putFloats(g.rows, stat.Base, c); stat.Value != stat.Base {
			putFloats(g.rows, stat.Value, c)
		}
	}
	for n, word := range d.s.Program.TagWords {
		c := g.tagWord(d.s.Program, n)
		if dead := d.s.Program.DeadTag; dead.Word == n {
			for row, r := range g.rows {
				if c.at(row)&dead.Bit != 0 && !r.HasTag(dead) {
					d.s.World.NoteDeath()
				}
			}
		}
		putWords(g.rows, word.Own, c)
		putWords(g.rows, word.Held, c)
	}
	if t.Door != nil {
		for _, r := range g.rows {
			d.s.Move.SyncDoor(r)
		}
	}
	d.giveNames(g)
	return added
}

// unpackArrivals makes some actors the zone's own, in place of their ghosts.
func (d *Side) unpackArrivals(g *group) {
	s := d.s
	t, teams := s.Table(state.Bodies, g.archetype), d.teamsOf(g)
	for n, ghost := range g.rows {
		if ghost.Table != nil {
			s.Remove(ghost)
		}
		g.rows[n] = d.admit(t, g, n)
	}
	unpackColumns(g, g.rows, d.s.Goals)
	for n, r := range g.rows {
		derive(r)
		r.SetWord(program.Team, s.World.TeamNamed(g.extras[n].formerTeam))
		r.Join(teams[g.team.at(n)])
		d.s.Move.PlaceNew(r, r.Position())
		if s.Brain(r) != nil {
			s.Equip(r)
		}
		for _, role := range s.Program.TagList(g.extras[n].roles) {
			r.SetTag(role, false)
			r.SetFlag(program.Rethink, true)
		}
	}
	d.giveNames(g)
	d.Handoffs += uint64(len(g.rows))
}

// derive works out an arrival's stat values, held tags and modifiers. They are no news to it, so it does not think
// out of turn.
func derive(r state.Row) {
	enlist(r)
	rethink := r.Flag(program.Rethink)
	r.Derive()
	r.SetFlag(program.Rethink, rethink)
}

// enlist tells an arrival's table of the statuses, timed tags and modifiers that it has brought.
func enlist(r state.Row) {
	w := r.Table.W
	for _, status := range w.Program.Statuses.All {
		if r.Word(status.Until) != 0 {
			r.Table.AddStatus(status)
		}
	}
	for _, tag := range w.Program.Tags.All {
		if r.Word(tag.Until) != 0 {
			r.Table.AddTimedTag(tag)
		}
	}
	for _, m := range w.Program.Modifiers.All {
		if r.Flag(m.Held) {
			r.Table.AddModifier(m)
		}
	}
}
