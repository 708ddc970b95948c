package state

import (
	"github.com/throng/throng/defs"
	"github.com/throng/throng/ecs"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/engine/program"
)

// Pair is two different teams, the lower index first.
type Pair struct{ Low, High uint32 }

// PairOf puts two teams in order.
func PairOf(a, b uint32) Pair { return Pair{min(a, b), max(a, b)} }

// Stances is how the teams stand toward each other. A pair that is in neither Declared nor Set are enemies.
type Stances struct {
	// Declared comes from the config, and Set, which overrides it, from effects and the game.
	Declared, Set map[Pair]defs.Stance
	// Before and Left hold the stances, and the teams of actors, that have changed since goals were last
	// checked against them, as they were then.
	Before map[Pair]defs.Stance
	Left   map[ecs.Entity]uint32
}

func newStances() Stances {
	return Stances{map[Pair]defs.Stance{}, map[Pair]defs.Stance{}, map[Pair]defs.Stance{}, map[ecs.Entity]uint32{}}
}

// Any reports whether some teams may be other than enemies.
func (s *Stances) Any() bool { return len(s.Declared)+len(s.Set) > 0 }

// Between is the stance between two teams. A team is its own ally.
func (s *Stances) Between(a, b uint32) defs.Stance {
	if a == b {
		return defs.StanceAlly
	}
	if !s.Any() {
		return defs.StanceEnemy
	}
	if stance, set := s.Set[PairOf(a, b)]; set {
		return stance
	}
	return s.Declared[PairOf(a, b)]
}

var relationOf = [...]defs.Relation{defs.StanceEnemy: defs.Enemy, defs.StanceNeutral: defs.Neutral, defs.StanceAlly: defs.Ally}

// Related reports whether two teams stand in a relation.
func (s *Stances) Related(relation defs.Relation, a, b uint32) bool {
	return relation == defs.Anyone || a != 0 && b != 0 && relationOf[s.Between(a, b)] == relation
}

// Change sets the stance between two teams. It does nothing for no team, or for a team and itself.
func (s *Stances) Change(a, b uint32, stance defs.Stance) {
	if a == b || a == 0 || b == 0 {
		return
	}
	pair, old := PairOf(a, b), s.Between(a, b)
	if _, noted := s.Before[pair]; !noted && old != stance {
		s.Before[pair] = old
	}
	s.Set[pair] = stance
}

// TeamIndex is the index of a team, or None.
func (w *World) TeamIndex(name string) int32 { return w.teamNames.Find(name) }

// Join moves an actor to a team. The agent of a team stays with it.
func (r Row) Join(team uint32) {
	if r.Table.Kind == Bodiless {
		return
	}
	w, old := r.Table.W, r.Word(program.Team)
	if _, noted := w.Stances.Left[r.ID()]; !noted && old != team {
		w.Stances.Left[r.ID()] = old
	}
	r.SetWord(program.Team, team)
	w.Changed()
}

// TeamBefore is the team that an actor had when goals were last checked.
func (r Row) TeamBefore() uint32 {
	if team, left := r.Table.W.Stances.Left[r.ID()]; left {
		return team
	}
	return r.Word(program.Team)
}

// Relation is that between two teams, or Anyone if either is no team.
func (s *Stances) Relation(a, b uint32) defs.Relation {
	if a == 0 || b == 0 {
		return defs.Anyone
	}
	return relationOf[s.Between(a, b)]
}

// RelationBefore is Relation as it was when goals were last checked.
func (s *Stances) RelationBefore(a, b uint32) defs.Relation {
	if stance, changed := s.Before[PairOf(a, b)]; changed {
		return relationOf[stance]
	}
	return s.Relation(a, b)
}

// hash is 0 until a stance is set or an actor changes sides.
func (s *Stances) hash() (sum uint64) {
	for kind, stances := range [...]map[Pair]defs.Stance{s.Set, s.Before} {
		for teams, stance := range stances {
			sum += fmath.Fold(pair(teams.Low, teams.High), pair(uint32(kind), uint32(stance)))
		}
	}
	for actor, team := range s.Left {
		sum += fmath.Mix(pair(uint32(actor), team))
	}
	return sum
}
