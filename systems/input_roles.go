package systems

import (
	"slices"

	"github.com/throng/throng/ecs"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/sense"
	"github.com/throng/throng/internal/engine/sim"
	"github.com/throng/throng/internal/engine/state"
)

// dealer is scratch for dealing roles.
type dealer struct {
	ranked []uint64
	// placed are the members that have won a role so far, and former the last holders of the role being dealt.
	placed, former []ecs.Entity
	// members is indexed by team. It is listed on a tick when the first roles are dealt.
	members [][]members
	listed  bool
}

// members is the rows of one batch that are of one team.
type members struct {
	state.Batch
	rows batch.Mask
}

func (d *dealer) membersOf(s *sim.Sim, team uint32) []members {
	if d.listed {
		return d.members[team]
	}
	d.listed, d.members = true, slices.Grow(d.members[:0], len(s.World.Teams))[:len(s.World.Teams)]
	for n := range d.members {
		d.members[n] = d.members[n][:0]
	}
	for _, t := range s.World.Tables {
		for b := range t.Batches() {
			for rest := livingMembers(b); rest.Any(); {
				team, rows := state.Peel(&rest, b.Words(program.Team))
				d.members[team] = append(d.members[team], members{b, rows})
			}
		}
	}
	return d.members[team]
}

// dealRoles fills each team's roles: when its turn comes, and at once when a holder has died or left.
func (d *dealer) dealRoles(s *sim.Sim) {
	d.listed = false
	for n := range s.Rosters {
		r := &s.Rosters[n]
		index := s.World.TeamNamed(r.Team)
		team := s.World.Teams[index]
		if len(team.Holders) == len(r.Roles) && s.World.Now%r.Period != 0 && holdersStand(s, team, index) {
			continue
		}
		for len(team.Holders) < len(r.Roles) {
			team.Holders = append(team.Holders, state.Holders{Tag: r.Roles[len(team.Holders)].Tag})
		}
		d.placed = d.placed[:0]
		for k := range r.Roles {
			d.deal(s, index, &r.Roles[k], &team.Holders[k])
		}
		// Two roles may share a tag, and the later one's losers may be the earlier one's winners.
		for _, h := range team.Holders {
			for _, actor := range h.Actors {
				row, _ := s.World.Find(actor)
				row.SetTag(h.Tag, true)
			}
		}
	}
}

func holdersStand(s *sim.Sim, team *state.Team, index uint32) bool {
	for _, h := range team.Holders {
		for _, actor := range h.Actors {
			if r, ok := s.World.Find(actor); !ok || r.IsGhost() || r.Word(program.Team) != index || r.Matches(&s.Program.Dead) {
				return false
			}
		}
	}
	return true
}

// deal gives a role to the best members that are not among placed, and adds them to it.
func (d *dealer) deal(s *sim.Sim, team uint32, role *sim.Role, holders *state.Holders) {
	d.former = append(d.former[:0], holders.Actors...)
	slices.Sort(d.former)
	holders.Actors = holders.Actors[:0]
	for _, key := range d.rank(s, team, role) {
		holders.Actors = append(holders.Actors, ecs.Entity(key))
	}
	for _, actor := range holders.Actors {
		if r, _ := s.World.Find(actor); !among(d.former, actor) {
			r.SetFlag(program.Rethink, true)
			s.World.Pending.Events.Add(actor, state.Event{Kind: state.RoleTaken, Label: s.Program.Labels.Add(role.Def.Tag)})
		}
	}
	earlier := len(d.placed)
	d.placed = append(d.placed, holders.Actors...)
	slices.Sort(d.placed[earlier:])
	for _, actor := range d.former {
		if r, ok := s.World.Find(actor); ok && !r.IsGhost() && !among(d.placed[earlier:], actor) {
			r.SetTag(role.Tag, false)
			r.SetFlag(program.Rethink, true)
		}
	}
	for _, actor := range holders.Actors {
		r, _ := s.World.Find(actor)
		r.SetTag(role.Tag, true)
	}
	slices.Sort(d.placed)
}

func among(sorted []ecs.Entity, actor ecs.Entity) bool {
	_, found := slices.BinarySearch(sorted, actor)
	return found
}

// rank lists the members that win a role, best first, with the actor in the low half of each key.
// It weeds the list as it goes, so that a large team costs one pass and not a sort.
func (d *dealer) rank(s *sim.Sim, team uint32, role *sim.Role) []uint64 {
	c, ranked, count, worst := &s.Context, d.ranked[:0], role.Def.Count, ^uint64(0)
	var list batch.List
	for _, m := range d.membersOf(s, team) {
		b, sel := m.Batch, m.rows
		c.Bind(b)
		c.It.IDs, c.It.OK = b.IDs(), sel
		c.It.X, c.It.Y = b.XY()
		sel = role.When(c, sel)
		scores := role.Score(c, sel)
		for _, i := range sel.Rows(&list) {
			score := scores[i]
			if role.Def.Inertia != 0 && among(d.former, b.ID(i)) {
				score = fmath.Add(score, role.Def.Inertia)
			}
			if key := sense.HighestFirst(score, b.IDs()[i]); key < worst && !among(d.placed, b.ID(i)) {
				ranked = append(ranked, key)
			}
		}
		if len(ranked)/2 > count {
			slices.Sort(ranked)
			ranked, worst = ranked[:count], ranked[count]
		}
	}
	slices.Sort(ranked)
	d.ranked = ranked
	return ranked[:min(len(ranked), count)]
}
