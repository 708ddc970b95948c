package throng

import (
	"fmt"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/ecs"
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/tape"
	"github.com/throng/throng/internal/base/workers"
	"github.com/throng/throng/internal/config/resolve"
	"github.com/throng/throng/internal/engine/exchange"
	"github.com/throng/throng/internal/engine/native"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/sense"
	"github.com/throng/throng/internal/engine/sim"
	"github.com/throng/throng/internal/engine/state"
	"github.com/throng/throng/internal/save/journal"
	"github.com/throng/throng/internal/save/snapshot"
	"github.com/throng/throng/internal/space/nav"
	"github.com/throng/throng/internal/space/tiles"
	"github.com/throng/throng/systems"
)

// Actor is a handle to something in the world, with or without a brain. It is the actor's spawn
// number, and is never reused. Zero is null.
type Actor = ecs.Entity

// Point is a place within a floor, or a vector, in the game's units: struct{ X, Y float32 }.
type Point = grid.Point

// Engine is a world of actors and the brains that drive them.
type Engine struct {
	handle
	options  Options
	registry *native.Registry
	sim      *sim.Sim
	tick     *systems.Tick
	exchange *exchange.Exchange
	group    *workers.Group
	// labels outlives reloads, which is what keeps the ids that the game holds good.
	labels program.Names
	ids    ids
	// shared is the program that the labels were forked from. It is nil after a reload, whose program must take the
	// labels as the engine then has them.
	shared *program.Program

	progress progress
	deferred []journal.Input
	// stimuli holds those of the inputs that have not been applied yet.
	stimuli []state.Stimulus
	// owed is the time that Advance has not yet turned into ticks, times the tick rate.
	owed float64
	// backlog holds the events of the earlier ticks of an Advance; quiet is set if it ran none.
	backlog []Event
	quiet   bool
	// drawnFrom is the first tick of the last Step, or of the last Advance that ran any. replaced is one more than the
	// tick before which the world was last loaded, or 0.
	drawnFrom, replaced uint32
	profiler            *profiler
	// locator answers the game's questions about places. It is nil until the first is asked of the running world.
	locator *sense.Locator
	// asked is room for the filter of such a question.
	asked sense.Filter
	// converted is room for the places of one call, as points of the plane.
	converted []Point

	keeper snapshot.Keeper
	// statChanges are those of the reload that made the running world.
	statChanges []StatChange
	// restored are called after each Restore that succeeds.
	restored   []func()
	recordings []*Recording
	// onInput, if set, is told of each input as it is applied. No write may then go round submit.
	onInput func(*journal.Input)
	noted   journal.Input
	// tape has the answers of the game's code, and answers is room for them on their way to a log.
	tape    *tape.Tape
	answers []byte
	// player is set in an engine that plays a recording back.
	player *player
}

// handle gives the embedded field a name that is not exported.
type handle = sim.Handle

// Load reads a config from a file or a folder, and makes an engine for it. If the config does not read
// well, the error lists its other faults too, such as unknown names.
func Load(path string, options Options) (*Engine, error) {
	config, err := resolve.Load(path)
	if err != nil {
		return nil, err
	}
	return New(config, options)
}

// New compiles a config and makes an engine with no actors but those of its teams and navigation
// graphs. The faults of a bad config come back as [defs.Faults]. For many engines with one config, see [Compile].
func New(config *defs.Config, options Options) (*Engine, error) {
	if err := options.complete(); err != nil {
		return nil, err
	}
	compiled, err := Compile(config, options.forCompile())
	if err != nil {
		return nil, err
	}
	return compiled.start(options)
}

// start takes options that are complete.
func (c *Compiled) start(options Options) (*Engine, error) {
	e, err := newEngine(options)
	if err != nil {
		return nil, err
	}
	if err := c.fits(e); err != nil {
		return nil, err
	}
	if options.Grid == nil {
		options.Grid = defaultGrid(c.config.FloorsNeeded(options.Script))
	}
	if err := e.suits(c.config, options.Grid.Floors(), options.Script); err != nil {
		return nil, err
	}
	if err := c.config.CheckTerrain((*tiles.Map)(options.Grid)); err != nil {
		return nil, fmt.Errorf("throng: %w", err)
	}
	e.keeper.Running, e.shared = c.shared, c.program(options.TickRate)
	e.labels = e.shared.Labels.Fork()
	s := e.blank(c.config, nav.NewGround(options.Grid), options.Seed)
	if err := s.Populate(); err != nil {
		return nil, err
	}
	e.install(s)
	return e, nil
}

// newEngine makes an engine that has no world yet.
func newEngine(options Options) (*Engine, error) {
	registry, err := native.Register(options.Nodes)
	if err != nil {
		return nil, err
	}
	e := &Engine{options: options, registry: registry, tape: new(tape.Tape), group: workers.New(options.Workers)}
	e.options.Grid = nil
	e.labels.Add("")
	if options.Profile {
		e.profiler = newProfiler(options.Context, options.Workers)
	}
	return e, nil
}

// blank makes an empty world. The running one is not touched.
func (e *Engine) blank(config *resolve.Resolved, ground *nav.Ground, seed uint64) *sim.Sim {
	return e.blankWith(e.registry, config, ground, seed)
}

func (e *Engine) blankWith(nodes *native.Registry, config *resolve.Resolved, ground *nav.Ground, seed uint64) *sim.Sim {
	o := &e.options
	u := o.units().WithFloors((*tiles.Map)(ground.Grid).Floors())
	settings := sim.Settings{Host: state.Host{Moves: o.HostMoves, Avoids: o.Avoidance, Sight: e.tapedSight(u), Path: e.tapedPath(u), Tape: e.tape,
		Units: u, Replaying: e.player != nil, Hidden: o.hidden()},
		Nodes: nodes.Nodes, Actions: nodes.Actions, Shapes: nodes.Shapes, PathBudget: o.PathBudget, Script: o.Script}
	return sim.New(e.newProgram(config), ground, seed, settings)
}

func (e *Engine) newProgram(config *resolve.Resolved) *program.Program {
	if e.shared != nil && e.shared.Config == config {
		return e.shared.Fork(&e.labels)
	}
	return program.New(config, e.options.TickRate, &e.labels)
}

// install makes a world the running one.
func (e *Engine) install(s *sim.Sim) {
	var enter func(int, string)
	if e.profiler != nil {
		enter = e.profiler.enter
	}
	if e.sim != nil {
		s.World.Host.Watched, s.World.Host.Nodes, s.World.Host.Inspected = e.sim.World.Host.Watched, e.sim.World.Host.Nodes, e.sim.World.Host.Inspected
	}
	e.sim, e.handle, e.locator = s, sim.HandleTo(s, e.outsideTick), nil
	e.tick = systems.New(s, e.group, s.World.Host.Sight != nil && !e.options.ParallelSight, enter)
	e.exchange = exchange.New(s.World, s.Move, e.group)
	e.ids.bind(s.Program)
}

// Close stops the engine's goroutines now, rather than once it has been idle for two seconds. It goes on working
// without them.
func (e *Engine) Close() { e.group.Close() }

// Tick is the number of the next tick to run, or of the one that is running. The first is 0.
func (e *Engine) Tick() uint32 { return e.sim.World.Now }

// TickRate is the number of ticks in a second.
func (e *Engine) TickRate() float32 { return e.sim.Program.Rate }

// Hash is a digest of all the state that still means anything. Two engines that were given the same inputs
// have the same hash, on any machine and with any number of workers.
func (e *Engine) Hash() uint64 { return e.sim.Hash() }
