package main

import (
	"encoding/json"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/throng/throng/cmd/internal/console"
)

func stress(t *testing.T, line string) (stdout, stderr string, status int) {
	var out, errs strings.Builder
	status = console.Run(t.Context(), stressCommand(), strings.Fields(line), &out, &errs)
	return out.String(), errs.String(), status
}

func measured(t *testing.T, line string) (r report, keys []string) {
	t.Helper()
	stdout, stderr, status := stress(t, line+" --json")
	var fields map[string]json.RawMessage
	if json.Unmarshal([]byte(stdout), &r) != nil || json.Unmarshal([]byte(stdout), &fields) != nil || status != 0 || stderr != "" {
		t.Fatalf("%s: status %d\n%s%s", line, status, stdout, stderr)
	}
	return r, slices.Sorted(maps.Keys(fields))
}

func TestReport(t *testing.T) {
	t.Chdir(t.TempDir())
	r, keys := measured(t, "--agents 1001 --workers 1")
	if got := strings.Join(keys, " "); got != "agents allocs_per_step behaviors bytes_per_agent config hash ns_per_agent phases step_ms_p50 step_ms_p99 ticks warmup workers" {
		t.Errorf("keys: %s", got)
	}
	if r.Config != "skirmish" || r.Agents != 1001 || r.Ticks != 300 || r.Warmup != 450 || r.Workers != 1 || r.StepP99 < r.StepP50 || r.BytesPerAgent <= 0 {
		t.Errorf("%+v", r)
	}
	if len(r.Behaviors) != 7 || len(r.Phases) != 9 {
		t.Errorf("behaviors %v, phases %v", r.Behaviors, r.Phases)
	}
	if other, _ := measured(t, "--agents 1001 --workers 3"); other.Hash != r.Hash || !maps.Equal(other.Behaviors, r.Behaviors) {
		t.Errorf("3 workers give %+v, and one gives %+v", other, r)
	}
}

func TestOnlyMeasuredTicksCount(t *testing.T) {
	all, _ := measured(t, "--config barrel --warmup 0 --ticks 40")
	late, _ := measured(t, "--config barrel --warmup 30 --ticks 10")
	if all.Agents != 1 || all.Hash != late.Hash || all.Behaviors["ThrowBarrel"] != 3 || !maps.Equal(late.Behaviors, console.Tally{"Brawl": 1}) {
		t.Errorf("%+v\n%+v", all, late)
	}
}

func TestPercentiles(t *testing.T) {
	var steps []time.Duration
	for n := range 200 {
		steps = append(steps, time.Duration(200-n)*time.Millisecond)
	}
	r := report{Agents: 1000}
	if r.setTimes(steps, nil, nil); r.StepP50 != 100 || r.StepP99 != 198 || r.NsPerAgent != 100_000 {
		t.Errorf("%+v", r)
	}
}

func TestTableAndProfiles(t *testing.T) {
	t.Chdir(t.TempDir())
	for kind, p := range profiles {
		stdout, stderr, status := stress(t, "--agents 100 --warmup 1 --ticks 5 --profile "+kind)
		info, err := os.Stat(p.file)
		if status != 0 || err != nil || info.Size() == 0 || strings.Count(stderr, "\n") != 1 || !strings.Contains(stderr, p.file) {
			t.Errorf("%s: status %d, %v, %q", kind, status, err, stderr)
		}
		if !strings.Contains(stdout, "step, median") || !strings.Contains(stdout, "perceive") {
			t.Errorf("the table is\n%s", stdout)
		}
	}
}

func TestRefusals(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.WriteFile("empty.yaml", []byte("scene: {actors: [{name: rock}]}"), 0o666); err != nil {
		t.Fatal(err)
	}
	if err := os.Mkdir("cpu.pprof", 0o777); err != nil {
		t.Fatal(err)
	}
	for line, want := range map[string]string{
		"--agents 0":               "--agents: the number of agents must be",
		"--agents 4000000":         "the limit is 4096",
		"--ticks 0":                "--ticks must be",
		"--warmup -1":              "--warmup must be",
		"--workers 5000":           "--workers must be",
		"--profile heap":           "cpu, mem or trace",
		"--profile cpu":            "cpu.pprof",
		"--config gone.yaml":       "gone.yaml",
		"--config empty.yaml":      "no agents",
		"--config boss --agents 9": "no crowd",
		"skirmish":                 "skirmish",
	} {
		if stdout, stderr, status := stress(t, line); status != 1 || stdout != "" || !strings.Contains(stderr, want) {
			t.Errorf("%s: status %d, and no %q in %q", line, status, want, stderr)
		}
	}
}
