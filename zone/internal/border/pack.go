package border

import (
	"math"
	"slices"

	"github.com/throng/throng/ecs"
	"github.com/throng/throng/internal/engine/goals"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/state"
)

// picked is some rows of a table, each as its actor above its row.
type picked struct {
	table *state.Table
	keys  []uint64
}

// pick adds a row to a list of groups. Tables come one after another.
func pick(groups *[]picked, r state.Row) {
	n := len(*groups)
	if n == 0 || (*groups)[n-1].table != r.Table {
		*groups, n = slices.Grow(*groups, 1)[:n+1], n+1
		(*groups)[n-1] = picked{r.Table, (*groups)[n-1].keys[:0]}
	}
	last := &(*groups)[n-1]
	last.keys = append(last.keys, uint64(r.ID())<<32|uint64(r.Index))
}

// packer fills a group from rows of a table.
type packer struct {
	*group
	picked
	// slab is memory for cells, which last until the next Send.
	slab *[]uint32
}

func (p *packer) row(n int) state.Row {
	return state.Row{Table: p.table, Index: int(uint32(p.keys[n]))}
}

func (p *packer) newCells() cells {
	if len(*p.slab)+len(p.keys) > cap(*p.slab) {
		*p.slab = make([]uint32, 0, 2*(cap(*p.slab)+len(p.keys)))
	}
	start := len(*p.slab)
	*p.slab = (*p.slab)[:start+len(p.keys)]
	return (*p.slab)[start:]
}

func (p *packer) add(kind storage, id int32, name string, c cells, rest []uint32) {
	if c = c.shortened(); len(c) > 1 || c[0] != 0 {
		p.columns = append(p.columns, column{storage: kind, id: id, name: name, cells: c, rest: rest})
	}
}

// newPacker starts a group with its actors, and their teams, names and owners. It sorts them, so that a message
// does not depend on the order of rows.
func (d *Side) newPacker(rows picked) packer {
	s := d.s
	s.Sorter.Sort(rows.keys)
	p := packer{&group{archetype: rows.table.Archetype, actors: make([]ecs.Entity, len(rows.keys))}, rows, &d.draft.slab}
	team, places := p.newCells(), make([]uint32, len(s.World.Teams)) // from 1
	for n, key := range rows.keys {
		p.actors[n] = ecs.Entity(key >> 32)
		index := p.row(n).Word(program.Team)
		if places[index] == 0 {
			p.teams = append(p.teams, s.World.Teams[index].Name)
			places[index] = uint32(len(p.teams))
		}
		team[n] = places[index] - 1
		if called := s.Names.Of(p.actors[n]); called != "" {
			p.names = append(p.names, name{n, called})
		}
	}
	p.team, p.owner = team.shortened(), d.ownersOf(p.actors)
	return p
}

func (d *Side) ownersOf(actors []ecs.Entity) cells {
	owners := cells{uint32(d.Zone)}
	for _, l := range d.draft.leavers {
		if n, found := slices.BinarySearch(actors, l.actor); found {
			if len(owners) < len(actors) {
				owners = slices.Repeat(owners, len(actors))
			}
			owners[n] = uint32(l.to)
		}
	}
	return owners
}

// packFloats adds the values of one column under the name of another.
func (p *packer) packFloats(from, as program.FloatID) {
	if t := p.table; t.HasFloats(from) {
		c, values := p.newCells(), t.AddFloats(from).Rows()
		for n, key := range p.keys {
			c[n] = math.Float32bits(values[uint32(key)])
		}
		p.add(floats, int32(as), t.W.Program.Columns.Floats.All[as].Name, c, nil)
	}
}

func (p *packer) pack(columns *selection) {
	t := p.table
	for _, id := range columns.floats {
		p.packFloats(id, id)
	}
	for _, id := range columns.words {
		if t.HasWords(id) {
			c := p.newCells()
			for n := range c {
				c[n] = p.row(n).Word(id)
			}
			p.add(words, int32(id), t.W.Program.Columns.Words.All[id].Name, c, nil)
		}
	}
	for _, id := range columns.flags {
		if t.HasFlags(id) {
			c, bits := p.newCells(), t.AddFlags(id).Words()
			for n, key := range p.keys {
				c[n] = uint32(bits[uint32(key)/64] >> (key % 64) & 1)
			}
			p.add(flags, int32(id), t.W.Program.Columns.Flags.All[id].Name, c, nil)
		}
	}
}

// packLists adds a column in which each row appends what it has.
func (p *packer) packLists(kind storage, name string, appendRow func(dst []uint32, r state.Row) []uint32) {
	var rest []uint32
	lengths := p.newCells()
	for n := range lengths {
		before := len(rest)
		rest = appendRow(rest, p.row(n))
		lengths[n] = uint32(len(rest) - before)
	}
	p.add(kind, program.None, name, lengths, rest)
}

// packGhosts packs what others can read of some actors. A ghost has no statuses, so its actor's stats go as
// they now stand, and all its tags as if granted for good.
func (d *Side) packGhosts(rows picked) *group {
	p := d.newPacker(rows)
	if rows.table.HasBodies() {
		p.pack(&d.mirror.bodies)
	} else {
		p.pack(&d.mirror.all)
	}
	for _, stat := range d.s.Program.Stats.All {
		p.packFloats(stat.Value, stat.Base)
	}
	for n, word := range d.s.Program.TagWords {
		p.packTags(n, word.Held)
	}
	return p.group
}

// travels reports whether a word column means the same in another zone.
func (d *Side) travels(id program.WordID) bool {
	b := d.s.Border
	return id != program.Team && id != b.Owner && id != b.Shown && isFact(&d.s.Program.Columns.Words.All[id])
}

// isFact reports whether a column says something of its own, which means the same in any Program.
func isFact(def *program.Column) bool {
	return def.Role == program.Kept || def.Role == program.Instance
}

func facts[ID ~int32](columns *program.Columns[ID]) (ids []ID) {
	for id := range columns.All {
		if isFact(&columns.All[id]) {
			ids = append(ids, ID(id))
		}
	}
	return ids
}

// packArrivals packs the whole of some actors: every fact in the catalogue, with their lists and goals.
func (d *Side) packArrivals(rows picked, leave func(ecs.Entity) []byte) *group {
	s, p := d.s, d.newPacker(rows)
	all := selection{floats: facts(&s.Program.Columns.Floats), flags: facts(&s.Program.Columns.Flags)}
	for n, def := range s.Program.Columns.Words.All {
		switch id := program.WordID(n); {
		case !rows.table.HasWords(id) || !d.travels(id):
		case def.List:
			p.packLists(lists, def.Name, func(dst []uint32, r state.Row) []uint32 { return append(dst, r.List(id)...) })
		default:
			all.words = append(all.words, id)
		}
	}
	p.pack(&all)
	for n, word := range s.Program.TagWords {
		p.packTags(n, word.Own)
	}
	if a := s.Brains[rows.table.Index()]; a != nil {
		p.packBehaviors(running, program.Running, a)
		p.packBehaviors(forced, program.Forced, a)
	}
	p.packGoals(s.Goals)
	for n, actor := range p.actors {
		r := p.row(n)
		entry := extra{formerTeam: s.World.Teams[s.World.Stances.Unchecked.SideOf(r).Before].Name, roles: rolesOf(r)}
		if leave != nil {
			entry.cargo = slices.Clone(leave(actor))
		}
		p.extras = append(p.extras, entry)
	}
	return p.group
}

func (p *packer) packGoals(store *goals.Store) {
	for _, t := range p.table.GoalTypes {
		p.packLists(heldGoals, t.Def.Name, func(dst []uint32, r state.Row) []uint32 {
			for _, g := range store.Of(r, t) {
				dst = appendGoal(dst, g)
			}
			return dst
		})
	}
	if len(p.table.GoalTypes) > 0 {
		p.packLists(bound, "", func(dst []uint32, r state.Row) []uint32 {
			if g := r.Goal(program.Bound); g != (state.Goal{}) {
				dst = appendGoal(dst, g)
			}
			return dst
		})
	}
}

// rolesOf lists the tags of the roles that an actor holds, in any team: it may just have changed sides.
func rolesOf(r state.Row) (tags []string) {
	w := r.Table.W
	for _, team := range w.Teams {
		for _, h := range team.Holders {
			if slices.Contains(h.Actors, r.ID()) {
				tags = append(tags, tagName(w.Program, h.Tag))
			}
		}
	}
	return tags
}

func tagName(p *program.Program, tag *program.Tag) string {
	return p.Tags.List[slices.Index(p.Tags.All, tag)]
}
