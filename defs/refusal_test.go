package defs_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/throng/throng/grid/mapfile"
)

// refusal is a file that is made to be costly: a head, a part that is repeated some times, and a tail.
// In the part, @ stands for its number.
type refusal struct {
	name, head, part string
	times            int
	tail, want       string
}

const (
	behaviors = "stat_definition: [H]\nai_behavior:\n"
	behavior  = "- {name: B@, score: self.H * 2 + 1, task: {Sequence: [{Wait: 1}, {PlayCue: a}]}}\n"
	inJSON    = `{"name": "B@", "score": "1 + 1", "task": {"Sequence": [{"Wait": 1}, {"PlayCue": "a"}]}},`
)

// Files named late or modest are sound up to their last line. The modest ones have 100,000 values and comments.
var refusals = []refusal{
	{"duplicates.yaml", "ai_behavior:\n", "- a\n", 990_000, "", "duplicate"},
	{"duplicates_in_brackets.yaml", "ai_behavior: [", "a,", 990_000, "]", "duplicate"},
	{"duplicate_records.yaml", "ai_behavior:\n", "- name: a\n", 490_000, "", "duplicate"},
	{"duplicates.json", `{"gameplaytag": [`, `"a",`, 990_000, "]}", "duplicate"},
	{"nameless.json", `{"ai_behavior": [`, "{},", 330_000, "]}", "needs a name"},
	{"documents.yaml", "", "---\na: 1\n", 400_000, "", `unknown table "a"`},
	{"fields.yaml", behaviors, strings.Replace(behavior, "score", "scor", 1), 40_000, "", `did you mean "score"?`},
	{"names.yaml", behaviors, strings.Replace(behavior, "self.H", "self.Q", 1), 40_000, "", `unknown stat "Q"`},
	{"keys.yaml", "a: {", "k,", 990_000, "}", "limit of 1000 keys"},
	{"directives.yaml", "", "%TAG !a@! b\n", 250_000, "---\n]", "not valid YAML"},
	{"quotes.yaml", "x-a:\n  - %", "'", 4_500_000, "\n]", "not valid YAML"},
	{"late_comments.yaml", "x-a:\n", "- a #\n#\n", 550_000, "]", "not valid YAML"},
	{"late_document.yaml", "", "---\n", 990_000, "]", "not valid YAML"},
	{"late_syntax.yaml", behaviors, behavior, 40_000, "- {name: x task: y}", "a comma is missing"},
	{"late_migration.yaml", behaviors, behavior, 40_000, "- [x]#note\n- {name: x task: y}", "a comma is missing"},
	{"late_field.yaml", behaviors, behavior, 40_000, "- {name: x, tsk: y}", `did you mean "task"?`},
	{"late_name.yaml", behaviors, behavior, 40_000, "- {name: x, score: self.Q}", `unknown stat "Q"`},
	{"late_duplicate.yaml", "ai_behavior:\n", "- b@\n", 490_000, "- b1", "duplicate"},
	{"late_pairs.yaml", "x-a:\n", "- a:\n", 490_000, "]", "not valid YAML"},
	{"late_list_in_list.yaml", "x-a:\n- [", "a,", 990_000, "}", "not valid YAML"},
	{"late_anchors.yaml", "x-a:\n- [", "&a a, #\n", 990_000, "[a]#\n}", "not valid YAML"},
	{"modest_name.yaml", behaviors, behavior, 7_000, "- {name: x, score: self.Q}", `unknown stat "Q"`},
	{"modest_expressions.yaml", behaviors, "- {name: B@, score: vars.a.H" + strings.Repeat("+1", 2000) + "}\n", 100, "- {name: x, score: self.Q}", `unknown stat "Q"`},
	{"modest_duplicate.yaml", "ai_behavior:\n", "- b@\n", 100_000, "- b1", "duplicate"},
	{"modest_anchors.yaml", "x-a:\n- [", "&a a, #\n", 50_000, "[a]#\n}", "not valid YAML"},
	{"modest_list_in_list.yaml", "x-a:\n- [", "a,", 100_000, "}", "not valid YAML"},
	{"late_alias.yaml", "x-a: &a [" + strings.Repeat("Wait: 1, ", 400) + "]\n" + behaviors, "- {name: B@, task: *a}\n", 1000, "- {name: x, score: self.Q}", `unknown stat "Q"`},
	{"late_syntax.json", `{"ai_behavior": [`, inJSON, 40_000, "{]}", "not valid JSON"},
	{"late_name.json", `{"ai_behavior": [`, inJSON, 40_000, `{"name": "x", "score": "self.Q"}]}`, `unknown stat "Q"`},
	{"late_csv_cell.tmx", `<map orientation="orthogonal" width="1000" height="2500"><layer width="1000" height="2500"><data encoding="csv">`,
		"0,", 2_499_999, "x</data></layer></map>", `"x"`},
}

func (r refusal) write(t testing.TB, times int) (path string) {
	var text strings.Builder
	text.WriteString(r.head)
	for i := range times {
		text.WriteString(strings.ReplaceAll(r.part, "@", fmt.Sprint(i)))
	}
	path = filepath.Join(t.TempDir(), r.name)
	if err := os.WriteFile(path, []byte(text.String()+r.tail), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func (r refusal) check(t testing.TB, path string) {
	var err error
	if filepath.Ext(path) == ".tmx" {
		_, err = mapfile.Load(path, mapfile.Options{})
	} else if data, readErr := os.ReadFile(path); readErr != nil {
		t.Fatal(readErr)
	} else {
		_, err = plain(r.name, string(data))
	}
	if err == nil || !strings.Contains(err.Error(), r.want) {
		t.Errorf("%s: got %.300v, want %s", r.name, err, r.want)
	}
}

func TestRefusalsNameTheirCause(t *testing.T) {
	for _, r := range refusals {
		r.check(t, r.write(t, min(r.times, 1100)))
	}
}

// BenchmarkRefusal reads each file in a process of its own. It reports that one's CPU time, with the garbage
// collector's, and all the memory that it took from the system. docs/reference/limits.md says which stay within 1 s and 256 MB.
func BenchmarkRefusal(b *testing.B) {
	const fileVariable = "THRONG_REFUSED_FILE"
	for _, r := range refusals {
		b.Run(r.name, func(b *testing.B) {
			if path := os.Getenv(fileVariable); path != "" {
				r.check(b, path)
				var stats runtime.MemStats
				runtime.ReadMemStats(&stats)
				fmt.Printf("bytes=%d\n", stats.Sys)
				return
			}
			path := r.write(b, r.times)
			var seconds, bytes float64
			for b.Loop() {
				child := exec.Command(os.Args[0], "-test.run=^$", "-test.benchtime=1x", "-test.bench=Refusal/^"+r.name+"$")
				child.Env = append(os.Environ(), fileVariable+"="+path)
				out, err := child.CombinedOutput()
				_, figure, _ := strings.Cut(string(out), "bytes=")
				if _, scanErr := fmt.Sscan(figure, &bytes); err != nil || scanErr != nil {
					b.Fatalf("%v: %s", err, out)
				}
				seconds += (child.ProcessState.UserTime() + child.ProcessState.SystemTime()).Seconds()
			}
			b.ReportMetric(seconds/float64(b.N), "cpu-s")
			b.ReportMetric(bytes/(1<<20), "peak-MB")
		})
	}
}

// The start by which a large file is tried may end within a text or a comment.
func TestLargeFilesAreNotRefusedByACut(t *testing.T) {
	long := strings.Repeat("a, ", 210_000)
	for name, text := range map[string]string{
		"text.json":    `{"cue_key": [{"name": "C", "description": "` + long + `"}]}`,
		"comment.json": `{"cue_key": [/* ` + long + ` */ "C"]}`,
		"json.yaml":    "{ // a: b: c\n" + `"cue_key": [{"name": "C", "description": "` + long + `"}]}`,
		"text.yaml":    `cue_key: [{name: C, description: "` + long + `"}]`,
		"block.yaml":   "cue_key:\n- name: C\n  description: |\n    [" + long,
	} {
		if config, err := plain(name, text); err != nil || len(config.Cues) != 1 {
			t.Errorf("%s: %.200v", name, err)
		}
	}
}
