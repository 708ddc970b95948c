package resolve

import (
	"maps"
	"slices"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/config/kinds"
)

// stances checks and copies those of a team. The other team needs no record, since a game may make it.
func (r *resolver) stances(team string, stances map[string]defs.Stance, list *site) map[string]defs.Stance {
	for _, other := range slices.Sorted(maps.Keys(stances)) {
		stance, at := stances[other], list.field(other)
		answer, answered := r.stanceOf(other, team)
		switch {
		case kinds.Spelling(stance) == "":
			r.fault(at, "%d is not a stance (one of Enemy, Neutral, Ally)", stance)
		case other == "":
			r.fault(at, "the name of this team is empty")
		case other == team:
			r.fault(at, "the team %s is always its own ally, so it has no stance toward itself", quote(team))
		case answered && answer != stance && other < team:
			r.fault(at, "stances are mutual, but %s has %s for %s, and %[3]s has %s for %[1]s",
				quote(team), kinds.Spelling(stance), quote(other), kinds.Spelling(answer))
		}
	}
	return maps.Clone(stances)
}

// stanceOf is what the record of one team says of another.
func (r *resolver) stanceOf(team, toward string) (stance defs.Stance, given bool) {
	if i, ok := r.names["team"].indexOf[team]; ok {
		stance, given = r.in.Teams[i].Stances[toward]
	}
	return stance, given
}
