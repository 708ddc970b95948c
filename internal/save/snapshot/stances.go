package snapshot

import (
	"cmp"
	"slices"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/ecs"
	"github.com/throng/throng/internal/engine/state"
	"github.com/throng/throng/internal/save/wire"
)

// stances is what effects and the game have done to the sides. Teams keep their indexes in an image.
type stances struct {
	set, before []stance
	left        []defector
	// declared are those of the config, which versions before 3 did not store: hasDeclared is then clear.
	declared    []stance
	hasDeclared bool
}

type stance struct {
	teams  state.Pair
	stance defs.Stance
}

type defector struct {
	actor ecs.Entity
	team  uint32
}

func (s *stances) code(c *wire.Coder, teams int) {
	item := func(s *stance) {
		wire.Int(c, &s.teams.Low)
		wire.Int(c, &s.teams.High)
		wire.Int(c, &s.stance)
		c.Require(0 < s.teams.Low && s.teams.Low < s.teams.High && s.teams.High < uint32(teams), "a stance is not between two teams")
		c.Require(s.stance <= defs.StanceAlly, "a stance is of no known kind")
	}
	wire.List(c, &s.set, item)
	wire.List(c, &s.before, item)
	wire.List(c, &s.left, func(d *defector) {
		wire.Int(c, &d.actor)
		wire.Int(c, &d.team)
		c.Require(d.team < uint32(teams), "an actor has left a team that does not exist")
	})
	if s.hasDeclared = c.Version >= 3; s.hasDeclared {
		wire.List(c, &s.declared, item)
	}
}

func captureStances(s *state.Stances) stances {
	saved := stances{set: inOrder(s.Set), before: inOrder(s.Unchecked.Stances), declared: inOrder(s.Declared), hasDeclared: true}
	for actor, team := range s.Unchecked.Teams {
		saved.left = append(saved.left, defector{actor, team})
	}
	slices.SortFunc(saved.left, func(a, b defector) int { return cmp.Compare(a.actor, b.actor) })
	return saved
}

func inOrder(stances map[state.Pair]defs.Stance) (list []stance) {
	for teams, value := range stances {
		list = append(list, stance{teams, value})
	}
	slices.SortFunc(list, func(a, b stance) int {
		return cmp.Or(cmp.Compare(a.teams.Low, b.teams.Low), cmp.Compare(a.teams.High, b.teams.High))
	})
	return list
}

func (s *stances) restore(into *state.Stances) {
	for _, saved := range s.set {
		into.Set[saved.teams] = saved.stance
	}
	for _, saved := range s.before {
		into.Unchecked.Stances[saved.teams] = saved.stance
	}
	for _, d := range s.left {
		into.Unchecked.Teams[d.actor] = d.team
	}
}

// noteRedeclared makes each stance that the config now declares otherwise a change of sides.
func (s *stances) noteRedeclared(into *state.Stances) {
	if !s.hasDeclared {
		return
	}
	former := map[state.Pair]defs.Stance{}
	for teams := range into.Declared {
		former[teams] = defs.StanceEnemy
	}
	for _, saved := range s.declared {
		former[saved.teams] = saved.stance
	}
	for teams, stance := range former {
		if _, overridden := into.Set[teams]; !overridden && stance != into.Declared[teams] {
			into.Unchecked.Stances[teams] = stance
		}
	}
}
