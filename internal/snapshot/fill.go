package snapshot

import (
	"encoding/binary"
	"errors"
	"fmt"
	"math/bits"
	"slices"

	"github.com/throng/throng/internal/brain"
	"github.com/throng/throng/internal/program"
	"github.com/throng/throng/internal/state"
	"github.com/throng/throng/internal/wire"
)

// filler fills the columns of one table.
type filler struct {
	*state.Table
	loader *loader
	saved  *table
	brain  *brain.Archetype
	// listed holds the columns that the image has.
	listed map[columnKey]bool
	// exact is set if the config is the image's own, so that derived columns can be copied.
	exact bool
	// unchanged holds the behaviors of the saved pool that can carry on.
	unchanged map[string]bool
	// stopped holds the rows whose behavior could not, and that behavior.
	stopped []stoppage
}

type columnKey struct {
	storage storage
	name    string
}

var errLength = errors.New("its length is wrong")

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
	f.enlist()
	if err := f.translatePool(); err != nil {
		return err
	}
	return f.check()
}

// survey compares the saved table with the new one. A later version may derive more columns than the
// image has, even of the same config.
func (f *filler) survey() {
	f.listed, f.unchanged = map[columnKey]bool{}, map[string]bool{}
	for _, col := range f.saved.columns {
		f.listed[columnKey{col.storage, col.name}] = true
	}
	for _, b := range f.saved.pool {
		f.unchanged[b.name] = carriesOn(b, f.brain, f.loader.prints)
	}
	w := f.W
	f.exact = f.loader.im.config == f.loader.prints.whole && derivedAreListed(f, floats, &w.Floats, f.HasFloats) &&
		derivedAreListed(f, words, &w.Words, f.HasWords) && derivedAreListed(f, flags, &w.Flags, f.HasFlags)
}

func derivedAreListed[ID ~int32](f *filler, kind storage, schema *program.Columns[ID], has func(ID) bool) bool {
	for id, def := range schema.All {
		if def.Role == program.Derived && has(ID(id)) && !f.listed[columnKey{kind, def.Name}] {
			return false
		}
	}
	return true
}

// wanted finds a saved column in the new schema, and says whether it carries over.
func wanted[ID ~int32](f *filler, col column, schema *program.Columns[ID], has func(ID) bool) (ID, bool) {
	id, found := schema.Find(col.name)
	if !found {
		return id, false
	}
	switch def := schema.All[id]; {
	case def.List != (col.storage == lists):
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
		if id, ok := wanted(f, col, &w.Floats, f.HasFloats); ok {
			return copyRows(f.AddFloats(id).Rows(), col.data, finiteFloats)
		}
	case words, lists:
		id, ok := wanted(f, col, &w.Words, f.HasWords)
		if ok = ok && !f.forgets(id); ok && col.storage == lists {
			return f.fillLists(id, col.data)
		} else if ok {
			return copyRows(f.AddWords(id).Rows(), col.data, nil)
		}
	case flags:
		if id, ok := wanted(f, col, &w.Flags, f.HasFlags); ok {
			return f.fillFlags(id, col.data)
		}
	case goals:
		if id, ok := w.Goals.Find(col.name); ok && int(id) < len(f.GoalColumns) && f.GoalColumns[id] != nil {
			return copyRows(f.GoalColumns[id].Rows(), col.data, finiteGoals)
		}
	default:
		return errors.New("it is of no known type")
	}
	return nil
}

// forgets reports whether a column belongs to a type of goal that the table no longer keeps.
func (f *filler) forgets(id program.WordID) bool {
	return !f.HasWords(id) && slices.ContainsFunc(f.W.GoalTypes.All, func(t *program.GoalType) bool {
		return id == t.Count || slices.Contains(t.Until, id)
	})
}

// copyRows copies a piece at a time, so that each is still in cache when it is checked.
func copyRows[T any](rows []T, data []byte, finite func([]T) bool) error {
	if len(data) == 0 {
		return nil
	}
	if len(data) != 4*len(wire.Words(rows)) {
		return errLength
	}
	for piece := range slices.Chunk(rows, 1024) {
		wire.CopyWords(wire.Words(piece), data)
		if data = data[4*len(wire.Words(piece)):]; finite != nil && !finite(piece) {
			return errNotFinite
		}
	}
	return nil
}

func (f *filler) fillFlags(id program.FlagID, data []byte) error {
	packed, rows := f.AddFlags(id).Words(), f.Len()
	if len(data) != 0 && len(data) != (rows+63)/64*8 {
		return errLength
	}
	for n := range len(data) / 8 {
		packed[n] = binary.LittleEndian.Uint64(data[8*n:]) & (^uint64(0) >> max(0, 64*(n+1)-rows))
	}
	return nil
}

func (f *filler) fillLists(id program.WordID, data []byte) error {
	f.AddWords(id)
	for n := 0; len(data) > 0; n++ {
		length, size := binary.Uvarint(data)
		if size <= 0 || n == f.Len() || length > uint64(len(data)-size)/4 {
			return errLength
		}
		if data = data[size:]; length > 0 {
			list := f.row(n).EditList(id)
			*list = append((*list)[:0], make([]uint32, length)...)
			wire.CopyWords(*list, data)
			data = data[4*length:]
		}
	}
	return nil
}

// fillTags grants, by name, the tags in one word of the image's.
func (f *filler) fillTags(data []byte, word int) error {
	w, names := f.W, f.loader.im.tags
	names = names[min(32*word, len(names)):min(32*word+32, len(names))]
	if len(data) == 0 {
		return nil
	} else if len(data) != 4*f.Len() {
		return errLength
	}
	var tags [32]*program.Tag
	var columns [32][]uint32
	for bit, tag := range w.TagList(names) {
		if tag != nil {
			tags[bit], columns[bit] = tag, f.AddWords(w.TagWords[tag.Word].Own).Rows()
		}
	}
	for n := range f.Len() {
		for own := binary.LittleEndian.Uint32(data[4*n:]); own != 0; own &= own - 1 {
			if bit := bits.TrailingZeros32(own); tags[bit] != nil {
				columns[bit][n] |= tags[bit].Bit
			}
		}
	}
	return nil
}

// enlist tells the table of the statuses, timed tags and modifiers that its columns are for.
func (f *filler) enlist() {
	w := f.W
	for _, status := range w.Statuses.All {
		if f.HasWords(status.Until) {
			f.AddStatus(status)
		}
	}
	for _, tag := range w.Tags.All {
		if f.HasWords(tag.Until) {
			f.AddTimedTag(tag)
		}
	}
	for _, name := range f.saved.modifiers {
		if m := w.Modifiers.Get(name); m != nil {
			f.AddModifier(m)
		}
	}
}

func (f *filler) row(n int) state.Row { return state.Row{Table: f.Table, Index: n} }
