package edit

import (
	"bytes"
	"encoding/json"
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

// formsOf writes a config as YAML, as JSON, and as a folder that has both and a file for each behavior, as cfggen has.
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
	return map[string]map[string]string{"ai.yaml": {"ai.yaml": text}, "ai.json": {"ai.json": pretty(asJSON(root), "  ")}, "ai": folder}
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
					said := fmt.Sprintf("%s %s %s %s%s", op.Op, op.Path, op.Value, op.To, op.Kind)
					result, err := doc.Apply(op)
					if err != nil {
						t.Fatalf("%s: %v", said, err)
					}
					diff := doc.DiffTo(result.Document)
					check(t, diff.Save())
					model = followAnchors(t, want, result)
					got, wanted := decodePath(t, path), decodeData("model.json", must(json.Marshal(model)))
					source.SetOrigin(got, nil)
					source.SetOrigin(wanted, nil)
					if !reflect.DeepEqual(got, wanted) {
						if diff := cmp.Diff(wanted, got, cmpopts.IgnoreUnexported(defs.Config{}), cmpopts.EquateEmpty()); diff != "" {
							t.Fatalf("%s gives another config (-want +got)\n%s", said, diff)
						}
					}
					for path, v := range diff {
						if line := strayLine(doc, op, path, v); line != "" {
							t.Fatalf("%s touches %q (-before +after)\n%s", said, line, cmp.Diff(string(v.before), string(v.after)))
						}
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

// strayLine is a line that an op has changed in a file, and that is not its own, or a comment that it has lost.
func strayLine(doc *Document, op Op, path string, v versions) string {
	if v.before == nil || v.after == nil {
		return ""
	}
	f := doc.fileAt(path).syntax
	own := ownSpans(doc.Tree, op, f)
	lines := slices.Collect(strings.Lines(strings.ReplaceAll(string(v.after), "\r", "")))
	// In JSON a neighbour gains or loses its comma.
	bare := func(line string) string { return strings.TrimSuffix(strings.TrimSuffix(line, "\n"), ",") }
	at := 0
	for line := range strings.Lines(f.Text) {
		start := at
		at += len(line)
		if strings.TrimSpace(line) == "" || slices.ContainsFunc(own, func(s syntax.Span) bool { return s.Start < at && start <= s.End }) {
			continue
		}
		i := slices.IndexFunc(lines, func(other string) bool { return bare(other) == bare(line) })
		if i < 0 {
			return line
		}
		lines = lines[i+1:]
	}
	for _, c := range f.Comments {
		mayGo := op.Op == "delete" || op.Op == "set" || len(doc.Files) > 1
		if text := f.Text[c.Start:c.End]; !mayGo && !bytes.Contains(v.after, []byte(text)) {
			return text
		}
	}
	return ""
}

// ownSpans are the text of an op's subject, and of a short form around it that has to open.
func ownSpans(tree *Value, op Op, f *syntax.File) (spans []syntax.Span) {
	add := func(n *syntax.Node) {
		if isWritten(n) && n.Layout.Style != syntax.Borrowed && n.Layout.File == f {
			spans = append(spans, syntax.Span{Start: leadOf(f, startOf(n)), End: n.Layout.End})
		}
	}
	for _, path := range []Path{op.Path, op.To} {
		if v := tree.At(path); v != nil && op.Op != "insert" && len(path) > 0 && slices.Equal(path, op.Path) {
			for _, part := range v.All() {
				add(part.node)
			}
		}
		for n := len(path) - 1; n > 0; n-- {
			around := tree.At(path[:n])
			if around == nil {
				continue
			}
			holder := around.node
			if around.body != nil {
				holder = around.body
			}
			if n == 1 && around.form == listForm && len(around.items) > 0 {
				holder = around.items[0].node
				if isWritten(holder) && holder.Layout.Parent != nil {
					holder = holder.Layout.Parent
				}
			}
			inner := tree.At(path[:n+1])
			isSpread := inner != nil && inner.rules != nil && inner.rules.Spread
			isOpen := !isSpread && isMultiline(holder) && len(holder.Layout.Children) > 1 && (holder.Form == syntax.List) == (around.form == listForm)
			if isOpen && holder.Layout.Style == syntax.Block && !startsLine(f, min(holder.Layout.Start, len(f.Text))) && holder.Layout.File == f {
				// The first two keys of an item may trade places on the line of its dash.
				spans = append(spans, syntax.Span{Start: holder.Layout.Start, End: startOf(holder.Layout.Children[1])})
			}
			if isOpen && (holder.Layout.Style == syntax.Block || newSplicerFor(holder).hasOwnLines(holder)) {
				break
			}
			add(around.node)
			if add(holder); isMultiline(holder) && isWritten(around.node) && n > 2 {
				break
			}
		}
	}
	// An anchor that moves or goes is written out at its uses.
	for _, alias := range f.Aliases {
		if slices.ContainsFunc(spans, func(s syntax.Span) bool { return s.Holds(alias.Layout.Origin.Layout.Span) }) {
			add(alias)
		}
	}
	return spans
}

func newSplicerFor(n *syntax.Node) *splicer { return &splicer{writer: &writer{file: n.Layout.File}} }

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
