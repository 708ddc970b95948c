package sim

import (
	"slices"

	"github.com/throng/throng/ecs"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/sense"
	"github.com/throng/throng/internal/engine/state"
	"github.com/throng/throng/internal/engine/task"
)

// SettleBids frees the claims that were given up, and then grants bids by score and spawn order. A
// winner starts its behavior; a loser keeps what it was doing, and thinks again on the next tick.
func (s *Sim) SettleBids() {
	s.release()
	bids := &s.World.Pending.Bids
	bids.Sort(&s.Sorter)
	s.ranked = s.ranked[:0]
	for n := range bids.Len() {
		_, bid := bids.At(n)
		s.ranked = append(s.ranked, sense.HighestFirst(bid.Score, uint32(n)))
	}
	slices.Sort(s.ranked)
	if slices.ContainsFunc(bids.Items(), func(bid state.Bid) bool { return bid.Place != 0 }) {
		s.Move.IndexOccupied(true)
	}
	for _, key := range s.ranked {
		actor, bid := bids.At(int(uint32(key)))
		switch r, ok := s.World.Find(actor); {
		case !ok:
		case bid.Place != 0:
			s.settlePlace(r, s.Program.PlaceHolds[bid.Place-1])
		default:
			s.settle(r, bid)
		}
	}
	bids.Clear()
}

// release frees a slot for each agent that has given up its last claim on an actor.
func (s *Sim) release() {
	releases := &s.World.Pending.Releases
	releases.Sort(&s.Sorter)
	for n := range releases.Len() {
		agent, claimed := releases.At(n)
		if holder, ok := s.World.Find(agent); ok && holder.Holds(*claimed) || repeats(releases, n) {
			continue
		}
		if r, ok := s.World.Find(*claimed); ok {
			r.SetWord(program.Claims, r.Word(program.Claims)-1)
		}
	}
	releases.Clear()
}

// repeats reports whether a release is the same as an earlier one of its agent.
func repeats(sorted *state.Stream[ecs.Entity], n int) bool {
	agent, claimed := sorted.At(n)
	for n--; n >= 0; n-- {
		if other, earlier := sorted.At(n); other != agent || *earlier == *claimed {
			return other == agent
		}
	}
	return false
}

func (s *Sim) settle(r state.Row, bid *state.Bid) {
	wanted := uint32(bid.Goal.Actor())
	target, exists := s.World.Find(bid.Goal.Actor())
	free := exists && (target.Claimable() || r.Holds(bid.Goal.Actor()))
	held := bid.Held
	switch {
	case bid.Entry == 0:
		if !free || r.Word(bid.Want) != wanted || r.Word(held) != 0 {
			return
		}
	case !free && wanted != 0:
		r.SetFlag(program.Rethink, true)
		return
	case r.Word(program.Running) == bid.Entry && s.Brain(r).Pool[bid.Entry-1].Def.KeepTask:
		sel := s.Context.BindRow(r)
		task.Release(&s.Context, sel, s.Context.Words(program.Claimed))
		s.release()
		s.Brain(r).Running(r).Rebind(&s.Context, sel.First(), bid.Goal)
		held = program.Claimed
	default:
		s.Abort(r)
		s.release()
		sel := s.Context.BindRow(r)
		goal := s.Context.NewScope()
		goal.Goals[sel.First()], goal.Has = bid.Goal, sel
		s.Brain(r).Pool[bid.Entry-1].Begin(&s.Context, sel, goal)
		held = program.Claimed
	}
	if exists {
		if !r.Holds(target.ID()) {
			target.SetWord(program.Claims, target.Word(program.Claims)+1)
		}
		r.SetWord(held, wanted)
	}
}

// settlePlace passes over a bid that its node has given up. A loser's stays unsettled, which tells it to choose again.
func (s *Sim) settlePlace(r state.Row, hold program.PlaceHold) {
	if r.Flag(hold.Unsettled) {
		s.Context.BindRow(r)
		s.Context.Mover.SettlePlace(r, hold)
	}
}
