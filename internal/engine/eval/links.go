package eval

import (
	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/engine/move"
)

// editLinks issues nothing where a place is missing. to may be nil.
func (b *Builder) editLinks(op move.LinkOp, kind string, from, to defs.Target) Effect {
	near, label := b.Target(from), b.Labels.Add(kind)
	far := near
	if to != nil {
		far = b.Target(to)
	}
	return func(c *Context, sel batch.Mask) {
		start := near.Resolve(c, sel)
		end := start
		if to != nil {
			end = far.Resolve(c, start.OK)
		}
		var list batch.List
		for _, i := range end.OK.Rows(&list) {
			c.issue(i, move.LinkEdit{Op: op, From: start.At(i), To: end.At(i), AnyTo: to == nil}.Command(label))
		}
	}
}
