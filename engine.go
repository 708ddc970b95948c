package throng

import (
	"cmp"
	"errors"
	"fmt"
	"runtime"
	"slices"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/ecs"
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/native"
	"github.com/throng/throng/internal/pool"
	"github.com/throng/throng/internal/program"
	"github.com/throng/throng/internal/resolve"
	"github.com/throng/throng/internal/sim"
	"github.com/throng/throng/internal/state"
	"github.com/throng/throng/systems"
)

// Actor is a handle to something in the world, with or without a brain. It is the actor's spawn
// number, and is never reused. Zero is null.
type Actor = ecs.Entity

// Point is a place or a vector, in tiles.
type Point = grid.Point

// Options are the settings of an Engine. The zero value works.
type Options struct {
	// Grid is the map, of which the engine takes a copy. Default: 64 x 64, open.
	Grid *grid.Grid
	// TickRate is in ticks per second, from 1 to 1000. Default 30.
	TickRate float32
	// Seed picks the random numbers.
	Seed uint64
	// Workers is how many goroutines run a tick. Default: GOMAXPROCS. It changes no result.
	Workers int
	// PathBudget is how many nodes the path queue may search in a tick. Default 40,000.
	PathBudget int
	// MaxCatchUp is the most ticks that one call of Advance runs. Default 5.
	MaxCatchUp int
	// Tags are tags that the game will write and the config does not mention.
	Tags []string
	// Nodes are the Go actions, conditions and numbers that the config may use.
	Nodes []Node
	// Script runs the script of the config's scene, on the actors that have the names in it.
	Script bool
	// Profile times the steps of the tick, for [Engine.Profile], and labels them for pprof.
	Profile bool

	// HostMoves leaves movement to the game, which reads velocities and writes positions.
	HostMoves bool
	// Sight replaces the grid's line of sight. It makes all brains run on the goroutine that calls
	// Step, unless ParallelSight says that it is safe to call from several at once.
	Sight         func(from, to Point) bool
	ParallelSight bool
	// Path replaces the grid's paths. It returns the waypoints after from, none to go straight, or
	// false if there is no way. It is called at Commit, in actor order.
	Path func(actor Actor, from, to Point) ([]Point, bool)
}

// Engine is a world of actors and the brains that drive them.
type Engine struct {
	options Options
	config  *defs.Config
	sim     *sim.Sim
	tick    *systems.Tick
	pool    *pool.Pool
	// labels outlives reloads, which is what keeps the ids that the game holds good.
	labels program.Names
	ids    ids

	stage    stage
	deferred []input
	// letters holds the messages of the inputs that have not been applied yet.
	letters []state.Message
	// owed is the time that Advance has not yet turned into ticks, times the tick rate.
	owed float64
	// backlog holds the events of the earlier ticks of an Advance; quiet is set if it ran none.
	backlog  []Event
	quiet    bool
	profiler *profiler
	// journal, if set, is told of each input that the game makes between ticks.
	journal func(*input)
}

// Load reads a config from a file or a folder, and makes an engine for it.
func Load(path string, options Options) (*Engine, error) {
	config, err := defs.Load(path)
	if err != nil {
		return nil, err
	}
	return New(config, options)
}

// New compiles a config and makes an engine with no actors but those of its teams and navigation
// graphs. The faults of a bad config come back as [defs.Faults].
func New(config *defs.Config, options Options) (*Engine, error) {
	if err := options.complete(); err != nil {
		return nil, err
	}
	e := &Engine{options: options, pool: pool.New(options.Workers)}
	e.options.Grid = nil
	e.labels.Add("")
	if options.Profile {
		e.profiler = newProfiler(options.Workers)
	}
	s, err := e.compile(config, options.Grid, options.Seed)
	if err == nil {
		err = s.Populate()
	}
	if err != nil {
		return nil, err
	}
	e.install(config, s)
	return e, nil
}

func (o *Options) complete() (err error) {
	o.TickRate, o.Workers, o.MaxCatchUp = cmp.Or(o.TickRate, 30), cmp.Or(o.Workers, runtime.GOMAXPROCS(0)), cmp.Or(o.MaxCatchUp, 5)
	switch {
	case !(o.TickRate >= 1 && o.TickRate <= 1000):
		return fmt.Errorf("throng: TickRate is %v, and must be from 1 to 1000", o.TickRate)
	case o.Workers < 0 || o.Workers > 1024:
		return fmt.Errorf("throng: Workers is %d, and must be from 0 to 1024", o.Workers)
	case o.PathBudget < 0 || o.MaxCatchUp < 0:
		return errors.New("throng: PathBudget and MaxCatchUp must not be negative")
	case o.Grid == nil:
		o.Grid, err = grid.New(64, 64)
	default:
		o.Grid = o.Grid.Clone()
	}
	o.Tags = slices.Clone(o.Tags)
	return err
}

// compile makes an empty world for a config. The running one is not touched.
func (e *Engine) compile(config *defs.Config, g *grid.Grid, seed uint64) (*sim.Sim, error) {
	if config == nil {
		return nil, errors.New("throng: the config is nil")
	}
	o := &e.options
	registry, err := native.Register(o.Nodes)
	if err != nil {
		return nil, err
	}
	resolved, err := resolve.Config(config, registry.Names)
	if err != nil {
		return nil, err
	}
	resolved.TagNames = withAncestors(resolved.TagNames, o.Tags)
	settings := sim.Settings{Host: state.Host{Moves: o.HostMoves, Sight: o.Sight, Path: o.Path},
		Nodes: registry.Nodes, Actions: registry.Actions, PathBudget: o.PathBudget, Script: o.Script}
	return sim.New(program.New(resolved, o.TickRate, &e.labels), g, seed, settings), nil
}

func withAncestors(tags, more []string) []string {
	for _, tag := range more {
		for n, c := range tag + "." {
			if c == '.' && n > 0 {
				tags = append(tags, tag[:n])
			}
		}
	}
	slices.Sort(tags)
	return slices.Compact(tags)
}

// install makes a world the running one.
func (e *Engine) install(config *defs.Config, s *sim.Sim) {
	var enter func(int, string)
	if e.profiler != nil {
		enter = e.profiler.enter
	}
	if e.sim != nil {
		s.Host.Watched = e.sim.Host.Watched
	}
	e.config, e.sim = config, s
	e.tick = systems.New(s, e.pool, e.options.Sight != nil && !e.options.ParallelSight, enter)
	e.ids.bind(s.Program)
}

// Close stops the engine's goroutines now rather than when it is collected. It goes on working
// without them.
func (e *Engine) Close() { e.pool.Close() }

// Tick is the number of the next tick to run, or of the one that is running. The first is 0.
func (e *Engine) Tick() uint32 { return e.sim.Now }

// TickRate is the number of ticks in a second.
func (e *Engine) TickRate() float32 { return e.sim.Rate }

// Hash is a digest of the whole state. Two engines that were given the same inputs have the same
// hash, on any machine and with any number of workers.
func (e *Engine) Hash() uint64 { return e.sim.Hash() }
