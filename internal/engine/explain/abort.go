package explain

import (
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/systems"
)

// Abort says why the abort step would end the running behavior as things stand, or "". It is exact
// when called from the world's AfterInput.
func (a *Agent) Abort() string {
	if a.Running == nil || a.Row.Flag(program.Paused) {
		return ""
	}
	if why := a.globalAbort(); why != "" {
		return why
	}
	switch a.dry.Abort() {
	case systems.Death:
		return refusedToTheDead
	case systems.Revival:
		return "the agent has been revived, and the behavior is only for the dead"
	case systems.Peace:
		return a.sim.Names.Label(a.Row.Goal(program.Bound).Actor()) + " is no longer an enemy"
	case systems.Withdrawal:
		return a.withdrawal(a.Running)
	case systems.AbortConditions:
		a.asRunning()
		a.dry.CopyLateness(&a.c.Visit)
		tests, _ := a.readUntil(a.behavior(a.Running.Behavior).aborts, true)
		return "abort condition " + decisive(tests)
	}
	return ""
}

// globalAbort says which global abort condition holds, or "".
func (a *Agent) globalAbort() string {
	if !a.dry.Stopped() {
		return ""
	}
	a.c.Bind(a.c.Batch)
	a.dry.CopyLateness(&a.c.Visit)
	tests, _ := a.readUntil(a.global, true)
	return "global abort condition " + decisive(tests)
}
