package explain

import (
	"github.com/throng/throng/ecs"
	"github.com/throng/throng/internal/engine/sim"
)

// Aborts holds the reason that each behavior of one agent is aborted for on one tick.
type Aborts map[string]string

// Foresee notes why the abort step will end an actor's behavior, if it will. It is for the world's AfterInput.
func (a Aborts) Foresee(s *sim.Sim, actor ecs.Entity) {
	if agent, ok := Open(s, actor); ok && agent.Running != nil {
		a[agent.Running.Def.Name] = agent.Abort()
	}
}

// Take gives the reason for an abort that has happened, once. exists says whether the actor outlived the tick.
func (a Aborts) Take(behavior string, exists bool) string {
	why := a[behavior]
	delete(a, behavior)
	if why == "" && !exists {
		return "the actor was destroyed"
	}
	return why
}
