package sim

import (
	"math"

	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/state"
)

// Hash adds to the world's digest the running nodes, the names by which scripts find actors, and the level of detail.
func (s *Sim) Hash() uint64 {
	var nodes state.Digest
	for n, a := range s.Brains {
		if a != nil {
			a.Digest(s.World.Tables[n], &nodes)
		}
	}
	var facts state.Digest
	s.Goals.Digest(&facts)
	s.Move.DigestCovered(&facts)
	h := s.Move.Hash(s.World.Hash(facts)) + uint64(nodes)
	for name, actor := range s.Names.actors {
		h += fmath.Fold(fmath.HashString(name), uint64(actor))
	}
	for _, band := range s.Detail.Bands {
		h = fmath.Fold(h, uint64(math.Float32bits(band.Beyond))<<32|uint64(band.Every))
	}
	return state.FoldPoints(h, s.Detail.Points...)
}

// sampleTicks is how many ticks Sample takes to come round to a value again.
const sampleTicks = 16

// Sample is a cheap digest of the tick that has just ended, by which playback knows that it has strayed:
// its events, and a share of the positions, stats and variables. Recordings store it, so it reads only
// what a game can see, which tuning does not change.
func (s *Sim) Sample() uint32 {
	sum, turn := s.World.HashEvents(&s.Published), s.World.Now
	sample := func(id program.FloatID) {
		turn++
		if turn%sampleTicks == 0 {
			for _, t := range s.World.Tables {
				sum += sampleColumn(t, id)
			}
		}
	}
	sample(program.X)
	sample(program.Y)
	for _, stat := range s.Program.Stats.All {
		sample(stat.Base)
	}
	for _, v := range s.Program.Vars.All {
		sample(v.X)
	}
	return uint32(fmath.Mix(sum))
}

func sampleColumn(t *state.Table, id program.FloatID) (sum uint64) {
	if !t.HasFloats(id) {
		return 0
	}
	values := t.AddFloats(id).Rows()
	for n, actor := range t.Entities() {
		if actor != 0 && values[n] != 0 {
			sum += fmath.Mix(uint64(actor)<<32 | uint64(math.Float32bits(values[n])))
		}
	}
	return sum
}
