package console

import (
	"cmp"
	"maps"
	"slices"
)

// Tally counts things by name.
type Tally map[string]int

// Ranked lists the names, most frequent first and then by name.
func (t Tally) Ranked() []string {
	return slices.SortedFunc(maps.Keys(t), func(a, b string) int { return cmp.Or(t[b]-t[a], cmp.Compare(a, b)) })
}
