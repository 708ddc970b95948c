package defs_test

import (
	"encoding/binary"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
	"unicode/utf16"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/config/resolve"
	"github.com/throng/throng/internal/testing/yamltest"
)

// plain reads and resolves a config.
func plain(name, text string) (*resolve.Resolved, error) {
	cfg, err := resolve.Parse(name, []byte(text))
	if err != nil {
		return nil, err
	}
	return resolve.Config(cfg, resolve.Host{})
}

func diff(a, b any) string {
	return cmp.Diff(a, b, cmpopts.IgnoreUnexported(defs.Config{}, resolve.Resolved{}), cmpopts.EquateEmpty())
}

func expectSame(t *testing.T, clean, name, variant string) {
	t.Helper()
	want, err := plain("clean.yaml", clean)
	if err != nil {
		t.Fatal(err)
	}
	if got, err := plain(name, variant); err != nil {
		t.Errorf("%.200q: %v", variant, err)
	} else if d := diff(want, got); d != "" {
		t.Errorf("%.200q: %s", variant, d)
	}
}

// cases gives the text of each sample config, by its name.
func cases(t testing.TB) map[string]string {
	names, _ := filepath.Glob("testdata/cases/*.yaml")
	texts := map[string]string{}
	for _, name := range names {
		data, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		texts[filepath.Base(name)] = strings.ReplaceAll(string(data), "\r\n", "\n")
	}
	if len(texts) == 0 {
		t.Fatal("no cases")
	}
	return texts
}

func encode16(text string, order binary.AppendByteOrder) string {
	var data []byte
	for _, unit := range utf16.Encode([]rune(text)) {
		data = order.AppendUint16(data, unit)
	}
	return string(data)
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	for name, text := range cases(t) {
		if strings.HasPrefix(name, "error_") {
			continue
		}
		crlf := strings.ReplaceAll(text, "\n", "\r\n")
		for _, variant := range []string{
			"\ufeff" + crlf, strings.ReplaceAll(text, "\n", "\r"), strings.ReplaceAll(text, "\n", "  \n\n"), strings.TrimSpace(text),
			encode16("\ufeff"+crlf, binary.LittleEndian), encode16("\ufeff"+text, binary.BigEndian),
			"%YAML 1.2\n---\n" + text + "...\n---\n# empty\n", strings.ReplaceAll(text, "\nai_", "\n---\nai_"),
		} {
			expectSame(t, text, name, variant)
		}
		json := yamltest.JSON(t, []byte(text))
		loose := "// A comment.\n" + strings.ReplaceAll(string(json), `"}`, `", /* and another */}`) + "// The end."
		expectSame(t, text, "c.json", loose)
		expectSame(t, text, "c.yaml", loose)
	}
}

func TestSpellingsOfOneConfig(t *testing.T) {
	task := func(text string) string { return "ai_behavior: [{name: B, task: " + text + "}]" }
	for _, same := range [][]string{
		{task("{Wait: 1}"), task("{wait: '1.0'}"), task("{WAIT: {Duration: {Const: 1}}}"), task("{Wait: {$type: Const, value: 1}}"),
			task("{$type: AITask.Wait, duration: 1, $note: n, $fold: true, $refs: [], $embed_x: 1}"), task("{AITask.Wait: 01}")},
		{task("{Wait: 1 + 2 + 3}"), task("{Wait: 1 +\n  2 +\n  3}")},
		{task("Succeed"), task("None"), task("{Succeed: {}}"), task("{Succeed: }"), task("{Succeed}"), task("null"), task("''"), task("{$type: None}")},
		{task("{Inverter: {task: {Condition: {condition: false}}}}"), task("{Inverter: {Condition: false}}"), task("{Inverter: {Check: no}}")},
		{task("{Sequence: {tasks: [Fail]}}"), task("{Sequence: [Fail]}"), task("{Sequence: Fail}"), task("[Fail]"), task("{Sequence: {Fail: {}}}")},
		{task("{Patrol: {points: [[1, 2]]}}"), task("{Patrol: [1, 2]}"), task("{Patrol: {points: {x: 1, y: 2}}}"), task("{Patrol: '[1, 2]'}")},
		{task("{WithLocalVar: {bindings: [{varKey: A, value: 1}, {varKey: B, value: Self}]}}"),
			task("{WithLocalVar: {bindings: {A: 1, B: self}}}"), task("{WithLocalVar: [{A: true}, {vars.B: {ActorOrLocation: Self}}]}")},
		{task("{StateMachine: {states: [{name: A, task: Fail}, {name: B}], transitions: [{from: Any, to: B}]}}"),
			task("{StateMachine: {initial: A, states: {A: Fail, B: }, transitions: {to: B}}}")},
		{"ai_behavior: [{name: A, cooldown: 2, score: 1}, {name: B, cooldown: 3, score: 1}]",
			"ai_behavior: {A: {cooldown: 2, score: 1}, B: {cooldown: 3, score: 1}}",
			"ai_behavior:\n- &a {name: A, cooldown: 2, score: 1}\n- <<: *a\n  name: B\n  Cooldown: 3",
			"base: &b {score: 1}\nslow: &s {cooldown: 3, score: 9}\nAI_BEHAVIOR: [{<<: *b, name: A, cooldown: 2}]\n---\naiBehavior: {name: B, <<: [*b, *s]}",
			"ai_behavior:\n  - name: A\n    task:\n    cooldown: 2\n    score: 1\n    preConditions:\n  - score: >\n      1\n    cooldown:\n      3\n    name: B\n    task:\nscene:\n"},
		{task("{Patrol: {points: [{x: 1, y: -2}, [3, 4]], speed: '1 + 1'}}"),
			"\t\n" + task("{Patrol:\t{points: [[1, -2], [3, 4]], speed: 1\t+ 1}}\t") + "\n\t# end"},
		{`{"ai_behavior": [{"name": "A", "description": "R&名, b:[\u2028"}, {"name": "B", "description": "R&名, b:[\u2028"}]}`,
			"# a\u2028b: c\nai_behavior: [{name: A, description: &说明 'R&名, b:[\u2028'}, {name: B, description: *说明}]"},
		{"ai_behavior: [{name: 'Boss phase:2', description: 'a high score:9'}]", "ai_behavior:\n- name: Boss phase:2\n  description: a high score:9",
			"ai_behavior: [{name: Boss phase:2, description: \"a high score:9\"}]"},
		{task("{PlayCue: 😀}"), `{"ai_behavior": [{"name": "B", "task": {"PlayCue": "\ud83d\ude00"}}]}`, task(`{PlayCue: "\U0001F600"}`)},
		{`{"ai_behavior": [{"name": "😀", "description": "\\ud83d\\uDE00 a ? b : c - 'd'#e", "score": "true ? 1 : 2"}]}`,
			"ai_behavior:\n- name: 😀 #note\n  score: 'true ? 1 : 2'\n  description: |-\n    \\ud83d\\uDE00 a ? b : c - 'd'#e"},
		{"ai_behavior: [{name: 'a:b', behaviorTags: ['c:d']}]", "ai_behavior: [{name: a:b, behaviorTags: [c:d]}]"},
		{"cue_key: [a, '*très\u00a0bien', ' *守…', '*_ ']", `{x-a: [&守 a, &très b], cue_key: [*守, "*très\u00a0bien", " *守\u2026", "*_\x20"]}`},
		{"cue_key: [a, b, 'c *守 *_ &Z', d]", "x-a: [&守 a, &_ b, &a+😀 d]\ncue_key: [*守, *_, c *守 *_ &Z, *a+😀]",
			"%YAML 1.2\n# note\n%OTHER x\n%TAG !y! tag:yaml.org,2002:\n---\ncue_key: [!y!str a, b, 'c *守 *_ &Z', d]"},
		{"scene: {map: {rows: ['.#', '01']}}", "scene:\n  map:\n    rows: |\n      .#\n      01\n", "scene: [{map: [.#, 01]}]"},
	} {
		for _, variant := range same[1:] {
			expectSame(t, same[0], "c.yaml", variant)
		}
	}
}

func TestScalarsUsedAsNamesStayText(t *testing.T) {
	want := []string{"N", "on", "no", "007", "1.50", "0x1F", "1e3", "true", ".inf", "1_000", "2024-01-02", "巡逻"}
	cfg, err := defs.Parse("c.yaml", []byte("cue_key: ["+strings.Join(want, ", ")+"]"))
	if err != nil {
		t.Fatal(err)
	}
	for i, cue := range cfg.Cues {
		if cue.Name != want[i] {
			t.Errorf("got %q, want %q", cue.Name, want[i])
		}
	}
}

func TestFolder(t *testing.T) {
	folder := t.TempDir()
	files := fstest.MapFS{}
	for name, text := range map[string]string{
		"a.yaml": "ai_archetype: [{name: A, behaviors: [2]}]", "empty.json": " \n", "empty.yml": "# nothing", "notes.txt": "?",
		"_ai_behavior/1.json": `{"$type": "ai_behavior", "name": "One", "behaviorId": 0}`, "_ai_behavior/2.JSON": `{"name": "Two", "behaviorId": 2}`,
		"more/b.yaml": "ai_behavior: [Three]", ".git/x.json": "?", "._a.yaml": "?", "arena.json": `{"tilewidth": 8}`,
	} {
		files["game/"+name] = &fstest.MapFile{Data: []byte(text)}
	}
	if err := os.CopyFS(folder, files); err != nil {
		t.Fatal(err)
	}
	want := &defs.Config{
		Archetypes: []defs.Archetype{{Name: "A", Behaviors: []string{"2"}}},
		Behaviors:  []defs.Behavior{{Name: "One"}, {Name: "Two", ID: 2}, {Name: "Three"}},
	}
	if got, err := defs.Load(filepath.Join(folder, "game")); err != nil || diff(want, got) != "" {
		t.Error(err, diff(want, got))
	}
	if got, err := defs.LoadFS(files, "game"); err != nil || diff(want, got) != "" {
		t.Error(err, diff(want, got))
	}
	if _, err := defs.Load(filepath.Join(folder, "absent")); !errors.Is(err, fs.ErrNotExist) {
		t.Error(err)
	}
}

func TestUnreadFileAddsNoNoise(t *testing.T) {
	_, err := defs.LoadFS(fstest.MapFS{
		"a.yaml": {Data: []byte("ai_archetype: [{name: A, behaviors: [B]}]")},
		"b.yaml": {Data: []byte("ai_behavior: [{name: B]")},
	}, ".")
	if faults := (defs.Faults{}); !errors.As(err, &faults) || len(faults) != 1 || faults[0].File != "b.yaml" {
		t.Error(err)
	}
}

func TestTheManualsExampleLoads(t *testing.T) {
	page, err := os.ReadFile("../docs/reference/config.md")
	if err != nil {
		t.Fatal(err)
	}
	example := strings.TrimPrefix(strings.Split(string(page), "```")[1], "yaml")
	if resolved, err := plain("config.md", example); err != nil || len(resolved.Behaviors) != 2 {
		t.Error(err)
	}
}
