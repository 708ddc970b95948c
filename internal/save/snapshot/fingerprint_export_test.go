package snapshot

import (
	"slices"
	"testing"
)

// ChangeKey adds a line to keyChanges, for the length of a test.
func ChangeKey[Owner any, Value comparable](t *testing.T, lastVersion uint32, field string, held func(Owner) []Value) {
	before := keyChanges
	keyChanges = append(slices.Clone(before), changedKey(lastVersion, field, held))
	t.Cleanup(func() { keyChanges = before })
}

// Otherwise a reload that changes only such a key would take the behavior for unchanged.
func TestKeyChangesAreOfEarlierVersions(t *testing.T) {
	for _, c := range keyChanges {
		if c.lastVersion >= format.Version {
			t.Errorf("%v.%s changed after version %d, so snapshots need a later version than that", c.owner, c.field, c.lastVersion)
		}
	}
}
