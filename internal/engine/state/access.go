package state

import (
	"cmp"
	"slices"

	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/space/nav"
)

// Which doors open for an actor follows from its team, its tags and the stances. The terrain that it plans on is worked
// out when the owner of the world first asks for it, and before the brains of each tick for all that they may ask.
//
// Walkers on one map share searches, so which of them do must not depend on history: only the groups that have doors
// now count.

// access is what a world keeps about who passes which doors.
type access struct {
	// groups is in order.
	groups []doorGroup
	// stances is the count of their changes that the tables' passages were worked out for.
	stances uint64
}

type doorGroup struct {
	id    nav.DoorGroup
	rule  *program.Door
	team  string
	doors int
}

// Passage is the terrain that some rows of a table plan on, and a digest of the doors that open for them.
type Passage struct {
	Terrain *nav.Terrain
	Doors   uint32
}

// passages are those of a table that have been worked out.
type passages struct {
	// byTeam is for the rows that have no key.
	byTeam []Passage
	byKeys map[keyHolder]Passage
}

// keyHolder is a team, and a bit for each of the doors' Keys.
type keyHolder struct {
	team uint32
	keys uint64
}

func (a *access) find(group nav.DoorGroup) (int, bool) {
	return slices.BinarySearchFunc(a.groups, group, func(g doorGroup, id nav.DoorGroup) int { return cmp.Compare(g.id, id) })
}

// JoinDoorGroup counts a door into its group, and returns that.
func (r Row) JoinDoorGroup() nav.DoorGroup {
	w, id := r.Table.W, r.DoorGroup()
	n, known := w.access.find(id)
	if !known {
		w.access.groups = slices.Insert(w.access.groups, n, doorGroup{id: id, rule: r.Table.Door, team: r.doorTeam()})
		w.ForgetPassages()
	}
	w.access.groups[n].doors++
	return id
}

// LeaveDoorGroup undoes one JoinDoorGroup.
func (w *World) LeaveDoorGroup(id nav.DoorGroup) {
	n, _ := w.access.find(id)
	if w.access.groups[n].doors--; w.access.groups[n].doors == 0 {
		w.access.groups = slices.Delete(w.access.groups, n, n+1)
		w.ForgetPassages()
	}
}

// ForgetPassages has them all worked out again.
func (w *World) ForgetPassages() {
	for _, t := range w.Tables {
		clear(t.passages.byTeam)
		clear(t.passages.byKeys)
	}
}

// heedsDoors reports whether the rows of a table may plan on other terrains than its own.
func (t *Table) heedsDoors() bool { return len(t.W.access.groups) > 0 && !t.Terrain.Flies() }

func (r Row) passage() Passage {
	holder := keyHolder{team: r.Word(program.Team)}
	for n, keys := 0, r.Table.W.Program.Doors.Keys; n < len(keys); n++ {
		if r.Matches(&keys[n]) {
			holder.keys |= 1 << n
		}
	}
	return r.Table.passage(holder)
}

// PeelPassage splits off rows that have the same passage as the first. It takes no heed of resized bodies.
func (b Batch) PeelPassage(sel *batch.Mask) (Passage, batch.Mask) {
	rows := *sel
	if !b.Table.heedsDoors() {
		*sel = batch.Mask{}
		return Passage{Terrain: b.Table.Terrain}, rows
	}
	first, teams := rows.First(), b.ReadWords(program.Team)
	holder := keyHolder{team: teams[first]}
	rows = batch.Is(rows, teams, holder.team)
	for n, keys := 0, b.Table.W.Program.Doors.Keys; n < len(keys); n++ {
		if holding := b.Matching(rows, &keys[n]); holding.Has(first) {
			rows, holder.keys = holding, holder.keys|1<<n
		} else {
			rows.Remove(holding)
		}
	}
	sel.Remove(rows)
	return b.Table.passage(holder), rows
}

func (t *Table) passage(holder keyHolder) (p Passage) {
	w, known := t.W, &t.passages
	if w.access.stances != w.Stances.changes {
		w.access.stances = w.Stances.changes
		w.ForgetPassages()
	}
	switch {
	case holder.keys != 0:
		p = known.byKeys[holder]
	case int(holder.team) < len(known.byTeam):
		p = known.byTeam[holder.team]
	}
	if p.Terrain == nil {
		p = t.newPassage(holder)
		known.put(holder, p)
	}
	return p
}

func (t *Table) newPassage(holder keyHolder) Passage {
	var doors []nav.DoorGroup
	var digest uint64
	for _, g := range t.W.access.groups {
		if g.rule.Key&^holder.keys == 0 && t.W.Stances.Related(g.rule.OpensFor, holder.team, uint32(t.W.TeamIndex(g.team))) {
			doors, digest = append(doors, g.id), fmath.Fold(digest, uint64(g.id))|1
		}
	}
	return Passage{t.Terrain.Through(doors), uint32(digest)}
}

func (known *passages) put(holder keyHolder, p Passage) {
	if holder.keys == 0 {
		known.byTeam = append(known.byTeam, make([]Passage, max(int(holder.team)+1-len(known.byTeam), 0))...)
		known.byTeam[holder.team] = p
		return
	}
	if known.byKeys == nil {
		known.byKeys = map[keyHolder]Passage{}
	}
	known.byKeys[holder] = p
}
