package main

import (
	"encoding/json"
	"fmt"
	"strconv"
	"strings"
	"testing"
	"unicode"

	"github.com/throng/throng/cmd/internal/trees"
)

// b3 writes a behavior3 tree from an outline such as "Sequence ( a Wait:150 )". A word in lower case is a Log.
func b3(id, outline string) string {
	var nodes []string
	words := strings.Fields(outline)
	var read func() string
	read = func() string {
		name, value, _ := strings.Cut(words[0], ":")
		n, properties := len(nodes), ""
		nodes, words = append(nodes, ""), words[1:]
		if unicode.IsLower(rune(name[0])) {
			name, value = "Log", strconv.Quote(name)
		}
		if key, ok := map[string]string{"Log": "info", "Wait": "milliseconds", "MaxTime": "maxTime"}[name]; ok {
			properties = fmt.Sprintf("%q: %s", key, value)
		} else if value != "" {
			properties = `"maxLoop": ` + value
		}
		var children []string
		if len(words) > 0 && words[0] == "(" {
			for words = words[1:]; words[0] != ")"; {
				children = append(children, read())
			}
			words = words[1:]
		}
		nodes[n] = fmt.Sprintf(`"n%d": {"name": %q, "properties": {%s}, "children": [%s]}`, n, name, properties, strings.Join(children, ", "))
		return fmt.Sprintf(`"n%d"`, n)
	}
	root := read()
	return fmt.Sprintf(`{"id": %q, "title": %[1]q, "root": %s, "nodes": {%s}}`, id, root, strings.Join(nodes, ",\n"))
}

// imported imports a file and runs it for six ticks. It gives the config, the differences, and the cues as name@tick.
func imported(t *testing.T, text string) (config, differences, cues string) {
	t.Helper()
	inFolder(t, map[string]string{"t.b3": text})
	r := invoke(t, "import t.b3")
	if r.status != 0 {
		t.Fatalf("%s\n%s", text, r.stderr)
	}
	writeFile(t, "t.yaml", r.stdout)
	var all []string
	for line := range strings.Lines(succeed(t, "run t.yaml --ticks 6 --trace")) {
		var e struct {
			Tick        int
			Event, Name string
		}
		if err := json.Unmarshal([]byte(line), &e); err != nil {
			t.Fatal(err)
		}
		if e.Event == "cue" {
			all = append(all, fmt.Sprint(e.Name, "@", e.Tick))
		}
	}
	return r.stdout, r.stderr, strings.Join(all, " ")
}

func TestImportKeepsTheOrderOfLeaves(t *testing.T) {
	for _, c := range [][3]string{
		{"Sequence ( a Wait:250 b )", "a@0 a@1 a@2 a@3 b@3 a@4 a@5", "exactly on a tick"},
		{"MemSequence ( a Wait:250 b )", "a@0 b@3 a@4", "exactly on a tick"},
		{"Priority ( Inverter ( Limiter:2 ( a ) ) MemSequence ( b Runner ) )", "a@0 b@0 a@1", "behavior3js counts afresh"},
		{"MemPriority ( MemSequence ( a Failer ) MemSequence ( Succeeder b Runner ) )", "a@0 b@0"},
		{"MemSequence ( Repeater:2 ( Inverter ( a ) ) b )", "a@0 a@0 a@1 a@1 a@2 a@2 a@3 a@3 a@4 a@4 a@5 a@5"},
		{"MemSequence ( RepeatUntilFailure:3 ( Limiter:4 ( a ) ) b )", "a@0 a@0 a@0 b@0 a@1", "counts afresh"},
		{"MemSequence ( RepeatUntilSuccess:3 ( Inverter ( Limiter:1 ( a ) ) ) b Runner )", "a@0 b@0", "counts afresh"},
		{"MemSequence ( Repeater ( a ) )", "a@0 a@1 a@2 a@3 a@4 a@5", "once a tick"},
		{`MemSequence ( Wait:"" a )`, "a@1 a@3 a@5"},
		{`MemSequence ( Wait:"$delay" a Runner )`, "a@0", `its milliseconds, "$delay", is not a number`},
		{`MemSequence ( Repeater:{"$":1} ( a ) Runner )`, "a@0", "the game's own node"},
		{"MemSequence ( Wait:0 a )", "a@1 a@3 a@5"},
		{"MemPriority ( MaxTime:250 ( Runner ) a )", "a@3", `"MaxTime" (node "n1" of "T"): when its time is up`},
		{"MemSequence ( Repeater:-1 ( Inverter ( a ) ) b )", "a@0 a@1 a@2 a@3 a@4 a@5", "once a tick"},
		{"MemSequence ( Repeater:2.5 ( a ) Runner )", "a@0 a@0", "its maxLoop, 2.5, is taken as 2"},
		{"MemPriority ( Error MemSequence ( a Runner ) )", "a@0", "cannot end in an error"},
		{"MemSequence ( Succeeder ( a ) Mine:3 ( b ) Runner )", "b@0", `t.b3:3:7: warning: "Log" (node "n2" of "T"): it is under a leaf`},
	} {
		_, differences, cues := imported(t, b3("T", c[0]))
		if cues != c[1] || !strings.Contains(differences, c[2]) || c[2] == "" && differences != "" {
			t.Errorf("%s\ngot  %s\nwant %s\n%s", c[0], cues, c[1], differences)
		}
	}
}

func TestImportReadsSettingsAsTheRuntimesDo(t *testing.T) {
	for wait, want := range map[string][2]string{
		`"properties": {}`:                    {"Wait: 0.001"},
		`"properties": {"seconds": 2}`:        {"{name: Wait, args: [2]}", "other properties in place of milliseconds"},
		`"parameters": {"milliseconds": 250}`: {"Wait: 0.25"},
		`"parameters": {"milliseconds": 0}, "properties": {"milliseconds": 2550}`: {"Wait: 2.55"},
	} {
		config, differences, _ := imported(t, `{"root": "a", "nodes": {"a": {"name": "Wait", `+wait+`}}}`)
		wantAll(t, config, want[0])
		wantAll(t, differences, want[1])
	}
}

func TestImportAProject(t *testing.T) {
	_, differences, cues := imported(t, `{"data": {"trees": [`+b3("Top", "MemSequence ( Sub a Runner )")+","+b3("Sub", "MemPriority ( Top b )")+`], "selectedTree": "Top"}}`)
	if cues != "b@0 a@0" || !strings.Contains(differences, "already running it") {
		t.Error(cues, differences)
	}
}

const customTree = `{"title": "Ae\u0308\n- b: #c", "root": "1", "properties": {"speed": 3}, "nodes": {
"1": {"name": "MemSequence", "title": "x\nscene: \u2028{}", "properties": {"odd": [1]}, "children": ["2", "3", "4", "5"]},
"2": {"name": "visible", "properties": {"range": "2.5", "who": "a, b}"}},
"3": {"name": "Move to!", "properties": {"y": 2, "x": 16777217}},
"4": {"name": "Move to!", "properties": {"fast": true}},
"5": {"name": "Log", "properties": {"info": "null: [\"\\ #\u001b"}},
"6": {"name": "Lost"}},
"custom_nodes": [{"name": "visible", "category": "condition"}, {"name": "Move to!", "category": "action", "properties": {"x": 7, "y": 8}}]}`

func TestImportCustomNodes(t *testing.T) {
	config, differences, cues := imported(t, customTree)
	wantAll(t, config, "name: Aë_b_c", "Condition: visibleNode(2.5, 1) #", `{name: Move_to, args: [16777216, 2, 0]}`, `{name: Move_to, args: [7, 8, 1]}`,
		"{action: Move_to} # takes x, y, fast", "{condition: visibleNode}", `1 = "a, b}"`)
	wantAll(t, differences, `"speed" = 3`, `"odd" = [1]`, "is named visibleNode", "list of texts", "is passed as 16777216", `no "fast"`, `"Lost" (node "6"`)
	if !strings.HasPrefix(cues, "null: [\"\\ #\x1b@0 ") || strings.ContainsAny(config+differences, "\x1b\u2028") {
		t.Errorf("a text did not stay text: %q\n%s", cues, config)
	}
}

// A text that YAML would read as something else is still that text, and each node keeps its title.
func TestImportKeepsTextsAndTitles(t *testing.T) {
	for _, text := range []string{"null", "~", "true", "no", "1e3", "0x1F", "2001-01-01", "<<", "*a", "&a b", "!a", "- a", "a: b", "a #b", "[a", "'a", "|", "a\nb: c", "a\u0085b", "a\u2028b", "a\u202eb"} {
		quoted, err := json.Marshal(text)
		if err != nil {
			t.Fatal(err)
		}
		config, _, cues := imported(t, `{"root": "1", "nodes": {
"1": {"name": "MemSequence", "title": "first", "children": ["2", "3", "5", "6"]},
"2": {"name": "Log", "title": `+string(quoted)+`, "properties": {"info": `+string(quoted)+`}},
"3": {"name": "Inverter", "title": "outer", "child": "4"},
"4": {"name": "Failer", "title": "inner"},
"5": {"name": "MemSequence", "title": "empty"},
"6": {"name": "Runner", "title": "last"}}}`)
		if cues != text+"@0" {
			t.Errorf("%q became %q in\n%s", text, cues, config)
		}
		wantAll(t, config, "Sequence: # first\n", "Inverter: Fail # outer; inner\n", "Sequence: [] # empty\n", "Loop: {count: -1} # last\n")
	}
}

func lua(name, rest string, children ...string) string {
	return fmt.Sprintf(`{"id": 1, "name": %q, %s "children": [%s]}`, name, rest, strings.Join(children, ", "))
}

func TestImportBehavior3lua(t *testing.T) {
	log := func(text string) string { return lua("Log", `"args": {"message": "`+text+`"},`) }
	ticks := func(n int) string { return lua("WaitForCount", fmt.Sprintf(`"args": {"tick": %d},`, n)) }
	fail, rest := lua("AlwaysFail", "", log("f")), ticks(99)
	for _, c := range [][3]string{
		{lua("Sequence", "", log("a"), ticks(2), log("b")), "a@0 b@2 a@3 b@5"},
		{lua("Sequence", "", lua("Parallel", "", fail, ticks(1)), log("a"), rest), "f@0 a@1"},
		{lua("Selector", "", lua("Once", "", fail), lua("Sequence", "", lua("Repeat", `"args": {"count": 2},`, log("a")), rest)), "f@0 a@1 a@1"},
		{lua("Sequence", "", lua("IfElse", "", fail, log("a"), log("b")), lua("IfElse", "", lua("Check", `"args": {"value": "hp+1 ~= 0 && 2>hp"},`), log("c")), rest), "f@0 b@0 c@0"},
		{lua("Selector", "", lua("Cmp", `"input": ["hp"], "args": {"gt": 0},`), lua("NotNull", `"input": ["hp"],`), lua("Sequence", "", log("a"), rest)), "a@0"},
		{lua("Sequence", "", lua("Invert", "", lua("RepeatUntilFailure", `"args": {"maxLoop": 2}, "input": [""],`, log("a"))), log("b"), rest), "a@0 a@1 b@1", "a tick more"},
		{lua("Sequence", "", lua("Wait", `"args": {"ms": 500},`), log("a"), rest), "a@0", "other properties in place of time"},
		{lua("Sequence", "", lua("WaitForCount", `"args": {"tick": "n+1"},`), log("a"), rest), "a@0", "is not a number"},
		{lua("Sequence", "", lua("Cmp", `"input": ["hp"], "args": {"gt": "maxHp/2"},`), log("a"), rest), "a@0", "is not a number"},
		{lua("Sequence", "", lua("Log", `"disabled": true,`), log("a"), rest), "a@0", "it is disabled"},
		{lua("Sequence", "", lua("Check", `"args": {"value": "hp == nil"},`), log("a"), rest), "a@0", "Lua code has no counterpart"},
		{lua("Sequence", `"input": ["hp"],`, log("a"), rest), "a@0", `the input "hp" has no counterpart`},
		{lua("Sequence", "", lua("Repeat", `"args": {"count": 1}, "output": ["i"],`, log("a")), rest), "a@0", `the output "i" has no counterpart`},
		{lua("Sequence", `"disabled": true,`, log("a"), rest), "a@0", "a root runs all the same"},
		{lua("Sequence", "", lua("Find", `"output": ["the foe"],`), lua("Hit", `"input": ["the foe"],`), log("a"), rest), "a@0", "must write the_foe"},
	} {
		_, differences, cues := imported(t, `{"name": "T", "root": `+c[0]+`}`)
		if cues != c[1] || !strings.Contains(differences, c[2]) || c[2] == "" && differences != "" {
			t.Errorf("%s\ngot  %s\nwant %s\n%s", c[0], cues, c[1], differences)
		}
	}
}

func TestImportRefuses(t *testing.T) {
	for text, want := range map[string]string{
		"":                            "t.json:1:1: this is not a behavior3 tree",
		`{"nodes": {"a": {} "b": 1}}`: "t.json:1:20: not valid JSON",
		`{"trees": 3}`:                "trees must be a list",
		`{"root": "a", "nodes": {}}`:  `t.json:1:10: the tree "Tree" has no node "a"`,
		`{"root": "a", "nodes": {"a": {"name": "Inverter", "child": "a"}}}`: "reached twice",
		b3("T", `Wait:"1,5"`):    `is "1,5", but must be a number`,
		b3("T", "Limiter ( a )"): "needs the property maxLoop",
		b3("T", strings.Repeat("Sequence ( ", 150)+strings.Repeat(") ", 150)): "would not load",
	} {
		inFolder(t, map[string]string{"t.json": text})
		refuse(t, map[string]string{"import t.json": want})
	}
}

// FuzzImport wants faults, or a config that loads unless it passes a limit.
func FuzzImport(f *testing.F) {
	f.Add(customTree)
	f.Add(`{"trees": [` + b3("A", "Priority ( Repeater:2 ( B ) Limiter:1 ( a ) MaxTime:5 ( Wait:1 ) )") + "," + b3("B", "Repeater:20 ( Mine ( A ) )") + `]}`)
	f.Add(`{"root": ` + lua("IfElse", "", lua("Check", `"args": {"value": "a-1 > b or c == 2"},`), lua("Cmp", `"args": {"value": "a", "le": 1},`),
		lua("Once", "", lua("Hit", `"input": ["a"], "output": ["b"], "args": {"x": "y"},`))) + `}`)
	f.Fuzz(func(t *testing.T, text string) {
		config, _, err := trees.Import("t.json", []byte(text))
		if err != nil {
			return
		}
		if err := checkImported(config); err != nil && !strings.Contains(err.Error(), "limit") {
			t.Fatalf("%v\n%s", err, config)
		}
	})
}
