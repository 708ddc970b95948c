package throng

import (
	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/save/journal"
)

// Stance is how two teams stand toward each other. A team is its own ally, and "", which is no team, is
// neutral to all.
func (e *Engine) Stance(team, other string) defs.Stance {
	a, b := e.sim.World.TeamIndex(team), e.sim.World.TeamIndex(other)
	switch {
	case team == "" || other == "":
		return defs.StanceNeutral
	case team == other:
		return defs.StanceAlly
	case a == program.None || b == program.None:
		return defs.StanceEnemy
	}
	return e.sim.World.Stances.Between(uint32(a), uint32(b))
}

// SetStance changes how two different teams stand toward each other. It overrides the config, also after a reload.
func (e *Engine) SetStance(team, other string, stance defs.Stance) bool {
	if team == "" || other == "" || team == other || stance > defs.StanceAlly {
		return false
	}
	return e.submit(journal.Input{Op: journal.OpStance, Team: team, Other: other, At: Point{X: float32(stance)}})
}
