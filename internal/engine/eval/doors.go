package eval

import (
	"github.com/throng/throng/defs"
	"github.com/throng/throng/ecs"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/engine/move"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/state"
)

func workDoor(action state.DoorAction) Effect { return command(move.DoorCommand(action)) }

func openDoor(d defs.OpenDoor) Effect {
	if d.Hold {
		return workDoor(state.HoldDoor)
	}
	return workDoor(state.OpenDoor)
}

// doorIs holds where the target is a door that has a flag.
func (b *Builder) doorIs(def defs.Target, flag program.FlagID) Condition {
	target := b.Target(def)
	return func(c *Context, sel batch.Mask) (holds batch.Mask) {
		actors := target.Actors(c, sel)
		var list batch.List
		for _, i := range sel.Rows(&list) {
			r, exists := c.W.Find(ecs.Entity(actors[i]))
			holds.SetIf(i, exists && r.Table.Door != nil && r.Flag(flag))
		}
		return holds
	}
}
