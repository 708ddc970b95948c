package edit

import (
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"

	"github.com/throng/throng/defs"
)

func readFiles(t *testing.T, folder string) map[string]string {
	files := map[string]string{}
	check(t, fs.WalkDir(os.DirFS(folder), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files[name] = string(must(os.ReadFile(filepath.Join(folder, name))))
		}
		return err
	}))
	return files
}

func diffOf(doc *Document, ops string) Diff {
	return doc.DiffTo(must(doc.Apply(parseOps(ops)...)).Document)
}

const addScore = `{'op':'set','path':['ai_behavior',0,'score'],'value':1}`

func TestAFileKeepsItsEncodingAndLineEnds(t *testing.T) {
	before, after := "# 守卫\nai_behavior:\n  - name: é\n", "# 守卫\nai_behavior:\n  - name: é\n    score: 1\n"
	ends := func(end string) func(string) string {
		return func(text string) string { return strings.ReplaceAll(text, "\n", end) }
	}
	utf16 := func(order unicode.Endianness) func(string) string {
		return func(text string) string {
			return must(unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(ends("\r\n")(text)))
		}
	}
	for name, save := range map[string]func(string) string{
		"CRLF": ends("\r\n"), "CR": ends("\r"), "CRCRLF": ends("\r\r\n"), "UTF-16LE": utf16(unicode.LittleEndian), "UTF-16BE": utf16(unicode.BigEndian),
		"mark":        func(text string) string { return "\ufeff" + text },
		"joined":      func(text string) string { return strings.Replace(text, "\n", "\n\ufeff", 1) },
		"mixed":       func(text string) string { return strings.Replace(text, "\n", "\r\n", 1) },
		"no last end": func(text string) string { return strings.TrimSuffix(ends("\r\n")(text), "\r\n") },
	} {
		doc := openText(t, "ai.yaml", save(before))
		retyped := doc.Files[0].Text() + strings.TrimPrefix(strings.TrimSuffix(after, "\n"), doc.Files[0].Text())
		if strings.HasSuffix(doc.Files[0].Text(), "\n") {
			retyped += "\n"
		}
		for _, op := range append(parseOps(addScore), Op{Op: "text", File: "ai.yaml", Text: retyped}) {
			if got := string(must(doc.Apply(op)).Files[0].data); got != save(after) {
				t.Errorf("%s, %s: got %q, want %q", name, op.Op, got, save(after))
			}
		}
	}
}

func TestRecordsGoToTheirFiles(t *testing.T) {
	before := map[string]string{
		"_status/burning.json": `{"$type": "ai.status", "name": "Burning"}`, "_status/wet.json": `{"$type": "ai.status", "name": "Wet"}`,
		"a.yaml": "ai_behavior:\n  # the first\n  - name: A\n  - name: B\n", "b.json": "{\n  \"ai_behavior\": [\n    {\"name\": \"C\"}\n  ]\n}\n", "c.yaml": "ability: [Hit]\n",
	}
	folder := writeFiles(t, before)
	doc := must(Open(folder))
	result := must(doc.Apply(parseOps(`{'op':'move','path':['ai_behavior',0],'to':['ai_behavior',-1]},{'op':'delete','path':['status',1]},
		{'op':'insert','path':['ai_behavior',0],'value':{'name':'D'},'file':'c.yaml'},{'op':'insert','path':['status',-1],'value':{'name':'../Afraid'}}`)...))
	diff := doc.DiffTo(result.Document)
	check(t, diff.Save())
	want := map[string]string{
		"_status/burning.json": before["_status/burning.json"], "_status/Afraid.json": "{\n  \"$type\": \"ai.status\",\n  \"name\": \"../Afraid\"\n}\n",
		"a.yaml": "ai_behavior:\n  - name: B\n", "b.json": "{\n  \"ai_behavior\": [\n    {\"name\": \"C\"},\n    // the first\n    {\"name\": \"A\"}\n  ]\n}\n",
		"c.yaml": "ability: [Hit]\nai_behavior:\n  - name: D\n",
	}
	if diff := cmp.Diff(want, readFiles(t, folder)); diff != "" || result.Path.String() != "status[0]" {
		t.Errorf("the new status is at %s; (-want +got)\n%s", result.Path, diff)
	}
	check(t, diff.Reversed().Save())
	if diff := cmp.Diff(before, readFiles(t, folder)); diff != "" {
		t.Errorf("after undoing (-want +got)\n%s", diff)
	}
}

func TestAConfigNeedNotExist(t *testing.T) {
	for path, file := range map[string]string{"new.yaml": "new.yaml", ".": "config.yaml"} {
		folder := t.TempDir()
		doc := must(Open(filepath.Join(folder, path)))
		must(doc.Config())
		diff := diffOf(doc, `{'op':'set','path':['scene','seed'],'value':'18446744073709551615'}`)
		check(t, diff.Save())
		if seed := must(defs.Load(filepath.Join(folder, file))).Scene.Seed; seed != 1<<64-1 {
			t.Error("the seed is", seed)
		}
		check(t, diff.Reversed().Save())
		if left := readFiles(t, folder); len(left) > 0 {
			t.Error("undoing has left", left)
		}
	}
}

func TestSavingKeepsModeAndLinks(t *testing.T) {
	folder := writeFiles(t, map[string]string{"real/ai.yaml": "ai_behavior: [{name: A}]\n"})
	link, target := filepath.Join(folder, "link.yaml"), filepath.Join(folder, "real/ai.yaml")
	if err := os.Symlink("real/ai.yaml", link); err != nil {
		t.Skip("no symbolic links here:", err)
	}
	check(t, os.Chmod(target, 0o662))
	diff := diffOf(must(Open(link)), addScore)
	check(t, diff.Save())
	if must(os.Readlink(link)) != "real/ai.yaml" || must(os.Stat(target)).Mode() != 0o662 || !strings.Contains(readFiles(t, folder)["real/ai.yaml"], "score") {
		t.Error(must(os.Stat(target)).Mode(), readFiles(t, folder))
	}
	check(t, os.Chmod(target, 0o444))
	if err := diff.Reversed().Save(); err == nil || !strings.Contains(err.Error(), "read-only") {
		t.Error("a locked file gives", err)
	}
}

func TestSavingNeverOverwritesAnotherProgramsSave(t *testing.T) {
	files := map[string]string{"a.yaml": "ai_behavior: [{name: A}]\n", "b.yaml": "ai_archetype: [{name: G, behaviors: [A]}]\n"}
	folder := writeFiles(t, files)
	diff := diffOf(must(Open(folder)), `{'op':'rename','path':['ai_behavior',0],'name':'B'}`)
	files["b.yaml"] += "# mine\n"
	check(t, os.WriteFile(filepath.Join(folder, "b.yaml"), []byte(files["b.yaml"]), 0o666))
	if err := diff.Save(); !errors.Is(err, ErrConflict) || !cmp.Equal(files, readFiles(t, folder)) {
		t.Error(err, readFiles(t, folder))
	}
}

func TestFaultsAndAnchorsHavePaths(t *testing.T) {
	doc := openText(t, "ai.yaml", `x-base: &base {cooldown: 1}
ai_behavior:
  - name: A
    colour: red
    score: self.Helth
    task: &go [{Wiat: 1}, {CastAbility: {stay: true}}]
  - {<<: *base, name: B, minCommitmentTime: soon, task: *go}
scene: {actors: [{stats: {Mana: 1}}]}
`)
	_, err := doc.Config()
	faults, _ := errors.AsType[defs.Faults](err)
	got := map[string]bool{}
	for _, path := range doc.PathsOf(faults) {
		got[path.String()] = true
	}
	want := map[string]bool{"ai_behavior[0].colour": true, "ai_behavior[0].score": true, "ai_behavior[0].task.tasks[0]": true,
		"ai_behavior[0].task.tasks[1]": true, "ai_behavior[1].minCommitmentTime": true, "scene.actors[0].stats.Mana": true}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%v\n%s", err, diff)
	}
	places := doc.Places()
	for pointer, want := range map[string]Where{
		"/ai_behavior/0/task": {"ai.yaml", 6, "anchor", "go"}, "/ai_behavior/1/task": {"ai.yaml", 6, "alias", "go"},
		"/ai_behavior/1/cooldown": {"ai.yaml", 1, "merge", ""}, "/ai_behavior/1": {"ai.yaml", 7, "", ""},
	} {
		if places[pointer] != want {
			t.Errorf("%s is at %v, want %v", pointer, places[pointer], want)
		}
	}
	also := must(doc.Apply(parseOps(`{'op':'delete','path':` + task + `,'tasks',0]}`)...)).Also
	if len(also) != 1 || also[0].String() != "ai_behavior[1].task" {
		t.Error("an edit at an anchor also changes", also)
	}
}

func TestAFileThatLosesItsLastRecordLosesNoOtherComments(t *testing.T) {
	const list, record, tables = "_ai_behavior/a.yaml", "_ai_behavior/b.yaml", "c.yaml"
	folder := writeFiles(t, map[string]string{
		list:   "# Notes.\n\n- name: A\n# - name: Old\n",
		record: "# About B.\nname: B\nscore: 1 # low\n# The end of B.\n",
		tables: "ai_behavior:\n  - name: C\n"})
	doc := must(Open(folder))
	result, err := doc.Apply(parseOps(`{'op':'move','path':['ai_behavior',1],'to':['ai_behavior',3]},{'op':'delete','path':['ai_behavior',0]}`)...)
	check(t, err)
	check(t, doc.DiffTo(result.Document).Save())
	want := map[string]string{
		list:   "# Notes.\n\n# - name: Old\n",
		tables: "ai_behavior:\n  - name: C\n  # About B.\n  # The end of B.\n  - name: B\n    score: 1 # low\n"}
	if got := readFiles(t, folder); !maps.Equal(got, want) {
		t.Errorf("got %q", got)
	}
	resolved(t, must(Open(folder)))
}
