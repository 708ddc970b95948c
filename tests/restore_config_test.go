package tests

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/throng/throng"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/config/scale"
	"github.com/throng/throng/internal/testing/randomconfig"
	"github.com/throng/throng/scene"
)

func TestRestoreUnderAnotherConfigEndsAsReloadDoes(t *testing.T) {
	for seed := range seedsOf(8) {
		config, random := anyConfig(seed), rand.New(rand.NewPCG(seed, 3))
		reloaded := staged(t, config)
		for round := range uint64(4) {
			for range 1 + random.IntN(25) {
				meddle(reloaded, config, seed)
				reloaded.Step()
			}
			if round%2 == 0 {
				config = retuned(config, random)
			} else {
				config = randomconfig.Mutate(config, seed*100+round)
			}
			restored := vacant(t, config, reloaded.TickRate())
			succeed(t, restored.Restore(snapshotOf(t, reloaded)))
			succeed(t, reloaded.Reload(config))
			for range 3 {
				sameState(t, fmt.Sprint("seed ", seed, ", round ", round), restored, reloaded)
				restored.Step()
				reloaded.Step()
			}
		}
	}
}

// edited reads a config file, with pairs of old and new text replaced.
func edited(t *testing.T, path string, edits ...string) *defs.Config {
	t.Helper()
	data, err := os.ReadFile(path)
	succeed(t, err)
	for edit := range slices.Chunk(edits, 2) {
		if !bytes.Contains(data, []byte(edit[0])) {
			t.Fatalf("%s has no %q", path, edit[0])
		}
		data = bytes.ReplaceAll(data, []byte(edit[0]), []byte(edit[1]))
	}
	config, err := defs.Parse(path, data)
	succeed(t, err)
	return config
}

// haul runs a colony for some ticks. It counts the crates that arrive, and the workers who are left busy with nothing.
func haul(t *testing.T, e *throng.Engine, ticks int) (hauled, stuck int) {
	t.Helper()
	for range ticks {
		e.Step()
		for event := range e.Events() {
			if event.Kind == throng.Succeeded && event.Name == "Haul" {
				hauled++
			}
		}
	}
	busy, err := e.VarID("Busy")
	succeed(t, err)
	for a := range e.Actors() {
		if running, _ := e.BehaviorInstance(a); e.Var(a, busy).IsSet() && running.Behavior() != "Haul" && running.Behavior() != "Sleep" {
			stuck++
		}
	}
	return hauled, stuck
}

func TestAColonySaveHaulsAsMuchAsAReloadedColony(t *testing.T) {
	const path = "../configs/colony.yaml"
	for name, edits := range map[string][]string{
		"a speed": {"speed: 2,", "speed: 2.5,"},
		"a step":  {"          - *busy\n", "          - *busy\n          - Wait: 0.2\n"},
	} {
		small, err := scale.To(edited(t, path), 400)
		succeed(t, err)
		reloaded := staged(t, small)
		haul(t, reloaded, 60)
		restored := vacant(t, edited(t, path, edits...), reloaded.TickRate())
		succeed(t, restored.Restore(snapshotOf(t, reloaded)))
		succeed(t, reloaded.Reload(edited(t, path, edits...)))

		want, _ := haul(t, reloaded, 300)
		hauled, stuck := haul(t, restored, 300)
		if hauled != want || hauled < 50 || stuck > 0 {
			t.Errorf("after a change of %s, %d crates are hauled against %d, and %d workers are busy with nothing", name, hauled, want, stuck)
		}
	}
}

const workshop = `
stat_definition: [{name: Tidied}]
ability: [{name: Forge, external: true}]
ai_archetype: [{name: Smith, defaultBehavior: Work}]
ai_behavior:
  - name: Work
    task:
      StateMachine:
        states:
          - name: Busy
            task:
              Finally:
                task: {Parallel: [{Action: {name: Hammer}}, {CastAbility: Forge}]}
                onEnd: {Conditional: {condition: "not isDark()", then: {PlayCue: Tidy}}}
            onExit: {ApplyEffect: {effect: {ModifyStat: {stat: Tidied, op: Add, value: 1}}}}
scene:
  tickRate: 10
  actors: [{name: smith, archetype: Smith, at: [1, 1]}]
`

func hammer[S any](state S, end func(throng.Agent, *S, throng.Outcome)) throng.Node {
	return throng.NewAction("Hammer", throng.Action[S]{
		Start: func(_ throng.Agent, s *S) { *s = state },
		Tick:  func(throng.Agent, *S) throng.Outcome { return throng.Ongoing },
		End:   end,
	})
}

func TestRestoreEndsGoActionsAndTickets(t *testing.T) {
	open := func(text string, nodes ...throng.Node) *throng.Engine {
		config, err := defs.Parse("workshop.yaml", []byte(text))
		succeed(t, err)
		e, err := scene.New(config, throng.Options{Nodes: nodes})
		succeed(t, err)
		return e
	}
	isDark := throng.NewCondition("isDark", func(throng.Agent) bool { return false })
	saved := open(workshop, hammer(uint32(7), nil), isDark)
	saved.Step()
	idle := workshop[:strings.Index(workshop, "      StateMachine")] + "      Wait: 1\n" + workshop[strings.Index(workshop, "scene:"):]

	var e *throng.Engine
	var ends []string
	sameType := hammer(uint32(0), func(a throng.Agent, state *uint32, how throng.Outcome) {
		ends = append(ends, fmt.Sprint(e.Tick(), " ", *state, " ", how == throng.Halted))
		e.SetTeam(a.Actor(), "retired")
	})
	otherType := hammer([2]float32{}, func(throng.Agent, *[2]float32, throng.Outcome) { ends = append(ends, "another type") })
	for name, test := range map[string]struct {
		config string
		nodes  []throng.Node
		ends   []string
		team   string
	}{
		"another task":      {idle, []throng.Node{sameType, isDark}, []string{"1 7 true"}, "retired"},
		"nodes gone":        {idle, nil, nil, ""},
		"state of new type": {workshop, []throng.Node{otherType, isDark}, nil, ""},
	} {
		e, ends = open(test.config, test.nodes...), nil
		succeed(t, e.Restore(snapshotOf(t, saved)))
		expect(t, name, []any{ends, e.Team(e.Named("smith")), statOf(t, e, "smith", "Tidied")}, []any{test.ends, test.team, float32(1)})
		expect(t, name, nextTick(e, throng.Canceled, throng.Cue, throng.Aborted), []string{"smith cancel Forge", "smith cue Tidy", "smith abort Work"})
	}
}

// The saved config says some things only by a zero that is written out, and others only in its scene.
func TestASnapshotCarriesAllThatItsConfigMeant(t *testing.T) {
	const text = `
stat_definition: [{name: Left, id: 0}]
ai_archetype:
  - {name: Base, speed: 3, defaultBehavior: Work}
  - {name: Hand, extends: Base, speed: 0}
ai_behavior:
  - name: Work
    task:
      Finally:
        task: {Face: {target: vars.Post, hold: true}}
        onEnd: {ApplyEffect: {effect: [{ModifyStat: {stat: 0, op: Add, value: 1}}, {Teleport: {destination: vars.Post}}]}}
scene:
  tickRate: 10
  actors: [{name: hand, archetype: Hand, at: [1, 1], tags: [Only.Here], vars: {Post: [4, 5]}}]
`
	before, err := defs.Parse("post.yaml", []byte(text))
	succeed(t, err)
	after, err := defs.Parse("post.yaml", []byte(strings.Replace(text, "op: Add", "op: Mul", 1)))
	succeed(t, err)
	bothWays(t, before, after, func(t *testing.T, e *throng.Engine) {
		expect(t, "what the old ending did", []any{statOf(t, e, "hand", "Left"), e.Position(e.Named("hand")), wearsTag(t, e, "hand", "Only.Here")},
			[]any{float32(1), throng.Point{X: 4, Y: 5}, true})
	})
}

func TestARefusedRestoreUnderAnotherConfigChangesNothing(t *testing.T) {
	e := vacant(t, zone(t, "cooldown: 8", "retarget: true"), 30)
	before := e.Hash()
	refusedWith(t, e.Restore(snapshotOf(t, zoneAt(t, 12))), "10 ticks a second")
	expect(t, "the hash", e.Hash(), before)
}
