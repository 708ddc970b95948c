package randomconfig

import (
	"strconv"

	"github.com/throng/throng/defs"
)

// doors scatters doors of a few kinds, which work themselves at times, and has the script work them too.
func (g *generator) doors(cfg *defs.Config) {
	effect := func() defs.Effect {
		return pick[defs.Effect](g, defs.OpenDoor{Hold: g.one(2)}, defs.CloseDoor{}, defs.LockDoor{}, defs.UnlockDoor{}, defs.SetTeam{Team: pick(g, teams...)})
	}
	for n := range 1 + g.IntN(2) {
		name := "Door" + strconv.Itoa(n)
		when := pick[defs.Condition](g, defs.DoorIsOpen{Target: defs.Self{}}, defs.DoorIsLocked{Target: defs.Self{}})
		cfg.Behaviors = append(cfg.Behaviors, defs.Behavior{Name: "Work" + name, PreConditions: []defs.Condition{when},
			Task: defs.Sequence{Tasks: []defs.Task{defs.Wait{Duration: defs.Const(1)}, defs.ApplyEffect{Effect: effect()}}}})
		cfg.Archetypes = append(cfg.Archetypes, defs.Archetype{Name: name, Behaviors: []string{"Work" + name}, Footprint: maybe(g, 2, &[2]int{1 + g.IntN(2), 1 + g.IntN(4)}),
			Door: &defs.Door{OpensFor: defs.Relation(g.IntN(4)), RequiredTags: defs.TagQuery{RequireAll: g.subset(0, 1, tags[:6])},
				OpenTime: pick[float32](g, 0, 0.3), CloseAfter: maybe(g, 2, new(pick[float32](g, 0, 0.4))), Locked: g.one(5)}})
		cfg.Scene.Actors = append(cfg.Scene.Actors, defs.Actor{Name: name, Archetype: name, Count: 2 + g.IntN(8), Team: pick(g, teams...)})
		for range 4 {
			cfg.Scene.Script = append(cfg.Scene.Script, defs.ScriptStep{Tick: g.IntN(100), Actor: name + "#1", Effect: effect()})
		}
	}
}
