package throng

import (
	"fmt"
	"math"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/fmath"
	"github.com/throng/throng/internal/program"
	"github.com/throng/throng/internal/state"
)

// direct reports whether a write may skip submit: no tick is running, and nothing is recording.
func (e *Engine) direct() bool { return e.stage == between && e.journal == nil }

func mustPair(call string, actors, items int) {
	if actors != items {
		panic(fmt.Sprintf("throng: %s was given %d actors and %d values", call, actors, items))
	}
}

// setEach makes one write for each actor, and counts those that are refused.
func setEach[T any](actors []Actor, values []T, set func(Actor, T) bool) (refused int) {
	for n, a := range actors {
		if !set(a, values[n]) {
			refused++
		}
	}
	return refused
}

// SetPositions is SetPosition for each actor, several times faster. It returns how many were refused.
// Like the other calls for many actors, it panics if its slices differ in length.
func (e *Engine) SetPositions(actors []Actor, places []Point) (refused int) {
	mustPair("SetPositions", len(actors), len(places))
	if !e.direct() {
		return setEach(actors, places, e.SetPosition)
	}
	w := e.sim.World
	width, height := w.Grid.Size()
	right, bottom, places := math.Float32bits(float32(width)), math.Float32bits(float32(height)), places[:len(actors)]
	for n, a := range actors {
		p := places[n]
		table, row, ok := w.ECS.Locate(a)
		// As bits, what is negative or not finite is above every size.
		if !ok || math.Float32bits(p.X) >= right || math.Float32bits(p.Y) >= bottom {
			if !e.SetPosition(a, p) {
				refused++
			}
			continue
		}
		t := w.Tables[table]
		if x, y := t.X.At(row), t.Y.At(row); w.Host.Moves {
			*x, *y = p.X, p.Y
		} else if *x != p.X || *y != p.Y {
			state.Row{Table: t, Index: row}.Teleport(p)
		}
	}
	w.Changed()
	return refused
}

// SetFacings is SetFacing for each actor. It returns how many were refused.
func (e *Engine) SetFacings(actors []Actor, degrees []float32) (refused int) {
	mustPair("SetFacings", len(actors), len(degrees))
	if !e.direct() {
		return setEach(actors, degrees, e.SetFacing)
	}
	for n, a := range actors {
		if r, ok := e.sim.Find(a); ok && fmath.Finite(degrees[n]) {
			r.Face(degrees[n])
		} else {
			refused++
		}
	}
	return refused
}

// SetStats is SetStat of one stat for each actor, several times faster. It returns how many were refused.
func (e *Engine) SetStats(actors []Actor, id StatID, values []float32) (refused int) {
	mustPair("SetStats", len(actors), len(values))
	stat := e.ids.stats.at(id.label)
	if stat == nil || !e.direct() {
		return setEach(actors, values, func(a Actor, value float32) bool { return e.SetStat(a, id, value) })
	}
	w, values := e.sim.World, values[:len(actors)]
	for n, a := range actors {
		table, row, ok := w.ECS.Locate(a)
		if !ok {
			refused++
			continue
		}
		t, value := w.Tables[table], values[n]
		switch {
		case math.Float32bits(*t.FloatColumns[stat.Base].At(row)) == math.Float32bits(value):
		case fmath.Finite(value):
			state.Row{Table: t, Index: row}.ModifyStat(stat, defs.StatOverride, value)
		default:
			refused++
		}
	}
	return refused
}

// Positions fills places with the Position of each actor.
func (e *Engine) Positions(actors []Actor, places []Point) {
	mustPair("Positions", len(actors), len(places))
	for n, a := range actors {
		places[n] = e.Position(a)
	}
}

// Velocities fills velocities with the Velocity of each actor, several times faster.
func (e *Engine) Velocities(actors []Actor, velocities []Point) {
	mustPair("Velocities", len(actors), len(velocities))
	w, velocities := e.sim.World, velocities[:len(actors)]
	var steps stepColumns
	open := -1
	for n, a := range actors {
		table, row, ok := w.ECS.Locate(a)
		if ok && table != open {
			open, steps = table, stepsOf(w.Tables[table])
		}
		if !ok || row >= len(steps.x) {
			velocities[n] = Point{}
			continue
		}
		// Who is moving cannot be predicted, and a wrong guess would stop the cache misses from overlapping.
		keep := -uint32((steps.moving[row>>6] | steps.coasting[row>>6]) >> (row & 63) & 1)
		x, y := math.Float32bits(fmath.Mul(steps.x[row], w.Rate)), math.Float32bits(fmath.Mul(steps.y[row], w.Rate))
		velocities[n] = Point{X: math.Float32frombits(x & keep), Y: math.Float32frombits(y & keep)}
	}
}

// stepColumns are what a table's velocities are made of. They are empty if its agents never walk.
type stepColumns struct {
	x, y             []float32
	moving, coasting []uint64
}

func stepsOf(t *state.Table) stepColumns {
	if !t.HasFloats(program.StepX) || !t.HasFloats(program.StepY) || !t.HasFlags(program.Moving) || !t.HasFlags(program.Coasting) {
		return stepColumns{}
	}
	return stepColumns{t.FloatColumns[program.StepX].Rows(), t.FloatColumns[program.StepY].Rows(),
		t.FlagColumns[program.Moving].Words(), t.FlagColumns[program.Coasting].Words()}
}
