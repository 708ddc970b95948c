package task

import (
	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/engine/eval"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/state"
)

// lottery is a RandomSelector. It draws the next child only when it needs one.
type lottery struct {
	children []*Node
	weights  []eval.Number
	tried    []program.FlagID
	salt     uint64
}

func (b *Builder) randomSelector(d defs.RandomSelector) *Node {
	l := &lottery{salt: d.Salt}
	for k := range d.Tasks {
		var weight defs.Number = defs.Const(1)
		if k < len(d.Weights) {
			weight = d.Weights[k]
		}
		l.weights, l.tried = append(l.weights, b.Number(weight)), append(l.tried, b.note())
	}
	l.children = b.inTurn(d.Tasks...)
	return b.over(l.run, l.children...)
}

func (l *lottery) run(c *eval.Context, sel, fresh batch.Mask) (ok, failed batch.Mask) {
	drawing := fresh
	for k, child := range l.children {
		if fresh.Any() {
			c.Flags(l.tried[k]).Remove(fresh)
		}
		won, lost := child.Tick(c, child.Running(c, sel))
		ok, drawing = ok.Or(won), drawing.Or(lost)
	}
	picks := c.NewWords()
	for round := uint32(0); drawing.Any(); round++ {
		drawn := l.draw(c, drawing, round, picks)
		failed.Add(drawing.AndNot(drawn))
		for drawing = none; drawn.Any(); {
			k, rows := state.Peel(&drawn, picks)
			c.Flags(l.tried[k]).Add(rows)
			won, lost := l.children[k].Tick(c, rows)
			ok, drawing = ok.Or(won), drawing.Or(lost)
		}
	}
	return ok, failed
}

// draw picks an untried child for each row that has one. Each child of positive weight replaces the
// pick with the chance of its weight in the total so far, so children of no weight go last, in order.
func (l *lottery) draw(c *eval.Context, sel batch.Mask, round uint32, picks *batch.Words) (drawn batch.Mask) {
	before := c.Mark()
	totals := c.NewFloats()
	batch.Splat(sel, totals, 0)
	mark := c.Mark()
	var list batch.List
	for k, weight := range l.weights {
		open := sel.AndNot(*c.Flags(l.tried[k]))
		batch.FillWords(open.AndNot(drawn), picks, uint32(k))
		drawn.Add(open)
		weights := weight(c, open)
		for _, i := range open.Rows(&list) {
			if weights[i] > 0 {
				totals[i] = fmath.Add(totals[i], weights[i])
				if c.Random(l.salt, i, round*uint32(len(l.weights))+uint32(k)) < fmath.Div(weights[i], totals[i]) {
					picks[i] = uint32(k)
				}
			}
		}
		c.Release(mark)
	}
	c.Release(before)
	return drawn
}
