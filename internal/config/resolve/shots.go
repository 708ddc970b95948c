package resolve

import (
	"cmp"
	"slices"
	"strings"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/config/kinds"
)

// gaits is the moves that an archetype has of its own.
type gaits struct{ moves, missile, shot bool }

// Moves reports whether an archetype has a speed or a move of its own. Only the game moves any other.
func (r *Resolved) Moves(archetype string) bool { return r.gaits[archetype].moves }

// IsMissile reports whether an archetype has no senses, is not solid, and its only move is MoveStraight.
func (r *Resolved) IsMissile(archetype string) bool { return r.gaits[archetype].missile }

// IsShot reports whether an archetype has no radius and no senses, and its only move is MoveStraight.
func (r *Resolved) IsShot(archetype string) bool { return r.gaits[archetype].shot }

// ReadsVelocity reports whether anything in the config needs to know how actors are moving.
func (r *Resolved) ReadsVelocity() bool { return r.readsVelocity }

// GoesStraight reports whether the config has a MoveStraight.
func (r *Resolved) GoesStraight() bool { return r.goesStraight }

// findMotion settles what resolving has only noted, since that also meets tasks which nothing runs.
func (r *Resolved) findMotion() {
	if !r.goesStraight && !r.readsVelocity {
		return
	}
	r.goesStraight, r.readsVelocity = false, false
	for node := range kinds.Nodes(r.Config) {
		switch n := node.(type) {
		case defs.MoveStraight:
			r.goesStraight, r.readsVelocity = true, r.readsVelocity || n.Hits != nil
		case defs.Velocity, defs.Intercept:
			r.readsVelocity = true
		}
	}
}

func (r *resolver) findGaits() {
	r.out.gaits = make(map[string]gaits, len(r.out.Archetypes))
	for i := range r.out.Archetypes {
		a := &r.out.Archetypes[i]
		has := func(wanted func(defs.Task) bool) bool {
			_, move := r.firstMove(a, wanted)
			return move != nil
		}
		moves := has(isMove)
		blind := moves && len(a.GoalGenerators) == 0 && !has(func(t defs.Task) bool { return isMove(t) && !isStraight(t) })
		r.out.gaits[a.Name] = gaits{moves || a.Speed > 0, blind && !a.Solid, blind && a.Radius == 0}
	}
}

func isMove(task defs.Task) bool {
	_, moves := GaitOf(task)
	return moves
}

func isStraight(task defs.Task) bool {
	_, is := task.(defs.MoveStraight)
	return is
}

// moveStraight leaves Hits nil only for a move that hits nothing.
func (r *resolver) moveStraight(m *defs.MoveStraight, at *site) {
	r.out.goesStraight = true
	if m.Hits == nil && m.OnHit == nil && m.MaxHits == nil {
		return
	}
	m.Hits = cmp.Or(m.Hits, new(defs.Filter))
	if m.OnHit == nil {
		m.OnHit = defs.Effects{}
	}
	if m.MaxHits == nil {
		m.MaxHits = defs.Const(1)
	}
	if most, constant := m.MaxHits.(defs.Const); constant && most != -1 && (most < 1 || float32(most) != fmath.Floor(float32(most))) {
		r.fault(at.field("maxHits"), "maxHits is a whole number from 1, or -1 for no limit, not %s", Format(most))
	}
	for _, field := range [...]struct {
		name  string
		given bool
	}{{"sortBy", m.Hits.SortBy != defs.Nearest}, {"maxResults", m.Hits.MaxResults != 0}, {"score", m.Hits.Score != nil}, {"strengthStat", m.Hits.StrengthStat != ""}} {
		if field.given {
			r.fault(at.field("hits").field(field.name), "hits come in their order along the line, up to maxHits, so they take no %s", field.name)
		}
	}
}

// face leaves Wait set only where it can make a difference, so that any other Face stays an instant task.
func (r *resolver) face(f *defs.Face, at *site) {
	turns := slices.ContainsFunc(r.in.Archetypes, func(a defs.Archetype) bool { return a.TurnRate > 0 })
	if turns && !f.Hold && !at.instant && (f.Wait == nil || *f.Wait) {
		f.Wait = new(true)
	} else {
		f.Wait = nil
	}
}

// aimsAtTarget reports whether a facing is worked out from the effect's target or from the goal.
func aimsAtTarget(facing defs.Target) bool {
	for node := range kinds.Nodes(facing) {
		switch node.(type) {
		case defs.EffectTarget, defs.BoundGoalActor, defs.BoundGoalLocation:
			return true
		}
	}
	return false
}

func (r *resolver) spawn(s *defs.Spawn, at *site) {
	if at.unplaced && aimsAtTarget(s.Facing) {
		s.At = defs.Self{}
	}
	if s.Team != "" {
		r.joined = append(r.joined, s.Team)
	}
	s.Into = r.write(s.Into, typed{VarType: defs.ActorVar}, at.field("into"))
	var stats, vars names
	for i, stat := range s.Stats {
		if !stats.add(stat.Stat) {
			r.fault(at.field("stats").item(i), "the stat %s is given twice", quote(stat.Stat))
		}
	}
	for i, v := range s.Vars {
		switch here := at.field("vars").item(i); {
		case strings.HasPrefix(v.VarKey, teamPrefix):
			r.fault(here, "%s is on the team's blackboard, so a new actor has none of its own; SetVar writes it", quote(v.VarKey))
		case !vars.add(v.VarKey):
			r.fault(here, "the variable %s is given twice", quote(v.VarKey))
		}
	}
}
