package bench

import (
	"errors"
	"math"
	"testing"
	"time"

	"github.com/throng/throng/grid"
	"github.com/throng/throng/grid/mapfile"
	"github.com/throng/throng/internal/testing/gridtest"
)

// plainAStar is the baseline for paths: A* over tiles with a binary heap and the octile distance.
// It has flat arrays that need no clearing, a border in place of bounds checks, and no allocation.
type plainAStar struct {
	stride int
	tiles  []plainTile
	heap   []plainEntry
	search uint32
	path   []int32
}

type plainTile struct {
	cost   float64
	parent int32
	seen   uint32 // twice the number of the last search to reach it, plus 1 once closed
	open   bool
}

type plainEntry struct {
	estimate float64
	tile     int32
}

func newPlainAStar(g *grid.Grid) *plainAStar {
	w, h := g.Size()
	a := &plainAStar{stride: w + 2, tiles: make([]plainTile, (w+2)*(h+2))}
	for i := range a.tiles {
		a.tiles[i].open = g.At(i%a.stride-1, i/a.stride-1) != grid.Wall
	}
	return a
}

func (a *plainAStar) push(e plainEntry) {
	a.heap = append(a.heap, e)
	i := len(a.heap) - 1
	for ; i > 0 && e.estimate < a.heap[(i-1)/2].estimate; i = (i - 1) / 2 {
		a.heap[i] = a.heap[(i-1)/2]
	}
	a.heap[i] = e
}

func (a *plainAStar) pop() int {
	n := len(a.heap) - 1
	top, last, i := a.heap[0], a.heap[n], 0
	for child := 1; child < n; child = 2*i + 1 {
		if child+1 < n && a.heap[child+1].estimate < a.heap[child].estimate {
			child++
		}
		if last.estimate <= a.heap[child].estimate {
			break
		}
		a.heap[i], i = a.heap[child], child
	}
	a.heap[i], a.heap = last, a.heap[:n]
	return int(top.tile)
}

func (a *plainAStar) length(from, to grid.Point) float64 {
	const tieBreak = 1 + 1e-9 // of equal estimates, the one nearer the goal comes first
	goalX, goalY := int(to.X)+1, int(to.Y)+1
	start, goal := (int(from.Y)+1)*a.stride+int(from.X)+1, goalY*a.stride+goalX
	a.search += 2
	a.tiles[start] = plainTile{parent: -1, seen: a.search, open: true}
	for a.heap = append(a.heap[:0], plainEntry{0, int32(start)}); len(a.heap) > 0; {
		at := a.pop()
		if at == goal {
			a.path = a.path[:0]
			for i := int32(at); i >= 0; i = a.tiles[i].parent {
				a.path = append(a.path, i)
			}
			return a.tiles[at].cost
		}
		if a.tiles[at].seen != a.search {
			continue
		}
		a.tiles[at].seen++
		x, y := at%a.stride, at/a.stride
		for _, d := range [8][2]int{{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}} {
			i, cost := at+d[1]*a.stride+d[0], a.tiles[at].cost+1
			if d[0]*d[1] != 0 {
				if cost += math.Sqrt2 - 1; !a.tiles[at+d[0]].open || !a.tiles[i-d[0]].open {
					continue
				}
			}
			next := &a.tiles[i]
			if !next.open || next.seen > a.search || next.seen == a.search && next.cost <= cost+1e-9 {
				continue
			}
			next.cost, next.parent, next.seen = cost, int32(at), a.search
			dx, dy := max(x+d[0]-goalX, goalX-x-d[0]), max(y+d[1]-goalY, goalY-y-d[1])
			a.push(plainEntry{cost + (float64(max(dx, dy))+float64(min(dx, dy))*(math.Sqrt2-1))*tieBreak, int32(i)})
		}
	}
	return math.Inf(1)
}

// BenchmarkPaths runs every tenth scenario of Paris_1_512 through Grid.Path and the plain A* in turn.
func BenchmarkPaths(b *testing.B) {
	paris := gridtest.Published(b, "movingai/Paris_1_512.map")[0]
	g, err := mapfile.Load(paris, mapfile.Options{})
	rows, scenarioErr := mapfile.LoadScenarios(paris + ".scen")
	if err = errors.Join(err, scenarioErr); err != nil {
		b.Fatal(err)
	}
	var sample, tenSteps, impossible []mapfile.Scenario
	var path []grid.Point
	for i, row := range rows {
		if i%10 == 0 {
			sample = append(sample, row)
		}
		if path, _, _ = g.Path(path[:0], row.Start, row.Goal); len(path) > 10 {
			tenSteps = append(tenSteps, mapfile.Scenario{Start: row.Start, Goal: path[10], Length: -1})
		}
	}
	for i := 0; len(impossible) < len(tenSteps); i += 7 {
		if p := (grid.Point{X: float32(i % 512), Y: float32(i / 512 % 512)}); g.Free(p) && !g.Connected(rows[len(impossible)].Start, p) {
			impossible = append(impossible, mapfile.Scenario{Start: rows[len(impossible)].Start, Goal: p})
		}
	}
	fast := func(from, to grid.Point) (length float64) {
		path, length, _ = g.Path(path[:0], from, to)
		return length
	}
	runs := []struct {
		rows   []mapfile.Scenario
		length func(from, to grid.Point) float64
		each   []float64 // microseconds a path
	}{{rows: sample, length: fast}, {rows: sample, length: newPlainAStar(g).length}, {rows: tenSteps, length: fast}, {rows: impossible, length: fast}}
	for b.Loop() {
		for i, run := range runs {
			start := time.Now()
			for _, row := range run.rows {
				if got := run.length(row.Start, row.Goal); row.Length >= 0 && math.Abs(got-row.Length) > 1e-3 {
					b.Fatalf("%+v has length %v", row, got)
				}
			}
			runs[i].each = append(run.each, time.Since(start).Seconds()*1e6/float64(len(run.rows)))
		}
	}
	middle := func(i int) float64 { return quantile(runs[i].each, 0.5) }
	b.ReportMetric(middle(0), "us/path")
	b.ReportMetric(middle(1), "plain-us/path")
	wantAtLeast(b, "x-faster", middle(1)/middle(0), 5)
	wantAtMost(b, "impossible/10-step", middle(3)/middle(2), 1)
}
