package bench

import (
	"math"
	"slices"
	"testing"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/config/resolve"
	"github.com/throng/throng/internal/config/stage"
)

// army is the floor for skirmish: the rules of configs/skirmish.yaml written by hand, on one thread.
// It counts what happens where the engine reports it, and it finds walls by walking into them.
//
// Rows are sorted by stagger phase and then by place, so those that scan or think on a tick are a run.
type army struct {
	ground *grid.Grid
	now    uint32
	random uint64

	at, velocity []grid.Point
	// wake is the next tick on which a soldier has more to do than keep its velocity.
	wake []uint32
	// side is the team, 0 or 1, plus fallen while the soldier is down.
	side []uint8
	// mode and target are apart from the soldiers, so that most ticks of a chase touch little memory.
	mode     []stance
	target   []uint32
	soldiers []soldier
	memories []recollection
	// phases has the first row of each phase, and the end of the last.
	phases [scanPeriod + 1]int

	cells  cellIndex
	rows   []uint32 // scratch
	landed []uint32 // the rows whose task issues its effect on this tick
	path   []grid.Point
	// touched keeps the compiler from dropping the loads that warm the cache.
	touched uint32

	starts [conducts]int
	casts  int
}

// Periods, in ticks.
const (
	scanPeriod  = 6
	thinkPeriod = 3
	sortPeriod  = 256
)

const fallen = 2

// stance says which passes a soldier needs while it is not awake.
type stance uint8

const (
	pursuing stance = 1 << iota // it steers straight at its target, or away if also retreating
	retreating
	watchful // it might change its mind
	stunned
)

// runRows is how many rows go through a pass before the next pass, which finds them in the cache.
const runRows = 512

func newArmy(tb testing.TB, config *defs.Config) *army {
	resolved, err := resolve.Config(config, resolve.Host{})
	failOn(tb, err)
	set, err := stage.Set(config, resolved)
	failOn(tb, err)
	a := &army{ground: set.Grid, random: set.Scene.Seed}
	for team, group := range set.Groups {
		for _, place := range group.Places {
			phase := fmath.Phase(uint32(len(a.at)+1), scanPeriod)
			a.at, a.side = append(a.at, place), append(a.side, uint8(team))
			a.soldiers = append(a.soldiers, soldier{health: fullHealth, phase: uint8(phase)})
			for later := phase + 1; later <= scanPeriod; later++ {
				a.phases[later]++
			}
		}
	}
	n := len(a.at)
	a.velocity, a.wake, a.memories, a.rows = make([]grid.Point, n), make([]uint32, n), make([]recollection, n), make([]uint32, n+1)
	a.mode, a.target = make([]stance, n), make([]uint32, n)
	a.cells = newCellIndex(set.Grid, n)
	return a
}

func (a *army) step() {
	if a.now%sortPeriod == 0 {
		a.sortRows()
	}
	a.cells.build(a.at, a.side)
	a.landed = a.landed[:0]
	for phase := range uint32(scanPeriod) {
		var thinks stance
		if phase%thinkPeriod == a.now%thinkPeriod {
			thinks = watchful
		}
		for first := a.phases[phase]; first < a.phases[phase+1]; first += runRows {
			end := min(first+runRows, a.phases[phase+1])
			if phase == a.now%scanPeriod || a.now == 0 {
				a.perceive(first, end)
			}
			for _, row := range a.awake(first, end, thinks) {
				a.run(row, thinks != 0)
			}
			a.pursue(first, end)
		}
	}
	a.move()
	for _, row := range a.landed {
		a.land(row)
	}
	a.now++
}

func (a *army) awake(first, end int, also stance) []uint32 {
	rows, n, now, mode := a.rows, 0, a.now, a.mode[first:end]
	for i, wake := range a.wake[first:end] {
		rows[n] = uint32(first + i)
		n += oneIf(wake <= now) | oneIf(mode[i]&also != 0)
	}
	// Loads with no branch between them miss the cache together, where run would miss it row by row.
	var touched uint32
	for _, row := range rows[:n] {
		touched += a.soldiers[row].deadline + a.memories[row].count
	}
	a.touched = touched
	return rows[:n]
}

// oneIf compiles to no branch.
func oneIf(holds bool) int {
	if holds {
		return 1
	}
	return 0
}

// share is a random number in [0, 1).
func (a *army) share() float32 {
	a.random = a.random*6364136223846793005 + 1442695040888963407
	return math.Float32frombits(uint32(a.random>>41)|0x3f800000) - 1
}

// sortRows puts neighbors next to each other again. It is rare, so the median step leaves it out.
func (a *army) sortRows() {
	order, moved := make([]uint64, len(a.at)), a.rows
	for row, at := range a.at {
		order[row] = uint64(a.soldiers[row].phase)<<56 | uint64(at.Y/16)<<44 | uint64(at.X)<<32 | uint64(row)
	}
	slices.Sort(order)
	for row, key := range order {
		moved[uint32(key)] = uint32(row)
	}
	for row, target := range a.target {
		m := &a.memories[row]
		a.target[row], m.last = moved[target], moved[m.last]
		for slot := range m.enemies {
			m.enemies[slot].row = moved[m.enemies[slot].row]
		}
	}
	a.at, a.velocity, a.wake = scattered(a.at, moved), scattered(a.velocity, moved), scattered(a.wake, moved)
	a.mode, a.target = scattered(a.mode, moved), scattered(a.target, moved)
	a.side, a.soldiers, a.memories = scattered(a.side, moved), scattered(a.soldiers, moved), scattered(a.memories, moved)
}

func scattered[T any](column []T, to []uint32) []T {
	out := make([]T, len(column))
	for row := range column {
		out[to[row]] = column[row]
	}
	return out
}
