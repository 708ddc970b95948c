package trees

import (
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"

	"github.com/throng/throng/internal/config/source"
)

// textNode is read back as that text, whatever it holds. One with line breaks or the like is escaped, and stays on one line.
func textNode(text string) *yaml.Node {
	n := &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!str", Value: text}
	if source.Printable(text) != text {
		n.Style = yaml.DoubleQuotedStyle
	}
	return n
}

// numberNode is a numeral, or an expression for a number.
func numberNode(expression string) *yaml.Node {
	return &yaml.Node{Kind: yaml.ScalarNode, Value: expression}
}

func listOf[T any](items []T, node func(T) *yaml.Node) *yaml.Node {
	n := &yaml.Node{Kind: yaml.SequenceNode}
	for _, item := range items {
		n.Content = append(n.Content, node(item))
	}
	return n
}

type mappingEntry struct{ key, value *yaml.Node }

func entry(key string, value *yaml.Node) mappingEntry { return mappingEntry{textNode(key), value} }

func mappingNode(entries ...mappingEntry) *yaml.Node {
	n := &yaml.Node{Kind: yaml.MappingNode}
	for _, e := range entries {
		n.Content = append(n.Content, e.key, e.value)
	}
	return n
}

// flow puts a list or a mapping on one line.
func flow(n *yaml.Node) *yaml.Node {
	n.Style = yaml.FlowStyle
	return n
}

// noting puts a comment on the line of the key. If the value is on that line too, the two share one comment.
func (e mappingEntry) noting(comment string) mappingEntry {
	if e.value.Kind != yaml.ScalarNode && e.value.Style != yaml.FlowStyle {
		e.key.LineComment = commentLines(comment)
		return e
	}
	value := *e.value
	value.LineComment = commentLines(joinComments(comment, strings.TrimPrefix(value.LineComment, "# ")))
	return mappingEntry{e.key, &value}
}

// commentLines makes a line of comment of each text that is not empty. No text can break out of its line.
func commentLines(texts ...string) string {
	var lines []string
	for _, text := range texts {
		if text != "" {
			lines = append(lines, "# "+source.Printable(text))
		}
	}
	return strings.Join(lines, "\n")
}

func joinComments(parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), "; ")
}
