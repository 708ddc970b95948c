package snapshot

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"

	"github.com/throng/throng/internal/engine/brain"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/task"
	"github.com/throng/throng/internal/save/wire"
)

// Columns are filled by name, which is right for the nodes of a behavior only while its layout is the image's.
// Otherwise the state of each node is moved here, from the image's columns to today's.

// savedLayout is a behavior's layout in the image. Unless always is set, it is nil if that is today's.
func (l *loader) savedLayout(b *brain.Behavior, always bool) (saved layout, err error) {
	columns := &l.Program.Columns
	if l.im.version <= 2 {
		if saved = earlierLayout(b, l.Program, l.im.version); !always && saved.sameColumns(layoutOf(b, columns)) {
			return nil, nil
		}
		return saved, nil
	}
	coded := l.layouts[b.Def.Name]
	if !always && bytes.Equal(coded, l.prints.codedLayout(b, columns)) {
		return nil, nil
	}
	c := wire.Reader(coded, l.im.version)
	saved.code(c)
	c.Require(len(saved) > 0, "it is empty")
	if c.Err != nil {
		return nil, fmt.Errorf("its layout: %w", c.Err)
	}
	return saved, nil
}

// carryOver readies the rows that were running the behavior at a place in the saved pool, which is still an entry.
func (f *filler) carryOver(place uint32, e *brain.Entry) error {
	changed := f.changed[place]
	saved, err := f.loader.savedLayout(e.Behavior, changed)
	if saved == nil {
		return err
	}
	m := nodeMover{filler: f, entry: e, from: saved, to: layoutOf(e.Behavior, &f.W.Program.Columns)}
	for n, number := range f.wordRows(program.Running) {
		if number == place {
			m.rows = append(m.rows, n)
		}
	}
	m.clearSlots()
	if changed || !m.from.sameTree(m.to) {
		return m.readyToAbort()
	}
	m.catchUp()
	return cmp.Or(m.moveKept(), m.moveRunning())
}

// nodeMover moves the state of one behavior in one table.
type nodeMover struct {
	*filler
	entry    *brain.Entry
	from, to layout
	// rows are those that run the behavior.
	rows []int
}

// flagged selects the rows in which the image has a flag set.
func (m *nodeMover) flagged(rows []int, flag string) (set []int) {
	bits := m.data[columnKey{flags, flag}]
	for _, n := range rows {
		if flag != "" && n/8 < len(bits) && bits[n/8]>>(n%8)&1 != 0 {
			set = append(set, n)
		}
	}
	return set
}

// running lists the rows in which the image has the node at a place running.
func (m *nodeMover) running(place int) []int { return m.flagged(m.rows, m.from[place].flag) }

func (m *nodeMover) clearSlots() {
	for _, n := range m.rows {
		clearSlots(m.row(n))
	}
}

// moveKept moves what nodes keep from one run to the next, which every row has.
func (m *nodeMover) moveKept() error {
	all := make([]int, m.Len())
	for n := range all {
		all[n] = n
	}
	for place := range m.to {
		for k, to := range m.to[place].slots {
			if !m.isKept(to) {
				continue
			}
			from, _ := m.from[place].counterpart(&m.to[place], k)
			if err := m.copyCells(to, from, all); err != nil {
				return err
			}
		}
	}
	return nil
}

func (m *nodeMover) isKept(s slot) bool {
	switch columns := &m.W.Program.Columns; s.storage {
	case floats:
		return columns.Floats.All[idOf(&columns.Floats, s)].Owner != ""
	case flags:
		return columns.Flags.All[idOf(&columns.Flags, s)].Owner != ""
	default:
		return columns.Words.All[idOf(&columns.Words, s)].Owner != ""
	}
}

// idOf finds a slot of today's layout.
func idOf[ID ~int32](columns *program.Columns[ID], s slot) ID {
	id, _ := columns.Find(s.column)
	return id
}

func (m *nodeMover) moveRunning() error {
	for place, node := range m.entry.Nodes {
		running := m.running(place)
		if node.Flag != program.None {
			m.setFlag(node.Flag, running)
		}
		for k, to := range m.to[place].slots {
			rows := running
			// No two nodes share a flag, and some read theirs when they are not running.
			if to.storage == flags {
				rows = m.rows
			}
			if from, saved := m.from[place].counterpart(&m.to[place], k); saved && !m.isKept(to) {
				if err := m.copyCells(to, from, rows); err != nil {
					return err
				}
			}
		}
	}
	return nil
}

func (m *nodeMover) setFlag(id program.FlagID, rows []int) {
	for _, n := range rows {
		m.row(n).SetFlag(id, true)
	}
}

// catchUp leaves for later the running nodes that need more than the image holds.
func (m *nodeMover) catchUp() {
	pending := &m.loader.pending
	for place, node := range m.entry.Nodes {
		saved, whole := m.savedSlots(place)
		entered := m.from[place].entered
		for _, n := range m.running(place) {
			switch actor := m.Entities()[n]; {
			case node.Flag == program.None:
				pending.aborts = append(pending.aborts, actor)
			case node.Enter == nil:
			case entered != "" && m.flagged([]int{n}, entered) == nil:
				pending.entries = append(pending.entries, entry{actor, node.Node, new(task.Columns)})
			case !whole:
				pending.entries = append(pending.entries, entry{actor, node.Node, saved})
			}
		}
	}
}

// savedSlots lists the floats and words of a node that the image has, and reports whether it has all.
func (m *nodeMover) savedSlots(place int) (saved *task.Columns, whole bool) {
	saved, whole = new(task.Columns), true
	for k, s := range m.to[place].slots {
		switch _, found := m.from[place].counterpart(&m.to[place], k); {
		case s.storage != floats && s.storage != words || m.isKept(s):
		case !found:
			whole = false
		case s.storage == floats:
			saved.Floats = append(saved.Floats, idOf(&m.W.Program.Columns.Floats, s))
		default:
			saved.Words = append(saved.Words, idOf(&m.W.Program.Columns.Words, s))
		}
	}
	return saved, whole
}

// copyCells fills some rows of a slot from a column of the image, which reads as zero if it is not there.
func (m *nodeMover) copyCells(to, from slot, rows []int) (err error) {
	if len(rows) == 0 {
		return nil
	}
	switch columns, data := &m.W.Program.Columns, m.data[columnKey{from.storage, from.column}]; to.storage {
	case floats:
		err = copySome(m.AddFloats(idOf(&columns.Floats, to)).Rows(), rows, data, finiteFloats)
	case words:
		err = copySome(m.AddWords(idOf(&columns.Words, to)).Rows(), rows, data, nil)
	case lists:
		err = m.fillLists(idOf(&columns.Words, to), data, func(n int) bool {
			_, found := slices.BinarySearch(rows, n)
			return found
		})
	case flags:
		id := idOf(&columns.Flags, to)
		for _, n := range rows {
			m.row(n).SetFlag(id, false)
		}
		m.setFlag(id, m.flagged(rows, from.column))
	}
	if err != nil {
		return fmt.Errorf("column %q: %w", from.column, err)
	}
	return nil
}

func copySome[T any](cells []T, rows []int, data []byte, finite func([]T) bool) error {
	saved := make([]T, len(cells))
	err := copyRows(saved, data, finite)
	for _, n := range rows {
		cells[n] = saved[n]
	}
	return err
}
