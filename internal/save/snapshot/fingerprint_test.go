package snapshot_test

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/throng/throng"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/save/journal"
	"github.com/throng/throng/internal/save/snapshot"
)

// upgrade takes the steps of the changelog in a config of an earlier release.
var upgrade = strings.NewReplacer(
	"defaultValue:50", "defaultValue: 50",
	"self.Health < 90 == true", "(self.Health < 90) == true",
	"{CastAbility: Shoot}", "{CastAbility: {ability: Shoot, target: self}}",
	"// fifty seconds", "/* fifty seconds */",
	", randomPerCandidate: true", "",
	", dropOnTeamChange: true", "",
)

// releases names the files that each release wrote. In all of them, each of the sentries has been running the
// behavior of its name since tick 0. The recordings have ticks 5 to 75, and the snapshots are of tick 75.
var (
	releases = []string{"v1.sentry", "v2.sentry"}
	sentries = []string{"Watch", "Walk", "Fire", "Tour"}
)

func releasedFile(t *testing.T, name string) []byte {
	t.Helper()
	data, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// upgraded is a release's config as its user has it today, with pairs of old and new text replaced besides.
func upgraded(t *testing.T, release string, edits ...string) *defs.Config {
	t.Helper()
	text := upgrade.Replace(string(releasedFile(t, release+".yaml")))
	config, err := defs.Parse(release+".yaml", []byte(strings.NewReplacer(edits...).Replace(text)))
	if err != nil {
		t.Fatal(err)
	}
	return config
}

func expectStopped(t *testing.T, e *throng.Engine, want ...string) {
	t.Helper()
	var stopped []string
	for _, name := range sentries {
		if running, _ := e.BehaviorInstance(e.Named(name)); running.Behavior() != name || running.Since() != 0 {
			stopped = append(stopped, name)
		}
	}
	if !slices.Equal(stopped, want) {
		t.Fatalf("at tick %d the behaviors %v have been stopped, want %v; see keyChanges", e.Tick(), stopped, want)
	}
}

func restored(t *testing.T, release string, config *defs.Config) *throng.Engine {
	t.Helper()
	e, err := throng.New(config, throng.Options{TickRate: 10})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { e.Close() })
	if err := e.Restore(releasedFile(t, release+".snapshot")); err != nil {
		t.Fatal(err)
	}
	return e
}

// expectWhole wants every behavior to carry on, from the snapshot and at each tick of the recording.
func expectWhole(t *testing.T, release string, recording []byte, config *defs.Config) {
	t.Helper()
	e := restored(t, release, config)
	expectStopped(t, e)
	if got, want := e.Position(e.Named("Walk")), (throng.Point{X: 8.99867, Y: 4.3585224}); got != want {
		t.Errorf("the walker is at %v, want %v", got, want)
	}
	e.Step()
	expectStopped(t, e)

	r, err := throng.OpenRecording(recording, config, throng.Options{})
	if err != nil {
		t.Fatal(err)
	}
	for tick := uint32(5); tick <= 75; tick++ {
		past, err := r.Seek(tick)
		if err != nil {
			t.Fatal(err)
		}
		expectStopped(t, past)
	}
}

func TestReleasedFilesOpenWithTheUpgradedConfig(t *testing.T) {
	for _, release := range releases {
		t.Run(release, func(t *testing.T) {
			expectWhole(t, release, releasedFile(t, release+".recording"), upgraded(t, release))
		})
	}
}

// underOlderRules is a release's recording as a build with higher Rules meets it.
func underOlderRules(t *testing.T, release string) []byte {
	var file journal.File
	if err := journal.Format.Read(releasedFile(t, release+".recording"), file.Code); err != nil {
		t.Fatal(err)
	}
	file.Rules = min(file.Rules, journal.Rules-1)
	return file.Append(nil)
}

// changeKeys makes as if a query's radius had gone, a move's speed had another default, and abilities had a new key.
// It gives the edits that make a config resolve as it then would, and they change a goal and an archetype too.
func changeKeys(t *testing.T, lastVersion uint32) (edits []string) {
	snapshot.ChangeKey(t, lastVersion, "Radius", func(defs.SphereQuery) []defs.Number { return []defs.Number{defs.Const(0), defs.Const(40)} })
	snapshot.ChangeKey(t, lastVersion, "Speed", func(g defs.Gait) []defs.Number { return []defs.Number{g.Speed, defs.Const(1)} })
	snapshot.ChangeKey(t, lastVersion, "Cooldown", func(defs.Ability) []float32 { return []float32{0} })
	return []string{"radius: 40", "radius: 39", "speed: 1", "speed: 2", "castTime:", "cooldown: 3, castTime:",
		"name: Foe,", "name: Foe, capacity: 16,", "radius: 0.4", "radius: 0.4, clearance: 0.4"}
}

func TestReleasedFilesOutliveChangedKeys(t *testing.T) {
	edits := changeKeys(t, 2)
	for _, release := range releases {
		t.Run(release, func(t *testing.T) {
			expectWhole(t, release, underOlderRules(t, release), upgraded(t, release, edits...))
		})
	}
}

func TestAChangedKeyHidesNoOtherChange(t *testing.T) {
	config := upgraded(t, "v2.sentry", append(changeKeys(t, 2), "[28, 2]", "[27, 2]")...)
	expectStopped(t, restored(t, "v2.sentry", config), "Tour")
}

func TestAChangedKeyCountsInLaterVersions(t *testing.T) {
	edits := changeKeys(t, 1)
	expectStopped(t, restored(t, "v2.sentry", upgraded(t, "v2.sentry", edits...)), sentries...)
}

func TestAnOlderRecordingNeedsItsBehaviors(t *testing.T) {
	_, err := throng.OpenRecording(releasedFile(t, "v1.sentry.recording"), upgraded(t, "v1.sentry", "Tour", "Trip"), throng.Options{})
	if err == nil || !strings.Contains(err.Error(), `another config, which had the behavior "Tour"`) {
		t.Error(err)
	}
}

func TestTheUpgradeStepsStopNoBehavior(t *testing.T) {
	e := restored(t, "v2.camp", upgraded(t, "v2.camp",
		"{ability: Shout}", "{ability: Shout, target: self}",
		"name: Raise,", "name: Raise, includeDead: true,",
		"[Body]}}}", "[Body], includeDead: true}}}",
		"name: Rot,", `name: Rot, preConditions: ["dead(self)"],`,
		"name: Bolt,", "name: Bolt, requireLineOfSight: false, leeway: 99,",
		"ability: Aimed,", "ability: Aimed, stay: true,",
		"angle: 120,", "angle: 120, requireLineOfSight: false,",
		"speed: 1, requireLineOfSight: true", "speed: 1"))
	var ended []string
	for e.Tick() <= 31 {
		e.Step()
		for event := range e.Events() {
			if event.Name != "Ring" && slices.Contains([]throng.EventKind{throng.Succeeded, throng.Failed, throng.Aborted}, event.Kind) {
				ended = append(ended, fmt.Sprint(event.Tick, " ", event.Kind, " ", event.Name))
			}
		}
	}
	// They succeed on the same ticks as in the release. Rot is aborted because Lift has revived its agent.
	want := []string{"30 succeed Zap", "30 succeed Aim", "30 succeed Cry", "30 succeed Boom", "30 succeed Lift", "31 abort Rot", "31 succeed Lap"}
	if !slices.Equal(ended, want) {
		t.Errorf("the behaviors end as %q, want %q", ended, want)
	}
}
