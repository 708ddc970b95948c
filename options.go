package throng

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime"
	"slices"

	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/engine/move"
	"github.com/throng/throng/internal/engine/state"
	"github.com/throng/throng/internal/space/units"
)

// Options are the settings of an Engine. The zero value works.
type Options struct {
	// Grid is the map, of which the engine takes a copy. For several floors, see [grid.Stack]. Default: 64 x 64 and open, with as
	// many floors as the config names.
	Grid *grid.Grid
	// Origin is where the corner of tile (0, 0) lies in the game's world, and TileSize how long a tile's side is
	// there, from 1e-6 to 1e6. Default: (0, 0) and 1. Every place, distance and velocity that the engine takes or
	// gives is in these units. A config, and every plain number such as a stat or a Go number, still counts in tiles.
	Origin   Point
	TileSize float32
	// TickRate is in ticks per second, from 1 to 1000. Default 30.
	TickRate float32
	// Seed picks the random numbers.
	Seed uint64
	// Workers is how many goroutines run a tick, up to 1024. Default: GOMAXPROCS. It changes no result.
	Workers int
	// PathBudget is how many nodes the path queue may search in a tick. Default: 40,000, or 5 for each
	// actor if that is more.
	PathBudget int
	// MaxCatchUp is the most ticks that one call of Advance runs. Default 5.
	MaxCatchUp int
	// Tags are tags that the game will write and the config does not mention.
	Tags []string
	// Nodes are the Go actions, conditions and numbers that the config may use.
	Nodes []Node
	// Script runs the script of the config's scene, on the actors that have the names in it.
	Script bool
	// Events, if not empty, are the only kinds of event that [Engine.Events] gives; for none, use [NoEvents](). A tick
	// is quicker for each that it need not write, except while it is being recorded or inspected. It changes no result.
	Events []EventKind
	// Profile times the steps of the tick, for [Engine.Profile], and gives them the pprof label "step".
	Profile bool
	// Context has the game's own pprof labels. With Profile, the engine adds "step" to them, and leaves the
	// goroutine that ran a tick with just these, whatever it had before. It cancels nothing. Default: no labels.
	Context context.Context

	// HostMoves leaves movement to the game, which reads velocities and writes positions.
	HostMoves bool
	// Avoidance, with HostMoves, works out velocities by which bodies keep apart, for [Engine.ActualVelocity].
	// Without HostMoves they always do.
	Avoidance bool
	// Sight replaces the grid's line of sight. It makes all brains run on the goroutine that calls
	// Step, unless ParallelSight says that it is safe to call from several at once.
	Sight         func(from, to Point) bool
	ParallelSight bool
	// SightOn is Sight for a map with any number of floors. It is asked only about two places on one floor.
	SightOn func(floor int, from, to Point) bool
	// Path replaces the grid's paths. It returns the waypoints after from, none to go straight, or
	// false if there is no way; or it returns [BuiltInPath](). It is called at Commit, in actor order,
	// for every move that takes a path, MoveAway too. pathDistance and the pushes of a crowd go by the grid.
	// All its points are on the floor of the actor: the way to another floor is the engine's to find.
	Path func(actor Actor, from, to Point) ([]Point, bool)
}

// BuiltInPath is the answer with which Options.Path leaves the rest of a move to the grid's own paths:
//
//	return throng.BuiltInPath()
func BuiltInPath() ([]Point, bool) { return move.LeftToBuiltIn, true }

// NoEvents is the Options.Events of a game that reads none.
func NoEvents() []EventKind { return []EventKind{neverReported} }

// neverReported is the last kind that state.EventKinds has a bit for. No event is of it.
const neverReported EventKind = 63

func (o *Options) forCompile() CompileOptions { return CompileOptions{Tags: o.Tags, Nodes: o.Nodes} }

func (o *Options) units() units.Units { return units.New(o.Origin, o.TileSize) }

// hidden is the kinds of event that the game has not asked for.
func (o *Options) hidden() (kinds state.EventKinds) {
	for _, kind := range o.Events {
		kinds |= 1 << kind
	}
	if kinds == 0 {
		return 0
	}
	return ^kinds
}

func (o *Options) complete() error {
	o.TickRate, o.Workers, o.MaxCatchUp = cmp.Or(o.TickRate, 30), cmp.Or(o.Workers, runtime.GOMAXPROCS(0)), cmp.Or(o.MaxCatchUp, 5)
	switch {
	case !(o.TickRate >= 1 && o.TickRate <= 1000):
		return fmt.Errorf("throng: TickRate is %v, and must be from 1 to 1000", o.TickRate)
	case o.TileSize != 0 && !(o.TileSize >= 1e-6 && o.TileSize <= 1e6):
		return fmt.Errorf("throng: TileSize is %v, and must be from 1e-6 to 1e6", o.TileSize)
	case notFinite(o.Origin):
		return fmt.Errorf("throng: Origin is %v, and must be finite", o.Origin)
	case o.Sight != nil && o.SightOn != nil:
		return errors.New("throng: set Sight or SightOn, not both")
	case o.Workers < 0 || o.Workers > 1024:
		return fmt.Errorf("throng: Workers is %d, and must be from 0 to 1024", o.Workers)
	case o.PathBudget < 0 || o.MaxCatchUp < 0:
		return errors.New("throng: PathBudget and MaxCatchUp must not be negative")
	case slices.ContainsFunc(o.Events, func(k EventKind) bool { return k == 0 || int(k) >= len(kindNames) && k != neverReported }):
		return fmt.Errorf("throng: Events is %v, and must list only kinds of event", o.Events)
	case o.Grid != nil:
		o.Grid = o.Grid.Clone()
	}
	if o.Context == nil {
		o.Context = context.Background()
	}
	o.Tags, o.Nodes, o.Events = slices.Clone(o.Tags), slices.Clone(o.Nodes), slices.Clone(o.Events)
	return nil
}

// defaultGrid lets an engine be made for any config, and then be given its map by a snapshot.
func defaultGrid(floors int) *grid.Grid {
	// Neither can fail, at this size.
	open, _ := grid.New(64, 64)
	stack, _ := grid.Stack(slices.Repeat([]*grid.Grid{open}, floors)...)
	return stack
}
