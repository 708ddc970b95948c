package tests

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/throng/throng"
)

const surveyConfig = `
link: [{name: Stairs}]
ai_archetype: [{name: Surveyor, behaviors: [Measure], vars: {Goal: [0, 0]}}]
ai_behavior: [{name: Measure, task: [{SetVar: {varKey: There, value: "distance(self, vars.Goal)"}}, {SetVar: {varKey: Back, value: "distance(vars.Goal, self)"}}]}]
`

// shortestAcross is a plain Dijkstra search over the ends of links. It neither returns to the first floor nor leaves the last.
func shortestAcross(links []throng.Link, from, to throng.Place) float64 {
	places, lengths := []throng.Place{from}, []float64{0}
	for _, l := range links {
		places, lengths = append(places, l.From, l.To), append(lengths, math.Inf(1), math.Inf(1))
	}
	least := math.Inf(1)
	for open := slices.Clone(lengths); !math.IsInf(slices.Min(open), 1); {
		n := slices.Index(open, slices.Min(open))
		if open[n] = math.Inf(1); places[n].Floor == to.Floor {
			least = min(least, lengths[n]+gapBetween(places[n].At, to.At))
			continue
		}
		for k := 1; k < len(places); k++ {
			far := 1 + ((k - 1) ^ 1)
			if length := lengths[n] + gapBetween(places[n].At, places[k].At); places[k].Floor == places[n].Floor && places[far].Floor != from.Floor && length < lengths[far] {
				lengths[far], open[far] = length, length
			}
		}
	}
	return least
}

func TestDistanceAcrossFloorsGoesByTheBestLinks(t *testing.T) {
	for seed, c := range []struct {
		floors, links int
		// tower has stairs that lead straight up one floor. Otherwise links join any two places.
		tower bool
		slack float64
	}{{5, 3, false, 0}, {6, 8, false, 0}, {2, 200, false, 0}, {8, 14, true, 0}, {5, 300, true, 0.02}} {
		dice := rand.New(rand.NewPCG(uint64(seed), 0))
		s := engineOn(t, surveyConfig, throng.Options{Grid: openFloors(t, slices.Repeat([]int{100}, c.floors)...)})
		draw := func(floor int) throng.Place {
			return throng.Place{At: throng.Point{X: float32(dice.IntN(100)) + 0.5, Y: float32(dice.IntN(100)) + 0.5}, Floor: floor}
		}
		apart := func() (a, b throng.Place) {
			a = draw(dice.IntN(c.floors))
			return a, draw((a.Floor + 1 + dice.IntN(c.floors-1)) % c.floors)
		}
		var trips [][2]throng.Place
		var surveyors []throng.Actor
		for range 40 {
			from, to := apart()
			trips, surveyors = append(trips, [2]throng.Place{from, to}), append(surveyors, s.spawnOn(from.Floor, "", "Surveyor", from.At))
			s.SetVar(surveyors[len(surveyors)-1], s.variable("Goal"), throng.PlaceValue(to.At).On(to.Floor))
		}
		s.Step() // the links come after a first measure
		var links []throng.Link
		for range c.links {
			from, to := apart()
			if c.tower {
				from.Floor = dice.IntN(c.floors - 1)
				to = throng.Place{At: from.At, Floor: from.Floor + 1}
			}
			links = append(links, throng.Link{Kind: "Stairs", From: from, To: to})
			succeed(t, s.AddLink(links[len(links)-1]))
		}
		s.through(20)
		for n, trip := range trips {
			there, _ := s.Var(surveyors[n], s.variable("There")).Number()
			back, _ := s.Var(surveyors[n], s.variable("Back")).Number()
			want := min(shortestAcross(links, trip[0], trip[1]), math.MaxFloat32)
			if share := float64(there) / want; there != back || share < 0.9999 || share > 1.0001+c.slack {
				t.Errorf("case %d: between %v it is %v, and %v back; want %v", seed, trip, there, back, want)
			}
		}
	}
}
