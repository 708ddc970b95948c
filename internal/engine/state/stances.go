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
	// Unchecked is what has changed since goals were last checked against the sides. Checked is what had changed by
	// then, which the stimuli of that tick were sent too early to know of. It means nothing after Perceive.
	Unchecked, Checked SideChanges
	// changes counts those of Set.
	changes uint64
}

// SideChanges holds the stances, and the teams of actors, that have changed, as they were before.
type SideChanges struct {
	Stances map[Pair]defs.Stance
	Teams   map[ecs.Entity]uint32
}

func newStances() Stances {
	none := func() SideChanges { return SideChanges{map[Pair]defs.Stance{}, map[ecs.Entity]uint32{}} }
	return Stances{map[Pair]defs.Stance{}, map[Pair]defs.Stance{}, none(), none(), 0}
}

// Any reports whether anything has changed.
func (c *SideChanges) Any() bool { return len(c.Stances)+len(c.Teams) > 0 }

// Clear forgets all changes.
func (c *SideChanges) Clear() {
	clear(c.Stances)
	clear(c.Teams)
}

// Side is an actor's team, and the one that it had before some changes.
type Side struct{ Team, Before uint32 }

// SideOf is that of an actor.
func (c *SideChanges) SideOf(r Row) Side {
	team := r.Word(program.Team)
	if before, left := c.Teams[r.ID()]; left {
		return Side{team, before}
	}
	return Side{team, team}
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
	if _, noted := s.Unchecked.Stances[pair]; !noted && old != stance {
		s.Unchecked.Stances[pair] = old
	}
	if old != stance {
		s.changes++
	}
	s.Set[pair] = stance
}

// TeamIndex is the index of a team, or None.
func (w *World) TeamIndex(name string) int32 { return w.teamNames.Find(name) }

// Join moves an actor to a team. The agent of a team stays with it. For a door, SyncDoor of package move must follow.
func (r Row) Join(team uint32) {
	if r.Table.Kind == Bodiless {
		return
	}
	w, old := r.Table.W, r.Word(program.Team)
	if _, noted := w.Stances.Unchecked.Teams[r.ID()]; !noted && old != team {
		w.Stances.Unchecked.Teams[r.ID()] = old
	}
	r.SetWord(program.Team, team)
	r.Changed()
}

// Relation is that between two teams, or Anyone if either is no team.
func (s *Stances) Relation(a, b uint32) defs.Relation {
	if a == 0 || b == 0 {
		return defs.Anyone
	}
	return relationOf[s.Between(a, b)]
}

// Shift is the relation between two sides before some changes, and now.
type Shift struct{ Was, Is defs.Relation }

// MakesPeace reports whether enemies have stopped being enemies.
func (s Shift) MakesPeace() bool { return s.Was == defs.Enemy && s.Is != defs.Enemy }

// Shift is what some changes have done to two sides.
func (s *Stances) Shift(c *SideChanges, a, b Side) Shift {
	shift := Shift{s.Relation(a.Before, b.Before), s.Relation(a.Team, b.Team)}
	if stance, changed := c.Stances[PairOf(a.Before, b.Before)]; changed {
		shift.Was = relationOf[stance]
	}
	return shift
}

// Address names the relation in a stimulus for one who has just stopped being its source's enemy. That tells it from
// those that were on their way when peace was made.
func (w *World) Address(source Row, m *Stimulus) {
	changes := &w.Stances.Unchecked
	if !changes.Any() || m.Radius > 0 || m.Relation != defs.Anyone {
		return
	}
	if listener, exists := w.Find(m.To); exists {
		if shift := w.Stances.Shift(changes, changes.SideOf(source), changes.SideOf(listener)); shift.MakesPeace() {
			m.Relation = shift.Is
		}
	}
}

// hash is 0 until a stance is set or an actor changes sides.
func (s *Stances) hash() (sum uint64) {
	for kind, stances := range [...]map[Pair]defs.Stance{s.Set, s.Unchecked.Stances} {
		for teams, stance := range stances {
			sum += fmath.Fold(pair(teams.Low, teams.High), pair(uint32(kind), uint32(stance)))
		}
	}
	for actor, team := range s.Unchecked.Teams {
		sum += fmath.Mix(pair(uint32(actor), team))
	}
	return sum
}
