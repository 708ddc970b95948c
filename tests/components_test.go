package tests

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/throng/throng"
)

const hunterConfig = `
ability: [{name: Bolt, cooldown: 3}, {name: Unused, cooldown: 3}]
ai_goal_definition: [{name: Prey}]
ai_goal_generator: [{name: Eyes, generator: {SpatialScan: {generatedGoal: Prey, query: {SphereScan: {radius: 5}}}}}]
ai_archetype: [{name: A, goalGenerators: [Eyes], behaviors: [Greet, Hunt], defaultBehavior: Rest}]
ai_behavior:
  - {name: Greet, score: 9, cooldown: 5, task: {PlayCue: Hello}}
  - name: Hunt
    requiredGoal: Prey
    cooldown: 2
    cooldownPerGoal: true
    task: {Sequence: [{Cooldown: {duration: 1, task: {CastAbility: {abilityId: Bolt}}}}, {Wait: 0.5}]}
  - {name: Rest, task: {Wait: 99}}
`

// newHunt has an agent that greets on tick 0, hunts its prey from tick 1 to tick 6, and then rests.
func newHunt(t *testing.T) (g hostGame, hunter, prey throng.Actor) {
	g = newHostGame(t, hunterConfig, throng.Options{})
	return g, g.agent(1, 1), hostMust(g.Spawn(throng.Spawn{At: hostPoint(3, 1)}))
}

func (g hostGame) stepTo(tick uint32) {
	for g.Tick() < tick {
		g.Step()
	}
}

func (g hostGame) instance(a throng.Actor) string {
	b, ok := g.BehaviorInstance(a)
	if !ok {
		return "none"
	}
	text := fmt.Sprintf("%s since %d", b.Behavior(), b.Since())
	if goal, ok := b.Goal(); ok {
		text += fmt.Sprint(" on ", goal.Actor(), goal.At())
	}
	if b.GoalLost() {
		text += ", lost"
	}
	if b.IsDefault() {
		text += ", default"
	}
	return text
}

func (g hostGame) cooldowns(a throng.Actor) string {
	var all []string
	for c := range g.Cooldowns(a) {
		if name, ok := c.Behavior(); ok {
			all = append(all, fmt.Sprintf("behavior %s for %d until %d", name, c.Target(), c.Until()))
		}
		if name, ok := c.Ability(); ok {
			all = append(all, fmt.Sprintf("ability %s until %d", name, c.Until()))
		}
		if name, index, ok := c.Task(); ok {
			all = append(all, fmt.Sprintf("node %d of %s until %d", index, name, c.Until()))
		}
	}
	return strings.Join(all, "; ")
}

func TestBehaviorInstanceFollowsTheRun(t *testing.T) {
	g, hunter, prey := newHunt(t)
	hostEqual(t, "before the first tick", g.instance(hunter), "none")
	g.stepTo(2)
	hostEqual(t, "hunting", g.instance(hunter), "Hunt since 1 on 2 {3 1}")
	g.Despawn(prey)
	g.stepTo(4)
	hostEqual(t, "with the prey gone", g.instance(hunter), "Hunt since 1 on 2 {3 1}, lost")
	g.stepTo(9)
	hostEqual(t, "resting", g.instance(hunter), "Rest since 7, default")
}

func TestCooldownsOfBehaviorsAbilitiesAndNodes(t *testing.T) {
	g, hunter, _ := newHunt(t)
	hostEqual(t, "at first", g.cooldowns(hunter), "")
	g.stepTo(10)
	hostEqual(t, "after the hunt", g.cooldowns(hunter),
		"behavior Greet for 0 until 50; behavior Hunt for 2 until 26; node 1 of Hunt until 11; ability Bolt until 31")
	g.stepTo(11)
	hostEqual(t, "once the node's is over", g.cooldowns(hunter),
		"behavior Greet for 0 until 50; behavior Hunt for 2 until 26; ability Bolt until 31")
	g.stepTo(26)
	hostEqual(t, "once the goal's is over", g.cooldowns(hunter), "behavior Greet for 0 until 50; ability Bolt until 31")
	g.Step()
	hostEqual(t, "the node fails on the cooling ability", strings.Contains(g.cooldowns(hunter), "node 1 of Hunt until 36"), true)
}

func TestTasksGiveTheTreeAndWhatRuns(t *testing.T) {
	g, hunter, _ := newHunt(t)
	g.stepTo(2)
	var all []string
	for task := range g.Tasks(hunter) {
		text := fmt.Sprint(task.Index(), " ", task.Kind())
		if parent, ok := task.Parent(); ok {
			text += fmt.Sprint(" under ", parent)
		}
		if task.Running() {
			text += " running"
		}
		all = append(all, text)
	}
	hostEqual(t, "tasks", strings.Join(all, "; "), "0 Sequence running; 1 Cooldown under 0; 2 CastAbility under 1; 3 Wait under 0 running")
	for task := range g.Tasks(hunter) {
		hostEqual(t, "the first, in a loop that stops", task.Kind(), "Sequence")
		break
	}
}

func TestComponentsOfWhatIsNoAgent(t *testing.T) {
	g, hunter, prey := newHunt(t)
	g.stepTo(2)
	g.Despawn(hunter)
	g.Step()
	for _, a := range []throng.Actor{0, hunter, prey} {
		hostEqual(t, "instance", g.instance(a), "none")
		hostEqual(t, "cooldowns", g.cooldowns(a), "")
		hostEqual(t, "tasks", len(slices.Collect(g.Tasks(a))), 0)
	}
}
