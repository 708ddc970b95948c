package bench

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/throng/throng/defs"
)

const surveyors = `
link: [{name: Stairs}]
ai_archetype: [{name: Surveyor, behaviors: [Measure]}]
ai_behavior: [{name: Measure, task: {Loop: {count: -1, task: {SetVar: {varKey: Far, value: "distance(self, [150, 120, 4])"}}}}}]
scene: {actors: [{archetype: Surveyor, count: 1000}]}
`

// BenchmarkDistanceAcrossFloors measures from the lowest of five floors to the highest, with stairs spread over them all.
func BenchmarkDistanceAcrossFloors(b *testing.B) {
	for _, links := range []int{20, 100, 1000} {
		b.Run(fmt.Sprint(links, " links"), func(b *testing.B) {
			config, err := defs.Parse("surveyors.yaml", []byte(surveyors))
			failOn(b, err)
			config.Scene.Map.Floors = slices.Repeat([]defs.Map{{Width: 250, Height: 250}}, 5)
			dice := rand.New(rand.NewPCG(1, 0))
			for n := range links {
				foot := defs.Point{X: float32(dice.IntN(250)) + 0.5, Y: float32(dice.IntN(250)) + 0.5, Floor: n % 4}
				config.Scene.Links = append(config.Scene.Links, defs.SceneLink{Link: "Stairs", From: &foot, To: &defs.Point{X: foot.X, Y: foot.Y, Floor: foot.Floor + 1}})
			}
			e := sceneEngine(b, config, oneWorker)
			defer e.Close()
			e.Step()
			for b.Loop() {
				e.Step()
			}
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*config.Scene.Actors[0].Count), "ns/measure")
		})
	}
}
