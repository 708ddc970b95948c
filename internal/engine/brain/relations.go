package brain

import (
	"slices"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/config/resolve"
	"github.com/throng/throng/internal/engine/program"
)

// relations lists those of the scans that give an archetype goals of a type: its own, and for a type that
// teams share, anyone's. It is empty if one of them takes any actor, since no change of sides then matters.
func (k *Compiler) relations(a *Archetype, t *program.GoalType) (all []defs.Relation) {
	for _, def := range k.Config.Generators {
		scan, scans := def.Generator.(defs.SpatialScan)
		if scans && scan.GeneratedGoal == t.Def.Name && (t.Def.ShareWith == defs.ShareWithTeam || slices.Contains(a.Def.GoalGenerators, def.Name)) {
			all = append(all, resolve.FilterOf(scan.Query).Relation)
		}
	}
	if slices.Contains(all, defs.Anyone) {
		return nil
	}
	return all
}
