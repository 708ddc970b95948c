package main

import (
	"context"
	"errors"
	"io"
	"strings"
	"testing"

	"github.com/throng/throng/cmd/internal/console"
)

const barker = `
ai_archetype: [{name: Dog, defaultBehavior: Bark}]
ai_behavior: [{name: Bark, task: [{PlayCue: Woof}, {Wait: 0.2}]}]
scene:
  tickRate: 10
  actors: [{name: rex, archetype: Dog, at: [1, 1]}]
`

// pack is barker with more dogs than a timeline follows.
var pack = strings.TrimSuffix(barker, "]\n") + ", {archetype: Dog, count: 600}]\n"

func TestTrace(t *testing.T) {
	inFolder(t, map[string]string{"dog.yaml": barker, "pack.yaml": pack})
	want := `{"tick":0,"actor":"rex","event":"start","name":"Bark"}
{"tick":0,"actor":"rex","event":"cue","name":"Woof","target":"rex"}
{"tick":2,"actor":"rex","event":"succeed","name":"Bark"}
`
	if got := invoke(t, "run dog.yaml --ticks 3 --trace"); got != (result{stdout: want}) {
		t.Errorf("got %+v", got)
	}
	if got := succeed(t, "run dog.yaml --ticks 0 --trace"); got != "" {
		t.Errorf("no ticks gave %q", got)
	}
	if succeed(t, "run pack.yaml --ticks 9 --trace --workers 1") != succeed(t, "run pack.yaml --ticks 9 --trace --workers 3") {
		t.Error("the trace depends on the workers")
	}
}

func TestTimelineOfACrowd(t *testing.T) {
	inFolder(t, map[string]string{"pack.yaml": pack})
	got := succeed(t, "run pack.yaml --ticks 13")
	wantAll(t, got, "601 agents", "0.00s  rex    cue          Woof\n", "9   0.90s  crowd  start        Bark 2400\n", "12   1.20s  crowd  start        Bark 600\n")
	if lines := strings.Count(got, "\n"); lines > 25 {
		t.Errorf("%d lines", lines)
	}
	got = succeed(t, "run pack.yaml --ticks 13 --actor #7")
	if wantAll(t, got, "#7     start        Bark"); strings.Contains(got, "rex") || strings.Contains(got, "crowd") {
		t.Errorf("--actor let others through:\n%s", got)
	}
}

func TestNamesCannotCommandTheTerminal(t *testing.T) {
	inFolder(t, map[string]string{"dog.yaml": strings.NewReplacer("rex", `"r\e[2J\u009b\u202ex"`, "Bark", `"B\e]0;x\a\nk"`).Replace(barker)})
	for _, flag := range []string{"", "--trace"} {
		got := succeed(t, "run dog.yaml --ticks 1 "+flag)
		if wantAll(t, got, `\nk`, `\u009b`, `\u202e`); strings.ContainsAny(got, "\x1b\a\u009b\u202e") {
			t.Errorf("%q", got)
		}
	}
}

func TestDefaultTicksOutlastTheScript(t *testing.T) {
	inFolder(t, map[string]string{"dog.yaml": barker, "late.yaml": barker + "  script: [{tick: 400, actor: rex, effect: Destroy}]\n"})
	wantAll(t, succeed(t, "run dog.yaml"), "Ran 200 ticks (20.00s)")
	wantAll(t, succeed(t, "run late.yaml"), "Ran 450 ticks")
}

func TestBuiltInsRunFromAnEmptyFolder(t *testing.T) {
	inFolder(t, nil)
	for _, name := range console.BuiltIns() {
		wantAll(t, succeed(t, "run --ticks 1 "+name), "start", "Ran 1 tick ")
	}
	writeFile(t, "boss/dog.yaml", barker)
	wantAll(t, succeed(t, "run boss --ticks 1"), "Woof")
}

func TestRunRefuses(t *testing.T) {
	inFolder(t, map[string]string{
		"dog.yaml":  barker,
		"typo.yaml": strings.Replace(barker, "Behavior: Bark", "Behavior: Bork", 1),
		"off.yaml":  strings.Replace(barker, "[1, 1]", "[99, 1]", 1),
	})
	refuse(t, map[string]string{
		"run":                              "one CONFIG",
		"run dog.yaml dog.yaml":            "one CONFIG",
		"run cat.yaml":                     `no file, folder or built-in config "cat.yaml"`,
		"run typo.yaml --trace":            `typo.yaml:2:45: unknown behavior "Bork"; did you mean "Bark"?`,
		"run off.yaml":                     "off.yaml:6:",
		"run dog.yaml --ticks -1":          "--ticks must be",
		"run dog.yaml --ticks 1.5":         "--ticks",
		"run dog.yaml --workers -2":        "--workers must be",
		"run dog.yaml --actor rax":         `"rex"`,
		"run dog.yaml --actor rex --trace": "--actor filters",
		"run dog.yaml --color team":        "need --gif",
	})
}

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, errors.New("no space left") }

func TestRunStopsWhenItMust(t *testing.T) {
	var stderr strings.Builder
	endless := []string{"run", "boss", "--ticks", "1000000000"}
	if status := console.Run(t.Context(), rootCommand(), endless, fullDisk{}, &stderr); status != 1 || stderr.String() != "throng: no space left\n" {
		t.Errorf("status %d: %q", status, stderr.String())
	}
	ctx, interrupt := context.WithCancel(t.Context())
	interrupt()
	if status := console.Run(ctx, rootCommand(), endless, io.Discard, io.Discard); status != 130 {
		t.Errorf("status %d after an interrupt", status)
	}
}
