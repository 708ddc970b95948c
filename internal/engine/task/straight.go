package task

import (
	"cmp"
	"math"
	"slices"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/engine/eval"
	"github.com/throng/throng/internal/engine/move"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/sense"
	"github.com/throng/throng/internal/engine/state"
)

// moveStraight is a MoveStraight node. toward, distance and hits may be nil.
type moveStraight struct {
	gait     *gait
	toward   *eval.Target
	distance eval.Number
	line     move.Line
	hits     *hits
}

func (b *Builder) moveStraight(d defs.MoveStraight) *Node {
	m := &moveStraight{gait: b.gait(d.Gait, 0), line: move.Line{FromX: b.floatSlot(), FromY: b.floatSlot(),
		DirectionX: b.floatSlot(), DirectionY: b.floatSlot(), Length: b.floatSlot(), Covered: b.floatSlot(), Walled: b.flag(b.next("walled"))}}
	move.NeedLines(b.Needs)
	if d.Toward != nil {
		b.AimsSweep = d.Hits != nil
		m.toward = b.Target(d.Toward)
		b.AimsSweep = false
	}
	if d.Distance != nil {
		m.distance = b.Number(d.Distance)
	}
	if d.Hits != nil {
		m.hits = b.hits(d)
	}
	return b.Lasting(m.run, nil)
}

func (m *moveStraight) run(c *eval.Context, sel, fresh batch.Mask) (ok, failed batch.Mask) {
	if c.Table.IsBuilding() || c.Table.Kind == state.Bodiless {
		return none, sel
	}
	gait, able := m.gait.Gait, sel
	gait.Reach = c.Mover.LineReach(sel, m.gait.perTick(c, sel))
	if fresh.Any() {
		able.Remove(m.start(c, &gait, fresh))
	}
	stretches, ok := c.Mover.PlanLine(&gait, &m.line, able)
	if m.hits != nil {
		m.hits.strike(c, &stretches)
	}
	c.Mover.FollowLine(&stretches)
	return ok, sel.AndNot(ok).AndNot(stretches.Going)
}

// start selects the rows whose target is missing.
func (m *moveStraight) start(c *eval.Context, gait *move.Gait, fresh batch.Mask) (missing batch.Mask) {
	toward := state.Nothing
	if m.toward != nil {
		x, y := c.XY()
		toward, _ = m.toward.Beside(c, fresh, x, y)
		missing, fresh = fresh.AndNot(toward.OK), toward.OK
	}
	var lengths *batch.Floats
	if m.distance != nil {
		lengths = m.distance(c, fresh)
	}
	c.Mover.StartLine(gait, &m.line, fresh, &toward, lengths)
	if m.hits != nil {
		m.hits.start(c, fresh)
	}
	return missing
}

// hits is the part of a MoveStraight that hits what is on its line.
type hits struct {
	query *eval.Query
	most  eval.Number
	onHit eval.Effect
	// left is the number of hits to go. struck lists who has been hit, and is None if one hit is the most.
	left, struck program.WordID
}

func (b *Builder) hits(d defs.MoveStraight) *hits {
	h := &hits{most: b.Number(d.MaxHits), left: b.WordSlot(), struck: program.None}
	if d.MaxHits != defs.Const(1) {
		column := b.next("struck")
		column.List = true
		h.struck = b.word(column)
		b.Needs.Lists = append(b.Needs.Lists, h.struck)
	}
	b.Needs.Words = append(b.Needs.Words, program.Spawner)
	filter := *d.Hits
	filter.RequireLineOfSight = cmp.Or(filter.RequireLineOfSight, new(false))
	defer b.Ask(eval.Asking{})()
	h.query = b.Query(defs.SphereScan{Center: defs.Self{}, Shape: defs.SphereQuery{Radius: defs.Const(0), Filter: filter}})
	defer b.Ask(eval.Asking{Each: eval.EachTarget})()
	h.onHit = b.Effect(d.OnHit)
	return h
}

func (h *hits) start(c *eval.Context, fresh batch.Mask) {
	most, left := h.most(c, fresh), c.Words(h.left)
	var list batch.List
	for _, i := range fresh.Rows(&list) {
		left[i] = math.MaxUint32
		if most[i] >= 0 {
			left[i] = uint32(fmath.Clamp(most[i], 1, 1<<30))
		}
		if h.struck != program.None {
			struck := c.Row(i).EditList(h.struck)
			*struck = (*struck)[:0]
		}
	}
}

// contacts is a worker's scratch for what the rows of a batch touch. Those of a row lie from next up to end.
type contacts struct {
	all       []sense.Contact
	next, end [batch.Size]int
}

var contactsKey eval.ScratchKey

// strike works in rounds: each takes the next actor on every row's stretch.
func (h *hits) strike(c *eval.Context, stretches *move.Stretches) {
	found, left := eval.ScratchOf[contacts](c, &contactsKey), c.Words(h.left)
	found.all = found.all[:0]
	sweep := c.Sensor.NewSweep(&h.query.Query)
	var touching batch.Mask
	var list batch.List
	for _, i := range c.NonZero(stretches.Going, h.left).Rows(&list) {
		found.next[i] = len(found.all)
		found.all = sweep.Append(found.all, i, stretches.Of(i))
		found.end[i] = len(found.all)
		touching.SetIf(i, found.end[i] > found.next[i])
	}
	it, mark := state.Ref{IDs: c.NewWords(), X: c.NewFloats(), Y: c.NewFloats()}, c.Mark()
	for touching.Any() {
		it.OK = none
		for _, i := range touching.Rows(&list) {
			contact := &found.all[found.next[i]]
			it.IDs[i], it.X[i], it.Y[i] = uint32(contact.Actor), contact.At.X, contact.At.Y
			it.OK.SetIf(i, h.struck == program.None || !slices.Contains(c.Row(i).List(h.struck), it.IDs[i]))
			found.next[i]++
			touching.ClearIf(i, found.next[i] == found.end[i])
		}
		it.OK = h.passing(c, it)
		for _, i := range it.OK.Rows(&list) {
			if left[i]--; left[i] == 0 {
				stretches.EndAt(i, found.all[found.next[i]-1].Share)
				touching.Clear(i)
			} else if h.struck != program.None {
				struck := c.Row(i).EditList(h.struck)
				*struck = append(*struck, it.IDs[i])
			}
		}
		h.onHit.Issue(c, it)
		c.Release(mark)
	}
}

// passing selects the rows whose candidate passes the filters that a sweep leaves out.
func (h *hits) passing(c *eval.Context, it state.Ref) batch.Mask {
	outer := c.It
	c.It = it
	passed := h.query.Passes(c, it.OK)
	c.It = outer
	if h.query.NeedsSight {
		own := c.Sensor.OwnSite(passed)
		return c.Sensor.InSight(passed, &own, &it)
	}
	return passed
}
