package snapshot

import (
	"encoding/binary"

	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/sim"
	"github.com/throng/throng/internal/engine/state"
	"github.com/throng/throng/internal/save/wire"
)

// Handed is some agents that a zone has handed on under other rules or another config. They have been given rows
// without the state of their nodes, which is gathered here under the names that its columns had then.
type Handed struct {
	// rows ascend in one table.
	rows []state.Row
	data map[columnKey][]byte
}

// NewHanded takes at least one row. The cells of each column come in their order.
func NewHanded(rows []state.Row) *Handed { return &Handed{rows, map[columnKey][]byte{}} }

// IsNodeState reports whether nodes keep a column, while they run or from one run to the next.
func IsNodeState(c *program.Column) bool { return isSlot(c) || c.Owner != "" }

// AddFloats adds a column of the bits of numbers.
func (h *Handed) AddFloats(name string, cell func(n int) uint32) { h.add(floats, name, cell) }

// AddWords adds a column of words.
func (h *Handed) AddWords(name string, cell func(n int) uint32) { h.add(words, name, cell) }

func (h *Handed) add(kind storage, name string, cell func(n int) uint32) {
	data := make([]byte, 4*h.rows[0].Table.Len())
	for n, r := range h.rows {
		binary.LittleEndian.PutUint32(data[4*r.Index:], cell(n))
	}
	h.data[columnKey{kind, name}] = data
}

// AddFlags adds a column of flags, which are set where a cell is not 0.
func (h *Handed) AddFlags(name string, cell func(n int) uint32) {
	data := make([]byte, (h.rows[0].Table.Len()+7)/8)
	for n, r := range h.rows {
		data[r.Index/8] |= byte(min(cell(n), 1)) << (r.Index % 8)
	}
	h.data[columnKey{flags, name}] = data
}

// AddLists adds a column of lists.
func (h *Handed) AddLists(name string, cells [][]uint32) {
	var data []byte
	next := 0
	for n, r := range h.rows {
		data = append(data, make([]byte, r.Index-next)...)
		data, next = wire.AppendWords(binary.AppendUvarint(data, uint64(len(cells[n]))), cells[n]), r.Index+1
	}
	h.data[columnKey{lists, name}] = data
}

// Abort readies the agents' behaviors to be aborted by the result, with their endings. Nothing says what those
// behaviors were like, so they count as changed. asVersion2 says that the columns are numbered as in a snapshot of that version.
func (h *Handed) Abort(s *sim.Sim, asVersion2 bool) (Pending, error) {
	f := &filler{Table: h.rows[0].Table, loader: &loader{Sim: s}, brain: s.Brain(h.rows[0]), data: h.data}
	if f.brain == nil {
		return Pending{}, nil
	}
	for _, e := range f.brain.Pool {
		m := nodeMover{filler: f, entry: e}
		for _, r := range h.rows {
			if r.Word(program.Running) == e.Number {
				m.rows = append(m.rows, r.Index)
			}
		}
		if len(m.rows) == 0 {
			continue
		}
		m.to = layoutOf(e.Behavior, &s.Program.Columns)
		if m.from = m.to; asVersion2 {
			m.from = earlierLayout(e.Behavior, s.Program, 2)
		}
		if err := m.readyToAbort(); err != nil {
			return Pending{}, err
		}
	}
	return f.loader.pending, nil
}
