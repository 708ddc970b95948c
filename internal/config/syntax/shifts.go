package syntax

import (
	"cmp"
	"slices"
)

// shift says that from a column of a migrated line on, the file's columns are less by some.
type shift struct{ line, column, by int }

type shifts []shift

// columnInFile undoes the shifts before a place.
func (s shifts) columnInFile(line, column int) int {
	after, _ := slices.BinarySearchFunc(s, column+1, func(s shift, column int) int { return cmp.Or(s.line-line, s.column-column) })
	if after > 0 && s[after-1].line == line {
		return column - s[after-1].by
	}
	return column
}
