package mapfile

import (
	"cmp"
	"encoding/json"
	"errors"
	"strings"
)

// tmxNames gives the TMX element for the items of a JSON list, and layerTypes that for a type of layer.
var (
	tmxNames   = map[string]string{"tilesets": "tileset", "tiles": "tile", "properties": "property", "chunks": "chunk", "objects": "object"}
	layerTypes = map[string]string{"tilelayer": "layer", "group": "group", "objectgroup": "objectgroup", "imagelayer": "imagelayer"}
)

// jsonWalker builds elements from text that is known to be valid. Unlike a decoder it keeps their
// places, and leaves a list of tiles as the comma-separated text that it already is.
type jsonWalker struct {
	src *source
	at  int
	err error
}

func parseJSON(src *source) (*element, error) {
	if err := json.Unmarshal([]byte(src.text), new(ignored)); err != nil {
		offset := nowhere
		if e, ok := errors.AsType[*json.SyntaxError](err); ok {
			offset = max(int(e.Offset)-1, 0)
		}
		return nil, src.errorf(offset, "bad JSON: %w", err)
	}
	w, document := jsonWalker{src: src}, &element{}
	w.value(document, "map", 1)
	if w.err != nil {
		return nil, w.err
	}
	root := document.children[0]
	if kind := root.get("type"); kind != "" {
		root.name = kind
	}
	return root, nil
}

// ignored makes Unmarshal check the syntax and nothing more.
type ignored struct{}

func (ignored) UnmarshalJSON([]byte) error { return nil }

// peek skips white space and separators.
func (w *jsonWalker) peek() byte {
	for {
		switch c := w.src.text[w.at]; c {
		case ' ', '\t', '\n', ',', ':':
			w.at++
		default:
			return c
		}
	}
}

// value reads the member of parent that has a name. Each object in it becomes a child.
func (w *jsonWalker) value(parent *element, name string, depth int) {
	c := w.peek()
	start := w.at
	switch {
	case depth > maxDepth:
		w.err = tooDeep(w.src, start)
	case c == '{':
		w.object(parent, name, depth)
	case c == '[':
		for w.at++; w.err == nil && w.peek() != ']'; {
			if c := w.peek(); c == '{' || c == '[' {
				w.value(parent, name, depth+1)
			} else {
				w.skipScalar()
			}
		}
		if name == "data" {
			parent.text, parent.textOffset = w.src.text[start+1:w.at], start+1
		}
		w.at++
	case name == "data":
		parent.text, parent.textOffset = w.scalar(), start+1
	default:
		parent.attributes = append(parent.attributes, attribute{name, w.scalar()})
	}
}

func (w *jsonWalker) object(parent *element, name string, depth int) {
	e := &element{src: w.src, name: name, offset: w.at}
	for w.at++; w.err == nil && w.peek() != '}'; {
		w.value(e, w.scalar(), depth+1)
	}
	w.at++
	if name == "layers" {
		e.name = cmp.Or(layerTypes[e.get("type")], name)
	} else {
		e.name = cmp.Or(tmxNames[name], name)
	}
	parent.children = append(parent.children, e)
}

func (w *jsonWalker) scalar() string {
	start := w.at
	w.skipScalar()
	text := w.src.text[start:w.at]
	if text[0] != '"' {
		return text
	}
	if !strings.Contains(text, `\`) {
		return text[1 : len(text)-1]
	}
	w.err = json.Unmarshal([]byte(text), &text)
	return text
}

func (w *jsonWalker) skipScalar() {
	text := w.src.text
	if text[w.at] != '"' {
		for c := text[w.at]; c > ' ' && c != ',' && c != ']' && c != '}'; c = text[w.at] {
			w.at++
		}
		return
	}
	for w.at++; text[w.at] != '"'; w.at++ {
		if text[w.at] == '\\' {
			w.at++
		}
	}
	w.at++
}
