package sim

import (
	"slices"

	"github.com/throng/throng/ecs"
	"github.com/throng/throng/internal/batch"
	"github.com/throng/throng/internal/eval"
	"github.com/throng/throng/internal/fmath"
	"github.com/throng/throng/internal/program"
	"github.com/throng/throng/internal/state"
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
	ranked := s.rank(team, role, holders.Actors)
	s.former = append(s.former[:0], holders.Actors...)
	holders.Actors = holders.Actors[:0]
	for _, key := range ranked[:min(len(ranked), role.def.Count)] {
		holders.Actors = append(holders.Actors, ecs.Entity(key))
	}
	s.placed = append(s.placed, holders.Actors...)
	slices.Sort(s.placed)
	for _, actor := range s.former {
		if r, ok := s.Find(actor); ok && !slices.Contains(holders.Actors, actor) {
			r.SetTag(role.tag, false)
			r.SetFlag(program.Rethink, true)
		}
	}
	for _, actor := range holders.Actors {
		if r, _ := s.Find(actor); !slices.Contains(s.former, actor) {
			r.SetTag(role.tag, true)
			r.SetFlag(program.Rethink, true)
			s.Pending.Events.Add(actor, state.Event{Kind: state.RoleTaken, Label: s.Labels.Add(role.def.Tag)})
		}
	}
}

// rank lists the agents that may take a role, best first, with the actor in the low half of each key.
func (s *Sim) rank(team uint32, role *role, holders []ecs.Entity) []uint64 {
	c, ranked := &s.Serial, s.ranked[:0]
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
				if _, placed := slices.BinarySearch(s.placed, b.ID(i)); placed {
					continue
				}
				score := scores[i]
				if b.Row(i).HasTag(role.tag) && slices.Contains(holders, b.ID(i)) {
					score = fmath.Add(score, role.def.Inertia)
				}
				ranked = append(ranked, eval.HighestFirst(score, b.IDs()[i]))
			}
		}
	}
	slices.Sort(ranked)
	s.ranked = ranked
	return ranked
}
