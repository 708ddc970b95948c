package mapfile

import (
	"cmp"
	"encoding/json"
	"path/filepath"
	"slices"
	"strings"
)

// classes are those of a map's Tiled project. A map leaves out every member that has its class's default.
type classes struct {
	defined  map[string]*element
	defaults map[string][]property
	// given counts the defaults that have been handed out, which classes of classes could multiply without end.
	given int
}

// maxDefaults limits classes.given.
const maxDefaults = 1 << 20

// withDefaults adds the members of a class that are not among some properties.
func (c *classes) withDefaults(set []property, class string) []property {
	definition := c.defined[class]
	if definition == nil || c.given > maxDefaults {
		return set
	}
	defaults, known := c.defaults[class]
	if !known {
		c.defaults[class] = nil // for a class that holds itself
		for member := range definition.all("members") {
			defaults = append(defaults, c.read(member)...)
		}
		c.defaults[class] = defaults
	}
	for _, p := range defaults {
		c.given += 1 + len(p.Name)/32
	}
	return inherit(set, defaults)
}

func (c *classes) check(at *element) error {
	if c.given > maxDefaults {
		return at.errorf("over the limit of %d properties that come from the defaults of classes", maxDefaults)
	}
	return nil
}

// readClasses reads the projects that a map belongs to, from the nearest folder around it that has any.
func (l *loader) readClasses(mapName string) (*classes, error) {
	c := &classes{defined: map[string]*element{}, defaults: map[string][]property{}}
	mapName, err := l.absolute(mapName)
	if err != nil {
		return nil, err
	}
	for inner, found := mapName, false; !found && l.beside(inner, ".") != inner; inner = l.beside(inner, ".") {
		entries, _ := l.list(l.beside(inner, ".")) // a folder that cannot be listed shows no project
		for _, entry := range entries {
			if !strings.EqualFold(filepath.Ext(entry.Name()), ".tiled-project") || strings.HasPrefix(entry.Name(), ".") {
				continue
			}
			project, err := l.project(l.beside(inner, entry.Name()), mapName)
			if err == nil && project != nil {
				found, err = true, c.define(project)
			}
			if err != nil {
				return nil, err
			}
		}
	}
	return c, nil
}

// project reads a project file. It gives nil unless the map is beside it or in one of its folders.
func (l *loader) project(name, mapName string) (*element, error) {
	if info, err := l.stat(name); err != nil || !info.Mode().IsRegular() {
		return nil, nil
	}
	src, err := l.read(name)
	if err != nil {
		return nil, err
	}
	root, err := l.parse(src)
	if err != nil {
		return nil, err
	}
	var listed struct{ Folders []string }
	if err := json.Unmarshal([]byte(src.text), &listed); err != nil {
		return nil, root.errorf("this is not a Tiled project")
	}
	holdsMap := func(folder string) bool {
		way, err := filepath.Rel(l.beside(name, folder), mapName)
		return err == nil && filepath.IsLocal(way)
	}
	if l.beside(name, ".") != l.beside(mapName, ".") && !slices.ContainsFunc(listed.Folders, holdsMap) {
		return nil, nil
	}
	return root, nil
}

func (c *classes) define(project *element) error {
	for e := range project.all("propertyTypes") {
		if e.get("type") != "class" {
			continue
		}
		name := e.get("name")
		if other := c.defined[name]; other != nil && !slices.EqualFunc(other.children, e.children, sameElement) {
			return e.errorf("the class %s has other members in %s, and the map belongs to both projects; move one of them away", quote(name), quote(filepath.Base(other.src.name)))
		}
		c.defined[name] = cmp.Or(c.defined[name], e)
	}
	return nil
}

func sameElement(a, b *element) bool {
	return slices.Equal(a.attributes, b.attributes) && slices.EqualFunc(a.children, b.children, sameElement)
}
