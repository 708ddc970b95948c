package sense

import (
	"math/bits"
	"slices"

	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/state"
)

// tagHolders lists, for each tag, the tables in which some actor holds it. With many archetypes that each
// scan for a tag of their own, that keeps every index from looking through every table.
type tagHolders struct {
	byTag   [][]*state.Table
	changes uint64
}

// fewPairs is a number of indexes times tables that is not worth the lists.
const fewPairs = 256

// tablesFor appends the tables in which an actor might pass a filter.
func (w *World) tablesFor(dst []*state.Table, filter *program.TagQuery) []*state.Table {
	if len(w.state.Program.Indexes.All)*len(w.state.Tables) <= fewPairs {
		return append(dst, w.state.Tables...)
	}
	w.listHolders()
	for _, term := range filter.Terms {
		if term.All != 0 {
			return append(dst, w.holders.byTag[32*term.Word+bits.TrailingZeros32(term.All)]...)
		}
	}
	if !filter.NeedAny {
		return append(dst, w.state.Tables...)
	}
	for _, term := range filter.Terms {
		for some := term.Any; some != 0; some &= some - 1 {
			dst = append(dst, w.holders.byTag[32*term.Word+bits.TrailingZeros32(some)]...)
		}
	}
	slices.SortFunc(dst, func(a, b *state.Table) int { return a.Index() - b.Index() })
	return slices.Compact(dst)
}

func (w *World) listHolders() {
	h := &w.holders
	if h.changes == w.state.Changes {
		return
	}
	if h.byTag == nil {
		h.byTag = make([][]*state.Table, len(w.state.Program.Tags.All))
	}
	for tag := range h.byTag {
		h.byTag[tag] = h.byTag[tag][:0]
	}
	h.changes = w.state.Changes
	for _, t := range w.state.Tables {
		for _, word := range t.TagWords {
			var held uint32
			for _, tags := range t.WordColumns[w.state.Program.TagWords[word].Held].Rows() {
				held |= tags
			}
			for ; held != 0; held &= held - 1 {
				tag := 32*word + bits.TrailingZeros32(held)
				if tag < len(h.byTag) {
					h.byTag[tag] = append(h.byTag[tag], t)
				}
			}
		}
	}
}
