package tests

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/throng/throng"
)

// Each agent knows exactly who is within its Reach, so its goals swell and dwindle with that, through every
// size of record, and the records that fall idle are given back.
func TestGoalsSurviveEveryChangeOfTheirNumber(t *testing.T) {
	s := newScenarioOn(t, `
stat_definition: [{name: Reach}]
ai_goal_definition: [{name: Near, capacity: 64, forgetAfter: 0.1}]
ai_goal_generator: [{name: Eyes, generator: {SpatialScan: {generatedGoal: Near, query: {SphereScan: {radius: self.Reach}}}}}]
ai_archetype: [{name: A, goalGenerators: [Eyes]}]
scene: {map: {width: 100, height: 100}, actors: [{archetype: A, count: 2500}]}`, 3)
	reach, random := hostMust(s.StatID("Reach")), rand.New(rand.NewPCG(1, 2))
	most := 0
	for tick := range 400 {
		actors := slices.Sorted(s.Actors())
		s.Despawn(actors[random.IntN(len(actors))])
		if tick < 8 || tick%50 == 0 {
			widest := float32(1.5)
			if tick < 8 || tick == 300 {
				widest = 7
			}
			for _, a := range actors {
				s.SetStat(a, reach, widest*random.Float32())
			}
		}
		s.Step()
		for range 5 {
			a := actors[random.IntN(len(actors))]
			want := slices.DeleteFunc(slices.Clone(actors), func(other throng.Actor) bool {
				return other == a || !s.Exists(a) || !s.Exists(other) || gapBetween(s.Position(a), s.Position(other)) > float64(s.Stat(a, reach))
			})
			var got []throng.Actor
			for _, goal := range s.Goals(a) {
				got = append(got, goal.Actor())
				hostEqual(t, "the goal's place", goal.At(), s.Position(goal.Actor()))
			}
			if !slices.Equal(got, want) {
				t.Fatalf("on tick %d, actor %d knows of %v, want %v", tick, a, got, want)
			}
			most = max(most, len(got))
		}
	}
	hostEqual(t, "some agent had over 16 goals", most > 16, true)
}
