package syntax

import (
	"cmp"
	"io"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"
	"go.yaml.in/yaml/v4/plugin/aliasdata"
	"go.yaml.in/yaml/v4/plugin/loaderlimits"

	"github.com/throng/throng/internal/config/source"
)

// maxTagDirectives bounds the parser's time, which is quadratic in them.
const maxTagDirectives = 1000

// yaml reads the documents of a text.
func (b *builder) yaml(text string) []*Node {
	if b.isTooDense(text, yamlMarks) {
		return nil
	}
	if strings.Count(text, "\n%TAG") > maxTagDirectives {
		b.stop(b.pos(1, 1), "the file has more than the limit of %d %%TAG directives", maxTagDirectives)
		return nil
	}
	text = b.mask.apply(text)
	documents, err := b.load(text)
	if err != nil {
		b.badYAML(text, err)
	}
	return documents
}

// load runs the parser, and gives its error. A limit or a misuse stops the builder instead.
func (b *builder) load(text string) (documents []*Node, err error) {
	wholeFile, err := aliasdata.New(aliasdata.WithStream(true))
	if err != nil {
		return nil, err
	}
	limits := loaderlimits.New(loaderlimits.DepthValue(source.MaxNesting))
	loader, err := yaml.NewLoader(strings.NewReader(text), yaml.WithPlugin(wholeFile, limits))
	if err != nil {
		return nil, err
	}
	b.anchors = map[*yaml.Node]*Node{}
	for !b.stopped {
		var document yaml.Node
		if err := loader.Load(&document); err == io.EOF {
			break
		} else if err != nil {
			return nil, err
		}
		for _, content := range document.Content {
			if root := b.yamlNode(content, 0); root.Form != Null {
				documents = append(documents, root)
			}
		}
	}
	return documents, nil
}

// standardTags say nothing that the field which takes the value does not.
var standardTags = []string{
	"!!str", "!!int", "!!float", "!!bool", "!!null", "!!map", "!!seq", "!!set", "!!omap", "!!pairs", "!!binary", "!!timestamp", "!!merge",
}

// isNegation reports whether a value has a tag that is more likely the start of an expression. No expression goes
// on with a list or a mapping, as !!python/tuple does.
func isNegation(n *yaml.Node) bool {
	if n.Style&yaml.TaggedStyle == 0 {
		return n.Tag == "!"
	}
	return !slices.Contains(standardTags, n.Tag) && (n.Kind == yaml.ScalarNode || !strings.HasPrefix(n.Tag, "!!"))
}

// yamlNode converts a value. keyBytes is the length of the keys that lead to it.
func (b *builder) yamlNode(n *yaml.Node, keyBytes int) *Node {
	at := b.pos(n.Line, n.Column)
	if isNegation(n) {
		b.stop(at, "YAML reads %s as a tag; put quotes around text that starts with !", source.Quote(n.Tag))
	}
	b.depth++
	defer func() { b.depth-- }()
	var node *Node
	var values []*Node
	switch {
	case b.depth > source.MaxNesting+1:
		b.tooDeep(at)
		return null(at)
	case n.Kind == yaml.AliasNode:
		return b.alias(n, at)
	case n.Kind == yaml.SequenceNode:
		node = &Node{Pos: at, Form: List, Size: 1, Items: make([]*Node, 0, len(n.Content))}
		for i := 0; i < len(n.Content) && !b.stopped; i++ {
			b.push(node, b.yamlNode(take(n, i), keyBytes))
		}
	case n.Kind == yaml.MappingNode:
		node, values = b.yamlMapping(n, at, keyBytes)
	case n.Tag == "!!null":
		node = null(at)
	default:
		node = scalar(at, b.mask.undo(n.Value))
		node.Bare = b.braces > 0 && n.Style == 0
	}
	b.locator.yaml(node, n, cmp.Or(node.Text, n.Value), values)
	if n.Anchor != "" {
		node.Anchored = true
		b.anchors[n] = node
	}
	return node
}

// take removes a child from the parser's tree, so that the two trees are never both whole in memory.
func take(n *yaml.Node, i int) *yaml.Node {
	child := n.Content[i]
	n.Content[i] = nil
	return child
}

func (b *builder) alias(n *yaml.Node, at source.Pos) *Node {
	if node := b.anchors[n.Alias]; node != nil {
		return b.locator.alias(node, n)
	}
	b.noAnchor(at, n.Value)
	return null(at)
}

func (b *builder) noAnchor(at source.Pos, name string) {
	b.stop(at, "the alias %s has no anchor that ends before it", source.Quote(b.mask.undo("*"+name)))
}

// yamlMapping also gives the values as they are written, if the builder has a locator.
func (b *builder) yamlMapping(n *yaml.Node, at source.Pos, keyBytes int) (mapping *Node, values []*Node) {
	mapping = &Node{Pos: at, Form: Mapping, Size: 1, Entries: make([]Entry, 0, min(len(n.Content)/2, source.MaxKeys))}
	if len(n.Content) > 2*source.MaxKeys {
		b.tooWide(b.pos(n.Content[2*source.MaxKeys].Line, n.Content[2*source.MaxKeys].Column))
	}
	keys := map[string]*Node{}
	var merged []*Node
	inBraces := n.Style&yaml.FlowStyle != 0
	if inBraces {
		b.braces++
		defer func() { b.braces-- }()
	}
	for i := 0; i+1 < len(n.Content) && !b.stopped; i += 2 {
		written, given := take(n, i), take(n, i+1)
		if inBraces && written.Kind == yaml.ScalarNode && written.Style == 0 {
			// To YAML, {x:1} is one key with no value, which no one means.
			if holdsValue(written.Value, given.Tag != "!!null" || given.Value != "") {
				b.stop(b.pos(written.Line, written.Column), "YAML reads %s as one key; %s", source.Quote(b.mask.undo(written.Value)), colonAdvice)
			}
			written.Value = strings.TrimRight(written.Value, " ") // the parser keeps the space of {x :1}
		}
		key := b.yamlNode(written, keyBytes)
		if keyBytes+len(key.Text) > source.MaxPathBytes {
			b.stop(key.Pos, "this key and those around it are longer than the limit of %d bytes", source.MaxPathBytes)
		}
		value := b.yamlNode(given, keyBytes+len(key.Text))
		values = b.locator.pair(values, key, value)
		switch merges := written.Value == "<<" && written.Style&^yaml.TaggedStyle == 0; {
		case merges && value.Form == List:
			merged = append(merged, value.Items...)
		case merges:
			merged = append(merged, value)
		case key.Form == Null:
			b.put(mapping, Entry{Key: scalar(key.Pos, written.Value), Value: value}, keys)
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
	return mapping, values
}

// holdsValue reports whether what YAML takes for a key within braces has its value in it: {x:1} or {x:a ? 1 : 2}.
func holdsValue(key string, hasValue bool) bool {
	name, rest, hasColon := strings.Cut(key, ":")
	return hasColon && name != "" && (!hasValue || strings.ContainsAny(rest, `?'"`))
}
