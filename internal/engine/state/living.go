package state

import "iter"

// Living yields the rows that hold an actor.
func (t *Table) Living() iter.Seq[Row] {
	return func(yield func(Row) bool) {
		for n := 0; n < t.Len(); n++ {
			if t.Entities()[n] != 0 && !yield(Row{t, n}) {
				return
			}
		}
	}
}
