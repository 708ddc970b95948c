package syntax

import (
	"fmt"
	"slices"
	"strings"

	"github.com/tailscale/hujson"

	"github.com/throng/throng/internal/config/source"
)

// json reads JSON with comments and trailing commas. Unless it must be JSON, bad syntax is not reported.
func (b *builder) json(text string, must bool) (documents []*Node, ok bool) {
	if b.isTooDense(text, jsonMarks) {
		return nil, false
	}
	empty, tooDeep := surveyJSON(text)
	if empty {
		return nil, true
	}
	if tooDeep >= 0 {
		if must {
			b.tooDeep(b.at(text, tooDeep))
		}
		return nil, false
	}
	// The parser wants a line end after a last comment.
	value, err := hujson.Parse([]byte(text + "\n"))
	if err != nil {
		if must {
			b.badJSON(text, err)
		}
		return nil, false
	}
	if root := b.jsonNode(&value, &cursor{text: text}); root.Form != Null {
		documents = append(documents, root)
	}
	return documents, true
}

// surveyJSON finds the offset at which nesting passes the limit, or -1: the parser recurses without one.
func surveyJSON(text string) (empty bool, tooDeep int) {
	empty = true
	for i, depth := 0, 0; i < len(text); i++ {
		switch char := text[i]; {
		case strings.HasPrefix(text[i:], "//"):
			i = skipTo(text, i, "\n")
			continue
		case strings.HasPrefix(text[i:], "/*") && strings.Contains(text[i+2:], "*/"):
			i = skipTo(text, i+2, "*/") + 1
			continue
		case strings.HasPrefix(text[i:], "/*"):
			return false, -1
		case char == ' ' || char == '\t' || char == '\n':
			continue
		case char == '"':
			i = skipQuoted(text, i)
		case char == '[' || char == '{':
			depth++
			if depth > source.MaxNesting {
				return false, i
			}
		case char == ']' || char == '}':
			depth--
		}
		empty = false
	}
	return empty, -1
}

// skipTo is the offset of the next end from i on, or the end of the text.
func skipTo(text string, i int, end string) int {
	if n := strings.Index(text[i:], end); n >= 0 {
		return i + n
	}
	return len(text)
}

// skipQuoted is the offset of the quote that closes the one at i.
func skipQuoted(text string, i int) int {
	for i++; i < len(text) && text[i] != '"'; i++ {
		if text[i] == '\\' {
			i++
		}
	}
	return i
}

func (b *builder) badJSON(text string, err error) {
	// The parser gives its position only in its message, with the column in bytes.
	line, column := 1, 1
	message := err.Error()
	if _, err := fmt.Sscanf(message, "hujson: line %d, column %d:", &line, &column); err == nil {
		message = strings.SplitN(message, ": ", 3)[2]
	}
	offset := 0
	for ; line > 1 && offset < len(text); line-- {
		offset = skipTo(text, offset, "\n") + 1
	}
	offset = min(offset+column-1, len(text))
	if strings.HasPrefix(text[offset:], "```") {
		message += fenceAdvice
	}
	b.stop(b.at(text, offset), "not valid JSON: %.200s", message)
}

func (b *builder) jsonNode(value *hujson.Value, c *cursor) (node *Node) {
	at := b.pos(c.seek(value.StartOffset))
	var values []*Node
	switch v := value.Value.(type) {
	case hujson.Literal:
		node = jsonLiteral(v, at)
	case *hujson.Array:
		node = &Node{Pos: at, Form: List, Size: 1, Items: make([]*Node, 0, len(v.Elements))}
		for i := 0; i < len(v.Elements) && !b.stopped; i++ {
			b.push(node, b.jsonNode(&v.Elements[i], c))
		}
	case *hujson.Object:
		node = &Node{Pos: at, Form: Mapping, Size: 1, Entries: make([]Entry, 0, len(v.Members))}
		keys := map[string]*Node{}
		for i := 0; i < len(v.Members) && !b.stopped; i++ {
			key := b.jsonNode(&v.Members[i].Name, c)
			member := b.jsonNode(&v.Members[i].Value, c)
			b.put(node, Entry{Key: key, Value: member}, keys)
			values = b.locator.pair(values, key, member)
		}
	}
	b.locator.json(node, value, values)
	value.Value = nil // so that the two trees are never both whole in memory
	return node
}

func jsonLiteral(literal hujson.Literal, at source.Pos) *Node {
	switch kind := literal.Kind(); {
	case kind == 'n':
		return null(at)
	case kind != '"':
		return scalar(at, string(literal))
	case slices.Contains(literal, '\\'):
		return scalar(at, literal.String())
	}
	return scalar(at, string(literal[1:len(literal)-1]))
}
