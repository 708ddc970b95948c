// Package sim is a running world: its tables with their brains, and the changes to it that only one
// goroutine at a time may make, such as spawning, destroying and applying commands.
package sim

import (
	"maps"
	"slices"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/ecs"
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/radix"
	"github.com/throng/throng/internal/config/resolve"
	"github.com/throng/throng/internal/engine/brain"
	"github.com/throng/throng/internal/engine/eval"
	"github.com/throng/throng/internal/engine/goals"
	"github.com/throng/throng/internal/engine/move"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/sense"
	"github.com/throng/throng/internal/engine/state"
	"github.com/throng/throng/internal/engine/task"
	"github.com/throng/throng/internal/space/nav"
	"github.com/throng/throng/internal/space/tiles"
)

// Sim is a world and the brains that run in it.
type Sim struct {
	World *state.World
	// Program is that of the world.
	Program *program.Program
	// Move, Sense and Goals are the parts of the world that have packages of their own.
	Move  *move.World
	Sense *sense.World
	Goals *goals.Store

	Compiler *brain.Compiler
	Settings Settings
	// Brains is indexed like the tables, and is nil for a table with no brain.
	Brains []*brain.Archetype
	// Context is that of the goroutine that owns the engine. It writes straight to Pending.
	Context eval.Context
	Names   Names
	// Detail is the level of detail that the host has asked for.
	Detail Detail
	// AfterInput, if set, is called on each tick once the world is as the brains will find it. It only reads.
	AfterInput func()
	// Published is the events of the last tick, in order.
	Published state.Stream[state.Event]
	// Reasons has the reason for each Failed event in Published.
	Reasons state.Stream[state.Failure]
	// Unsorted counts, for each table, the rows added since it was last put in spatial order.
	Unsorted []int

	// Pulses, Rosters and Script are the parts of the config that run in Input, outside any brain.
	Pulses  map[*program.Pulse]eval.Effect
	Rosters []Roster
	Script  []defs.ScriptStep
	// scripted is set while the commands of the script are applied.
	scripted bool

	// OutOfNumbers is set once a Spawn effect has found no number for its actor. The world must then not go on.
	OutOfNumbers bool

	// Border is nil unless the world is one zone of a larger one.
	Border *Border

	tables map[tableKey]*state.Table

	// The rest is scratch.
	Sorter   radix.Sorter
	ranked   []uint64
	spawning spawning
}

// Settings is what a Sim keeps from its host for life, across reloads and restores.
type Settings struct {
	Host    state.Host
	Nodes   eval.Host
	Actions map[string]func(*task.Builder, defs.Action) *task.Node
	// Shapes holds a hash of the layout of each action's state.
	Shapes     map[string]uint64
	PathBudget int
	// Script runs the script of the config's scene.
	Script bool
}

// NodeNames lists the game's nodes, for resolving another config.
func (s *Settings) NodeNames() resolve.Host {
	return resolve.Host{Actions: slices.Sorted(maps.Keys(s.Actions)),
		Conditions: slices.Sorted(maps.Keys(s.Nodes.Conditions)), Numbers: slices.Sorted(maps.Keys(s.Nodes.Numbers))}
}

// Detail makes agents far from every one of Points run less often. It is off without Bands.
type Detail struct {
	Points []grid.Point
	// Bands are in order of distance.
	Bands []Band
}

// Band is the pace of the agents beyond a distance: one tick in Every, or none if that is 0.
type Band struct {
	Beyond float32
	Every  uint32
}

type tableKey struct {
	kind      state.Kind
	archetype string
}

// New makes a world with no actors at all. Populate adds those that the config itself defines.
func New(p *program.Program, ground *nav.Ground, seed uint64, settings Settings) *Sim {
	p.Floors = (*tiles.Map)(ground.Grid).Floors()
	s := &Sim{World: state.NewWorld(p, (*tiles.Map)(ground.Grid), seed), Program: p, Settings: settings,
		tables: map[tableKey]*state.Table{}, Pulses: map[*program.Pulse]eval.Effect{}}
	s.World.Host = settings.Host
	s.Move, s.Sense, s.Goals = move.NewWorld(s.World, ground), sense.NewWorld(s.World), goals.NewStore(s.World)
	s.Ready(&s.Context, &s.World.Pending)
	s.Move.Queue.Budget = settings.PathBudget
	s.World.HasFliers = slices.ContainsFunc(s.Program.Config.Archetypes, func(a defs.Archetype) bool { return a.Flies })
	builder := &eval.Builder{Program: p, Host: settings.Nodes, Named: func(name string) ecs.Entity { return s.Names.Actor(name) }}
	s.Compiler = brain.NewCompiler(builder, &task.Library{Actions: settings.Actions})
	s.Compiler.For(&s.Compiler.Outside)
	for _, status := range p.Statuses.All {
		for n := range status.Pulses {
			done := builder.Ask(eval.Asking{Each: eval.EachTarget, Period: status.Pulses[n].Period})
			s.Pulses[&status.Pulses[n]] = builder.Effect(status.Pulses[n].Effect)
			done()
		}
	}
	s.compileRosters()
	s.compileScript()
	return s
}

// Ready prepares a context for the batches of this world. It will write to an outbox.
func (s *Sim) Ready(c *eval.Context, out *state.Outbox) { c.Join(s.Sense, s.Move, s.Goals, out) }

// Table returns the table of a kind and an archetype, adding it if need be. It returns nil for an
// archetype that the config lacks.
func (s *Sim) Table(kind state.Kind, archetype string) *state.Table {
	if t := s.tables[tableKey{kind, archetype}]; t != nil {
		return t
	}
	a := s.Compiler.Archetype(archetype)
	if a == nil && archetype != "" {
		return nil
	}
	t := s.World.NewTable(kind, archetype, s.Move.BuildOf(nil))
	if kind == state.Ghosts && a != nil {
		t.Build, a = s.Move.BuildOf(a.Def), nil
	}
	s.tables[tableKey{kind, archetype}], s.Brains, s.Unsorted = t, append(s.Brains, a), append(s.Unsorted, 0)
	if a != nil {
		t.HasBrain = true
		t.Provide(&a.Needs)
		s.Sense.Listen(t, a.Hearing)
		if kind == state.Bodies {
			t.Build = s.Move.BuildOf(a.Def)
		}
		if a.Needs.Walks {
			t.Terrain.Prepare()
		}
		// Go nodes are called in actor order, which is row order only if rows never change places.
		if a.Needs.Serial {
			t.KeepOrder()
		}
	}
	return t
}

// Definition is the record of an archetype, or nil if the config lacks it. For "" it is empty.
func (s *Sim) Definition(archetype string) *defs.Archetype {
	if archetype == "" {
		return &defs.Archetype{}
	}
	if a := s.Compiler.Archetype(archetype); a != nil {
		return a.Def
	}
	return nil
}

// Brain is the archetype of an actor, or nil.
func (s *Sim) Brain(r state.Row) *brain.Archetype { return s.Brains[r.Table.Index()] }

func (s *Sim) compileScript() {
	if s.Settings.Script && s.Program.Config.Scene != nil {
		s.Script = slices.Clone(s.Program.Config.Scene.Script)
		slices.SortStableFunc(s.Script, func(a, b defs.ScriptStep) int { return a.Tick - b.Tick })
		// A step is built again when it runs. Building it now starts the census, if it reads one.
		for _, step := range s.Script {
			s.Compiler.Effect(step.Effect)
		}
	}
}
