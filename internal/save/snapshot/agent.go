package snapshot

import (
	"fmt"
	"slices"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/sim"
	"github.com/throng/throng/internal/engine/state"
	"github.com/throng/throng/internal/save/wire"
)

// Version 2 adds a radius that the game has set, and version 3 numbers of 48 bits and floors.
var agentFormat = wire.Format{Magic: "THRONGag", Version: 3, Name: "agent"}

// Agent is what an actor takes to another world: all that does not refer to other actors or to its
// running behavior.
type Agent struct {
	Archetype, Name, Team string

	rate       float32
	facing     grid.Point
	extraSlots uint32
	stats      []stat
	tags       []string
	vars       []variable
	// floors has that of each place in vars, unless they are points of a plane or of a map with one floor.
	floors []int
	// timers and flags go by the names of their columns.
	timers []timer
	flags  []string

	resized bool
	radius  float32
}

type stat struct {
	name string
	base float32
}

type timer struct {
	name string
	// left is in ticks, or Forever.
	left uint32
}

func (a *Agent) code(c *wire.Coder) {
	c.String(&a.Archetype)
	c.String(&a.Name)
	c.String(&a.Team)
	c.Float(&a.rate)
	c.Point(&a.facing)
	wire.Int(c, &a.extraSlots)
	c.Require(a.rate >= 1 && a.extraSlots < sim.MaxActors, "its tick rate or its number of claim slots is out of range")
	wire.List(c, &a.stats, func(s *stat) {
		c.String(&s.name)
		c.Float(&s.base)
	})
	wire.List(c, &a.tags, c.String)
	wire.List(c, &a.vars, func(v *variable) { v.code(c) })
	wire.List(c, &a.timers, func(t *timer) {
		c.String(&t.name)
		wire.Int(c, &t.left)
	})
	wire.List(c, &a.flags, c.String)
	if c.Version >= 2 {
		c.Bool(&a.resized)
		c.Float(&a.radius)
		c.Require(state.IsRadius(a.radius), "its radius is out of range")
	}
	if c.Version >= 3 {
		wire.List(c, &a.floors, func(floor *int) { wire.Int(c, floor) })
	}
}

// ReadAgent reads what Export wrote.
func ReadAgent(data []byte) (*Agent, error) {
	a := new(Agent)
	return a, agentFormat.Read(data, a.code)
}

// Export writes one actor, and leaves it as it is.
func Export(s *sim.Sim, r state.Row) ([]byte, error) {
	if r.IsGhost() {
		return nil, fmt.Errorf("actor %d is a ghost, which only the zone that owns it can export", r.ID())
	}
	if r.Table.Kind != state.Bodies {
		return nil, fmt.Errorf("actor %d is the agent of a team or a navigation node, which belongs to its config", r.ID())
	}
	a := Agent{Archetype: r.Table.Archetype, Name: s.Names.Of(r.ID()), Team: r.Team().Name, rate: s.Program.Rate,
		facing: r.Point(program.FaceX), extraSlots: r.Word(program.ExtraSlots), resized: r.Flag(program.Resized), radius: r.Radius()}
	for n, def := range s.Program.Stats.All {
		a.stats = append(a.stats, stat{s.Program.Stats.List[n], r.Float(def.Base)})
	}
	for n, tag := range s.Program.Tags.All {
		isRole := slices.ContainsFunc(r.Team().Holders, func(h state.Holders) bool { return h.Tag == tag && slices.Contains(h.Actors, r.ID()) })
		if r.Word(s.Program.TagWords[tag.Word].Own)&tag.Bit != 0 && !isRole {
			a.tags = append(a.tags, s.Program.Tags.List[n])
		}
	}
	for n, v := range s.Program.Vars.All {
		switch v.Type {
		case defs.ActorVar:
		case defs.RouteVar:
			a.vars = append(a.vars, captureVariable(s.Program.Vars.List[n], v, r.Var(v), r.List(v.Word)))
		default:
			a.vars = append(a.vars, captureVariable(s.Program.Vars.List[n], v, r.Var(v), nil))
		}
	}
	for _, d := range deadlines(s, r) {
		if until := r.Word(d.column); until == program.Forever {
			a.timers = append(a.timers, timer{s.Program.Columns.Words.All[d.column].Name, until})
		} else if until > s.World.Now || until != 0 && d.lingers {
			a.timers = append(a.timers, timer{s.Program.Columns.Words.All[d.column].Name, max(until, s.World.Now) - s.World.Now})
		}
	}
	for _, id := range switches(s) {
		if r.Flag(id) {
			a.flags = append(a.flags, s.Program.Columns.Flags.All[id].Name)
		}
	}
	return agentFormat.Write(nil, a.code), nil
}

// deadline is a column of ticks that an agent takes along.
type deadline struct {
	column program.WordID
	// lingers is set if something is still to happen when the deadline has come.
	lingers bool
}

func deadlines(s *sim.Sim, r state.Row) (list []deadline) {
	for _, tag := range s.Program.Tags.All {
		list = append(list, deadline{tag.Until, true})
	}
	for _, status := range s.Program.Statuses.All {
		list = append(list, deadline{status.Until, true})
		for _, pulse := range status.Pulses {
			list = append(list, deadline{pulse.Next, true})
		}
	}
	for _, ability := range s.Program.Abilities.All {
		list = append(list, deadline{column: ability.Ready})
	}
	if a := s.Brain(r); a != nil {
		for _, e := range a.Pool {
			list = append(list, deadline{column: e.Cooled})
		}
	}
	return list
}

// switches lists the flags that an agent takes along.
func switches(s *sim.Sim) []program.FlagID {
	list := append([]program.FlagID{program.Paused, s.Program.Doors.Locked}, s.Program.Gates...)
	for _, m := range s.Program.Modifiers.All {
		list = append(list, m.Held)
	}
	for _, stat := range s.Program.Stats.All {
		if stat.Spent != program.None {
			list = append(list, stat.Spent)
		}
	}
	return list
}
