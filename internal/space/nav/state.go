package nav

import (
	"encoding/binary"
	"errors"
	"math"

	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/space/search"
	"github.com/throng/throng/internal/space/tiles"
)

// AppendState appends the queue's state to dst. Equal states give equal bytes. Fields and the
// unfinished search are stored as their ends and their work, from which RestoreQueue replays them.
func (q *Queue) AppendState(dst []byte) []byte {
	q.noticeChanges()
	dst = put(dst, flag(q.changed))
	for i := range q.fields {
		f := &q.fields[i]
		dst = put(dst, flag(f.live))
		if f.live {
			dst = put(dst, uint64(f.origin), uint64(f.idle), uint64(f.paid), uint64(f.Work()))
		}
	}
	dst = put(dst, uint64(q.Pending()))
	for i := range q.requests {
		if r := &q.requests[i]; r.status != gone {
			dst = put(dst, uint64(r.actor), uint64(r.status))
			for _, v := range [...]float32{r.from.X, r.from.Y, r.to.X, r.to.Y, r.tolerance} {
				dst = binary.LittleEndian.AppendUint32(dst, portableBits(v))
			}
		}
	}
	j := q.job
	dst = put(dst, flag(j.held))
	if j.held {
		dst = put(dst, uint64(j.actor), uint64(j.paid), flag(j.running))
	}
	if j.running {
		dst = put(dst, uint64(j.start), uint64(j.goal))
	}
	return dst
}

func put(dst []byte, values ...uint64) []byte {
	for _, v := range values {
		dst = binary.AppendUvarint(dst, v)
	}
	return dst
}

func flag(set bool) uint64 {
	if set {
		return 1
	}
	return 0
}

// portableBits gives every NaN the same bits, which processors do not.
func portableBits(v float32) uint32 {
	if v != v {
		return 0x7fc00000
	}
	return math.Float32bits(v)
}

var errState = errors.New("the saved path queue is damaged, or belongs to another map")

// RestoreQueue rebuilds a queue from AppendState's bytes, on a grid with the same tiles.
func RestoreQueue(g *grid.Grid, budget int, data []byte) (*Queue, error) {
	q, in := NewQueue(g, budget), &reader{data: data}
	q.changed = in.flag()
	for i := range q.fields {
		if in.flag() {
			q.restoreField(&q.fields[i], in)
		}
	}
	for n := in.number(uint64(len(data))); n > 0 && !in.failed; n-- {
		q.restoreRequest(in)
	}
	if in.flag() {
		q.restoreJob(in)
	}
	if in.failed || len(in.data) > 0 {
		return nil, errState
	}
	return q, nil
}

func (q *Queue) restoreField(f *field, in *reader) {
	q.found(f, in.tile(q.m))
	f.idle, f.paid = uint32(in.number(math.MaxInt32)), int64(in.number(search.Unlimited))
	work := int64(in.number(search.Unlimited))
	if in.require(work == 0 || !q.m.Blocked(f.origin.XY())) {
		f.Replay(work)
		in.require(f.Work() == work)
	}
}

func (q *Queue) restoreRequest(in *reader) {
	actor, at := uint32(in.number(math.MaxUint32)), status(in.number(uint64(waiter)+maxFields-1))
	from, to := grid.Point{X: in.float(), Y: in.float()}, grid.Point{X: in.float(), Y: in.float()}
	in.require(q.places.Get(actor) == 0)
	q.Request(actor, from, to, in.float())
	r := &q.requests[len(q.requests)-1]
	if at != fresh && in.require(at == alone || at >= waiter && q.fields[at-waiter].live) && in.require(r.locate(q.m)) {
		q.move(r, at)
	}
}

func (q *Queue) restoreJob(in *reader) {
	j := &q.job
	j.held, j.actor, j.paid = true, uint32(in.number(math.MaxUint32)), int64(in.number(search.Unlimited))
	in.require(q.places.Get(j.actor) != 0)
	j.running = in.flag()
	if !j.running {
		return
	}
	j.start, j.goal = in.tile(q.m), in.tile(q.m)
	if in.require(q.m.Connected(j.start.Centre(), j.goal.Centre())) {
		q.scratch.search.Start(q.m, j.start, j.goal)
		in.require(q.scratch.search.Run(j.paid) == search.Running && q.scratch.search.Work() == j.paid)
	}
}

// reader gives zeros once it has failed.
type reader struct {
	data   []byte
	failed bool
}

// require fails the reader unless ok, and reports whether all is still well.
func (r *reader) require(ok bool) bool {
	r.failed = r.failed || !ok
	return !r.failed
}

func (r *reader) number(most uint64) uint64 {
	v, n := binary.Uvarint(r.data)
	if !r.require(n > 0 && v <= most) {
		return 0
	}
	r.data = r.data[n:]
	return v
}

func (r *reader) flag() bool { return r.number(1) == 1 }

func (r *reader) tile(m *tiles.Map) tiles.Tile {
	t := tiles.Tile(r.number(1<<24 - 1))
	if !r.require(m.Has(t.XY())) {
		return 0
	}
	return t
}

func (r *reader) float() float32 {
	if !r.require(len(r.data) >= 4) {
		return 0
	}
	bits := binary.LittleEndian.Uint32(r.data)
	r.data = r.data[4:]
	return math.Float32frombits(bits)
}
