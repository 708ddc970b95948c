package state

import (
	"math"

	"github.com/throng/throng/components"
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/fmath"
	"github.com/throng/throng/internal/program"
)

// Hash digests the world. Each cell that is not zero adds a hash of its column's name, its actor and
// its value, so neither the order of rows and columns nor which columns exist can change the sum.
func (w *World) Hash() uint64 {
	h := fmath.Fold(uint64(w.Now), w.Seed)
	for _, t := range w.Tables {
		h += t.hash()
	}
	for _, team := range w.Teams {
		h += w.hashTeam(team)
	}
	for _, load := range w.Loads {
		h = fmath.Fold(h, uint64(load))
	}
	for source, m := range w.Pending.Messages.All() {
		h = fmath.Fold(fmath.Fold(h, fmath.HashString(w.Labels.List[m.Event])), pair(uint32(source), uint32(m.To)))
		h = foldPoints(h, m.From, m.Center, m.About, grid.Point{X: m.Magnitude, Y: m.Radius})
	}
	width, height := w.Grid.Size()
	for y := 0; y < height && !w.Grid.Plain(); y++ {
		for x := range width {
			if cost := w.Grid.At(x, y); cost != grid.Open {
				h += fmath.Mix(uint64(y)<<40 | uint64(x)<<8 | uint64(cost) | 1<<63)
			}
		}
	}
	return fmath.Fold(h, fmath.HashString(string(w.Paths.AppendState(nil))))
}

func pair(a, b uint32) uint64 { return uint64(a)<<32 | uint64(b) }

func foldPoints(h uint64, points ...grid.Point) uint64 {
	for _, p := range points {
		h = fmath.Fold(h, pair(math.Float32bits(p.X), math.Float32bits(p.Y)))
	}
	return h
}

func hashGoal(g components.Goal) uint64 {
	h := foldPoints(pair(uint32(g.Actor()), math.Float32bits(g.Magnitude())), g.At())
	return fmath.Fold(h, pair(g.Created(), g.Sensed()))
}

func hashList(list []uint32) (h uint64) {
	for _, word := range list {
		h = fmath.Fold(h, uint64(word))
	}
	return h
}

func (t *Table) hash() (sum uint64) {
	w, actors := t.W, t.Entities()
	column := func(kind string, c program.Column, cell func(row int) uint64) {
		// What is derived adds nothing, and a bound on the next expiry may lawfully differ after a restore.
		if c.Role == program.Derived {
			return
		}
		name := fmath.HashString(kind + c.Name)
		for row, actor := range actors {
			if v := cell(row); v != 0 && actor != 0 {
				sum += fmath.Mix(fmath.Mix(name+uint64(actor)) ^ v)
			}
		}
	}
	column("archetype", program.Column{Name: t.Archetype}, func(int) uint64 { return 1 })
	for id, c := range t.FloatColumns {
		if c != nil {
			column("float", w.Floats.All[id], func(row int) uint64 { return uint64(math.Float32bits(*c.At(row))) })
		}
	}
	for id, c := range t.WordColumns {
		if c != nil && w.Words.All[id].List {
			column("list", w.Words.All[id], func(row int) uint64 { return hashList(Row{t, row}.List(program.WordID(id))) })
		} else if c != nil {
			column("word", w.Words.All[id], func(row int) uint64 { return uint64(*c.At(row)) })
		}
	}
	for id, c := range t.FlagColumns {
		if c != nil {
			column("flag", w.Flags.All[id], func(row int) uint64 { return c.Words()[row/64] >> (row % 64) & 1 })
		}
	}
	for id, c := range t.GoalColumns {
		if c != nil {
			column("goal", w.Goals.All[id], func(row int) uint64 {
				if g := *c.At(row); g != (components.Goal{}) {
					return hashGoal(g)
				}
				return 0
			})
		}
	}
	return sum
}

func (w *World) hashTeam(t *Team) uint64 {
	h := fmath.HashString(t.Name)
	for n, v := range t.Vars {
		if v.IsSet() {
			number, _ := v.Number()
			actor, _ := v.Actor()
			at, _ := v.Place()
			h = fmath.Fold(fmath.Fold(h, fmath.HashString(w.Vars.List[n])), hashGoal(components.NewGoal(actor, at, number, 0, 0))+hashList(t.Routes[n]))
		}
	}
	for _, holders := range t.Holders {
		for _, actor := range holders.Actors {
			h = fmath.Fold(h, uint64(actor))
		}
	}
	for _, s := range t.Intel {
		h = fmath.Fold(h, hashGoal(s.Goal))
	}
	return h
}
