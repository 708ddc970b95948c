package mapfile

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
)

// tmxNames gives the TMX element for the items of a JSON list, and layerTypes that for a type of layer.
var (
	tmxNames   = map[string]string{"tilesets": "tileset", "tiles": "tile", "properties": "property", "chunks": "chunk", "objects": "object"}
	layerTypes = map[string]string{"tilelayer": "layer", "group": "group", "objectgroup": "objectgroup", "imagelayer": "imagelayer"}
)

// jsonReader builds elements from the tokens of a decoder.
type jsonReader struct {
	*json.Decoder
	src    *source
	loader *loader
}

func (l *loader) parseJSON(src *source) (*element, error) {
	// The syntax is checked first, because the errors of a Decoder's tokens do not have their offsets in the file.
	if err := json.Unmarshal([]byte(src.text), new(jsonLength)); err != nil {
		offset := nowhere
		if e, ok := errors.AsType[*json.SyntaxError](err); ok {
			offset = max(int(e.Offset)-1, 0)
		}
		return nil, src.errorf(offset, "bad JSON: %w", err)
	}
	r, document := jsonReader{json.NewDecoder(strings.NewReader(src.text)), src, l}, &element{}
	r.UseNumber()
	if err := r.member(document, "map", 1); err != nil {
		return nil, err
	}
	root := document.children[0]
	if kind := root.get("type"); kind != "" {
		root.name = kind
	}
	return root, nil
}

// jsonLength decodes any value as the length of its text.
type jsonLength int

func (n *jsonLength) UnmarshalJSON(text []byte) error {
	*n = jsonLength(len(text))
	return nil
}

// member reads the member of parent that has a name. A scalar becomes an attribute.
func (r jsonReader) member(parent *element, name string, depth int) error {
	asText, wanted := r.loader.members[name]
	if r.loader.members != nil && !wanted && depth > 1 {
		return r.Decode(new(jsonLength))
	}
	if err := r.loader.count(r.src, 1); err != nil {
		return err
	}
	if asText {
		return r.text(parent, name)
	} else if name == "data" {
		return r.data(parent)
	}
	token, err := r.Token()
	if err != nil {
		return err
	}
	switch token := token.(type) {
	case json.Delim:
		return r.collection(token, parent, name, depth)
	case nil:
		if r.loader.members == nil {
			parent.attributes = append(parent.attributes, attribute{name, "null"})
		}
	default:
		parent.attributes = append(parent.attributes, attribute{name, fmt.Sprint(token)})
	}
	return nil
}

// collection reads the object or list that has just been opened. Each object becomes a child of parent.
func (r jsonReader) collection(open json.Delim, parent *element, name string, depth int) error {
	offset := int(r.InputOffset()) - 1
	if depth > maxDepth {
		return tooDeep(r.src, offset)
	}
	var err error
	if open == '{' {
		err = r.object(parent, name, offset, depth)
	} else {
		err = r.list(parent, name, depth)
	}
	if err == nil {
		_, err = r.Token() // the closing bracket
	}
	return err
}

func (r jsonReader) object(parent *element, name string, offset, depth int) error {
	if err := r.loader.count(r.src, 1); err != nil {
		return err
	}
	e := &element{src: r.src, offset: offset}
	for r.More() {
		key, err := r.Token()
		if err != nil {
			return err
		}
		if err := r.member(e, key.(string), depth+1); err != nil {
			return err
		}
	}
	if name == "layers" {
		e.name = cmp.Or(layerTypes[e.get("type")], name)
	} else {
		e.name = cmp.Or(tmxNames[name], name)
	}
	parent.children = append(parent.children, e)
	return nil
}

// list leaves out scalars, since only tile data has any that matter.
func (r jsonReader) list(parent *element, name string, depth int) error {
	for r.More() {
		token, err := r.Token()
		if open, ok := token.(json.Delim); ok {
			err = r.collection(open, parent, name, depth+1)
			if err == nil && open == '{' {
				parent.children[len(parent.children)-1].listed = true
			}
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// text keeps a member as a child that has its JSON as its text.
func (r jsonReader) text(parent *element, name string) error {
	var length jsonLength
	err := r.Decode(&length)
	end := int(r.InputOffset())
	start := end - int(length)
	parent.children = append(parent.children, &element{src: r.src, name: name, offset: start, text: r.src.text[start:end]})
	return err
}

// data reads tile data. A list stays the comma-separated text that it is in the file, as in TMX, so millions
// of tiles need no tokens, and a bad one is reported at its place.
func (r jsonReader) data(parent *element) error {
	var length jsonLength
	if err := r.Decode(&length); err != nil {
		return err
	}
	end := int(r.InputOffset())
	start := end - int(length)
	parent.text, parent.textOffset = r.src.text[start:end], start
	switch parent.text[0] {
	case '[':
		parent.text, parent.textOffset = r.src.text[start+1:end-1], start+1
	case '"':
		parent.textOffset++
		return json.Unmarshal([]byte(parent.text), &parent.text)
	}
	return nil
}
