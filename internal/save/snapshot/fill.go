package snapshot

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/throng/throng/internal/engine/brain"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/state"
)

// filler fills the columns of one table.
type filler struct {
	*state.Table
	loader *loader
	saved  *table
	brain  *brain.Archetype
	// data holds the cells of each column that the image has.
	data map[columnKey][]byte
	// exact is set if the config is the image's own, so that derived columns can be copied.
	exact bool
	succession
	// unchanged holds the behaviors of the saved pool that can carry on.
	unchanged map[string]bool
	// stopped holds the rows whose behavior could not, and that behavior.
	stopped []stoppage
}

type columnKey struct {
	storage storage
	name    string
}

// listed reports whether the image has a column, even one that is all zero.
func (f *filler) listed(kind storage, name string) bool {
	_, found := f.data[columnKey{kind, name}]
	return found
}

func (f *filler) fill() error {
	f.survey()
	tagWord := 0
	for _, col := range f.saved.columns {
		var err error
		if col.storage == ownTags {
			err, tagWord = f.fillTags(col.data, tagWord), tagWord+1
		} else {
			err = f.fillColumn(col)
		}
		if err != nil {
			return fmt.Errorf("column %q: %w", col.name, err)
		}
	}
	for _, t := range f.GoalTypes {
		if err := f.fillGoals(t); err != nil {
			return fmt.Errorf("goals of type %q: %w", t.Def.Name, err)
		}
	}
	f.enlist()
	f.migrate()
	if err := f.translatePool(); err != nil {
		return err
	}
	return f.check()
}

// survey compares the saved table with the new one. A later version may derive more columns than the
// image has, even of the same config.
func (f *filler) survey() {
	f.data, f.unchanged = map[columnKey][]byte{}, map[string]bool{}
	for _, col := range f.saved.columns {
		f.data[columnKey{col.storage, col.name}] = col.data
	}
	f.declareKept()
	f.succession = succeed(f.saved.pool, f.brain, f.loader.prints)
	for n, b := range f.saved.pool {
		f.unchanged[b.name] = !f.changed[n+1]
	}
	w := f.W
	f.exact = f.loader.im.config == f.loader.prints.whole && derivedAreListed(f, floats, &w.Program.Columns.Floats, f.HasFloats) &&
		derivedAreListed(f, words, &w.Program.Columns.Words, f.HasWords) && derivedAreListed(f, flags, &w.Program.Columns.Flags, f.HasFlags)
}

// declareKept declares the saved cooldowns and gates. Otherwise only the compiling of a behavior would,
// and whether they carry over would depend on which archetypes happen to be in play.
func (f *filler) declareKept() {
	for _, col := range f.saved.columns {
		family, name, _ := strings.Cut(col.name, "/")
		_, isBehavior := f.loader.prints.behaviors[name]
		switch {
		case col.storage == words && family == "cooldown" && isBehavior:
			f.W.Program.Cooldown(name)
		case col.storage != flags:
		case family == "cooling" && isBehavior, f.brain == nil && (family == "gate switched" || family == "gate open"):
			f.W.Program.Columns.Flags.Declare(program.Column{Name: col.name})
		}
	}
}

func derivedAreListed[ID ~int32](f *filler, kind storage, columns *program.Columns[ID], has func(ID) bool) bool {
	for id, def := range columns.All {
		if def.Role == program.Derived && has(ID(id)) && !f.listed(kind, def.Name) {
			return false
		}
	}
	return true
}

// wanted finds a saved column among the new ones, and says whether it carries over.
func wanted[ID ~int32](f *filler, col column, columns *program.Columns[ID], has func(ID) bool) (ID, bool) {
	id, found := columns.Find(col.name)
	if !found {
		return id, false
	}
	switch def := columns.All[id]; {
	case def.Role == program.Layout || def.List != (col.storage == lists):
		return id, false
	case def.Owner != "":
		return id, has(id) && f.unchanged[def.Owner]
	case def.Role == program.Instance:
		return id, has(id) || f.exact
	default:
		return id, def.Role != program.Derived || f.exact
	}
}

func (f *filler) fillColumn(col column) error {
	switch w := f.W; col.storage {
	case floats:
		if id, ok := wanted(f, col, &w.Program.Columns.Floats, f.HasFloats); ok {
			return copyRows(f.AddFloats(id).Rows(), col.data, finiteFloats)
		}
	case words, lists:
		id, ok := wanted(f, col, &w.Program.Columns.Words, f.HasWords)
		if ok = ok && !f.forgets(id); ok && col.storage == lists {
			return f.fillLists(id, col.data, nil)
		} else if ok {
			return copyRows(f.AddWords(id).Rows(), col.data, nil)
		}
	case flags:
		if id, ok := wanted(f, col, &w.Program.Columns.Flags, f.HasFlags); ok || f.isModifier(col.name) {
			return f.fillFlags(id, col.data)
		}
	case goals:
		if id, ok := w.Program.Columns.Goals.Find(col.name); ok && int(id) < len(f.GoalColumns) && f.GoalColumns[id] != nil {
			return copyRows(f.GoalColumns[id].Rows(), col.data, finiteGoals)
		}
	default:
		return errors.New("it is of no known type")
	}
	return nil
}

// isModifier reports whether a flag says that one of the table's modifiers is on. Though derived, it
// is always copied: deriving it from nothing would make its agents think out of turn.
func (f *filler) isModifier(flag string) bool {
	return slices.ContainsFunc(f.saved.modifiers, func(name string) bool {
		m := f.W.Program.Modifiers.Get(name)
		return m != nil && f.W.Program.Columns.Flags.All[m.On].Name == flag
	})
}

// forgets reports whether a column belongs to a type of goal that the table no longer keeps.
func (f *filler) forgets(id program.WordID) bool {
	return !f.HasWords(id) && slices.ContainsFunc(f.W.Program.GoalTypes.All, func(t *program.GoalType) bool {
		return !f.HasWords(t.Held) && slices.Contains(t.Until, id)
	})
}

// enlist tells the table of the statuses, timed tags and modifiers that its columns are for.
func (f *filler) enlist() {
	w := f.W
	for _, status := range w.Program.Statuses.All {
		if f.HasWords(status.Until) {
			f.AddStatus(status)
		}
	}
	for _, tag := range w.Program.Tags.All {
		if f.HasWords(tag.Until) {
			f.AddTimedTag(tag)
		}
	}
	for _, name := range f.saved.modifiers {
		if m := w.Program.Modifiers.Get(name); m != nil {
			f.AddModifier(m)
		}
	}
}

func (f *filler) row(n int) state.Row { return state.Row{Table: f.Table, Index: n} }
