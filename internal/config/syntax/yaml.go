package syntax

import (
	"errors"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v4"
	"go.yaml.in/yaml/v4/plugin/aliasdata"

	"github.com/throng/throng/internal/config/source"
)

// yaml reads the documents of a text. If there is a sample of its start, that is tried first.
func (b *builder) yaml(text, sample string) []*Node {
	text, sample = b.prepare(text), b.prepare(sample)
	untried := slices.Clone(respellings)
	for {
		documents, err := b.loadAfter(sample, text)
		if err == nil {
			return documents
		}
		// A form is respelled only in a file that fails on a line which has it.
		line := ""
		if e, ok := errors.AsType[*yaml.LoadError](err); ok {
			line = lineOf(text, e.Mark.Line)
		}
		i := slices.IndexFunc(untried, func(r respelling) bool { return r.form.MatchString(line) })
		if i < 0 {
			b.badYAML(text, err)
			return nil
		}
		b.respelled, text, sample = true, untried[i].apply(text), untried[i].apply(sample)
		untried = slices.Delete(untried, i, i+1)
	}
}

// loadAfter loads a text, unless its sample has an error. A sample may be cut within a value, so only an error
// well before its end is one of the text.
func (b *builder) loadAfter(sample, text string) ([]*Node, error) {
	b.noteShifts(text)
	_, err := b.load(sample)
	if e, ok := errors.AsType[*yaml.LoadError](err); ok && e.Mark.Index <= utf8.RuneCountInString(sample)/2 {
		return nil, err
	}
	return b.load(text)
}

// load runs the parser, and gives its error. A limit or a misuse stops the builder instead.
func (b *builder) load(text string) (documents []*Node, err error) {
	wholeFile, err := aliasdata.New(aliasdata.WithStream(true))
	if err != nil {
		return nil, err
	}
	loader, err := yaml.NewLoader(strings.NewReader(text), yaml.WithPlugin(wholeFile))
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

// standardTags say nothing that the field which takes the value does not. Any other tag is more likely an
// expression that has lost its negation.
var standardTags = []string{
	"!!str", "!!int", "!!float", "!!bool", "!!null", "!!map", "!!seq", "!!set", "!!omap", "!!pairs", "!!binary", "!!timestamp", "!!merge",
}

// yamlNode converts a value. keyBytes is the length of the keys that lead to it.
func (b *builder) yamlNode(n *yaml.Node, keyBytes int) *Node {
	at := b.pos(n.Line, n.Column)
	if n.Tag == "!" || n.Style&yaml.TaggedStyle != 0 && !slices.Contains(standardTags, n.Tag) {
		b.stop(at, "YAML reads %s as a tag; put quotes around text that starts with !", source.Quote(n.Tag))
	}
	b.depth++
	defer func() { b.depth-- }()
	var node *Node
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
		node = b.yamlMapping(n, at, keyBytes)
	case n.Tag == "!!null":
		node = null(at)
	default:
		node = scalar(at, b.scalarText(n))
	}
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
		return node
	}
	b.noAnchor(at, n.Value)
	return null(at)
}

func (b *builder) noAnchor(at source.Pos, name string) {
	b.stop(at, "the alias %s has no anchor that ends before it", source.Quote("*"+b.spelled(name)))
}

func (b *builder) yamlMapping(n *yaml.Node, at source.Pos, keyBytes int) *Node {
	mapping := &Node{Pos: at, Form: Mapping, Size: 1}
	if len(n.Content) > 2*source.MaxKeys {
		b.tooWide(b.pos(n.Content[2*source.MaxKeys].Line, n.Content[2*source.MaxKeys].Column))
	}
	keys := map[string]*Node{}
	var merged []*Node
	for i := 0; i+1 < len(n.Content) && !b.stopped; i += 2 {
		if n.Style&yaml.FlowStyle != 0 {
			splitTight(n.Content[i], n.Content[i+1])
		}
		written := take(n, i)
		key := b.yamlNode(written, keyBytes)
		if keyBytes+len(key.Text) > source.MaxPathBytes {
			b.stop(key.Pos, "this key and those around it are longer than the limit of %d bytes", source.MaxPathBytes)
		}
		given := take(n, i+1)
		value := b.yamlNode(given, keyBytes+len(key.Text))
		if n.Style&yaml.FlowStyle != 0 && given.Kind == yaml.ScalarNode && given.Style == 0 {
			value.Bare = true
		}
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
	return mapping
}
