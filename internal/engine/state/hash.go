package state

import (
	"math"

	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/fmath"
)

// Hash digests the world, with the sum of the facts that other packages keep of it.
func (w *World) Hash(facts Digest) uint64 {
	cursor := w.ECS.Cursor()
	h := fmath.Fold(fmath.Fold(uint64(w.Now), w.Seed), pair(uint32(cursor.Next), uint32(cursor.Slots)))
	h = fmath.Fold(h, uint64(math.Float32bits(w.Program.Rate)))
	for _, t := range w.Tables {
		h += t.hash()
	}
	h += uint64(facts) + w.Stances.hash()
	for _, team := range w.Teams {
		h = fmath.Fold(h, w.hashTeam(team))
	}
	for _, load := range w.Loads {
		h = fmath.Fold(h, uint64(load))
	}
	for source, m := range w.Pending.Stimuli.All() {
		h = fmath.Fold(h, w.hashStimulus(m)+uint64(source))
	}
	return fmath.Fold(h, w.HashEvents(&w.Pending.Events))
}

// HashEvents digests events in any order. It leaves out those that depend on what the host watches.
func (w *World) HashEvents(events *Stream[Event]) (sum uint64) {
	for actor, e := range events.All() {
		if e.Kind != VarChanged {
			sum += fmath.Mix(FoldPoints(w.hashLabel(e.Label)+uint64(e.Kind), e.At) + pair(uint32(actor), uint32(e.Target)))
		}
	}
	return sum
}

func (w *World) hashLabel(label int32) uint64 { return fmath.HashString(w.Program.Labels.List[label]) }

func (w *World) hashStimulus(m *Stimulus) uint64 {
	h := fmath.Fold(w.hashLabel(m.Event), pair(uint32(m.To), m.Team<<8|uint32(m.Relation)))
	if m.HasAbout {
		h = FoldPoints(fmath.Fold(h, uint64(m.AboutActor)), m.About)
	}
	for _, carried := range m.Payload {
		h = fmath.Fold(h, w.hashLabel(carried.Key)+uint64(carried.Actor))
	}
	return FoldPoints(h, m.From, m.Center, grid.Point{X: m.Magnitude, Y: m.Radius})
}

func pair(a, b uint32) uint64 { return uint64(a)<<32 | uint64(b) }

// FoldPoints adds points to a running hash.
func FoldPoints(h uint64, points ...grid.Point) uint64 {
	for _, p := range points {
		h = fmath.Fold(h, pair(math.Float32bits(p.X), math.Float32bits(p.Y)))
	}
	return h
}

// HashGoal digests a goal.
func HashGoal(g Goal) uint64 {
	h := FoldPoints(pair(uint32(g.Actor()), math.Float32bits(g.Magnitude())), g.At())
	return fmath.Fold(h, pair(g.Created(), g.Sensed()))
}

func hashList(list []uint32) (h uint64) {
	for _, word := range list {
		h = fmath.Fold(h, uint64(word))
	}
	return h
}

func (w *World) hashTeam(t *Team) uint64 {
	h := fmath.Fold(fmath.HashString(t.Name), uint64(t.Agent))
	for n, v := range t.Vars {
		if v.IsSet() {
			number := Scalar(v)
			actor, _ := v.Actor()
			at, isPlace := v.Place()
			if !isPlace {
				at.X = WideOf(v).Low
			}
			h = fmath.Fold(fmath.Fold(h, fmath.HashString(w.Program.Vars.List[n])), HashGoal(NewGoal(actor, at, number, 0, 0))+hashList(t.Routes[n]))
		}
	}
	for _, holders := range t.Holders {
		h = fmath.Fold(h, uint64(len(holders.Actors)))
		for _, actor := range holders.Actors {
			h = fmath.Fold(h, uint64(actor))
		}
	}
	for _, s := range t.Intel {
		h = fmath.Fold(fmath.Fold(h, fmath.HashString(w.Program.GoalTypes.List[s.Type])+uint64(s.Until)), HashGoal(s.Goal))
	}
	return h
}
