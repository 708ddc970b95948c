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

// Most configs are about as large as the limits allow. Those named late are sound up to their last line.
var refusals = []refusal{
	{"duplicates.yaml", "ai_behavior:\n", "- a\n", 149_000, "", "duplicate"},
	{"duplicates_in_brackets.yaml", "ai_behavior: [", "a,", 149_000, "]", "duplicate"},
	{"duplicate_records.yaml", "ai_behavior:\n", "- name: a\n", 74_000, "", "duplicate"},
	{"duplicates.json", `{"gameplaytag": [`, `"a",`, 149_000, "]}", "duplicate"},
	{"nameless.json", `{"ai_behavior": [`, "{},", 74_000, "]}", "needs a name"},
	{"documents.yaml", "", "---\na: 1\n", 74_000, "", `unknown table "a"`},
	{"fields.yaml", behaviors, strings.Replace(behavior, "score", "scor", 1), 7_000, "", `did you mean "score"?`},
	{"names.yaml", behaviors, strings.Replace(behavior, "self.H", "self.Q", 1), 7_000, "", `unknown stat "Q"`},
	{"keys.yaml", "a: {", "k,", 149_000, "}", "limit of 1000 keys"},
	{"directives.yaml", "", "%TAG !a@! b\n", 70_000, "---\n]", "limit of 1000 %TAG"},
	{"long_text.yaml", "x-a: '", "text ", 1_600_000, "", "not valid YAML"},
	{"late_comments.yaml", "x-a:\n", "- a #\n#\n", 49_000, "]", "not valid YAML"},
	{"late_document.yaml", "", "---\n", 149_000, "]", "not valid YAML"},
	{"late_syntax.yaml", behaviors, behavior, 7_000, "- {name: x task: y}", "a comma is missing"},
	{"late_field.yaml", behaviors, behavior, 7_000, "- {name: x, tsk: y}", `did you mean "task"?`},
	{"late_name.yaml", behaviors, behavior, 7_000, "- {name: x, score: self.Q}", `unknown stat "Q"`},
	{"late_duplicate.yaml", "ai_behavior:\n", "- b@\n", 149_000, "- b1", "duplicate"},
	{"late_pairs.yaml", "x-a:\n", "- a:\n", 74_000, "]", "not valid YAML"},
	{"late_list_in_list.yaml", "x-a:\n- [", "a,", 149_000, "}", "not valid YAML"},
	{"late_anchors.yaml", "x-a:\n- [", "&a a, #\n", 49_000, "[a]#\n}", "not valid YAML"},
	{"late_expressions.yaml", behaviors, "- {name: B@, score: vars.a.H" + strings.Repeat("+1", 100) + "}\n", 9_000, "- {name: x, score: self.Q}", `unknown stat "Q"`},
	{"late_alias.yaml", "x-a: &a [" + strings.Repeat("Wait: 1, ", 400) + "]\n" + behaviors, "- {name: B@, task: *a}\n", 245, "- {name: x, score: self.Q}", `unknown stat "Q"`},
	{"late_syntax.json", `{"ai_behavior": [`, inJSON, 9_000, "{]}", "not valid JSON"},
	{"late_name.json", `{"ai_behavior": [`, inJSON, 9_000, `{"name": "x", "score": "self.Q"}]}`, `unknown stat "Q"`},
	{"late_labels.yaml", "x-a:\n- [", "&a@ !!str a: &b@ !!str b, ", 18_000, "}", "not valid YAML"},
	{"late_keys.yaml", "x-a:\n- [", "? ,", 74_000, "}", "not valid YAML"},
	{"late_wide_anchors.yaml", "x-a:\n- [", "&é@ a, ", 74_000, "}", "not valid YAML"},
	{"only_anchors.yaml", "x-a:\n- [", "&a ", 149_000, "}", "not valid YAML"},
	{"only_texts.yaml", "x-a:\n- [", `"" `, 74_000, "}", "not valid YAML"},
	{"only_colons.yaml", "x-a:\n- [", "a: ", 149_000, "}", "not valid YAML"},
	{"only_braces.yaml", "x-a:\n- [", "{a}a", 74_000, "}", "not valid YAML"},
	{"late_shared.yaml", "shared_ai_task: [{name: S, task: [" + strings.Repeat("Wait: 1, ", 400) + "]}]\n" + behaviors, "- {name: B@, task: {RunTask: S}}\n", 600, "- {name: x, score: self.Q}", `unknown stat "Q"`},
	{"late_aliased_records.yaml", "x-a: &a [" + strings.Repeat("{}, ", 999) + "]\nnav_graph:\n", "- {name: G@, nodes: *a}\n", 190, "", "needs name"},
	{"dense.yaml", "x-a:\n- [", "a,", 1 << 20, "}", "limit of 150000 brackets"},
	{"dense.json", "[", "1,", 1 << 20, "}", "limit of 150000 brackets"},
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
		times := r.times
		if !strings.HasPrefix(r.name, "dense") {
			times = min(times, 1100)
		}
		r.check(t, r.write(t, times))
	}
}

// BenchmarkRefusal reads each file in a process of its own. It reports that one's CPU time, with the garbage
// collector's, and all the memory that it took from the system. Each must stay within 256 MB.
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
