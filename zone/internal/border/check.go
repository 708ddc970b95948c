package border

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/throng/throng/ecs"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/engine/brain"
	"github.com/throng/throng/internal/engine/goals"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/sim"
	"github.com/throng/throng/internal/engine/state"
	"github.com/throng/throng/internal/save/snapshot"
)

// read decodes the message of a neighbour for this tick.
func (d *Side) read(data []byte, from int) (*message, error) {
	m := new(message)
	if err := messageFormat.Read(data, m.code); err != nil {
		return nil, err
	}
	switch {
	case m.world != d.World:
		return nil, errors.New("it is of a world with another config or layout")
	case m.from != from || m.to != d.Zone || m.tick != d.s.World.Now:
		return nil, fmt.Errorf("it is from zone %d to zone %d, for tick %d", m.from, m.to, m.tick)
	}
	return m, nil
}

// check refuses a message that the zone could not take in whole. fresh gathers the actors that are new here.
func (d *Side) check(m *message, fresh map[ecs.Entity]bool) error {
	for _, g := range m.ghosts {
		err := d.checkGroup(g, fresh)
		if err == nil {
			err = d.checkGhosts(g)
		}
		if err != nil {
			return messageFormat.Corrupt(fmt.Errorf("ghosts of archetype %q: %w", g.archetype, err))
		}
	}
	for _, g := range m.arrivals {
		err := d.checkGroup(g, fresh)
		if err == nil {
			err = d.checkArrivals(g)
		}
		if err != nil {
			return messageFormat.Corrupt(fmt.Errorf("arrivals of archetype %q: %w", g.archetype, err))
		}
	}
	if d.s.World.ECS.Len()+len(fresh) > sim.MaxActors {
		return fmt.Errorf("with its actors and ghosts the zone would have over %d", sim.MaxActors)
	}
	return messageFormat.Corrupt(m.changes.check(d.s))
}

// checkGroup finds a group's actors and columns.
func (d *Side) checkGroup(g *group, fresh map[ecs.Entity]bool) error {
	a, known := d.brainOf(g.archetype)
	if !known || len(g.actors) == 0 {
		return errors.New("the config lacks it, or there are none")
	}
	if uint64(slices.Max(g.team)) >= uint64(len(g.teams)) {
		return errors.New("an actor is of no known team")
	}
	for n := range g.columns {
		col := &g.columns[n]
		err := d.findColumn(col, a)
		if err == nil && col.id != program.None {
			err = d.checkColumn(col, len(g.actors))
		}
		if err != nil {
			return fmt.Errorf("column %q: %w", col.name, err)
		}
	}
	g.columns = slices.DeleteFunc(g.columns, func(col column) bool { return col.id == program.None })
	s, last := d.s, ecs.Entity(0)
	unspawned := s.World.ECS.Cursor().Next
	g.rows = make([]state.Row, len(g.actors))
	for n, actor := range g.actors {
		r, known := s.World.Find(actor)
		switch {
		case actor <= last || unspawned <= actor && actor < s.Border.End:
			return fmt.Errorf("actor %d is out of order, or was never spawned", actor)
		case !known && !fresh[actor]:
			fresh[actor] = true
		case !known || !r.IsGhost() || d.seen[r.Table.Index()][r.Index]:
			return fmt.Errorf("actor %d would have two owners", actor)
		case r.Table.Archetype != g.archetype:
			return fmt.Errorf("actor %d was of archetype %q", actor, r.Table.Archetype)
		default:
			d.seen[r.Table.Index()][r.Index] = true
		}
		g.rows[n], last = r, actor
	}
	return nil
}

// findColumn gives a column its id. That is None for one that this version of the engine lacks or works out for
// itself, which is passed over as in a snapshot.
func (d *Side) findColumn(col *column, a *brain.Archetype) error {
	s := d.s
	switch col.id = program.None; col.storage {
	case floats:
		if id, found := s.Program.Columns.Floats.Find(col.name); found && isFact(&s.Program.Columns.Floats.All[id]) {
			col.id = int32(id)
		}
		return nil
	case words, lists:
		if id, found := s.Program.Columns.Words.Find(col.name); found && d.travels(id) && s.Program.Columns.Words.All[id].List == (col.storage == lists) {
			col.id = int32(id)
		}
		return nil
	case flags:
		if id, found := s.Program.Columns.Flags.Find(col.name); found && isFact(&s.Program.Columns.Flags.All[id]) {
			col.id = int32(id)
		}
		return nil
	case tagged:
		col.id = s.Program.Tags.Find(col.name)
	case running, forced:
		col.id = findBehavior(a, col.name)
	case heldGoals:
		col.id = s.Program.GoalTypes.Find(col.name)
	case bound:
		col.id = int32(program.Bound)
	default:
		return errors.New("it is of no known type")
	}
	if col.id == program.None {
		return errors.New("the config has no such tag, goal type or behavior for them")
	}
	return nil
}

func (d *Side) checkColumn(col *column, rows int) error {
	if col.storage == floats {
		return d.checkFloats(col)
	}
	if col.storage < lists {
		return nil
	}
	if !col.addsUp(rows) {
		return errors.New("its length is wrong")
	}
	if col.storage == lists {
		return nil
	}
	return d.checkGoals(col, rows)
}

// checkFloats compares bits, among which what is negative or not finite is above every size.
func (d *Side) checkFloats(col *column) error {
	mask, limit := ^uint32(0), float32(0)
	width, height := d.s.World.Grid.Size()
	switch program.FloatID(col.id) {
	case program.X:
		limit = float32(width)
	case program.Y:
		limit = float32(height)
	case program.Radius:
		if slices.ContainsFunc(col.cells, func(bits uint32) bool { return !state.IsRadius(math.Float32frombits(bits)) }) {
			return errors.New("a radius is out of range")
		}
		return nil
	default:
		mask, limit = math.MaxInt32, float32(math.Inf(1))
	}
	const minusZero = 1 << 31
	for _, bits := range col.cells {
		if bits&mask >= math.Float32bits(limit) && bits != minusZero {
			return errors.New("a number is not finite, or an actor is off the map")
		}
	}
	return nil
}

func (d *Side) checkGoals(col *column, rows int) (err error) {
	room := 1
	if col.storage == heldGoals {
		room = d.s.Program.GoalTypes.All[col.id].Capacity
	}
	col.each(rows, func(_ int, list []uint32) {
		if len(list)%goalWords != 0 || len(list)/goalWords > room {
			err = errors.New("an agent has more goals than fit")
			return
		}
		for n := range len(list) / goalWords {
			g := goalAt(list, n)
			if !fmath.Finite(g.At().X) || !fmath.Finite(g.At().Y) || !fmath.Finite(g.Magnitude()) || n > 0 && goalAt(list, n-1).Actor() >= g.Actor() {
				err = errors.New("a goal is out of order, or has a number that is not finite")
			}
		}
	})
	return err
}

func (d *Side) checkGhosts(g *group) error {
	if uint64(slices.Max(g.owner)) >= uint64(d.Zones()) || slices.Contains(g.owner, uint32(d.Zone)) {
		return errors.New("one has no other zone as its owner")
	}
	return nil
}

// stage is a world apart, in which arrivals go through the checks of a restore.
type stage struct {
	*state.World
	goals  *goals.Store
	tables map[*brain.Archetype]*state.Table
}

func (d *Side) checkArrivals(g *group) error {
	if len(g.extras) != len(g.actors) || slices.ContainsFunc(g.extras, func(p extra) bool { return slices.Contains(d.s.Program.TagList(p.roles), nil) }) {
		return errors.New("their roles are broken")
	}
	a, _ := d.brainOf(g.archetype)
	t := d.stage.table(d.s, a)
	for _, col := range g.columns {
		if col.storage == heldGoals && !slices.Contains(t.GoalTypes, d.s.Program.GoalTypes.All[col.id]) || col.storage == bound && len(t.GoalTypes) == 0 {
			return fmt.Errorf("they have no goals of type %q", col.name)
		}
		if col.storage == flags && col.id == int32(program.Moving) && (a == nil || !a.Needs.Walks) {
			return errors.New("one is moving, and they cannot walk")
		}
	}
	first, err := d.stage.ECS.Spawn(t.Table, len(g.actors))
	if err != nil {
		return err
	}
	rows := make([]state.Row, len(g.actors))
	for n := range rows {
		rows[n] = state.Row{Table: t, Index: first + n}
	}
	unpackColumns(g, rows, d.stage.goals)
	err = snapshot.CheckTable(t, a)
	for _, r := range rows {
		d.stage.goals.Forget(r)
		r.FreeLists()
		d.stage.ECS.Despawn(r.ID())
	}
	d.stage.ECS.Flush()
	return err
}

func (st *stage) table(s *sim.Sim, a *brain.Archetype) *state.Table {
	if st.World == nil {
		w := state.NewWorld(s.Program, s.World.Grid, s.World.Seed)
		*st = stage{w, goals.NewStore(w), map[*brain.Archetype]*state.Table{}}
	}
	if st.tables[a] == nil {
		st.tables[a] = st.NewTable(state.Bodies, "", s.Move.BuildOf(nil))
		if a != nil {
			st.tables[a].Provide(&a.Needs)
		}
	}
	return st.tables[a]
}
