// Package exchange copies positions, stats and velocities between a game's lists of actors and the tables.
package exchange

import (
	"bytes"
	"slices"
	"unsafe"

	"github.com/throng/throng/ecs"
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/workers"
	"github.com/throng/throng/internal/engine/move"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/state"
)

// Exchange is the copying for one world. It remembers the last list of actors that the game passed, and where
// each was found: a game passes the same list several times a frame, and comparing it costs far less than finding
// its actors again.
type Exchange struct {
	w     *state.World
	moves *move.World
	group *workers.Group

	actors []ecs.Entity
	// arrangement is the world's Rearrangements when the actors were found.
	arrangement uint64
	// tables is None for an actor that does not exist.
	tables []int32
	rows   []uint32

	run     run
	sharing sharing
}

// New makes the exchange of a world. Long lists are copied by all of a group's workers.
func New(w *state.World, moves *move.World, group *workers.Group) *Exchange {
	x := &Exchange{w: w, moves: moves, group: group}
	x.sharing.bind(x)
	return x
}

// SetPositions puts actors at places as the host does, and counts those that it must refuse.
func (x *Exchange) SetPositions(actors []ecs.Entity, places []grid.Point) (refused int) {
	x.locate(actors)
	if x.sharing.setPositions(places) {
		return 0
	}
	for n, run := range x.runs() {
		refused += run.place(x.moves, places[n:])
	}
	return refused
}

// SetStats sets the base of a stat, and counts the values that it must refuse.
func (x *Exchange) SetStats(actors []ecs.Entity, stat *program.Stat, values []float32) (refused int) {
	x.locate(actors)
	if x.sharing.setStats(stat, values) {
		return 0
	}
	for n, run := range x.runs() {
		refused += run.setStat(stat, values[n:])
	}
	return refused
}

// Velocities reads the [move.Velocity] of each actor.
func (x *Exchange) Velocities(actors []ecs.Entity, into []grid.Point) {
	x.locate(actors)
	x.sharing.readVelocities(into)
}

// ActualVelocities reads the [move.ActualVelocity] of each actor.
func (x *Exchange) ActualVelocities(actors []ecs.Entity, into []grid.Point) {
	x.locate(actors)
	for n, run := range x.runs() {
		run.actualVelocities(into[n:])
	}
}

// locate makes a list the current one.
func (x *Exchange) locate(actors []ecs.Entity) {
	w, n := x.w, len(actors)
	if x.arrangement == w.Rearrangements && bytes.Equal(asBytes(x.actors), asBytes(actors)) {
		return
	}
	x.sharing.current = false
	directory := w.ECS
	if 4*n >= directory.Cursor().Slots {
		w.WarmDirectory()
	}
	tables, rows := slices.Grow(x.tables[:0], n)[:n], slices.Grow(x.rows[:0], n)[:n]
	for k, actor := range actors {
		table, row, ok := directory.Locate(actor)
		if !ok {
			table = program.None
		}
		tables[k], rows[k] = int32(table), uint32(row)
	}
	x.actors, x.arrangement, x.tables, x.rows = append(x.actors[:0], actors...), w.Rearrangements, tables, rows
}

func asBytes(actors []ecs.Entity) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(actors))), 4*len(actors))
}
