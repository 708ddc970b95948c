package state

import (
	"iter"
	"slices"

	"github.com/throng/throng/ecs"
	"github.com/throng/throng/internal/engine/program"
)

// Kind says what the rows of a table are.
type Kind uint8

// The kinds of table.
const (
	Bodies   Kind = iota // actors in the world, with or without a brain
	Bodiless             // the agents of teams, which no query finds
	Markers              // navigation nodes
	Ghosts               // copies of actors that another zone owns, which have no brain here
)

// Table is the actors of one archetype. A column is added when something first writes to it, which
// only the goroutine that owns the engine may do. Numbers and words are packed, so in a block of them only the
// rows that the table has may be written, and the others hold garbage.
type Table struct {
	*ecs.Table
	W    *World
	Kind Kind
	// Archetype is empty for actors with no brain.
	Archetype string
	// HasBrain is clear for those, for ghosts, and for actors whose archetype the config lacks.
	HasBrain bool
	Build
	X, Y *ecs.Column[float32]

	// Each of these is indexed by column id, and is nil or too short for a column that the table lacks.
	FloatColumns []*ecs.Column[float32]
	WordColumns  []*ecs.Column[uint32]
	FlagColumns  []*ecs.Flags
	GoalColumns  []*ecs.Column[Goal]

	// These list what has columns here; statuses and tags in the config's order.
	Statuses  []*program.Status
	TimedTags []*program.Tag
	Modifiers []*program.Modifier
	GoalTypes []*program.GoalType
	// blockers are the statuses that refuse some tag.
	blockers []*program.Status
	// TagWords are the words of tags that the table has the Held column of.
	TagWords []int
	lists    []program.WordID
	passages passages
}

// NewTable adds a table with the columns that every actor has.
func (w *World) NewTable(kind Kind, archetype string, build Build) *Table {
	t := &Table{Table: w.ECS.NewTable(), W: w, Kind: kind, Archetype: archetype, Build: build}
	w.Tables = append(w.Tables, t)
	t.X, t.Y = t.AddFloats(program.X), t.AddFloats(program.Y)
	for _, s := range w.Program.Stats.All {
		t.AddFloats(s.Base)
		t.AddFloats(s.Value)
	}
	return t
}

func find[C any, ID ~int32](columns []*C, id ID) *C {
	if uint(id) < uint(len(columns)) {
		return columns[id]
	}
	return nil
}

func put[C any, ID ~int32](columns *[]*C, id ID, column *C) *C {
	for len(*columns) <= int(id) {
		*columns = append(*columns, nil)
	}
	(*columns)[id] = column
	return column
}

// HasFloats reports whether the table has a column.
func (t *Table) HasFloats(id program.FloatID) bool { return find(t.FloatColumns, id) != nil }

// HasWords reports whether the table has a column.
func (t *Table) HasWords(id program.WordID) bool { return find(t.WordColumns, id) != nil }

// HasFlags reports whether the table has a column.
func (t *Table) HasFlags(id program.FlagID) bool { return find(t.FlagColumns, id) != nil }

// AddFloats returns a column, adding it if the table lacks it.
func (t *Table) AddFloats(id program.FloatID) *ecs.Column[float32] {
	if c := find(t.FloatColumns, id); c != nil || id == program.None {
		return c
	}
	return put(&t.FloatColumns, id, t.W.floats.AddPacked(t.Table))
}

// AddWords returns a column, adding it if the table lacks it.
func (t *Table) AddWords(id program.WordID) *ecs.Column[uint32] {
	if c := find(t.WordColumns, id); c != nil || id == program.None {
		return c
	}
	if t.W.Program.Columns.Words.All[id].List {
		t.lists = append(t.lists, id)
	}
	if word := slices.IndexFunc(t.W.Program.TagWords, func(w program.TagWord) bool { return w.Held == id }); word >= 0 {
		t.TagWords = append(t.TagWords, word)
	}
	return put(&t.WordColumns, id, t.W.words.AddPacked(t.Table))
}

// AddFlags returns a column, adding it if the table lacks it.
func (t *Table) AddFlags(id program.FlagID) *ecs.Flags {
	if c := find(t.FlagColumns, id); c != nil {
		return c
	}
	if id == program.Resized {
		t.W.Widest = MaxRadius
	}
	return put(&t.FlagColumns, id, t.Table.AddFlags())
}

// AddGoals returns a column, adding it if the table lacks it.
func (t *Table) AddGoals(id program.GoalID) *ecs.Column[Goal] {
	if c := find(t.GoalColumns, id); c != nil {
		return c
	}
	return put(&t.GoalColumns, id, t.W.goals.Add(t.Table))
}

// Provide adds the columns that a brain needs.
func (t *Table) Provide(n *program.Needs) {
	for _, id := range n.Floats {
		t.AddFloats(id)
	}
	for _, ids := range [][]program.WordID{n.Words, n.Lists} {
		for _, id := range ids {
			t.AddWords(id)
		}
	}
	for _, id := range n.Flags {
		t.AddFlags(id)
	}
	for _, interval := range n.Intervals {
		for bit := range interval.Bits() {
			t.AddFlags(interval.Phase + bit)
		}
	}
	for _, l := range n.Listeners {
		t.AddFlags(l.Flag)
	}
	for _, g := range n.GoalTypes {
		t.addGoalType(g)
	}
}

// usualGoals is how many goals of a type an agent seldom has more of.
const usualGoals = 4

func (t *Table) addGoalType(g *program.GoalType) {
	if t.HasWords(g.Held) {
		return
	}
	t.GoalTypes = append(t.GoalTypes, g)
	t.AddWords(g.Held)
	if g.Expiring {
		t.AddWords(program.Expires)
	}
	t.AddFlags(g.Binding)
	t.AddGoals(program.Bound)
	for _, id := range g.Until[:min(len(g.Until), usualGoals)] {
		t.AddWords(id)
	}
}

// Batches yields each batch of the table.
func (t *Table) Batches() iter.Seq[Batch] {
	return func(yield func(Batch) bool) {
		for block := range t.Blocks() {
			if !yield(Batch{t, block}) {
				return
			}
		}
	}
}

// Replicate copies a new row, which has no lists yet, into all the rows after it.
func (t *Table) Replicate(model int) {
	if model == t.Len()-1 {
		return
	}
	replicate(t.FloatColumns, model)
	replicate(t.WordColumns, model)
	for _, c := range t.FlagColumns {
		for row := model + 1; c != nil && c.Get(model) && row < t.Len(); row++ {
			c.Set(row, true)
		}
	}
}

func replicate[T comparable](columns []*ecs.Column[T], model int) {
	var zero T
	for _, c := range columns {
		if c != nil && *c.At(model) != zero {
			rows := c.Rows()[model:]
			for n := range rows {
				rows[n] = rows[0]
			}
		}
	}
}
