package task

import (
	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/config/resolve"
	"github.com/throng/throng/internal/engine/eval"
)

// destination builds a target that a move walks to.
func (b *Builder) destination(entry *eval.Entry, def defs.Target) *eval.Target {
	if walked := b.walkedMark(def); walked != nil {
		*walked = true
	}
	return b.ontoMap(def, b.TargetFrom(entry, def))
}

// ontoMap brings a target onto the map if it is a computed place.
func (b *Builder) ontoMap(def defs.Target, target *eval.Target) *eval.Target {
	if b.computed(def) {
		return target.OntoMap()
	}
	return target
}

// computed reports whether a target is a computed place, or a variable that is given one.
func (b *Builder) computed(def defs.Target) bool {
	v, isVar := def.(defs.Var)
	if !isVar {
		return resolve.IsComputed(def)
	}
	if local := b.Local(v.VarKey); local != nil {
		return local.Computed
	}
	return b.Config.HoldsComputed(v.VarKey)
}

// entered makes the node of a move, which notes its agent's place on entry if a target of it reads that.
func (b *Builder) entered(entry *eval.Entry, run Run) *Node {
	if !entry.Stood {
		return b.Lasting(run, nil)
	}
	entry.X, entry.Y = b.floatSlot(), b.floatSlot()
	if entry.Faced {
		entry.FaceX, entry.FaceY = b.floatSlot(), b.floatSlot()
	}
	n := b.Lasting(func(c *eval.Context, sel, fresh batch.Mask) (ok, failed batch.Mask) {
		if fresh.Any() {
			entry.Note(c, fresh)
		}
		return run(c, sel, fresh)
	}, nil)
	n.Enter = entry.Note
	return n
}
