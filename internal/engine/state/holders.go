package state

import (
	"math/bits"
	"slices"

	"github.com/throng/throng/internal/engine/program"
)

// tagHolders lists, for each tag, the tables in which some actor holds it. With many archetypes that each
// scan for a tag of their own, that keeps every layer from looking through every table.
type tagHolders struct {
	byTag [][]*Table
	epoch uint64
}

// fewPairs is a number of layers times tables that is not worth the lists.
const fewPairs = 256

// tablesFor appends the tables in which an actor might pass a filter.
func (w *World) tablesFor(dst []*Table, filter *program.TagQuery) []*Table {
	if len(w.Program.Indexes.All)*len(w.Tables) <= fewPairs {
		return append(dst, w.Tables...)
	}
	w.listHolders()
	for _, term := range filter.Terms {
		if term.All != 0 {
			return append(dst, w.holders.byTag[32*term.Word+bits.TrailingZeros32(term.All)]...)
		}
	}
	if !filter.NeedAny {
		return append(dst, w.Tables...)
	}
	for _, term := range filter.Terms {
		for some := term.Any; some != 0; some &= some - 1 {
			dst = append(dst, w.holders.byTag[32*term.Word+bits.TrailingZeros32(some)]...)
		}
	}
	slices.SortFunc(dst, func(a, b *Table) int { return a.Index() - b.Index() })
	return slices.Compact(dst)
}

func (w *World) listHolders() {
	h := &w.holders
	if h.epoch == w.epoch {
		return
	}
	if h.byTag == nil {
		h.byTag = make([][]*Table, len(w.Program.Tags.All))
	}
	for tag := range h.byTag {
		h.byTag[tag] = h.byTag[tag][:0]
	}
	h.epoch = w.epoch
	for _, t := range w.Tables {
		for _, word := range t.tagWords {
			var held uint32
			for _, tags := range t.WordColumns[w.Program.TagWords[word].Held].Rows() {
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
