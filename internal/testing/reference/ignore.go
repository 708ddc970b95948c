package reference

import (
	"slices"

	"github.com/throng/throng/defs"
)

// ignored is an actor that an agent passes over: for the goals of a type, or for a behavior that is
// cooling. A nil actor stands for the goal that is only a place.
type ignored struct {
	actor    *actor
	kind     *goalType
	behavior *behavior
	until    uint32
}

const maxIgnored = 256

func (a *actor) ignore(entry ignored) {
	a.ignored = slices.DeleteFunc(a.ignored, func(old ignored) bool {
		return old.until <= a.w.now || old.is(entry.actor, entry.kind, entry.behavior)
	})
	a.ignored = append(a.ignored[max(len(a.ignored)+1-maxIgnored, 0):], entry)
}

func (i ignored) is(other *actor, kind *goalType, b *behavior) bool {
	return i.actor == other && i.kind == kind && i.behavior == b
}

func (a *actor) ignores(other *actor, kind *goalType, b *behavior) bool {
	return slices.ContainsFunc(a.ignored, func(entry ignored) bool { return entry.is(other, kind, b) && a.w.now < entry.until })
}

func (c *compiler) forgetGoal(d defs.ForgetGoal) blueprint {
	duration := c.number(d.IgnoreFor)
	return always(func(a *actor) {
		kind, about := a.bound.kind, a.bound.actor
		if kind == nil {
			return
		}
		until := a.deadline(duration)
		if n, known := a.findGoal(kind, about); known {
			a.dropGoal(kind, n)
		}
		if until > a.w.now {
			a.ignore(ignored{actor: about, kind: kind, until: until})
		}
	})
}
