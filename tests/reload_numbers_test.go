package tests

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"testing"

	"github.com/throng/throng"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/config/resolve"
)

// yard has one agent, whose only behavior has a task, and a wall with a way round each end.
func yard(t *testing.T, task string) *defs.Config {
	t.Helper()
	config, err := defs.Parse("yard.yaml", []byte(`
ability: [{name: Slow, castTime: 2}]
ai_archetype: [{name: Hand, defaultBehavior: Work}]
ai_behavior: [{name: Work, task: `+task+`}]
scene:
  tickRate: 10
  map: {rows: ["............", "......#.....", "......#.....", "......#.....", "......#.....", "......#.....", "............"]}
  actors: [{name: hand, archetype: Hand, at: [0.5, 3.5]}]
`))
	succeed(t, err)
	return config
}

// bothWays runs a config for five ticks, and has a test go on under another: after a reload, and after a restore.
func bothWays(t *testing.T, before, after *defs.Config, test func(t *testing.T, e *throng.Engine)) {
	e := staged(t, before)
	for range 5 {
		e.Step()
	}
	restored := vacant(t, after, 10)
	succeed(t, restored.Restore(snapshotOf(t, e)))
	succeed(t, e.Reload(after))
	t.Run("reloaded", func(t *testing.T) { test(t, e) })
	t.Run("restored", func(t *testing.T) { test(t, restored) })
}

// firstEnd steps until a behavior ends, and says how and on which tick.
func firstEnd(e *throng.Engine) string {
	for range 200 {
		if lines := nextTick(e, throng.Succeeded, throng.Failed, throng.Aborted); len(lines) > 0 {
			return fmt.Sprint(lines[0], " ", e.Tick()-1)
		}
	}
	return "none"
}

func TestABehaviorGoesOnUnderOtherNumbers(t *testing.T) {
	for name, test := range map[string]struct{ before, after, want string }{
		"a speed counts at once":         {"{MoveTo: {target: [5.5, 3.5], speed: 1}}", "{MoveTo: {target: [5.5, 3.5], speed: 5}}", "hand succeed Work 14"},
		"a deadline stands":              {"[{Wait: 1}, {Wait: 1}]", "[{Wait: 5}, {Wait: 2}]", "hand succeed Work 30"},
		"a later loop gains a limit":     {"[{Wait: 1}, {Loop: {count: -1, task: {Wait: 1}}}]", "[{Wait: 1}, {Loop: {count: 2, task: {Wait: 1}}}]", "hand succeed Work 30"},
		"a running loop gains a limit":   {"{Loop: {count: -1, task: {Wait: 1}}}", "{Loop: {count: 2, task: {Wait: 1}}}", "hand abort Work 5"},
		"a loop shifts a running node":   {"{Parallel: [{Retry: {count: -1, task: Succeed}}, {Wait: 1}]}", "{Parallel: [{Retry: {count: 3, task: Succeed}}, {Wait: 1}]}", "hand succeed Work 10"},
		"an expression replaces a value": {"{Wait: 1}", `{Wait: "random(1, 2)"}`, "hand abort Work 5"},
	} {
		t.Run(name, func(t *testing.T) {
			bothWays(t, yard(t, test.before), yard(t, test.after), func(t *testing.T, e *throng.Engine) {
				expect(t, "the end", firstEnd(e), test.want)
			})
		})
	}
}

func TestACastTimeOfZeroAbortsOnlyTheCastThatIsRunning(t *testing.T) {
	for task, want := range map[string]string{
		"[{CastAbility: Slow}, {Wait: 1}]": "hand abort Work 5",
		"[{Wait: 1}, {CastAbility: Slow}]": "hand succeed Work 10",
	} {
		instant := yard(t, task)
		instant.Abilities[0].CastTime = 0
		bothWays(t, yard(t, task), instant, func(t *testing.T, e *throng.Engine) { expect(t, task, firstEnd(e), want) })
	}
}

func TestAMoveFollowsAChangedPlace(t *testing.T) {
	for _, task := range []string{"{MoveTo: {target: %s, speed: 3}}", "{Patrol: {points: [%s], speed: 3}}"} {
		bothWays(t, yard(t, fmt.Sprintf(task, "[11.5, 0.5]")), yard(t, fmt.Sprintf(task, "[0.5, 6.5]")), func(t *testing.T, e *throng.Engine) {
			for range 15 {
				e.Step()
			}
			expect(t, "the place", e.Position(e.Named("hand")), throng.Point{X: 0.5, Y: 6.5})
		})
	}
}

// retuned copies a config, with some of the numbers of its behaviors, abilities and domains changed.
func retuned(config *defs.Config, random *rand.Rand) *defs.Config {
	for {
		edited := *config
		for _, table := range []any{&edited.Behaviors, &edited.Abilities, &edited.Domains} {
			retune(reflect.ValueOf(table).Elem(), random)
		}
		if _, err := resolve.Config(&edited, resolve.Host{}); err == nil {
			return &edited
		}
	}
}

// retune copies what it changes.
func retune(v reflect.Value, random *rand.Rand) {
	switch v.Kind() {
	case reflect.Slice:
		v.Set(reflect.AppendSlice(reflect.Zero(v.Type()), v))
		for n := range v.Len() {
			retune(v.Index(n), random)
		}
	case reflect.Struct:
		for n := range v.NumField() {
			if _, curve := v.Interface().(defs.Curve); !curve && v.Field(n).CanSet() {
				retune(v.Field(n), random)
			}
		}
	case reflect.Interface:
		if !v.IsNil() {
			node := reflect.New(v.Elem().Type()).Elem()
			node.Set(v.Elem())
			retune(node, random)
			v.Set(node)
		}
	case reflect.Float32:
		if v.Float() != 0 && random.IntN(4) == 0 {
			v.SetFloat(float64(random.IntN(4)))
		}
	}
}
