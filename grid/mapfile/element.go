package mapfile

import (
	"iter"
	"slices"
	"strconv"
	"strings"
)

// element is a node of a Tiled or LDtk document. JSON is read into the shape that TMX has, so that one
// reader serves both. In each, properties are direct children of what they describe.
type element struct {
	src        *source
	name       string
	offset     int
	attributes []attribute
	children   []*element
	text       string // of tile data, or of a property of several lines
	textOffset int
	listed     bool // it is an item of a JSON list
}

type attribute struct{ name, value string }

// parse reads an XML or JSON document.
func (l *loader) parse(src *source) (*element, error) {
	if src.isJSON() {
		return l.parseJSON(src)
	}
	// Counted beforehand, as the parser would have spent the memory by the time it knew.
	if err := l.count(src, strings.Count(src.text, "<")+strings.Count(src.text, "=")); err != nil {
		return nil, err
	}
	return parseXML(src)
}

func (l *loader) count(src *source, items int) error {
	if l.items += items; l.items > maxItems {
		return src.errorf(nowhere, "over the limit of %d elements and attributes for a map and the files that it refers to", maxItems)
	}
	return nil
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
	return e.wholeIn(e.get(name), name, least, most)
}

func (e *element) wholeIn(text, name string, least, most int) (int, error) {
	v, err := strconv.ParseFloat(strings.TrimSpace(text), 64)
	if err != nil || !(v >= float64(least) && v <= float64(most)) || v != float64(int(v)) {
		return 0, e.errorf("the %s of this %s is %s, but must be a whole number from %d to %d", name, e.name, quote(text), least, most)
	}
	return int(v), nil
}
