package systems

import (
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/sim"
	"github.com/throng/throng/internal/engine/state"
)

// livingMembers selects the rows that count as living members of some team.
func livingMembers(b state.Batch) batch.Mask {
	if b.Table.Kind != state.Bodies || b.Table.Shot {
		return batch.Mask{}
	}
	members := b.NonZero(b.Live(), program.Team)
	return members.AndNot(b.Matching(members, &b.Table.W.Program.Dead))
}

// tally sums positions as integers, so that the order of rows cannot change a centroid.
type tally struct{ n, x, y int64 }

const tallyScale = 1024

// census is scratch for counting teams.
// It has a tally for each team, and within that for each floor.
type census struct{ tallies []tally }

// take counts each team's living members, and puts its agent at the centroid of those on the floor that has most.
func (c *census) take(s *sim.Sim) {
	if !s.Program.Census {
		return
	}
	floors, count := s.World.Floors, s.World.Floors.Count()
	c.tallies = append(c.tallies[:0], make([]tally, len(s.World.Teams)*count)...)
	var list batch.List
	for _, t := range s.World.Tables {
		for b := range t.Batches() {
			x, y := b.XY()
			teams := b.ReadWords(program.Team)
			for _, i := range livingMembers(b).Rows(&list) {
				sum := &c.tallies[int(teams[i])*count+floors.Of(grid.Point{X: x[i], Y: y[i]})]
				sum.n, sum.x, sum.y = sum.n+1, sum.x+int64(x[i]*tallyScale), sum.y+int64(y[i]*tallyScale)
			}
		}
	}
	for n, team := range s.World.Teams {
		var sum tally
		team.Alive = 0
		for _, onFloor := range c.tallies[n*count:][:count] {
			if team.Alive += int(onFloor.n); onFloor.n > sum.n {
				sum = onFloor
			}
		}
		if sum.n > 0 {
			team.Centroid = grid.Point{X: float32(sum.x/sum.n) / tallyScale, Y: float32(sum.y/sum.n) / tallyScale}
		}
		if r, ok := s.World.Find(team.Agent); ok {
			s.Move.Place(r, team.Centroid)
		}
	}
}
