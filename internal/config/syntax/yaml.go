package syntax

import (
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/goccy/go-yaml"
	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/parser"
	"github.com/goccy/go-yaml/token"

	"github.com/throng/throng/internal/config/source"
)

func (b *builder) yaml(text string) (documents []*Node) {
	defer func() {
		if recover() != nil {
			b.stop(b.pos(1, 1), "not valid YAML")
		}
	}()
	// Tokens take far more memory than text, so a large file that starts past a limit is refused by its start.
	const sample = 256 << 10
	if len(text) > 4*sample {
		b.tokenize(text[:sample])
		if b.stopped {
			return nil
		}
	}
	b.anchors = map[string]*Node{}
	for _, tokens := range b.tokenize(text) {
		file, err := parser.Parse(tokens, 0, parser.AllowDuplicateMapKey())
		if err != nil {
			b.badYAML(text, err)
			return nil
		}
		for _, document := range file.Docs {
			if root := b.yamlNode(document.Body); root.Form != Null {
				documents = append(documents, root)
			}
		}
	}
	return documents
}

func (b *builder) badYAML(text string, err error) {
	var located yaml.Error
	if errors.As(err, &located) {
		at := b.tokenPos(located.GetToken())
		b.stop(at, "not valid YAML: %.200s%s", located.GetMessage(), lookalike(text, at.Line))
	}
	b.stop(b.pos(1, 1), "not valid YAML: %.200s", err)
}

// lookalike points out a character on or beside a line that passes for a space, a colon or a comma.
func lookalike(text string, line int) string {
	n := 0
	for content := range strings.Lines(text) {
		n++
		if n < line-1 || n > line+1 {
			continue
		}
		content, _, _ = strings.Cut(content, "#")
		if i := strings.IndexAny(content, "\u00a0\u3000\uff1a\uff0c"); i >= 0 {
			r, _ := utf8.DecodeRuneInString(content[i:])
			return fmt.Sprintf("; line %d has U+%04X, which only looks like a space, a colon or a comma", n, r)
		}
	}
	return ""
}

func (b *builder) tokenPos(t *token.Token) source.Pos {
	if t == nil || t.Position == nil {
		return b.pos(1, 1)
	}
	return b.pos(t.Position.Line, t.Position.Column)
}

func (b *builder) yamlNode(n ast.Node) *Node {
	if n == nil || b.stopped {
		return null(b.pos(1, 1))
	}
	at := b.tokenPos(n.GetToken())
	switch n := n.(type) {
	case *ast.NullNode:
		return null(at)
	case *ast.StringNode:
		return scalar(at, n.Value)
	case *ast.LiteralNode:
		return scalar(at, n.Value.Value)
	case *ast.MappingKeyNode:
		return b.yamlNode(n.Value)
	case *ast.TagNode:
		if !strings.HasPrefix(n.Start.Value, "!!") {
			b.stop(at, "YAML reads %s as a tag; put quotes around text that starts with !", source.Quote(n.Start.Value))
		}
		return b.yamlNode(n.Value)
	case *ast.AnchorNode:
		node := b.yamlNode(n.Value)
		node.Anchored = true
		b.anchors[n.Name.GetToken().Value] = node
		return node
	case *ast.AliasNode:
		return b.alias(n.Value.GetToken().Value, at)
	case *ast.SequenceNode:
		list := &Node{Pos: at, Form: List, Size: 1}
		for _, item := range n.Values {
			b.push(list, b.yamlNode(item))
		}
		return list
	case *ast.MappingValueNode:
		return b.yamlMapping(b.tokenPos(n.Key.GetToken()), []*ast.MappingValueNode{n})
	case *ast.MappingNode:
		if !n.IsFlowStyle && len(n.Values) > 0 {
			at = b.tokenPos(n.Values[0].Key.GetToken())
		}
		return b.yamlMapping(at, n.Values)
	}
	return scalar(at, n.GetToken().Value)
}

func (b *builder) alias(name string, at source.Pos) *Node {
	if node := b.anchors[name]; node != nil {
		return node
	}
	b.stop(at, "the alias %s has no anchor that ends before it", source.Quote("*"+name))
	return null(at)
}

func (b *builder) yamlMapping(at source.Pos, pairs []*ast.MappingValueNode) *Node {
	mapping := &Node{Pos: at, Form: Mapping, Size: 1}
	keys := map[string]*Node{}
	var merged []*Node
	for _, pair := range pairs {
		key, value := b.yamlNode(pair.Key), b.yamlNode(pair.Value)
		switch {
		case pair.Key.IsMergeKey() && value.Form == List:
			merged = append(merged, value.Items...)
		case pair.Key.IsMergeKey():
			merged = append(merged, value)
		case key.Form == Null:
			b.put(mapping, Entry{Key: scalar(key.Pos, pair.Key.GetToken().Value), Value: value}, keys)
		case key.Form == Scalar:
			b.put(mapping, Entry{Key: key, Value: value}, keys)
		default:
			b.stop(key.Pos, "a key must be text, not %v", key.Form)
		}
	}
	for _, other := range merged {
		if other.Form != Mapping {
			b.stop(at, "<< merges mappings, not %v", other.Form)
		}
		// Entries that give way cost time too, so they count.
		mapping.Size += len(other.Entries)
		b.hold(mapping, null(at))
		for i := 0; i < len(other.Entries) && !b.stopped; i++ {
			b.put(mapping, Entry{Key: other.Entries[i].Key, Value: other.Entries[i].Value, Merged: true}, keys)
		}
	}
	return mapping
}
