package resolve

import (
	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/space/nav"
)

// atEffectTarget is the default of a place that an effect acts on.
func atEffectTarget(place *defs.Target) {
	if concrete(*place) == nil {
		*place = defs.EffectTarget{}
	}
}

// checkLinks holds links to their limits, and keeps moves out of their tasks.
func (r *resolver) checkLinks() {
	for i, link := range r.out.Links {
		at := r.record("link", i, link.Name)
		if i == nav.MaxLinkKinds {
			r.fault(at, "the config has more than the limit of %d kinds of link", nav.MaxLinkKinds)
			return
		}
		if move := r.moveIn(link.Task, isMove, new(names)); move != nil {
			r.fault(at.field("task"), "the task of a link runs during a move, so it cannot have %s", quote(Format(move)))
		}
	}
	if r.out.Scene != nil && len(r.out.Scene.Links) > nav.MaxLinks {
		r.fault(r.root.field("scene").field("links"), "the scene has more than the limit of %d links", nav.MaxLinks)
	}
}
