package mapfile

import (
	"cmp"
	"slices"
	"strings"

	"github.com/throng/throng/internal/space/tiles"
)

// Terrain is a kind of ground that a map may name.
type Terrain struct {
	Name string
	// Symbol stands for it in an ASCII map, and may be empty.
	Symbol string
}

// terrain is one of Options.Terrains, counted from 1.
type terrain int16

const (
	noTerrain terrain = 0
	// bare is plain ground that is laid over terrain, as a bridge is.
	bare terrain = -1
)

// separators are passed over in names, since LDtk allows no spaces in them.
var separators = strings.NewReplacer(" ", "", "_", "", "-", "")

// indexOfName finds a name as it is, or else in any case and with any separators.
func indexOfName[T any](items []T, nameOf func(T) string, name string) int {
	if name == "" || len(items) == 0 {
		return -1
	}
	if i := slices.IndexFunc(items, func(item T) bool { return nameOf(item) == name }); i >= 0 {
		return i
	}
	name = separators.Replace(name)
	return slices.IndexFunc(items, func(item T) bool { return strings.EqualFold(separators.Replace(nameOf(item)), name) })
}

func (o Options) terrainNamed(name string) terrain {
	return terrain(1 + indexOfName(o.Terrains, func(t Terrain) string { return t.Name }, name))
}

// terrainOf is what the property terrain gives, or else a class.
func (k *marker) terrainOf(properties []property, class string) (terrain, error) {
	p, ok := propertyNamed(properties, "terrain")
	if !ok {
		return k.options.terrainNamed(class), nil
	}
	switch t := k.options.terrainNamed(p.Value); {
	case t != noTerrain:
		return t, nil
	case len(k.options.Terrains) == 0:
		k.warn(p.at.src.errorf(nowhere, "the property terrain is left out, since no terrains are defined"))
		return noTerrain, nil
	case oneOf(p.Value, []string{"none"}):
		return bare, nil
	}
	var names []string
	for _, t := range k.options.Terrains {
		names = append(names, quote(t.Name))
	}
	return noTerrain, p.at.errorf("the terrain %s is unknown; the terrains are %s", quote(p.Value), strings.Join(firstOf(names), ", "))
}

// groundOf is what a tile or a layer says of the ground. Where it says nothing, that is what is around it.
func (k *marker) groundOf(properties []property, class string, around ground) (g ground, err error) {
	g.cost = around.cost
	if p, ok := k.costProperty(properties); ok {
		if g.cost, err = p.at.wholeIn(p.Value, "value", tiles.Wall, tiles.Dearest); err != nil {
			return g, err
		}
	}
	g.terrain, err = k.terrainOf(properties, class)
	g.terrain = cmp.Or(g.terrain, around.terrain)
	return g, err
}

func (k *marker) costProperty(properties []property) (property, bool) {
	return propertyNamed(properties, cmp.Or(k.options.CostProperty, "cost"))
}
