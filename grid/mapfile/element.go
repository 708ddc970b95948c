package mapfile

import (
	"iter"
	"slices"
	"strconv"
	"strings"
)

// element is a node of a Tiled document. JSON is read into the shape that TMX has, so that one
// reader serves both. In each, properties are direct children of what they describe.
type element struct {
	src        *source
	name       string
	offset     int
	attributes []attribute
	children   []*element
	text       string // of tile data, or of a property of several lines
	textOffset int
}

type attribute struct{ name, value string }

// parse reads an XML or JSON document.
func (l *loader) parse(src *source) (*element, error) {
	marks, read := "<=", parseXML
	if src.isJSON() {
		marks, read = "{:", parseJSON
	}
	// Counted beforehand, as a parser would have spent the memory by the time it knew.
	l.items += strings.Count(src.text, marks[:1]) + strings.Count(src.text, marks[1:])
	if l.items > maxItems {
		return nil, src.errorf(nowhere, "over the limit of %d elements and attributes for a map and its tilesets", maxItems)
	}
	return read(src)
}

func tooDeep(src *source, offset int) error {
	return src.errorf(offset, "nested more than %d deep", maxDepth)
}

func (e *element) errorf(format string, args ...any) error {
	return e.src.errorf(e.offset, format, args...)
}

func (e *element) get(name string) string {
	for _, a := range e.attributes {
		if a.name == name {
			return a.value
		}
	}
	return ""
}

func (e *element) has(name string) bool {
	return slices.ContainsFunc(e.attributes, func(a attribute) bool { return a.name == name })
}

func (e *element) all(name string) iter.Seq[*element] {
	return func(yield func(*element) bool) {
		for _, c := range e.children {
			if c.name == name && !yield(c) {
				return
			}
		}
	}
}

func (e *element) child(name string) *element {
	for c := range e.all(name) {
		return c
	}
	return nil
}

// property finds the first property with one of some names, or nil.
func (e *element) property(names ...string) *element {
	for p := range e.all("property") {
		if oneOf(p.get("name"), names) {
			return p
		}
	}
	return nil
}

func oneOf(name string, names []string) bool {
	name = strings.TrimSpace(name)
	for _, n := range names {
		if strings.EqualFold(name, n) {
			return true
		}
	}
	return false
}

// whole reads an attribute as a whole number. A fraction of zero is allowed, as a float property has.
func (e *element) whole(name string, least, most int) (int, error) {
	v, err := strconv.ParseFloat(strings.TrimSpace(e.get(name)), 64)
	if err != nil || !(v >= float64(least) && v <= float64(most)) || v != float64(int(v)) {
		return 0, e.errorf("the %s of this %s is %s, but must be a whole number from %d to %d", name, e.name, quote(e.get(name)), least, most)
	}
	return int(v), nil
}
