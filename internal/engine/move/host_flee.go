package move

import (
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/space/nav"
	"github.com/throng/throng/internal/space/tiles"
)

// Only the host knows where its walkers can go, and it answers only for a destination. So one that flees offers it
// refuges, one a tick, and walks to the first that it has a path to. Meanwhile Escape.Far counts the refusals, downward,
// which a built-in flight takes for a fresh start.

// fleeByHost selects the rows that go on fleeing.
func (m *Mover) fleeByHost(g *Gait, e *Escape, sel batch.Mask, from *threats) (going batch.Mask) {
	const there = 0.5
	v := m.visit
	m.paths.open(v.Batch, v.Out)
	to := Destination{X: m.copyOf(sel, v.Floats(program.DestinationX)), Y: m.copyOf(sel, v.Floats(program.DestinationY)), Tolerance: g.Tolerance}
	far, joined := v.Floats(e.Far), m.Joined(sel)
	var list batch.List
	for _, i := range sel.Rows(&list) {
		r := v.Row(i)
		switch path, _ := m.paths.state(i); {
		case r.Flag(program.NoPath):
			far[i]--
		case path == nav.Unchosen:
		case joined.Has(i) || tiles.Distance(r.Position(), to.At(i)) <= there || tiles.Distance(to.At(i), from.at(i)) <= from.distance[i]:
			far[i] = 0
			m.restartProgress(g, batch.One(i))
		default:
			going.Set(i)
			continue
		}
		f := m.flight(e, i, from.at(i))
		refuge, refused, found := f.Offer(r.Position(), int(max(-far[i], 0)))
		to.X[i], to.Y[i], far[i] = refuge.X, refuge.Y, float32(-refused)
		ForgetPath(r)
		going.SetIf(i, found)
	}
	failed, _ := m.Walk(g, going, &to)
	return going.AndNot(failed)
}
