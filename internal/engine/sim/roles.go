package sim

import (
	"slices"

	"github.com/throng/throng/ecs"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/engine/eval"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/state"
)

// DealRoles fills each team's roles: when its turn comes, and at once when a holder has died or left.
func (s *Sim) DealRoles() {
	for n := range s.rosters {
		r := &s.rosters[n]
		index := s.TeamNamed(r.team)
		team := s.Teams[index]
		if len(team.Holders) == len(r.roles) && s.Now%r.period != 0 && s.holdersStand(team, index) {
			continue
		}
		for len(team.Holders) < len(r.roles) {
			team.Holders = append(team.Holders, state.Holders{Tag: r.roles[len(team.Holders)].tag})
		}
		s.placed = s.placed[:0]
		for k := range r.roles {
			s.deal(index, &r.roles[k], &team.Holders[k])
		}
		// Two roles may share a tag, and the later one's losers may be the earlier one's winners.
		for _, h := range team.Holders {
			for _, actor := range h.Actors {
				row, _ := s.Find(actor)
				row.SetTag(h.Tag, true)
			}
		}
	}
}

func (s *Sim) holdersStand(team *state.Team, index uint32) bool {
	for _, h := range team.Holders {
		for _, actor := range h.Actors {
			if r, ok := s.Find(actor); !ok || r.Word(program.Team) != index || r.Matches(&s.Dead) {
				return false
			}
		}
	}
	return true
}

// deal gives a role to the best members that are not among placed, and adds them to it.
func (s *Sim) deal(team uint32, role *role, holders *state.Holders) {
	s.former = append(s.former[:0], holders.Actors...)
	slices.Sort(s.former)
	holders.Actors = holders.Actors[:0]
	for _, key := range s.rank(team, role) {
		holders.Actors = append(holders.Actors, ecs.Entity(key))
	}
	for _, actor := range holders.Actors {
		if r, _ := s.Find(actor); !among(s.former, actor) {
			r.SetFlag(program.Rethink, true)
			s.Pending.Events.Add(actor, state.Event{Kind: state.RoleTaken, Label: s.Labels.Add(role.def.Tag)})
		}
	}
	earlier := len(s.placed)
	s.placed = append(s.placed, holders.Actors...)
	slices.Sort(s.placed[earlier:])
	for _, actor := range s.former {
		if r, ok := s.Find(actor); ok && !among(s.placed[earlier:], actor) {
			r.SetTag(role.tag, false)
			r.SetFlag(program.Rethink, true)
		}
	}
	for _, actor := range holders.Actors {
		r, _ := s.Find(actor)
		r.SetTag(role.tag, true)
	}
	slices.Sort(s.placed)
}

func among(sorted []ecs.Entity, actor ecs.Entity) bool {
	_, found := slices.BinarySearch(sorted, actor)
	return found
}

// rank lists the members that win a role, best first, with the actor in the low half of each key.
// It weeds the list as it goes, so that a large team costs one pass and not a sort.
func (s *Sim) rank(team uint32, role *role) []uint64 {
	c, ranked, count, worst := &s.Context, s.ranked[:0], role.def.Count, ^uint64(0)
	var list batch.List
	for _, t := range s.Tables {
		for b := range t.Batches() {
			sel := batch.Is(s.living(b), b.ReadWords(program.Team), team)
			if sel.Empty() {
				continue
			}
			c.Bind(b)
			c.It.IDs, c.It.OK = b.IDs(), sel
			c.It.X, c.It.Y = b.XY()
			sel = role.when(c, sel)
			scores := role.score(c, sel)
			for _, i := range sel.Rows(&list) {
				score := scores[i]
				if role.def.Inertia != 0 && among(s.former, b.ID(i)) {
					score = fmath.Add(score, role.def.Inertia)
				}
				if key := eval.HighestFirst(score, b.IDs()[i]); key < worst && !among(s.placed, b.ID(i)) {
					ranked = append(ranked, key)
				}
			}
			if len(ranked)/2 > count {
				slices.Sort(ranked)
				ranked, worst = ranked[:count], ranked[count]
			}
		}
	}
	slices.Sort(ranked)
	s.ranked = ranked
	return ranked[:min(len(ranked), count)]
}
