package sim

import (
	"slices"

	"github.com/throng/throng/internal/eval"
	"github.com/throng/throng/internal/program"
	"github.com/throng/throng/internal/state"
)

// SettleBids frees the claims that were given up, and then grants bids by score and spawn order. A
// winner starts its behavior; a loser keeps what it was doing, and thinks again on the next tick.
func (s *Sim) SettleBids() {
	s.release()
	bids := &s.Pending.Bids
	bids.Sort(&s.Sorter)
	s.ranked = s.ranked[:0]
	for n := range bids.Len() {
		_, bid := bids.At(n)
		s.ranked = append(s.ranked, eval.HighestFirst(bid.Score, uint32(n)))
	}
	slices.Sort(s.ranked)
	for _, key := range s.ranked {
		actor, bid := bids.At(int(uint32(key)))
		if r, ok := s.Find(actor); ok {
			s.settle(r, bid)
		}
	}
	bids.Clear()
}

func (s *Sim) release() {
	for _, claimed := range s.Pending.Releases.All() {
		if r, ok := s.Find(*claimed); ok {
			r.SetWord(program.Claims, r.Word(program.Claims)-1)
		}
	}
	s.Pending.Releases.Clear()
}

func (s *Sim) settle(r state.Row, bid *state.Bid) {
	wanted := uint32(bid.Goal.Actor())
	target, exists := s.Find(bid.Goal.Actor())
	free := exists && (target.Claimable() || s.holds(r, wanted))
	held := bid.Held
	switch {
	case bid.Entry == 0:
		if !free || r.Word(bid.Want) != wanted || r.Word(held) != 0 {
			return
		}
	case !free && wanted != 0:
		r.SetFlag(program.Rethink, true)
		return
	default:
		s.Abort(r)
		s.release()
		sel := s.Serial.BindRow(r)
		goal := s.Serial.NewScope()
		goal.Goals[sel.First()], goal.Has = bid.Goal, sel
		s.Brain(r).Pool[bid.Entry-1].Begin(&s.Serial, sel, goal)
		held = program.Claimed
	}
	if exists {
		r.SetWord(held, wanted)
		target.SetWord(program.Claims, target.Word(program.Claims)+1)
	}
}

// holds reports whether an agent has a claim on an actor already.
func (s *Sim) holds(r state.Row, actor uint32) bool {
	return r.Word(program.Claimed) == actor || slices.ContainsFunc(s.Holds, func(id program.WordID) bool { return r.Word(id) == actor })
}
