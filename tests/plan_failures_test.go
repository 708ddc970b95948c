package tests

import (
	"fmt"
	"strings"
	"testing"

	"github.com/throng/throng"
)

// meals has three ways to food, in order of preference. Each takes some seconds, and then works if a condition holds.
const meals = `
htn_domain:
  - name: Food
    tasks:
      - {name: Meal, methods: [{subtasks: [Pick, Eat]}, {subtasks: [Fish, Eat]}, {subtasks: [Buy, Eat]}]}
      - {name: Pick, cost: 1, task: [{PlayCue: Pick}, {Wait: %v}, {Condition: %s}], effects: {Food: 1}}
      - {name: Fish, cost: 2, task: [{PlayCue: Fish}, {Wait: %[1]v}, {Condition: %[3]s}], effects: {Food: 1}}
      - {name: Buy, cost: 5, task: [{PlayCue: Buy}, {Wait: %[1]v}, {Condition: %[4]s}], effects: {Food: 1}}
      - {name: Eat, when: %[5]s, effects: {Fed: 1, Food: 0}}
ai_archetype: [{name: Settler, behaviors: [Dine]}]
ai_behavior: [{name: Dine, cooldown: %v, task: [{SetVar: {varKey: Fed, value: 0}}, %s]}]
scene: {tickRate: 10, actors: [{archetype: Settler}]}`

func TestPlannersAvoidWhatHasFailed(t *testing.T) {
	for _, planner := range []struct{ name, task, eat string }{
		{"Plan", "{Plan: {domain: Food, root: Meal}}", "vars.Food"},
		{"Achieve", "{Achieve: {domain: Food, goal: vars.Fed}}", "vars.Food"},
		{"Achieve on the blackboard", "{Achieve: {domain: Food, goal: vars.Fed}}", "floor(vars.Food)"},
	} {
		for _, c := range []struct {
			name            string
			takes, cooldown float32
			pick, fish, buy string
			want            string
		}{
			{"tried again later", 4, 0, "time > 10", "true", "true", "Pick Fish Fish Fish Pick Pick"},
			{"ever more seldom", 4, 0, "false", "true", "true", "Pick Fish Fish Fish Pick Fish Fish Fish Fish Fish Pick"},
			{"two fail", 4, 0, "false", "false", "true", "Pick Fish Buy Buy Buy Pick Buy"},
			{"two fail slowly", 30, 0, "false", "false", "true", "Pick Fish Buy Pick Buy"},
			{"long cooldown", 1, 30, "false", "true", "true", "Pick Fish Pick Fish"},
			{"all fail", 1, 0, "false", "false", "false", "Pick Fish Buy Pick Fish Buy Pick"},
		} {
			t.Run(planner.name+"/"+c.name, func(t *testing.T) {
				text := fmt.Sprintf(meals, c.takes, c.pick, c.fish, c.buy, planner.eat, c.cooldown, planner.task)
				s := newScenario(t, text)
				var tried []string
				for len(tried) < len(strings.Fields(c.want)) && s.Tick() < 2000 {
					s.Step()
					for e := range s.Events() {
						if e.Kind == throng.Cue {
							tried = append(tried, e.Name)
						}
					}
					if s.Tick()%25 == 0 {
						hostGame{s.Engine, t}.ok(s.Restore(hostMust(s.Save(nil))))
					}
				}
				expect(t, "tried", strings.Join(tried, " "), c.want)
				matchesReference(t, text, 300)
			})
		}
	}
}
