package snapshot

import (
	"reflect"
	"slices"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/config/kinds"
)

// keyChanges lists the fields of package defs that a resolved config no longer holds as some release did.
// With it, the loader knows the behaviors in that release's snapshots, and they carry on. A line needs a
// snapshot version after its own, and a higher journal.Rules than that release had. Lines read:
//
//	// A key that is gone, and was usually left out.
//	changedKey(2, "Shuffled", func(defs.Filter) []bool { return []bool{false, true} }),
//	// A key that is now on by default. Before, it was on only where it was written.
//	changedKey(2, "Careful", func(m defs.MoveTo) []bool { return []bool{false, m.Careful} }),
//	// A new key whose default is not zero. A renamed key is one that is gone and one that is new.
//	changedKey(2, "Margin", func(defs.MoveTo) []float32 { return []float32{0} }),
//
// Only behaviors and what they use need lines: tasks, expressions, queries, abilities, HTN domains and
// navigation graphs. The state of every other record carries over by name, as in a reload. Of two lines for
// one field, the older comes first.
var keyChanges = []keyChange{
	changedKey(2, "RequireLineOfSight", func(a defs.Ability) []bool { return []bool{false, *a.RequireLineOfSight} }),
	changedKey(2, "Leeway", func(defs.Ability) []float32 { return []float32{0} }),
	changedKey(2, "Stay", func(defs.CastAbility) []bool { return []bool{false} }),
	changedKey(2, "RequireLineOfSight", func(f defs.Filter) []bool { return []bool{false, f.RequireLineOfSight != nil && *f.RequireLineOfSight} }),
	changedKey(2, "RequireLineOfSight", earlierSightOfMove),
	changedKey(2, "RandomPerCandidate", func(defs.Filter) []bool { return []bool{false, true} }),
	changedKey(2, "IncludeDead", func(defs.Filter) []bool { return []bool{false} }),
	changedKey(2, "IncludeDead", func(defs.Ability) []bool { return []bool{false} }),
	changedKey(2, "PreConditions", earlierPreConditions),
}

// earlierSightOfMove allows for a move to an actor that has lost the key, now that it is the default.
func earlierSightOfMove(m defs.MoveTo) []bool {
	if m.RequireLineOfSight != nil {
		return []bool{*m.RequireLineOfSight}
	}
	return []bool{false, kinds.Of(reflect.TypeOf(m.Target)).Yield != kinds.Place}
}

// earlierPreConditions allows for the dead(self) that a behavior of the dead did not need.
func earlierPreConditions(b defs.Behavior) [][]defs.Condition {
	asksDead := func(c defs.Condition) bool { return c == defs.TargetIsDead{Target: defs.Self{}} }
	return [][]defs.Condition{b.PreConditions, slices.DeleteFunc(slices.Clone(b.PreConditions), asksDead)}
}

// keyChange says what a field held in the releases that wrote snapshots up to some version.
type keyChange struct {
	lastVersion uint32
	owner       reflect.Type
	field       string
	held        func(owner reflect.Value) []reflect.Value
}

// changedKey describes a field of the struct that declares it. From today's struct, held gives the values that
// the field may have had, in its type of that time and the likeliest first.
func changedKey[Owner, Value any](lastVersion uint32, field string, held func(Owner) []Value) keyChange {
	return keyChange{lastVersion, reflect.TypeFor[Owner](), field, func(owner reflect.Value) (values []reflect.Value) {
		all := held(owner.Interface().(Owner))
		for n := range all {
			if !slices.ContainsFunc(all[:n], func(v Value) bool { return reflect.DeepEqual(v, all[n]) }) {
				values = append(values, reflect.ValueOf(all).Index(n))
			}
		}
		return values
	}}
}

// changesSince gives, for each field that has changed since a snapshot version, the line that covers it.
func changesSince(version uint32) (changes []keyChange) {
	for _, c := range keyChanges {
		if c.lastVersion >= version && !changesField(changes, c.owner, c.field) {
			changes = append(changes, c)
		}
	}
	return changes
}

func changesField(changes []keyChange, owner reflect.Type, field string) bool {
	return slices.ContainsFunc(changes, func(c keyChange) bool { return c.owner == owner && c.field == field })
}
