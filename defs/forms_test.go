package defs_test

import (
	"encoding/binary"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/throng/throng/defs"
)

// Each form is not YAML, or has two meanings. Its fault says what to write, and that loads.
func TestRefusedFormsSayWhatToWrite(t *testing.T) {
	field := func(text string) string { return "ai_behavior: [{name: B, " + text + "}]" }
	const colon = "put a space after the key's colon"
	for _, c := range []struct{ form, advice, mended string }{
		{"cue_key: [a]#note", "1:13: not valid YAML: found a comment without preceding whitespace; put a space before the #", "cue_key: [a] #note"},
		{field("score:1"), `1:25: YAML reads "score:1" as one key; ` + colon, field("score: 1")},
		{field("task:{Wait: 1}"), colon, field("task: {Wait: 1}")},
		{field("task: [Wait:1]"), "a plain colon and a plain space", field("task: [Wait: 1]")},
		{"ai_archetype: [{name: A, vars: [Ammo:3]}]", colon, "ai_archetype: [{name: A, vars: [Ammo: 3]}]"},
		{field("score: true ? 1 : 2"), "put quotes around an expression that has ? and :", field("score: 'true ? 1 : 2'")},
		{"ai_behavior:\n- name: B\n  score: true ? 1 : 2", "put quotes around an expression that has ? and :", field("score: 'true ? 1 : 2'")},
		{"cue_key:\n  - %a", "put quotes around text that starts with '%'", "cue_key:\n  - '%a'"},
		{"cue_key: ,a", "put quotes around text that starts with ','", "cue_key: ',a'"},
		{"cue_key: [-, a]", "put quotes around text that starts with '-'", "cue_key: ['-', a]"},
		{"cue_key: ?", "put quotes around text that starts with '?'", "cue_key: '?'"},
		{`cue_key: "\ud83d\ude00"`, `one escape such as \U0001F600`, `cue_key: "\U0001F600"`},

		{"cue_key: a\n# caf\xe9", "2:6: the file is not UTF-8", "cue_key: a\n# café"},
		{encode16("cue_key: a", binary.LittleEndian), "save it as UTF-8", encode16("\ufeffcue_key: a", binary.LittleEndian)},
		{"cue_key: a\n\x1a", "2:1: control character U+001A; a config is plain text, so delete it", "cue_key: a\n"},

		{"rest: &rest {Wait: 1}", `name it "x-rest"`, "x-rest: &rest {Wait: 1}"},
		{"stubs: &rest {Wait: 1}", `name it "x-stubs"`, "x-stubs: &rest {Wait: 1}"},
		{"ai_archetype: {offers: {}}", "write {name: X}", "ai_archetype: [{name: offers}]"},
		{field("task: {Action: {name: Go, args: {floor: 1.5}}}"), "write args as a list", field("task: {Action: {name: Go, args: [1.5]}}")},
		{field("task: {Action: {name: Go, args: {Abs: -1}}}"), "write args as a list", field("task: {Action: {name: Go, args: [{Abs: -1}]}}")},

		{field("score: 3 // three seconds"), "put a comment in /* */", field("score: 3 /* three seconds */")},
		{field("score: 1 < 2 == true"), "write (a < b) == c", field("score: (1 < 2) == true")},
		{field("score: 1 < 2 != dead(self)"), "write (a < b) == c", field("score: (1 < 2) != dead(self)")},
	} {
		if _, err := plain("c.yaml", c.form); err == nil || !strings.Contains(err.Error(), c.advice) {
			t.Errorf("%q\ngot  %v\nwant %s", c.form, err, c.advice)
		}
		if _, err := plain("c.yaml", c.mended); err != nil && !strings.HasSuffix(err.Error(), `unknown registered Go action "Go"; there is none`) {
			t.Errorf("%q: %v", c.mended, err)
		}
	}
}

func TestAFileOfTablesLoadsInAFolderOfAnyName(t *testing.T) {
	config, err := defs.LoadFS(fstest.MapFS{
		"ai/_tests/a.yaml":        {Data: []byte("ai_behavior: [A]")},
		"ai/_rest/b.yaml":         {Data: []byte("ai_behavior: [B]")},
		"ai/_ai_archetype/c.yaml": {Data: []byte("ai_behavior: [C]")},
	}, "ai")
	if err != nil || len(config.Behaviors) != 3 {
		t.Errorf("got %+v and %v, want 3 behaviors", config, err)
	}
}
