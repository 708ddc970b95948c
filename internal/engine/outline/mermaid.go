package outline

import (
	"fmt"
	"strings"
	"unicode"

	"github.com/throng/throng/internal/config/source"
)

var shapes = map[Role][2]string{TaskNode: {"[", "]"}, State: {"([", "])"}, Compound: {"[[", "]]"}, Method: {"{{", "}}"}, Primitive: {"(", ")"}}

// Mermaid writes graphs as one flowchart, with a box around each.
func Mermaid(graphs []*Graph) string {
	var out strings.Builder
	out.WriteString("flowchart LR\n")
	for number, g := range graphs {
		edge := func(from int, arrow, label string, to int) {
			if label != "" {
				arrow += `|"` + escaped(label) + `"|`
			}
			fmt.Fprintf(&out, "    b%dn%d %s b%[1]dn%[4]d\n", number, from, arrow, to)
		}
		fmt.Fprintf(&out, "  subgraph b%d[\"%s\"]\n", number, escaped(g.Behavior))
		for i, n := range g.Nodes {
			text := escaped(n.Title)
			if n.Detail != "" {
				text += "<br>" + escaped(n.Detail)
			}
			if n.Line > 0 {
				text += "<br>" + escaped(fmt.Sprintf("%s:%d", n.File, n.Line))
			}
			fmt.Fprintf(&out, "    b%dn%d%s\"%s\"%s\n", number, i, shapes[n.Role][0], text, shapes[n.Role][1])
			if n.Parent >= 0 {
				edge(n.Parent, "-->", n.Edge, i)
			}
		}
		for _, link := range g.Links {
			edge(link.From, "-.->", link.Label, link.To)
		}
		out.WriteString("  end\n")
	}
	return out.String()
}

// escaped writes as an entity every mark that could mean something to Mermaid, to Markdown or to HTML.
func escaped(text string) string {
	var out strings.Builder
	for _, r := range source.Printable(text) {
		if unicode.IsLetter(r) || unicode.IsDigit(r) || strings.ContainsRune(" .,'()=+-/?", r) {
			out.WriteRune(r)
		} else {
			fmt.Fprintf(&out, "#%d;", r)
		}
	}
	return out.String()
}
