package tests

import (
	"fmt"
	"math"
	"os"
	"slices"
	"testing"

	"github.com/throng/throng"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/engine/sim"
)

const day = 86400

// onDay makes an engine whose clock stands at the start of a day, with one agent of archetype A.
func onDay(t *testing.T, config string, rate float32, days uint32) (hostGame, throng.Actor) {
	t.Helper()
	e := hostMust(throng.New(hostMust(defs.Parse("test.yaml", []byte(config))), throng.Options{TickRate: rate}))
	t.Cleanup(e.Close)
	sim.Of(e).World.Now = days * day * uint32(rate)
	return hostGame{e, t}, hostMust(e.Spawn(throng.Spawn{Archetype: "A", Team: "red"}))
}

// cueTicks lists the ticks of the cues, counted from the first step. It saves and restores the world on the way.
func (g hostGame) cueTicks(ticks int) (cues []int) {
	for tick := range ticks {
		g.Step()
		for e := range g.Events() {
			if e.Kind == throng.Cue {
				cues = append(cues, tick)
			}
		}
		if tick%17 == 0 {
			g.ok(g.Restore(hostMust(g.Save(nil))))
		}
	}
	return cues
}

func timerConfig(behavior string) string {
	return `ai_archetype: [{name: A, behaviors: [B]}]
ai_behavior: [{name: B, failureCooldown: 0, ` + behavior + `}]
htn_domain:
  - name: D
    tasks:
      - {name: Root, methods: [{when: time >= vars.Next, subtasks: [Ring]}, {subtasks: [Rest]}]}
      - {name: Ring, when: time >= vars.Next, task: {PlayCue: Ring}, effects: {Next: time + 0.3, Rung: 1}}
      - {name: Rest, task: {Wait: 99}}
scene: {tickRate: 60, actors: [{archetype: A, team: red}]}`
}

func TestTimersAreAsExactOnAnyDay(t *testing.T) {
	rings := func(when, write string) string {
		return fmt.Sprintf("preConditions: [%q], task: [{PlayCue: Ring}, %s]", when, write)
	}
	set := func(key, value string) string { return fmt.Sprintf("{SetVar: {varKey: %s, value: %q}}", key, value) }
	for name, c := range map[string]struct {
		behavior string
		period   int // in ticks at 60 Hz
	}{
		"since":       {rings("time - vars.Last >= 0.25", set("Last", "time")), 15},
		"not dyadic":  {rings("time - vars.Last >= 0.1", set("Last", "time")), 6},
		"strictly":    {rings("time - vars.Last > 0.1", set("Last", "time")), 7},
		"off a tick":  {rings("time >= vars.Next", set("Next", "time + 0.33")), 20},
		"deadline":    {rings("time >= vars.Next", set("Next", "time + 0.1")), 6},
		"sum":         {rings("vars.Last + 0.3 <= time", set("Last", "time")), 18},
		"equal":       {rings("time == vars.Next or not vars.Next", set("Next", "time + 0.7")), 42},
		"copied":      {rings("time >= vars.Next", set("Now", "time")+", "+set("Next", "max(vars.Now, 0) + 0.2")), 12},
		"stepped":     {rings("time >= vars.Next", set("Next", "(vars.Next ? vars.Next : time) + 0.1")), 6},
		"team":        {rings("time - team.Last >= 0.1", set("team.Last", "time")), 6},
		"effect":      {rings("time >= vars.Next", "{ApplyEffect: ["+set("Next", "time")+", {AddVar: {varKey: Next, value: 0.1}}]}"), 6},
		"added":       {rings("time >= team.Next", "{ApplyEffect: [{ClearVar: team.Next}, {AddVar: {varKey: team.Next, value: time + 0.1}}]}"), 6},
		"remainder":   {rings("time % 600 % 0.2 == 0", "Succeed"), 12},
		"millisecond": {rings("time * 1000 % 250 == 0", "Succeed"), 15},
		"floor":       {rings("floor(time / 0.1) != vars.Beat", set("Beat", "floor(time / 0.1)")), 6},
		"curve":       {rings("linear(time, vars.Last, vars.Last + 0.5) >= 0.5", set("Last", "time")), 15},
		"random":      {rings("time >= vars.Next", set("Next", "random(time + 0.101, time + 0.115)")), 7},
		"wait":        {"task: [" + set("Until", "time + 0.3") + ", {Wait: vars.Until - time}, {PlayCue: Ring}]", 19},
		"binding":     {`task: {WithLocalVar: {bindings: {From: time}, body: [{UntilFail: {Condition: time - vars.From < 0.1}}, {PlayCue: Ring}]}}`, 7},
		"Plan":        {"task: {Plan: {domain: D, root: Root}}", 18},
		"Achieve":     {"task: {Achieve: {domain: D, goal: vars.Next > time}}", 18},
	} {
		t.Run(name, func(t *testing.T) {
			for _, days := range []uint32{1, 60, 400} {
				g, _ := onDay(t, timerConfig(c.behavior), 60, days)
				cues := g.cueTicks(130)
				if len(cues) < 130/c.period {
					t.Errorf("on day %d it rings on the ticks %v, want every %d", days, cues, c.period)
				}
				for n := 1; n < len(cues); n++ {
					if cues[n]-cues[n-1] != c.period {
						t.Fatalf("on day %d it rings on the ticks %v, want every %d", days, cues, c.period)
					}
				}
			}
			matchesReference(t, timerConfig(c.behavior), 60)
		})
	}
}

const alarmConfig = `
ai_archetype: [{name: A, behaviors: [Set, Ring], vars: [Plain]}]
ai_behavior:
  - {name: Set, preConditions: [not vars.Alarm], task: [{SetVar: {varKey: Alarm, value: time + 0.1}}, {SetVar: {varKey: team.Alarm, value: time + 0.1}}]}
  - {name: Ring, cooldown: 99, preConditions: [vars.Alarm, time >= vars.Alarm], task: {PlayCue: Ring}}`

func TestTheGameReadsAndWritesTimes(t *testing.T) {
	const start = 400 * day
	g, a := onDay(t, alarmConfig, 60, 400)
	alarm, plain := hostMust(g.VarID("Alarm")), hostMust(g.VarID("Plain"))
	g.Step()
	for _, value := range []throng.Value{g.Var(a, alarm), g.TeamVar("red", alarm)} {
		if time, _ := value.Float64(); math.Abs(time-(start+0.1)) > 1e-6 {
			t.Errorf("the alarm reads as %f", time)
		}
	}

	exported := hostMust(g.Export(a))
	other, first := onDay(t, alarmConfig, 60, 400)
	other.Despawn(first)
	hostMust(other.Import(exported, throng.Point{}))
	if got := other.cueTicks(20); !slices.Equal(got, []int{6}) {
		t.Errorf("an imported alarm rings on the ticks %v, want 6", got)
	}

	g.SetVar(a, alarm, throng.Float64Value(start+0.25))
	g.SetVar(a, plain, throng.Float64Value(start+0.25))
	if got := g.cueTicks(20); !slices.Equal(got, []int{14}) {
		t.Errorf("the game's alarm rings on the ticks %v, want 14", got)
	}
	hostEqual(t, "a variable that never meets time", g.Var(a, plain), throng.NumberValue(start))
}

func TestAnAgentOfVersion3HoldsATime(t *testing.T) {
	if *store {
		g, a := onDay(t, alarmConfig, 60, 400)
		g.SetVar(a, hostMust(g.VarID("Alarm")), throng.Float64Value(400*day+0.1))
		succeed(t, os.WriteFile("testdata/snapshot/v3.agent", hostMust(g.Export(a)), 0o644))
	}
	g, _ := onDay(t, alarmConfig, 60, 400)
	a := hostMust(g.Import(stored(t, "v3.agent"), throng.Point{}))
	hostEqual(t, "alarm", g.Var(a, hostMust(g.VarID("Alarm"))), throng.Float64Value(400*day+0.1))
}
