package mapfile

import (
	"cmp"
	"slices"
	"strings"

	"github.com/throng/throng/internal/space/tiles"
)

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
func indexOfName(names []string, name string) int {
	if name == "" || len(names) == 0 {
		return -1
	}
	if i := slices.Index(names, name); i >= 0 {
		return i
	}
	name = separators.Replace(name)
	return slices.IndexFunc(names, func(other string) bool { return strings.EqualFold(separators.Replace(other), name) })
}

func (o Options) terrainNamed(name string) terrain { return terrain(1 + indexOfName(o.Terrains, name)) }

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
		k.warn(p.at.src.errorf(nowhere, "the property terrain is left out, since no terrains are known here; a scene knows those of its config"))
		return noTerrain, nil
	case oneOf(p.Value, []string{"none"}):
		return bare, nil
	}
	return noTerrain, p.at.errorf("the terrain %s is unknown; the terrains are %.60q", quote(p.Value), firstOf(k.options.Terrains))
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
