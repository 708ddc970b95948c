// Package move takes agents from place to place.
//
// During Act, a task tells its goroutine's [Mover] where some rows are to go and at what [Gait], and gets back the
// rows that have arrived or failed. The Mover only sets a step for each. At Commit the [World] has the steps taken.
//
//	moves.go      the moves that a task can ask for; fleeing is in flee.go, and following a graph in tour.go
//	walk.go       one tick of any move to a place
//	path.go       when a path is chosen, kept or mended; package nav then says which way it goes
//	              path_batch.go does the same for whole batches, and only path_columns.go writes a path's state
//	queue.go      long paths, which are searched at Commit; host_path.go asks the game for them instead
//	legs.go       walking to the end of a link; crossings.go, going over it; links.go, the links themselves
//	progress.go   noticing that a move gets nowhere; obstacle.go, saying why one has no path
//	contact.go    arriving among other bodies; approach.go and surround.go, at a building
//	occupied.go   the places that bodies stand on or are bound for
//	fit.go        destinations too near a wall, and bodies that the game resizes
//	solids.go     paths round solid bodies
//	straight.go   moves along a line; push.go, how far a line is free for a body
//	inertia.go    turning and changing speed by degrees; track.go, how every actor is moving
//	commit.go     taking the steps; bodies.go hands those of bodies to package crowd, which steers them
//	place.go      every other change of position
//	ground.go     edits of the map; buildings.go, the tiles under buildings; laid.go, terrain that lasts a time
//	doors.go      when doors open and shut; doors_map.go, their tiles; doors_walkers.go, who passes and who waits
package move

import (
	"math"

	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/sense"
	"github.com/throng/throng/internal/engine/state"
	"github.com/throng/throng/internal/space/crowd"
	"github.com/throng/throng/internal/space/nav"
	"github.com/throng/throng/internal/space/spatial"
)

// World is what movement keeps of a world, beside the columns of its agents.
type World struct {
	// Ground is the map and all that is worked out from it, and Queue answers requests for long paths.
	Ground *nav.Ground
	Queue  nav.Queue
	// Edits are those that some walker has yet to review.
	Edits nav.Edits
	// LastEdit is one more than the tick of the last edit of the map that was no swing of a door, or 0.
	LastEdit uint32
	// LinkOpened is the same for the last link that was added or opened.
	LinkOpened uint32
	// Frame is how many ticks the host will go on with the velocities of the next, if that is over 1.
	// It is MidFrame if the host will not use them.
	Frame float32

	state *state.World
	// reviewTicks is the period in which each walker has one turn to review its path.
	reviewTicks uint32
	// covers holds the tiles that are under buildings.
	covers map[tileKey]cover
	// buildings counts those on the map, and openDoors those of them that stand open.
	buildings, openDoors int
	laid                 laidTiles
	// profiles are those of the tables.
	profiles  []*nav.Profile
	kinds     linkKinds
	crossings crossings
	bodies    bodies
	// occupied is filled only if bodies choose places.
	occupied occupied
	bypasses bypasses
	solids   solidIndex
	// steps and longest are scratch for track.
	steps, longest batch.Floats

	// These are scratch. deliver is bound once, so that serving the queue does not allocate.
	doors    []*state.Door
	swinging []state.Row
	editing  nav.Path
	held     heldAnswers
	deliver  func(*nav.Request, nav.Answer)
}

// MidFrame is the Frame of a tick after which the host will run another before it moves anyone.
const MidFrame = -1

// NewWorld makes the movement of a world whose grid is that of the ground.
func NewWorld(s *state.World, ground *nav.Ground) *World {
	w := &World{Ground: ground, state: s, reviewTicks: nav.ReviewTicks(s.Program.Rate)}
	s.Footprints = &ground.Footprints
	w.deliver, w.kinds, s.Links = w.receive, newLinkKinds(s.Program), &ground.Links
	return w
}

// StartTick frees what walkers no longer need, and changes the map as time has it. It comes after the game's writes, and before the brains.
func (w *World) StartTick() {
	w.Edits.Expire(w.state.Now, w.reviewTicks)
	w.liftLayers()
	w.noteFullLinks()
	w.reclaimLists()
	w.prepareSizes()
	w.swingDoors()
	w.track()
	if w.ForgetSolids(); w.state.Program.Config.GoesStraight() {
		w.indexSolids()
	}
}

// Hash adds the map and the state of the path queue to a digest of the world.
func (w *World) Hash(world uint64) uint64 {
	pair := func(a, b uint32) uint64 { return uint64(a)<<32 | uint64(b) }
	width, height := w.state.Grid.Size()
	h := fmath.Fold(pair(uint32(width), uint32(height)), w.state.Grid.Digest())
	h = fmath.Fold(fmath.Fold(h, uint64(w.Queue.Debt)), pair(w.LastEdit, math.Float32bits(w.Frame)))
	for _, size := range w.state.Floors.Sizes() {
		h = fmath.Fold(h, pair(uint32(size.Width), uint32(size.Height)))
	}
	for _, e := range w.Edits.All() {
		h = fmath.Fold(h, e.Digest())
	}
	return fmath.Fold(world, h)
}

// Mover moves the rows of the batch that one goroutine is visiting. An agent makes one move at a time, so its
// state is in fixed columns, and not in the slots of a task node.
type Mover struct {
	visit  *state.Visit
	sensor *sense.Sensor
	world  *World

	// walked selects the rows that have walked on this tick, and stuck those that the last move gave up for
	// lack of progress.
	walked, stuck batch.Mask
	// straight selects those whose step is along a line.
	straight batch.Mask
	driving  driving
	failed   failedMoves
	// atLink selects the rows that their move has kept at a link on this tick.
	atLink batch.Mask
	// lineTested selects the rows whose destination PlaceNear has just drawn, and beelines has the answer of Beeline for those.
	lineTested, beelines batch.Mask

	scratch  nav.Scratch
	paths    pathColumns
	walker   nav.Walker
	solver   crowd.Solver
	hits     []spatial.Hit
	doors    []*state.Door
	meetings []meeting
}

// NewMover makes a mover that follows a visit from batch to batch.
func (w *World) NewMover(visit *state.Visit, sensor *sense.Sensor) Mover {
	return Mover{visit: visit, sensor: sensor, world: w}
}

// EndBatch follows the last move of the rows that have acted.
func (m *Mover) EndBatch(awake batch.Mask) {
	m.requestCorridors(m.walked)
	if v := m.visit; v.Table.HasFlags(program.Straight) {
		*v.Flags(program.Straight), m.straight = m.straight.AndNot(m.walked), none
	}
	if m.visit.Table.HasInertia() {
		m.drive(awake)
	}
	if m.visit.W.Doors.Any() {
		m.stopAtDoors(awake)
	}
	m.walked = none
	m.noteSkipped(awake)
}

// none is the empty selection.
var none batch.Mask
