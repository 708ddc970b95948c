package mapfile

import (
	"cmp"
	"slices"
	"strings"
)

// property is a custom property, and where it was written.
type property struct {
	Property
	at *element
}

// hasName is true of a member of a class by its own name too.
func (p property) hasName(name string) bool {
	return oneOf(name, []string{p.Name, p.Name[strings.LastIndexByte(p.Name, '.')+1:]})
}

// blank is true of a property with no value, which says nothing. A bool with none is false.
func (p property) blank() bool { return strings.TrimSpace(p.Value) == "" && p.Type != "bool" }

func propertyNamed(properties []property, name string) (property, bool) {
	for _, p := range properties {
		if oneOf(p.Name, []string{name}) && !p.blank() {
			return p, true
		}
	}
	return property{}, false
}

// written lists the properties of an element, with the members of a class in place of the class.
func (c *classes) written(e *element) (all []property) {
	for p := range e.all("property") {
		all = append(all, c.read(p)...)
	}
	return all
}

// read gives one property, or its members.
func (c *classes) read(p *element) []property {
	name := strings.TrimSpace(p.get("name"))
	switch {
	case p.get("type") == "list" && p.has("name"):
		return []property{c.list(name, p, slices.Concat(slices.Collect(p.all("item")), slices.Collect(p.all("value"))))}
	case p.get("type") == "class" && p.has("name"), p.child("property") != nil, p.child("value") != nil:
		return prefixed(name, c.members(p))
	case !p.has("name") || p.src.isJSON() && !p.has("value"):
		// Before Tiled 1.2, JSON had one object for all the properties.
		return c.membersOfJSON(p)
	}
	return []property{{Property{Name: name, Type: p.get("type"), Value: cmp.Or(p.get("value"), p.text)}, p}}
}

// members lists those of a property or an item whose type is a class.
func (c *classes) members(p *element) []property {
	set := c.written(p)
	if value := p.child("value"); value != nil {
		set = c.membersOfJSON(value)
	}
	return c.withDefaults(set, cmp.Or(p.get("propertytype"), p.get("propertyType")))
}

func prefixed(name string, members []property) []property {
	for i := range members {
		members[i].Name = name + "." + members[i].Name
	}
	return members
}

// membersOfJSON takes the members of a JSON object as properties. They do not say their types, but the items of a list do.
func (c *classes) membersOfJSON(e *element) (all []property) {
	for _, a := range e.attributes {
		all = append(all, property{Property{Name: a.name, Value: a.value}, e})
	}
	for rest := e.children; len(rest) > 0; {
		first, n := rest[0], 1
		for n < len(rest) && rest[n].name == first.name {
			n++
		}
		if first.listed {
			all = append(all, c.list(first.name, e, rest[:n]))
		} else {
			all = append(all, prefixed(first.name, c.membersOfJSON(first))...)
		}
		rest = rest[n:]
	}
	return all
}

func (c *classes) list(name string, at *element, items []*element) property {
	var read []Property
	for _, e := range items {
		item := Property{Type: e.get("type"), Value: cmp.Or(e.get("value"), e.text)}
		switch item.Type {
		case "list":
			item = c.list("", e, slices.Concat(slices.Collect(e.all("item")), slices.Collect(e.all("value")))).Property
		case "class":
			item = Property{Type: "class", Items: public(c.members(e))}
		}
		read = append(read, item)
	}
	return property{listOf(name, read), at}
}

func listOf(name string, items []Property) Property {
	var values []string
	for _, item := range items {
		values = append(values, item.Value)
	}
	return Property{Name: name, Type: "list", Value: strings.Join(values, "\n"), Items: items}
}

func public(properties []property) (all []Property) {
	for _, p := range properties {
		all = append(all, p.Property)
	}
	return all
}

// inherit adds the properties of a template, a tile or a class that an object does not have itself.
func inherit(own, inherited []property) []property {
	if len(inherited) == 0 {
		return own
	}
	own = slices.Clone(own)
	has := make(map[string]int, len(own))
	for i, p := range own {
		has[p.Name] = i
	}
	for _, p := range inherited {
		if i, ok := has[p.Name]; ok {
			own[i].Type = cmp.Or(own[i].Type, p.Type)
		} else {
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
