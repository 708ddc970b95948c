package bench

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/throng/throng/ecs"
)

const ecsRows = 100_000

type ecsVector struct{ X, Y float32 }

func ecsFill(b *testing.B, w *ecs.World, t *ecs.Table) {
	if _, err := w.Spawn(t, ecsRows-t.Len()); err != nil {
		b.Fatal(err)
	}
}

// moveSlices stands apart because the body of a benchmark's loop is not fully optimised.
func moveSlices(positions, velocities []ecsVector) {
	for i, v := range velocities[:len(positions)] {
		positions[i].X += v.X
		positions[i].Y += v.Y
	}
}

// BenchmarkECSColumnPass moves every row as a game's system would: through a query over 20 tables, among
// 20 more that it does not match. The other side is a loop over two plain slices.
func BenchmarkECSColumnPass(b *testing.B) {
	const tables = 20
	w := ecs.NewWorld()
	position, velocity := ecs.NewComponent[ecsVector](w), ecs.NewComponent[ecsVector](w)
	positions, velocities := make([]ecsVector, ecsRows), slices.Repeat([]ecsVector{{1, 2}}, ecsRows)
	for n := range 2 * tables {
		table := w.NewTable()
		_, err := w.Spawn(table, ecsRows/tables)
		failOn(b, err)
		position.Add(table)
		if n%2 == 0 {
			copy(velocity.Add(table).Rows(), velocities)
		}
	}
	system := func() {
		for t := range w.Query(position, velocity) {
			at := position.In(t)[0].Rows()
			for i, v := range velocity.In(t)[0].Rows() {
				at[i].X += v.X
				at[i].Y += v.Y
			}
		}
	}
	var ratios []float64
	for b.Loop() {
		start := time.Now()
		moveSlices(positions, velocities)
		plain := time.Since(start)
		system()
		ratios = append(ratios, float64(time.Since(start)-plain)/float64(max(plain, 1)))
	}
	var moved []ecsVector
	for t := range w.Query(position, velocity) {
		moved = append(moved, position.In(t)[0].Rows()...)
	}
	if !slices.Equal(moved, positions) {
		b.Fatal("the two passes disagree")
	}
	wantAtMost(b, "x-slices", quantile(ratios, 0.5), 1.1)
}

const ecsColumns = 100

func ecsWideTable(b *testing.B) (*ecs.World, *ecs.Table) {
	w := ecs.NewWorld()
	table, value := w.NewTable(), ecs.NewComponent[float32](w)
	ecsFill(b, w, table)
	for range ecsColumns {
		clear(value.Add(table).Rows()) // so that the pages are mapped before the clock starts
	}
	return w, table
}

// BenchmarkECSFlush removes a random half of a wide table.
func BenchmarkECSFlush(b *testing.B) {
	for _, name := range []string{"from the end", "in order"} {
		b.Run(name, func(b *testing.B) {
			r := rand.New(rand.NewPCG(1, 2))
			w, table := ecsWideTable(b)
			if name == "in order" {
				table.KeepOrder()
			}
			for b.Loop() {
				b.StopTimer()
				ecsFill(b, w, table)
				for _, row := range r.Perm(ecsRows)[:ecsRows/2] {
					w.Despawn(table.Entities()[row])
				}
				b.StartTimer()
				w.Flush()
			}
		})
	}
}

// BenchmarkECSPermute shuffles 2,000 neighbouring rows of a wide table, further along each time.
func BenchmarkECSPermute(b *testing.B) {
	const n = 2000
	_, table := ecsWideTable(b)
	order := rand.New(rand.NewPCG(1, 2)).Perm(n)
	rows, from := make([]uint32, n), make([]uint32, n)
	for first := 0; b.Loop(); first = (first + n) % ecsRows {
		for i, source := range order {
			rows[i], from[i] = uint32(first+i), uint32(first+source)
		}
		table.Permute(rows, from)
	}
	b.ReportMetric(float64(b.Elapsed())/float64(b.N*n*ecsColumns), "ns/value")
}
