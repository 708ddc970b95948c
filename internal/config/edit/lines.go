package edit

import (
	"strings"

	"github.com/throng/throng/internal/config/syntax"
)

// The functions of this file find their way about the lines of a file.

func lineStart(f *syntax.File, at int) int {
	return strings.LastIndexByte(f.Text[:min(at, len(f.Text))], '\n') + 1
}

// lineEnd is the offset of the line's end, which is the length of the text for a last line that has none.
func lineEnd(f *syntax.File, at int) int {
	at = min(at, len(f.Text))
	if n := strings.IndexByte(f.Text[at:], '\n'); n >= 0 {
		return at + n
	}
	return len(f.Text)
}

func lineAt(f *syntax.File, at int) string { return f.Text[lineStart(f, at):lineEnd(f, at)] }

func isBlankLine(f *syntax.File, start int) bool {
	return start < len(f.Text) && strings.TrimSpace(lineAt(f, start)) == ""
}

// indentAt is the white space that starts a line.
func indentAt(f *syntax.File, at int) string {
	line := lineAt(f, at)
	return line[:len(line)-len(strings.TrimLeft(line, " \t"))]
}

// columnAt is as many spaces as there are characters before an offset, which only spaces and dashes come before.
func columnAt(f *syntax.File, at int) string { return strings.Repeat(" ", at-lineStart(f, at)) }

func startsLine(f *syntax.File, at int) bool { return lineStart(f, at)+len(indentAt(f, at)) == at }

// startOf is where a child's text starts in its parent: at its key or its dash, if it has one.
func startOf(child *syntax.Node) int {
	switch l := child.Layout; {
	case l.Key != nil:
		return l.Key.Layout.Outer
	case styleOf(l.Parent) == syntax.Block:
		return l.Dash
	}
	return child.Layout.Outer
}

// leadOf is the start of the comment lines that stand right above a line, or else of that line.
func leadOf(f *syntax.File, at int) int {
	at = lineStart(f, at)
	for i := len(f.Comments) - 1; i >= 0; i-- {
		if c := f.Comments[i]; lineEnd(f, c.End) == at-1 && startsLine(f, c.Start) && f.SkipBlank(c.Start) >= at {
			at = lineStart(f, c.Start)
		}
	}
	return at
}

// trailOf is the comment, with the space before it, that is all that follows a node on its line, or "".
func trailOf(n *syntax.Node) string {
	f := n.Layout.File
	if rest := f.Text[n.Layout.End:lineEnd(f, n.Layout.End)]; strings.HasPrefix(strings.TrimSpace(rest), "#") {
		return rest
	}
	return ""
}

// innerTrailOf is the trail of a block of several lines, which is about its last line and not about all of it.
func innerTrailOf(n *syntax.Node) string {
	if styleOf(n) != syntax.Block || !isMultiline(n) {
		return ""
	}
	return trailOf(n)
}

func textOf(n *syntax.Node) string { return n.Layout.File.Text[n.Layout.Start:n.Layout.End] }

func isMultiline(n *syntax.Node) bool { return isWritten(n) && strings.Contains(textOf(n), "\n") }

// indented puts an indent before each line after the first that is not empty.
func indented(text, indent string) string {
	lines := strings.Split(text, "\n")
	for i := 1; i < len(lines); i++ {
		if lines[i] != "" {
			lines[i] = indent + lines[i]
		}
	}
	return strings.Join(lines, "\n")
}

// dedented takes up to a width of white space from each line after the first.
func dedented(text string, width int) string {
	lines := strings.Split(text, "\n")
	for i := 1; i < len(lines); i++ {
		lines[i] = lines[i][min(width, len(lines[i])-len(strings.TrimLeft(lines[i], " \t"))):]
	}
	return strings.Join(lines, "\n")
}

// eachNode visits the written values of a file, each before those within it.
func eachNode(nodes []*syntax.Node, visit func(*syntax.Node) (enter bool)) {
	for _, n := range nodes {
		if visit(n) {
			eachNode(n.Layout.Children, visit)
		}
	}
}
