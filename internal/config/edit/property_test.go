package edit

import (
	"bytes"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"maps"
	"math/rand/v2"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/throng/throng/configs"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/config/decode"
	"github.com/throng/throng/internal/config/resolve"
	"github.com/throng/throng/internal/config/source"
	"github.com/throng/throng/internal/config/syntax"
)

var (
	editsEach = flag.Int("edits", 8, "make this many random edits to each form of each config")
	editSeed  = flag.Uint64("seed", 1, "the seed of the random edits")
)

func shipped() map[string]string {
	texts := map[string]string{}
	for _, name := range must(fs.Glob(configs.FS, "*.yaml")) {
		texts[name] = string(must(fs.ReadFile(configs.FS, name)))
	}
	return texts
}

func resolved(t *testing.T, doc *Document) *resolve.Resolved {
	t.Helper()
	config, err := doc.Config()
	check(t, err)
	r, err := resolve.Config(config, resolve.Host{})
	check(t, err)
	return r
}

// decodeData and decodePath read as the engine does, with no part of this package.
func decodeData(name string, data []byte) *defs.Config {
	config := new(defs.Config)
	decode.NewReader(config, nil).Data(name, data)
	return config
}

func decodePath(t *testing.T, path string) *defs.Config {
	config := new(defs.Config)
	check(t, decode.NewReader(config, nil).Path(path))
	return config
}

// asJSON is a node in the short forms that it has.
func asJSON(n *syntax.Node) string {
	var parts []string
	for _, item := range n.Items {
		parts = append(parts, asJSON(item))
	}
	for _, e := range n.Entries {
		parts = append(parts, quoted(e.Key.Text)+":"+asJSON(e.Value))
	}
	switch {
	case n.Form == syntax.Null:
		return "null"
	case n.Form != syntax.Scalar:
		return bracketed(&piece{form: n.Form}, strings.Join(parts, ","))
	case isJSONLiteral(n.Text):
		return n.Text
	}
	return quoted(n.Text)
}

func pretty(text, indent string) string {
	var out bytes.Buffer
	json.Indent(&out, []byte(text), "", indent)
	return out.String() + "\n"
}

// noted is YAML with a comment of its own after each line that can take one.
func noted(text string) (out string) {
	f, _ := syntax.ParseFile("ai.yaml", []byte(text), new(source.Faults))
	taken := slices.Clone(f.Comments)
	eachNode(f.Documents, func(n *syntax.Node) bool {
		if n.Form == syntax.Scalar && isMultiline(n) {
			taken = append(taken, n.Layout.Span)
		}
		return true
	})
	end := -1
	for line := range strings.Lines(text) {
		if end += len(line); line != "\n" && !slices.ContainsFunc(taken, func(s syntax.Span) bool { return s.Start < end && end <= s.End }) {
			line = fmt.Sprintf("%s # at %d\n", strings.TrimSuffix(line, "\n"), end)
		}
		out += line
	}
	return out
}

// formsOf writes a config as YAML with few comments and with many, as JSON, and as a folder that has both and a file for each behavior, as cfggen has.
func formsOf(t *testing.T, text string) map[string]map[string]string {
	documents, _ := syntax.Parse("ai.yaml", []byte(text), new(source.Faults))
	root, lines := documents[0], slices.Collect(strings.Lines(text))
	folder := map[string]string{}
	for i, e := range root.Entries {
		end := len(lines)
		if i+1 < len(root.Entries) {
			end = root.Entries[i+1].Key.Line - 1
		}
		switch own := strings.Join(lines[e.Key.Line-1:end], ""); {
		case e.Key.Text == "ai_behavior":
			for n, record := range openText(t, "ai.yaml", text).Tree.Get("ai_behavior").items {
				folder[fmt.Sprintf("ai/_ai_behavior/%02d.json", n)] = pretty(string(record.appendJSON(nil)), "  ")
			}
		case e.Value.Anchored || strings.Contains(own, "<<") || i%3 == 0:
			folder[fmt.Sprintf("ai/%02d.json", i)] = pretty("{"+quoted(e.Key.Text)+":"+asJSON(e.Value)+"}", "\t")
		default:
			folder[fmt.Sprintf("ai/%02d.yaml", i)] = strings.ReplaceAll(own, "\n", "\r\n")
		}
	}
	return map[string]map[string]string{"ai.yaml": {"ai.yaml": text}, "noted.yaml": {"noted.yaml": noted(text)},
		"ai.json": {"ai.json": pretty(asJSON(root), "  ")}, "ai": folder}
}

// Each edit is also made to a model, which is plain JSON. The engine must read the saved files as it reads the model.
func TestRandomEdits(t *testing.T) {
	for name, text := range shipped() {
		for root, files := range formsOf(t, text) {
			t.Run(name+"/"+root, func(t *testing.T) {
				t.Parallel()
				folder := writeFiles(t, files)
				path := filepath.Join(folder, root)
				doc, random := must(Open(path)), rand.New(rand.NewPCG(*editSeed, uint64(len(text)+len(root))))
				model := plain(doc.Tree)
				var steps []Diff
				for len(steps) < *editsEach {
					op, want, ok := randomEdit(random, doc.Tree, model)
					if !ok {
						continue
					}
					said := fmt.Sprintf("%s %s %s %s%s%s", op.Op, op.Path, op.Value, op.To, op.Kind, op.Name)
					result, err := doc.Apply(op)
					if err != nil {
						t.Fatalf("%s: %v", said, err)
					}
					diff := doc.DiffTo(result.Document)
					check(t, diff.Save())
					if op.Op == "rename" {
						model = checkedRename(t, doc, op, result.Document)
					} else {
						model = followAnchors(t, want, result)
					}
					got, wanted := decodePath(t, path), decodeData("model.json", must(json.Marshal(model)))
					source.SetOrigin(got, nil)
					source.SetOrigin(wanted, nil)
					if !reflect.DeepEqual(got, wanted) {
						if diff := cmp.Diff(wanted, got, cmpopts.IgnoreUnexported(defs.Config{}), cmpopts.EquateEmpty()); diff != "" {
							t.Fatalf("%s gives another config (-want +got)\n%s", said, diff)
						}
					}
					if harm := harmDone(doc, op, result.Document); harm != "" {
						for _, v := range diff {
							harm += "\n" + cmp.Diff(slices.Collect(strings.Lines(string(v.before))), slices.Collect(strings.Lines(string(v.after))))
						}
						t.Fatalf("%s %s", said, harm)
					}
					doc, steps = result.Document, append(steps, diff)
				}
				for _, diff := range slices.Backward(steps) {
					check(t, diff.Reversed().Save())
				}
				if !maps.Equal(files, readFiles(t, folder)) {
					t.Error("undoing gives other bytes")
				}
			})
		}
	}
}

// checkedRename is the model after a rename. Nothing but the name may differ, and a use that was missed would be a new fault.
func checkedRename(t *testing.T, doc *Document, op Op, next *Document) any {
	faults := func(doc *Document) int {
		config, err := doc.Config()
		if err == nil {
			_, err = resolve.Config(config, resolve.Host{})
		}
		list, _ := errors.AsType[defs.Faults](err)
		return len(list)
	}
	// A name in an expression may gain or lose its quotes and brackets.
	from := doc.Tree.At(op.Path).Get("name").Text()
	words := func(doc *Document) []string {
		text := strings.ReplaceAll(string(must(json.Marshal(plain(doc.Tree)))), op.Name, from)
		return slices.Sorted(slices.Values(strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(`.,:'"\\[]{}() `, r) })))
	}
	if before, after := faults(doc), faults(next); after > before || next.Tree.At(op.Path).Get("name").Text() != op.Name || !slices.Equal(words(doc), words(next)) {
		t.Fatalf("renaming %s takes the faults from %d to %d (-before +after)\n%s", op.Path, before, after, cmp.Diff(plain(doc.Tree), plain(next.Tree)))
	}
	return plain(next.Tree)
}

// followAnchors takes into a model what an edit at an anchor has done to its uses.
func followAnchors(t *testing.T, model any, result Result) any {
	for _, path := range result.Also {
		v := result.Tree.At(path)
		if v != nil && !v.isBorrowed() {
			t.Fatal(path, "has changed too, and is no use of an anchor")
		}
		model = modelSet(model, path, plain(v))
	}
	return model
}

const untidy = `x-base: &base {cooldown: 1, score: !!str "1 + 2"}
ai_behavior:
-   name: A
    <<: *base
    colour: {$type: Red, shades: [1, ~]}
    description: >-
      folded # text
    task: {Sequence: [&rest {Wait: 1}, *rest, Wait: 2, Wiat, {Wiat: {duration: 1}}, {MoveTo: {target: [1,
       2], speed}}, {name: named, Loop: {task: }}, [], {}]}
- B: {requiredGoal: Foe, task: {StateMachine: {states: {Idle: *rest}, transitions: {to: Idle}}}}
  C:
---
ai_archetype: {G: {behaviors: A, vars: {Ammo: 3}, stats: {Health: lots}, footprint: [1]}}
scene: [{map: "..\n..", actors: {g: {at: {x: 1}}}}]
`

// Any op, on any value of a config that is full of faults, is refused or gives files that parse.
func TestRandomNonsense(t *testing.T) {
	first, random := openText(t, "ai.yaml", untidy), rand.New(rand.NewPCG(*editSeed, 0))
	doc, made := first, 0
	for n := range 100 * *editsEach {
		if n%20 == 0 {
			doc = first
		}
		var paths []Path
		var values []*Value
		for path, v := range doc.Tree.All() {
			paths, values = append(paths, path, path, path, path.Item(random.IntN(4)-2), path.Field(pick(random, "name", "task", "odd"))), append(values, v)
		}
		op := Op{Op: pick(random, "set", "delete", "insert", "move", "wrap", "unwrap", "kind", "share", "rename"), Path: pick(random, paths...), To: pick(random, paths...),
			Value: pick(random, values...).appendJSON(nil), Fields: pick(random, nil, nil, []byte("null"), pick(random, values...).appendJSON(nil)),
			Kind: pick(random, "Named", "Selector", "Loop", "Point", "None", "Not", "Wait"), Field: pick(random, "", "", "x", "duration"),
			Name: pick(random, "A", "name", "a b"), Drop: n%2 == 0, Shared: n%3 == 0}
		if result, err := doc.Apply(op); err == nil {
			if doc, made = result.Document, made+1; doc.Files[0].Broken {
				t.Fatalf("%+v gives\n%s", op, doc.Files[0].data)
			}
		}
	}
	if made < 10**editsEach {
		t.Error("too few ops were made:", made)
	}
}
