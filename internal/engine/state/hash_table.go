package state

import (
	"math"

	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/engine/program"
)

// A Digest is a sum of facts about actors. Each fact that is not zero adds a hash of its name, its actor
// and its value, so the sum does not depend on the order of rows, on which columns exist or share
// memory, or on the stale values that they hold.
type Digest uint64

// Add adds one fact.
func (d *Digest) Add(name uint64, actor uint32, value uint64) {
	if value != 0 {
		*d += Digest(fmath.Mix(fmath.Mix(name+uint64(actor)) ^ value))
	}
}

// AddFloats adds a column of some rows, as facts of a name.
func (d *Digest) AddFloats(b Batch, sel batch.Mask, name uint64, id program.FloatID) {
	values, actors := b.ReadFloats(id), b.IDs()
	for _, i := range sel.Rows(new(batch.List)) {
		d.Add(name, actors[i], uint64(math.Float32bits(values[i])))
	}
}

// AddWords is AddFloats for words or lists.
func (d *Digest) AddWords(b Batch, sel batch.Mask, name uint64, id program.WordID) {
	values, actors, isList := b.ReadWords(id), b.IDs(), b.Table.W.Program.Columns.Words.All[id].List
	for _, i := range b.NonZero(sel, id).Rows(new(batch.List)) {
		value := uint64(values[i])
		if isList {
			value = hashList(b.Row(i).List(id))
		}
		d.Add(name, actors[i], value)
	}
}

// AddRows adds a fact that holds of some rows.
func (d *Digest) AddRows(b Batch, sel batch.Mask, name uint64) {
	actors := b.IDs()
	for _, i := range sel.Rows(new(batch.List)) {
		d.Add(name, actors[i], 1)
	}
}

// The sorts of fact, which keep like names apart.
const (
	archetypeFact = iota
	floatFact
	wordFact
	flagFact
	goalFact
)

func factName(sort uint64, name string) uint64 { return fmath.Mix(fmath.HashString(name) + sort) }

// meaningful selects the rows in which a column means anything of itself.
func meaningful(b Batch, c *program.Column) (sel batch.Mask) {
	switch {
	case c.Role == program.Derived || c.Role == program.Layout || c.Scratch:
		return sel
	case len(c.While) == 0:
		return b.Live()
	}
	for _, flag := range c.While {
		sel.Add(b.ReadFlags(flag))
	}
	return sel.And(b.Live())
}

func (t *Table) hash() uint64 {
	var d Digest
	w := t.W
	for b := range t.Batches() {
		d.AddRows(b, b.Live(), factName(archetypeFact, t.Archetype)+uint64(t.Kind))
		for id, c := range t.FloatColumns {
			if def := &w.Program.Columns.Floats.All[id]; c != nil {
				d.AddFloats(b, meaningful(b, def), factName(floatFact, def.Name), program.FloatID(id))
			}
		}
		for id, c := range t.WordColumns {
			if def := &w.Program.Columns.Words.All[id]; c != nil {
				sel := meaningful(b, def)
				if def.Deadline {
					sel.Remove(b.Over(sel, program.WordID(id)))
				}
				d.AddWords(b, sel, factName(wordFact, def.Name), program.WordID(id))
			}
		}
		for id, c := range t.FlagColumns {
			if def := &w.Program.Columns.Flags.All[id]; c != nil {
				d.AddRows(b, meaningful(b, def).And(*b.Flags(program.FlagID(id))), factName(flagFact, def.Name))
			}
		}
		d.addBound(b)
	}
	return uint64(d)
}

func (d *Digest) addBound(b Batch) {
	actors, bound, def := b.IDs(), b.ReadGoals(program.Bound), &b.Table.W.Program.Columns.Goals.All[program.Bound]
	name := factName(archetypeFact, def.Name)
	for _, i := range meaningful(b, def).Rows(new(batch.List)) {
		d.Add(name, actors[i], HashGoal(bound[i]))
	}
}

// GoalFact names the facts that are goals of a type.
func GoalFact(t *program.GoalType) uint64 { return factName(goalFact, t.Def.Name) }
