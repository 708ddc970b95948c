package mapfile

import (
	"slices"
	"strings"
)

// mark is what a layer, a tile or an object says about being a wall. Each is surer than the one before.
type mark uint8

const (
	unmarked mark = iota
	open
	// doubtful is a layer such as "wall shadows", which gives no walls.
	doubtful
	// named is a layer such as "walls", which may be only art.
	named
	// stated is a class or an object's name such as "wall", or a cost of 0. It always counts, but
	// does not show that the layers named as walls are art.
	stated
	collision
)

// marksEntry stands in Options.Layer for the marks that count by default.
const marksEntry = "(marks)"

// marker reads marks as the options ask.
type marker struct {
	options Options
	// guess is set if the options name nothing, and usual if the usual marks count.
	guess, usual bool
	// found is set once something has the property that the options name.
	found    bool
	warnings []string
}

func newMarker(o Options) marker {
	guess := o.Layer == "" && o.Property == ""
	entries := strings.FieldsFunc(o.Layer, func(r rune) bool { return r == ',' || r == '\n' })
	return marker{options: o, guess: guess, usual: guess || slices.ContainsFunc(entries, isMarksEntry)}
}

func isMarksEntry(name string) bool { return oneOf(name, []string{marksEntry}) }

func (k *marker) warn(err error) {
	const most = 20
	if len(k.warnings) < most && !slices.Contains(k.warnings, err.Error()) {
		k.warnings = append(k.warnings, err.Error())
	}
}

// markOf is the mark that counts under the options, given what something says in the usual ways.
func (k *marker) markOf(properties []property, says mark) (m mark, err error) {
	for _, p := range properties {
		if !k.isAsked(p) {
			continue
		}
		k.found = true
		on, ok := flag(p.Value)
		switch {
		case !ok:
			return m, notAFlag(p.at, p.Name, p.Value)
		case on:
			m = collision
		case !p.blank():
			m = max(m, open)
		}
	}
	if m == unmarked && (says == open || k.guess || k.usual && says >= stated) {
		return says, nil
	}
	return m, nil
}

// isAsked is true of the property that the options name.
func (k *marker) isAsked(p property) bool {
	return k.options.Property != "" && p.hasName(k.options.Property)
}

// says is what something says of itself: by its properties, or else by its class, or else by its name. Among
// properties, one that says wall outweighs one that does not.
func (k *marker) says(properties []property, class, name string) (m mark) {
	for _, p := range properties {
		m = max(m, k.byProperty(p))
	}
	if m == unmarked {
		m = k.byClass(class)
	}
	if m == unmarked {
		m = k.byClass(name)
	}
	return m
}

// byClass reads a class, or the name of an object. One that is a terrain's is no wall.
func (k *marker) byClass(class string) mark {
	if class == "" || k.options.terrainNamed(class) != noTerrain {
		return unmarked
	}
	switch m := markOfName(class); m {
	case named:
		return stated
	case doubtful:
		return unmarked
	default:
		return m
	}
}

func (k *marker) byProperty(p property) mark {
	whenTrue, whenFalse := markOfProperty(p.Name)
	switch on, isFlag := flag(p.Value); {
	case whenTrue == unmarked, p.blank():
	case whenTrue == doubtful:
		if k.guess && oneOf(p.Value, []string{"true", "yes"}) {
			k.warn(p.at.errorf("the property %s may not be about walking, so it makes no wall; if it marks the walls, name it as the map's property", quote(p.Name)))
		}
	case !isFlag:
		if k.guess {
			k.warn(notAFlag(p.at, p.Name, p.Value))
		}
	case on:
		return whenTrue
	default:
		return whenFalse
	}
	return unmarked
}
