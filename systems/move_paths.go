package systems

import (
	"github.com/throng/throng/ecs"
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/sim"
	"github.com/throng/throng/internal/space/nav"
	"github.com/throng/throng/internal/space/tiles"
)

// paths serves the path queue.
type paths struct {
	// deliver is bound once, so that serving does not allocate.
	deliver func(*nav.Request, nav.Answer)
}

func (p *paths) bind(s *sim.Sim) {
	p.deliver = func(request *nav.Request, answer nav.Answer) {
		r, found := s.World.Find(ecs.Entity(request.Actor))
		switch {
		case !found:
		case answer.Long:
			// This is Receive without a list, which few of those who wait need yet.
			r.SetFlag(program.Long, r.Flag(program.Asking))
		default:
			r.EditWay(func(w *nav.Path) { w.Receive(request, answer) })
		}
	}
}

// serve runs beside movement, whose columns it does not touch.
func (p *paths) serve(s *sim.Sim) {
	s.World.Queue.Serve(s.World.Ground, s.World.Pending.Requests.Items(), s.World.ECS.Len(), s.World.Now, p.deliver)
	s.World.Pending.Requests.Clear()
}

// askWays puts to the queue the requests of the moves that have run on this tick.
func (w *worker) askWays() {
	asking := w.Walking.And(w.ReadFlags(program.Asking))
	if asking.Empty() {
		return
	}
	x, y := w.XY()
	ids, ends, asked, long := w.IDs(), w.Out.RareWords(w.Batch, program.RequestEnd), w.Out.RareWords(w.Batch, program.RequestTick), w.Flags(program.Long)
	// The queue answers while bodies move, when no column may be added.
	w.Out.RareWords(w.Batch, program.Waypoints)
	var list batch.List
	rows := asking.Rows(&list)
	requests := w.Out.Requests.Extend(rows, ids)
	for n, i := range rows {
		requests[n] = w.Table.Terrain.Request(ids[i], grid.Point{X: x[i], Y: y[i]}, tiles.Tile(ends[i]), asked[i], long.Has(i))
	}
}
