package mapfile

import (
	"cmp"
	"strings"
)

// property is a custom property, and where it was written.
type property struct {
	Property
	at *element
}

// properties lists those of an element, with the members of a class in place of the class.
func (e *element) properties() []property { return appendProperties(nil, e, "") }

func appendProperties(all []property, e *element, prefix string) []property {
	for p := range e.all("property") {
		name := prefix + strings.TrimSpace(p.get("name"))
		switch {
		case p.child("property") != nil:
			all = appendProperties(all, p, name+".")
		case p.child("value") != nil:
			all = appendMembers(all, p.child("value"), name+".")
		case !p.has("name") || p.src.isJSON() && !p.has("value"):
			// Before Tiled 1.2, JSON had one object for all the properties.
			all = appendMembers(all, p, prefix)
		default:
			all = append(all, property{Property{name, p.get("type"), cmp.Or(p.get("value"), p.text)}, p})
		}
	}
	return all
}

// appendMembers takes the members of a JSON object as properties.
func appendMembers(all []property, e *element, prefix string) []property {
	for _, a := range e.attributes {
		all = append(all, property{Property{Name: prefix + a.name, Value: a.value}, e})
	}
	for _, c := range e.children {
		all = appendMembers(all, c, prefix+c.name+".")
	}
	return all
}

// inherit adds the properties of a template or a tile that an object does not have itself.
func inherit(own, inherited []property) []property {
	has := make(map[string]bool, len(own))
	for _, p := range own {
		has[p.Name] = true
	}
	for _, p := range inherited {
		if !has[p.Name] {
			own = append(own, p)
		}
	}
	return own
}

// flag reads a value as true or false.
func flag(value string) (on, ok bool) {
	on = oneOf(value, []string{"true", "1", "yes"})
	return on, on || oneOf(value, []string{"false", "0", "no", ""})
}

func notAFlag(at *element, name, value string) error {
	return at.errorf("the property %s is %s, but must be true or false", quote(name), quote(value))
}
