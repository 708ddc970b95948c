package brain

import (
	"slices"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/config/resolve"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/state"
)

// Relations is whom the scans that give an archetype goals of a type look for. They are its own, and for a type that
// teams share, anyone's.
type Relations []sought

type sought struct {
	relations resolve.Relations
	tags      program.TagQuery
}

func (k *Compiler) relations(a *Archetype, t *program.GoalType) (all Relations) {
	for _, def := range k.Config.Generators {
		scan, scans := def.Generator.(defs.SpatialScan)
		if scans && scan.GeneratedGoal == t.Def.Name && (t.Def.ShareWith == defs.ShareWithTeam || slices.Contains(a.Def.GoalGenerators, def.Name)) {
			all = append(all, sought{resolve.ScanRelations(scan, &t.Def), k.TagQuery(resolve.FilterOf(scan.Query).RequiredTags)})
		}
	}
	return all
}

// EndedByPeace reports whether an actor has stopped being an enemy, and no scan still wants it.
func (r Relations) EndedByPeace(shift state.Shift, actor state.Row) bool {
	return shift.MakesPeace() && !slices.ContainsFunc(r, func(s sought) bool {
		return s.relations.Has(shift.Is) && actor.Matches(&s.tags)
	})
}

// Ended reports whether a goal about an actor is to be dropped: for peace, or because the actor was in the relation
// of some scan, and is now in that of none.
func (r Relations) Ended(shift state.Shift, actor state.Row) bool {
	return r.EndedByPeace(shift, actor) || r.cover(shift.Was) && !r.cover(shift.Is)
}

func (r Relations) cover(relation defs.Relation) bool {
	return slices.ContainsFunc(r, func(s sought) bool { return s.relations.Has(relation) })
}

// EndedByPeace reports whether the actor of the bound goal has stopped being an enemy, and now stands in a relation
// that the preconditions refuse.
func (b *Behavior) EndedByPeace(shift state.Shift) bool {
	return shift.MakesPeace() && !b.relations.Has(shift.Is)
}
