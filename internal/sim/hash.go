package sim

import (
	"math"

	"github.com/throng/throng/internal/fmath"
	"github.com/throng/throng/internal/state"
)

// Hash adds to the world's digest the names, by which scripts find actors, and the level of detail.
func (s *Sim) Hash() uint64 {
	h := s.World.Hash()
	for name, actor := range s.Names.actors {
		h += fmath.Fold(fmath.HashString(name), uint64(actor))
	}
	for _, band := range s.Detail.Bands {
		h = fmath.Fold(h, uint64(math.Float32bits(band.Beyond))<<32|uint64(band.Every))
	}
	return state.FoldPoints(h, s.Detail.Points...)
}

// Sample is a cheap digest of the tick that has just ended, by which playback knows that it has strayed.
func (s *Sim) Sample() uint32 {
	return uint32(fmath.Fold(s.SampleColumns(), s.HashEvents(&s.Published)))
}
