package snapshot

import (
	"errors"
	"fmt"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/ecs"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/engine/move"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/state"
	"github.com/throng/throng/internal/engine/task"
	"github.com/throng/throng/internal/save/wire"
	"github.com/throng/throng/internal/space/nav"
)

var errNotFinite = errors.New("a number is not finite")

// overflow has its top bit set for the bits of a NaN or an infinity, whose exponent is all ones.
func overflow(bits uint32) uint32 { return bits&0x7f800000 + 0x00800000 }

func finiteWords(words []uint32) bool {
	var a, b uint32
	for ; len(words) >= 4; words = words[4:] {
		a, b = a|overflow(words[0])|overflow(words[1]), b|overflow(words[2])|overflow(words[3])
	}
	for _, word := range words {
		a |= overflow(word)
	}
	return (a|b)>>31 == 0
}

func finiteFloats(rows []float32) bool { return finiteWords(wire.Words(rows)) }

// finiteGoals relies on a goal being six words, of which the second to the fourth are numbers.
func finiteGoals(rows []state.Goal) bool {
	var found uint32
	for words := wire.Words(rows); len(words) >= 6; words = words[6:] {
		found |= overflow(words[1]) | overflow(words[2]) | overflow(words[3])
	}
	return found>>31 == 0
}

// check refuses a table on which a tick would go wrong.
func (f *filler) check() error {
	var routes []program.WordID
	for _, v := range f.W.Program.Vars.All {
		if v.Type == defs.RouteVar && f.HasWords(v.Word) {
			routes = append(routes, v.Word)
		}
	}
	var list batch.List
	for b := range f.Batches() {
		if x, y := b.XY(); f.W.OnMapRows(b.Live(), x, y) != b.Live() {
			return errors.New("an actor is off the map")
		}
		for _, i := range b.ReadFlags(program.OnHostPath).Rows(&list) {
			if path := b.Row(i).List(program.Waypoints); len(path) == 0 || !isRoute(path) {
				return fmt.Errorf("the path of actor %d is broken", b.ID(i))
			}
		}
		for _, i := range b.ReadFlags(program.OnCorridor).Rows(&list) {
			if r := b.Row(i); r.Flag(program.OnHostPath) || !nav.SoundCorridor(r.List(program.Waypoints), f.W.Grid) {
				return fmt.Errorf("the corridor of actor %d is broken", b.ID(i))
			}
		}
		for _, i := range b.NonZero(b.Live(), program.Leg).Or(b.ReadFlags(program.Crossing)).Rows(&list) {
			if !move.SoundLeg(b.Row(i)) {
				return fmt.Errorf("the way of actor %d over a link is broken", b.ID(i))
			}
		}
		for _, i := range b.NonZero(b.Live(), program.Ignored).Rows(&list) {
			if len(b.Row(i).List(program.Ignored))%3 != 0 {
				return fmt.Errorf("the list of whom actor %d ignores is broken", b.ID(i))
			}
		}
		for _, i := range b.NonZero(b.Live(), program.Unreached).Rows(&list) {
			if len(b.Row(i).List(program.Unreached))%state.UnreachedWords != 0 {
				return fmt.Errorf("the list of what actor %d has failed to reach is broken", b.ID(i))
			}
		}
		for _, id := range routes {
			for _, i := range b.NonZero(b.Live(), id).Rows(&list) {
				if !isRoute(b.Row(i).List(id)) {
					return fmt.Errorf("a route of actor %d is broken", b.ID(i))
				}
			}
		}
	}
	return f.checkBehaviors()
}

func isRoute(list []uint32) bool { return len(list)%2 == 0 && finiteWords(list) }

// checkBehaviors makes sure that the nodes that are running are ones that could be.
func (f *filler) checkBehaviors() error {
	if f.brain == nil {
		return nil
	}
	var audit task.Audit
	for _, e := range f.brain.Pool {
		audit.Include(e.Root, e.Machines, e.Planners)
	}
	for b := range f.Batches() {
		audit.Start(b)
		unbound := b.Live()
		for rest := b.NonZero(b.Live(), program.Running); rest.Any(); {
			number, rows := state.Peel(&rest, b.Words(program.Running))
			e := f.brain.Pool[number-1]
			if e.GoalType != nil {
				unbound.Remove(rows)
			}
			if !audit.Tree(e.Root, rows) {
				return fmt.Errorf("the task of behavior %q is in a state that it cannot reach", e.Def.Name)
			}
		}
		if !audit.Complete() || unbound.And(b.ReadFlags(program.HasGoal)).Any() {
			return errors.New("an agent has a running node or a bound goal outside its behavior")
		}
		if !f.brain.LinkTasks.Sound(b) {
			return errors.New("the task of a link is in a state that it cannot reach")
		}
	}
	return nil
}

// checkLoads makes sure that the carried actors are listed once each, and that none carries itself.
func (l *loader) checkLoads() error {
	const listed, visiting, sound = 1, 2, 3
	marks := map[ecs.Entity]uint8{}
	for _, load := range l.World.Loads {
		if marks[load] != 0 {
			return fmt.Errorf("actor %d is carried twice", load)
		}
		marks[load] = listed
	}
	carrier := func(actor ecs.Entity) ecs.Entity {
		if r, ok := l.World.Find(actor); ok {
			return ecs.Entity(r.Word(program.Carrier))
		}
		return 0
	}
	for _, f := range l.tables {
		for n, held := range f.wordRows(program.Carrier) {
			if held == 0 || f.Kind == state.Ghosts {
				continue
			}
			load := f.Entities()[n]
			a := load
			for ; marks[a] == listed; a = carrier(a) {
				marks[a] = visiting
			}
			if marks[load] == 0 || marks[a] == visiting {
				return fmt.Errorf("actor %d is carried by no one, or by itself", load)
			}
			for a = load; marks[a] == visiting; a = carrier(a) {
				marks[a] = sound
			}
		}
	}
	return nil
}
