package move

import (
	"github.com/throng/throng/ecs"
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/state"
	"github.com/throng/throng/internal/space/nav"
	"github.com/throng/throng/internal/space/tiles"
)

// requestCorridors puts to the queue the requests of rows that have walked on this tick.
func (m *Mover) requestCorridors(walked batch.Mask) {
	v := m.visit
	asking := walked.And(v.ReadFlags(program.Asking))
	if asking.Empty() {
		return
	}
	x, y := v.XY()
	ids, long := v.IDs(), v.Flags(program.Long)
	ends, asked := v.Out.RareWords(v.Batch, program.RequestEnd), v.Out.RareWords(v.Batch, program.RequestTick)
	// The queue answers while bodies move, when no column may be added.
	v.Out.RareWords(v.Batch, program.Waypoints)
	var list batch.List
	rows := asking.Rows(&list)
	requests := v.Out.Requests.Extend(rows, ids)
	for n, i := range rows {
		t := nav.Travel{Terrain: v.Row(i).Terrain()}
		if m.routes(i, tiles.Tile(ends[i])) {
			t = m.travel(i)
		}
		requests[n] = t.Request(ids[i], grid.Point{X: x[i], Y: y[i]}, tiles.Tile(ends[i]), asked[i], long.Has(i))
	}
}

// ServePaths answers the tick's requests, as far as the budget goes. It may run while steps are being taken,
// since it touches none of their columns.
func (w *World) ServePaths() {
	s := w.state
	w.Queue.Serve(s.Pending.Requests.Items(), s.ECS.Len(), s.Now, w.deliver)
	s.Pending.Requests.Clear()
}

// heldAnswers are for agents of small tables, whose columns lie end to end. A step reads and rewrites whole blocks, and
// with them the neighbouring columns, so these answers wait until the steps have been taken.
type heldAnswers struct {
	answers   []heldAnswer
	corridors []uint32
}

type heldAnswer struct {
	row     state.Row
	request nav.Request
	answer  nav.Answer
}

func (h *heldAnswers) add(r state.Row, request *nav.Request, answer nav.Answer) {
	if answer.Corridor != nil {
		start := len(h.corridors)
		h.corridors = append(h.corridors, answer.Corridor...)
		answer.Corridor = h.corridors[start:]
	}
	h.answers = append(h.answers, heldAnswer{r, *request, answer})
}

func (w *World) receive(request *nav.Request, answer nav.Answer) {
	switch r, found := w.state.Find(ecs.Entity(request.Actor)); {
	case !found:
	case r.Table.Len() <= ecs.MaxPackedRows:
		w.held.add(r, request, answer)
	default:
		w.storeAnswer(r, request, answer)
	}
}

func (w *World) storeHeldAnswers() {
	h := &w.held
	for n := range h.answers {
		w.storeAnswer(h.answers[n].row, &h.answers[n].request, h.answers[n].answer)
	}
	h.answers, h.corridors = h.answers[:0], h.corridors[:0]
}

func (w *World) storeAnswer(r state.Row, request *nav.Request, answer nav.Answer) {
	if request.Pass.Kinds == 0 || w.receiveLeg(r, request, &answer) {
		w.editPath(r, answer.Corridor != nil, func(p *nav.Path) { p.Receive(request, answer) })
	}
}
