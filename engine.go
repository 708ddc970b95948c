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
	"github.com/throng/throng/internal/snapshot"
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
	options  Options
	registry *native.Registry
	sim      *sim.Sim
	tick     *systems.Tick
	pool     *pool.Pool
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

	keeper snapshot.Keeper
	// restored are called after each Restore that succeeds.
	restored   []func()
	recordings []*Recording
	// journal, if set, is told of each input as it is applied. No write may then go round submit.
	journal func(*input)
	noted   input
	// player is set in an engine that plays a recording back.
	player *player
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
	e, err := newEngine(options)
	if err != nil {
		return nil, err
	}
	resolved, err := e.resolve(config)
	if err != nil {
		return nil, err
	}
	s := e.blank(resolved, options.Grid, options.Seed)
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
	e := &Engine{options: options, registry: registry, pool: pool.New(options.Workers)}
	e.options.Grid, e.keeper.Shapes = nil, registry.Shapes
	e.labels.Add("")
	if options.Profile {
		e.profiler = newProfiler(options.Workers)
	}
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
	o.Tags, o.Nodes = slices.Clone(o.Tags), slices.Clone(o.Nodes)
	return err
}

// resolve checks a config, and makes the engine's own copy of it.
func (e *Engine) resolve(config *defs.Config) (*resolve.Resolved, error) {
	if config == nil {
		return nil, errors.New("throng: the config is nil")
	}
	resolved, err := resolve.Config(config, e.registry.Names)
	if err != nil {
		return nil, err
	}
	resolved.TagNames = withAncestors(resolved.TagNames, e.options.Tags)
	return resolved, nil
}

// blank makes an empty world. The running one is not touched.
func (e *Engine) blank(config *resolve.Resolved, g *grid.Grid, seed uint64) *sim.Sim {
	o := &e.options
	settings := sim.Settings{Host: state.Host{Moves: o.HostMoves, Sight: o.Sight, Path: o.Path, Replaying: e.player != nil},
		Nodes: e.registry.Nodes, Actions: e.registry.Actions, PathBudget: o.PathBudget, Script: o.Script}
	return sim.New(program.New(config, o.TickRate, &e.labels), g, seed, settings)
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
func (e *Engine) install(s *sim.Sim) {
	var enter func(int, string)
	if e.profiler != nil {
		enter = e.profiler.enter
	}
	if e.sim != nil {
		s.Host.Watched = e.sim.Host.Watched
	}
	e.sim = s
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
