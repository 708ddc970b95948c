package syntax

import (
	"fmt"
	"strings"
	"testing"

	"github.com/throng/throng/internal/config/source"
)

// migrations has forms that the first release took, each with its YAML.
var migrations = [][2]string{
	{"a: [b]#c\nd: ['e'#f\n ,#g\n ]", "a: [b] #c\nd: ['e' #f\n , #g\n ]"},
	{"a:\n  - %b's\n  - c: 5%", "a:\n  - '%b''s'\n  - c: 5%"},
	{"a: , b\nc:\n- ,d", "a: ', b'\nc:\n- ',d'"},
	{"a: [-, {b: -}, -1]\nc: ?", "a: ['-', {b: '-'}, -1]\nc: '?'"},
	{"{a:1, b:'c, d', e:[f:{g:-2}], h:i:j}", "{a: 1, b: 'c, d', e: [f: {g: -2}], h: i:j}"},
	{"{a: b ? c.d: e('f') ? 1\n : 2, g:h?1: 2}", "{a: 'b ? c.d: e(''f'') ? 1\n : 2', g: 'h?1: 2'}"},
	{"a:\n  b: {c: 1,\n名: 2}", "a:\n  b: {c: 1,\n名  : 2}"},
	{"a: &守 b\nc: *守", "a: &%E5%AE%88 b\nc: *%E5%AE%88"},
	{`a: "\uD83D\ude00 \\ud83d\\ude00"`, `a: "\U0001f600 \\ud83d\\ude00"`},
	{"%YAML 1.2\n---\na: b", "#YAML 1.2\n---\na: b"},
}

// lookalikes are YAML already, and hold the same forms within texts and comments.
var lookalikes = []string{
	"a: |\n  [b]#c {x:1}\n   %d\n\n  \"\\ud83d\\ude00\nb: >-\n  &守 '\n",
	"- a: see [b]#c\n    {x:1} \"\n    %d\n- '{x:1}''\n  [b]#c'\n",
	"a: \"x\n%FOO b\" # {x:1} 'é\nb: [c:d, e ? f : g, {h:i: j, \"k\":1}]\n? l\n: -m\n",
}

func TestMigration(t *testing.T) {
	for _, c := range migrations {
		if got, _ := migrate(c[0]); got != c[1] {
			t.Errorf("%q becomes %q, want %q", c[0], got, c[1])
		}
		var faults source.Faults
		got, _ := Parse("c.yaml", []byte(c[0]), &faults)
		if want, ok := strictly(c[1]); !ok || faults.Len() > 0 || outline(got) != want {
			t.Errorf("%q is read as %s, want %s: %v", c[0], outline(got), want, source.Sorted[source.Fault](&faults))
		}
	}
	for _, text := range lookalikes {
		if _, ok := strictly(text); !ok {
			t.Errorf("%q is not YAML", text)
		}
		if got, _ := migrate(text); got != text {
			t.Errorf("%q becomes %q", text, got)
		}
	}
}

// FuzzMigration wants what is YAML already to keep its meaning, as it must beside a form that is not.
func FuzzMigration(f *testing.F) {
	for _, c := range migrations {
		f.Add(c[0])
		f.Add(c[1])
	}
	for _, text := range lookalikes {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		b := builder{faults: new(source.Faults)}
		if text = b.mask(b.text([]byte(text))); b.stopped {
			return
		}
		migrated, _ := migrate(text)
		if strings.Count(migrated, "\n") != strings.Count(text, "\n") {
			t.Fatalf("%q has other lines than %q", text, migrated)
		}
		want, isYAML := strictly(text)
		if got, stillIs := strictly(migrated); isYAML && stillIs && got != want {
			t.Fatalf("%q is %s, but as %q it is %s", text, want, migrated, got)
		}
	})
}

// strictly outlines a text that is read with no migration.
func strictly(text string) (meaning string, ok bool) {
	b := builder{faults: new(source.Faults), maxKeys: source.MaxKeys}
	documents, err := b.load(text)
	return outline(documents), err == nil && b.faults.Len() == 0
}

func outline(nodes []*Node) string {
	var text strings.Builder
	for _, n := range nodes {
		fmt.Fprintf(&text, "(%d %q %s", n.Form, n.Text, outline(n.Items))
		for _, e := range n.Entries {
			text.WriteString(outline([]*Node{e.Key, e.Value}))
		}
		text.WriteString(")")
	}
	return text.String()
}
