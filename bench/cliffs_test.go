package bench

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"github.com/throng/throng"
	"github.com/throng/throng/defs"
)

// A cliff is a shape of config that could cost far more than one that looks much the same.
type cliff struct {
	name        string
	plain, hard string
	// target bounds the hard step over the plain one. For those that grow, it is for each unit of growth.
	target, growth float64
}

// scanning is agents who each look round on every tick, and wander.
func scanning(filter, scene string) string {
	return `
stat_definition: [{name: H, defaultValue: 5}]
ai_goal_definition: [{name: G}]
ai_goal_generator: [{name: S, generator: {SpatialScan: {generatedGoal: G, query: {SphereScan: {` + filter + `}}}}}]
ai_archetype: [{name: A, tags: [U], goalGenerators: [S], behaviors: [B], defaultBehavior: W}]
ai_behavior:
  - {name: W, task: {Wander: {radius: 6, speed: 2}}}
  - {name: B, isInterruptible: true, requiredGoal: {goalDef: G}, score: "target.H - distance(target)", task: {Timeout: {duration: 0.3, task: {Wander: {radius: 6, speed: 2}}}}}
scene: ` + scene
}

// each joins a line for each number below n, in which # stands for the number.
func each(n int, line string) string {
	var lines strings.Builder
	for k := range n {
		lines.WriteString(strings.ReplaceAll(line, "#", strconv.Itoa(k)))
	}
	return lines.String()
}

func amongTeams(teams int, filter string) string {
	actors := each(teams, fmt.Sprintf("{archetype: A, team: t#, count: %d}, ", 8000/teams))
	return scanning("radius: 8, relation: Enemy, "+filter, "{map: {width: 160, height: 160}, actors: ["+actors+"]}")
}

func lookingOut(radius string) string {
	return scanning("maxResults: 1, requireLineOfSight: true, radius: "+radius, "{map: {width: 256, height: 256, walls: 0.3}, actors: [{archetype: A, count: 4000}]}")
}

func scoringBy(measure string) string {
	return `
ai_archetype: [{name: A, behaviors: [B, C]}]
ai_behavior: [{name: B, isInterruptible: true, score: "-` + measure + `([120.5, 120.5])", task: {Wait: 9}}, {name: C, score: -1000}]
scene: {map: {width: 128, height: 128, walls: 0.15}, actors: [{archetype: A, count: 500}]}`
}

func withFilters(archetypes int) string {
	return "ai_goal_definition: [{name: G}]\nai_goal_generator:\n" +
		each(archetypes, "  - {name: S#, generator: {SpatialScan: {generatedGoal: G, query: {SphereScan: {radius: 8, maxResults: 1, requiredTags: [Kind#]}}}}}\n") +
		"ai_archetype:\n" + each(archetypes, "  - {name: A#, tags: [Kind#], goalGenerators: [S#]}\n") +
		"scene:\n  actors:\n" + each(archetypes, "    - {archetype: A#, count: 10}\n")
}

func inSquads(squads int) string {
	return "stat_definition: [{name: H, defaultValue: 5}]\nai_archetype: [{name: A}]\nai_team:\n" +
		each(squads, "  - {name: t#, roles: [{tag: Role.Leader, score: self.H}]}\n") +
		"scene:\n  actors:\n" + each(squads, "    - {archetype: A, team: t#, count: 5}\n")
}

func holdingStatuses(statuses int) string {
	return "status:\n" + each(statuses, "  - {name: S#, grantedTags: [T#]}\n") +
		"ai_archetype: [{name: A, statuses: [" + each(statuses, "S#, ") + "]}]\nscene: {}"
}

// inLine allows for the caches that a world five or ten times the size outgrows.
const inLine = 1.5

var cliffs = []cliff{
	{"8-teams", amongTeams(2, "maxResults: 1"), amongTeams(8, "maxResults: 1"), 1.5, 1},
	{"64-teams", amongTeams(2, "maxResults: 1"), amongTeams(64, "maxResults: 1"), 1.5, 1},
	{"where", amongTeams(2, "maxResults: 1"), amongTeams(2, "maxResults: 1, where: it.H > 1"), 2, 1},
	{"no-maxResults", amongTeams(2, "maxResults: 1"), amongTeams(2, ""), 3, 1},
	{"far-sight", lookingOut("8"), lookingOut("80"), 3, 1},
	{"pathDistance", scoringBy("distance"), scoringBy("pathDistance"), 10, 1},
	{"tag-filters", withFilters(200), withFilters(1000), inLine, 5},
	{"squads", inSquads(400), inSquads(4000), inLine, 10},
}

func cliffEngine(tb testing.TB, text string) *throng.Engine {
	config, err := defs.Parse("cliff.yaml", []byte(text))
	failOn(tb, err)
	return sceneEngine(tb, config, oneWorker)
}

// BenchmarkCliffs compares the step of each hard config with that of its plain one.
func BenchmarkCliffs(b *testing.B) {
	const ticks = 60
	for _, c := range cliffs {
		b.Run(c.name, func(b *testing.B) {
			runOnce(b, func() {
				plain, hard := stepping("plain", cliffEngine(b, c.plain)), stepping("hard", cliffEngine(b, c.hard))
				plain.run(ticks)
				hard.run(ticks)
				takeTurns(b, ticks, plain, hard)
				wantAtMost(b, "x-plain", hard.over(plain), c.target*c.growth)
			})
		})
	}
	b.Run("statuses-at-spawn", func(b *testing.B) {
		runOnce(b, func() {
			spawning := func(name string, statuses int) *contender {
				e := cliffEngine(b, holdingStatuses(statuses))
				return &contender{name: name, agents: 1, step: func() {
					a, err := e.Spawn(throng.Spawn{Archetype: "A"})
					failOn(b, err)
					e.Step()
					e.Despawn(a)
				}}
			}
			plain, hard := spawning("plain", 100), spawning("hard", 1000)
			takeTurns(b, ticks, plain, hard)
			wantAtMost(b, "x-plain", hard.over(plain), inLine*10)
		})
	})
}
