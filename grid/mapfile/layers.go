package mapfile

import (
	"image"
	"slices"
	"strings"

	"github.com/throng/throng/internal/space/tiles"
)

// noCost is the cost of a tile that says nothing about its cell.
const noCost = -1

// layer is a tile layer, with what it has from the options and from the groups around it.
type layer struct {
	e      *element
	walls  bool // it is the wall layer
	costs  bool // it is the cost layer
	mute   bool // some other is the cost layer
	cost   int
	format format
	blocks []block
}

// block is a rectangle of cells: a whole layer, or a chunk of one.
type block struct {
	area image.Rectangle
	data *element
}

func (l *layer) costOf(id uint32, sets *tilesets) int {
	own, known := sets.tiles[id]
	switch {
	case l.walls || own.wall:
		return tiles.Wall
	case l.mute:
		return noCost
	case known && own.cost != noCost:
		return own.cost
	case l.cost == noCost && l.costs:
		return sets.place(id)
	}
	return l.cost
}

// layerReader flattens the tree of groups and layers.
type layerReader struct {
	options   Options
	wallNames []string
	infinite  bool
	stated    image.Rectangle
	layers    []layer
	// wallObjects is set if an object layer has the name of the wall layer.
	wallObjects bool
}

func readLayers(root *element, stated image.Rectangle, o Options) (*layerReader, error) {
	r := &layerReader{options: o, stated: stated, infinite: oneOf(root.get("infinite"), []string{"1", "true"})}
	r.wallNames = o.wallNames(o.Layer, "walls", "collision", "obstacles")
	return r, r.group(root, layer{cost: noCost})
}

// wallNames is the name given for one source of walls, or its defaults if no source has a name.
func (o Options) wallNames(given string, defaults ...string) []string {
	switch {
	case given != "":
		return []string{given}
	case o.Layer == "" && o.Property == "":
		return defaults
	}
	return nil
}

func (r *layerReader) group(group *element, around layer) error {
	for _, e := range group.children {
		name := e.get("name")
		if err := checkType(e); err != nil {
			return err
		}
		r.wallObjects = r.wallObjects || e.name == "objectgroup" && oneOf(name, r.wallNames)
		if e.name != "layer" && e.name != "group" {
			continue
		}
		l := around
		l.e = e
		l.walls = l.walls || oneOf(name, r.wallNames)
		l.costs = l.costs || r.options.CostLayer != "" && oneOf(name, []string{r.options.CostLayer})
		l.mute = r.options.CostLayer != "" && !l.costs
		var err error
		if l.cost, err = r.options.costOf(e, l.cost); err != nil {
			return err
		}
		read := r.group
		if e.name == "layer" {
			read = r.layer
		}
		if err := read(e, l); err != nil {
			return err
		}
	}
	return nil
}

// checkType refuses a layer of an unknown type, which may hold walls. In JSON only such a one keeps the name of its list.
func checkType(e *element) error {
	known := []string{"layer", "objectgroup", "imagelayer", "group", "tileset", "property", "editorsettings"}
	switch {
	case e.name == "layers" && e.src.isJSON():
		return e.errorf("the layer %s has the unknown type %s; the types are tilelayer, objectgroup, imagelayer and group", quote(e.get("name")), quote(e.get("type")))
	case !slices.Contains(known, e.name) && !e.src.isJSON():
		return e.errorf("the layer %s has the unknown type %s; the types are layer, objectgroup, imagelayer and group", quote(e.get("name")), quote(e.name))
	}
	return nil
}

func (r *layerReader) layer(e *element, l layer) error {
	if len(r.layers) == maxLayers {
		return e.errorf("over the limit of %d layers", maxLayers)
	}
	data := e.child("data")
	if data == nil {
		data = e
	}
	l.format = format{strings.ToLower(data.get("encoding")), strings.ToLower(data.get("compression"))}
	for chunk := range data.all("chunk") {
		area, err := bounds(chunk)
		if err != nil {
			return err
		}
		l.blocks = append(l.blocks, block{area, chunk})
	}
	if l.blocks == nil && (!r.infinite || strings.TrimSpace(data.text) != "") {
		area, err := bounds(e)
		if err != nil {
			return err
		}
		if area != r.stated {
			return e.errorf("the layer is %d x %d tiles, but the map is %d x %d", area.Dx(), area.Dy(), r.stated.Dx(), r.stated.Dy())
		}
		l.blocks = []block{{area, data}}
	}
	r.layers = append(r.layers, l)
	return nil
}
