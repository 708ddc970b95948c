package mapfile

import (
	"path"
	"strings"
)

// chooseLayers finds the layers and groups that Options.Layer names. Text that is some layer's very name is
// neither a list nor a pattern.
func (m *tiledMap) chooseLayers() (map[*element]bool, error) {
	var layers []*element
	m.eachLayer(func(e *element, _ []*element) error {
		layers = append(layers, e)
		return nil
	})
	chosen := map[*element]bool{}
	choose := func(name, attribute string, matches func(pattern, text string) bool) (found bool) {
		for _, e := range layers {
			if matches(strings.TrimSpace(name), strings.TrimSpace(e.get(attribute))) {
				chosen[e], found = true, true
			}
		}
		return found
	}
	for line := range strings.SplitSeq(m.options.Layer, "\n") {
		if strings.TrimSpace(line) == "" || choose(line, "name", strings.EqualFold) {
			continue
		}
		for name := range strings.SplitSeq(line, ",") {
			if strings.TrimSpace(name) == "" {
				continue
			}
			if !choose(name, "name", strings.EqualFold) && !choose(name, "name", matchesPattern) && !choose(name, "class", strings.EqualFold) {
				return nil, m.root.errorf("no layer is named %s; the map has %s", quote(strings.TrimSpace(name)), m.layerNames())
			}
		}
	}
	return chosen, nil
}

// slashes hides the one character that path.Match would not let * stand for.
var slashes = strings.NewReplacer("/", "\x00")

func matchesPattern(pattern, text string) bool {
	matches, _ := path.Match(slashes.Replace(strings.ToLower(pattern)), slashes.Replace(strings.ToLower(text)))
	return matches
}

// layerNames lists the first layers and groups, for a message.
func (m *tiledMap) layerNames() string {
	const shown = 40
	var names []string
	m.eachLayer(func(e *element, _ []*element) error {
		if len(names) < shown {
			names = append(names, quote(e.get("name")))
		} else if len(names) == shown {
			names = append(names, "...")
		}
		return nil
	})
	return "[" + strings.Join(names, " ") + "]"
}

// eachLayer visits the groups, tile layers and object layers, bottom first. around is the groups that
// hold one, outermost first, and then itself.
func (m *tiledMap) eachLayer(visit func(e *element, around []*element) error) error {
	return eachLayerIn(m.root, nil, visit)
}

func eachLayerIn(group *element, around []*element, visit func(e *element, around []*element) error) error {
	for _, e := range group.children {
		if e.name != "layer" && e.name != "objectgroup" && e.name != "group" {
			continue
		}
		if err := visit(e, append(around, e)); err != nil {
			return err
		}
		if e.name != "group" {
			continue
		}
		if err := eachLayerIn(e, append(around, e), visit); err != nil {
			return err
		}
	}
	return nil
}
