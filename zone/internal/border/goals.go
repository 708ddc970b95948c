package border

import (
	"math"

	"github.com/throng/throng/ecs"
	"github.com/throng/throng/internal/engine/goals"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/state"
)

// goalWords is the size of a goal in a message.
const goalWords = 6

func appendGoal(dst []uint32, g state.Goal) []uint32 {
	return append(state.AppendPoint(dst, g.At()), math.Float32bits(g.Magnitude()), uint32(g.Actor()), g.Created(), g.Sensed())
}

func goalAt(list []uint32, n int) state.Goal {
	w := list[n*goalWords:]
	return state.NewGoal(ecs.Entity(w[3]), state.PointAt(w, 0), math.Float32frombits(w[2]), w[4], w[5])
}

func putGoals(store *goals.Store, r state.Row, t *program.GoalType, list []uint32) {
	held := store.Resize(r, t, len(list)/goalWords)
	for slot := range held {
		held[slot] = goalAt(list, slot)
	}
}
