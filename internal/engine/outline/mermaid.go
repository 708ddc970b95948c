package outline

import (
	"fmt"
	"path/filepath"
	"strings"
	"unicode"

	"github.com/throng/throng/internal/config/source"
)

var shapes = map[Role][2]string{TaskNode: {"[", "]"}, State: {"([", "])"}, Compound: {"[[", "]]"}, Method: {"{{", "}}"}, Primitive: {"(", ")"}}

// MermaidLimit and MermaidEdgeLimit are the most characters and edges that Mermaid draws, unless it is set to take more.
const (
	MermaidLimit     = 50_000
	MermaidEdgeLimit = 500
)

// Mermaid writes graphs as one flowchart, with a box around each. What is below a domain's task is written at its first use only.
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
		repeated := make([]bool, len(g.Nodes))
		for i, n := range g.Nodes {
			if n.Parent >= 0 && (repeated[n.Parent] || g.Nodes[n.Parent].First != 0) {
				repeated[i] = true
				continue
			}
			text := escaped(n.Title)
			if n.Detail != "" {
				text += "<br>" + escaped(n.Detail)
			}
			if n.Line > 0 && n.Parent >= 0 && n.File == g.Nodes[n.Parent].File {
				text += fmt.Sprint("<br>line ", n.Line)
			} else if n.Line > 0 {
				text += "<br>" + escaped(fmt.Sprintf("%s:%d", filepath.Base(n.File), n.Line))
			}
			fmt.Fprintf(&out, "    b%dn%d%s\"%s\"%s\n", number, i, shapes[n.Role][0], text, shapes[n.Role][1])
			if n.Parent >= 0 {
				edge(n.Parent, "-->", n.Edge, i)
			}
		}
		for _, link := range g.Links {
			if !repeated[link.To] {
				edge(link.From, "-.->", link.Label, link.To)
			}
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
	// Mermaid takes any line with "direction LR" in it for a statement, even within quotes.
	return strings.ReplaceAll(out.String(), "direction ", "direction#32;")
}
