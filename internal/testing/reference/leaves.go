package reference

import (
	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/base/fmath"
)

// aimed is an instant leaf that fails if its target is missing.
func (c *compiler) aimed(def defs.Target, do func(a *actor, at ref)) blueprint {
	target := c.target(def)
	return instant(func(a *actor) bool {
		at := target(a)
		if at.ok {
			do(a, at)
		}
		return at.ok
	})
}

func wait(duration number) step {
	var deadline uint32
	return func(a *actor, fresh bool) result {
		if fresh {
			deadline = a.deadline(duration)
		}
		if a.w.now < deadline {
			return running
		}
		return succeeded
	}
}

// animate waits for good if it has no duration, since a scene has no game to report the end.
func (c *compiler) animate(d defs.PlayAnimation) blueprint {
	play := func(a *actor) { a.report("animate", d.AnimName, ref{}, d.BlendInTime) }
	if !d.WaitForCompletion {
		return always(play)
	}
	if d.Duration == nil {
		d.Duration = defs.Const(fmath.Largest)
	}
	duration, cancel := c.number(d.Duration), func(a *actor) { a.report("cancel", d.AnimName, ref{}, 0) }
	return func(*tree) *node {
		playing := wait(duration)
		return &node{halt: cancel, run: func(a *actor, fresh bool) result {
			if fresh {
				play(a)
			}
			return playing(a, fresh)
		}}
	}
}

// assignment is a task's write to a blackboard.
type assignment struct {
	to     variable
	value  operand
	commit func(command)
}

func newAssignment(to variable, value operand) *assignment {
	teams := to
	teams.team = true
	return &assignment{to, value, teams.write(overwrite)}
}

func (c *compiler) assignment(key string, def defs.Value) *assignment {
	to := c.blackboard(key)
	return newAssignment(to, c.operand(def, to.holds))
}

// apply writes nothing, and reports false, if the value is a target that is missing.
func (s *assignment) apply(a *actor) bool {
	v := s.value(a)
	if v.set {
		s.store(a, v)
	}
	return v.set
}

// store writes the agent's own variable at once, and its team's at Commit.
func (s *assignment) store(a *actor, v value) {
	if s.to.team || a.bodiless && !s.to.local {
		a.queue(s.commit, a, v)
	} else {
		*s.to.in(a) = v
	}
}
