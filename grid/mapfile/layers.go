package mapfile

import (
	"image"
	"slices"
	"strings"
)

// layer is a tile layer, an object layer or a group, with what it has from the options and from the groups around it.
type layer struct {
	e    *element
	name string
	// offset is in tiles.
	offset vector
	// says is the mark that it has in the usual ways, and mark the one that counts. entry is the name of
	// the layer or group that has that.
	says, mark mark
	entry      string
	chosen     bool // Options.Layer names it
	costs      bool // it is the cost layer
	hasTiles   bool // set as it is painted
	ground     ground
	format     format
	blocks     []block
}

// block is a rectangle of cells: a whole layer, or a chunk of one.
type block struct {
	area image.Rectangle
	data *element
}

// shift is the offset in whole cells: a tile counts for the cell whose centre it covers.
func (l *layer) shift() image.Point {
	const farthest = 1 << 24
	return image.Pt(firstCentre(l.offset.x, -farthest, farthest), firstCentre(l.offset.y, -farthest, farthest))
}

func isLayer(e *element) bool {
	return e.name == "layer" || e.name == "objectgroup" || e.name == "group"
}

// layersIn lists the layers and groups in a group, and in those, bottom first.
func layersIn(group *element) (all []*element) {
	for _, e := range group.children {
		if isLayer(e) {
			all = append(append(all, e), layersIn(e)...)
		}
	}
	return all
}

// readLayers flattens the tree of groups and layers.
func (m *tiledMap) readLayers(group *element, around layer, chosen map[*element]bool) error {
	for _, e := range group.children {
		if err := checkType(e); err != nil {
			return err
		}
		if !isLayer(e) {
			continue
		}
		if len(m.layers) == maxLayers {
			return e.errorf("over the limit of %d layers", maxLayers)
		}
		l := around
		l.e, l.name, l.chosen = e, e.get("name"), l.chosen || chosen[e]
		m.layers = append(m.layers, &l)
		err := m.describe(&l)
		if err == nil && e.name == "group" {
			err = m.readLayers(e, l, chosen)
		} else if err == nil && e.name == "layer" {
			err = m.readBlocks(&l)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// describe adds what a layer says of itself to what it has from its group.
func (m *tiledMap) describe(l *layer) (err error) {
	class := strings.TrimSpace(l.e.get("class"))
	properties := m.classes.withDefaults(m.classes.written(l.e), class)
	if l.ground, err = m.groundOf(properties, class, l.ground); err != nil {
		return err
	}
	l.costs = l.costs || m.options.CostLayer != "" && oneOf(l.name, []string{m.options.CostLayer})
	says := m.says(properties, class, "")
	if says == unmarked {
		says = markOfLayer(l.name)
	}
	if l.ground.terrain > noTerrain && says <= named && says != open {
		says = unmarked
	}
	own, err := m.markOf(properties, says)
	if err != nil {
		return err
	}
	if says == open || says > l.says {
		l.says = says
	}
	if own == open || own > l.mark {
		l.mark, l.entry = own, strings.TrimSpace(l.name)
	}
	if l.chosen {
		l.mark = collision
	}
	offset, err := l.e.vector("offsetx", "offsety")
	if err != nil || offset == (vector{}) {
		return err
	}
	cell, err := m.cellSize()
	l.offset = l.offset.plus(offset.over(cell))
	return err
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

func (m *tiledMap) readBlocks(l *layer) error {
	data := l.e.child("data")
	if data == nil {
		data = l.e
	}
	l.format = format{strings.ToLower(data.get("encoding")), strings.ToLower(data.get("compression"))}
	for chunk := range data.all("chunk") {
		area, err := bounds(chunk)
		if err != nil {
			return err
		}
		l.blocks, m.infinite = append(l.blocks, block{area, chunk}), true
	}
	if l.blocks == nil && (!m.infinite || strings.TrimSpace(data.text) != "" || data.child("tile") != nil) {
		area, err := bounds(l.e)
		if err != nil {
			return err
		}
		if area != m.stated {
			return l.e.errorf("the layer is %d x %d tiles, but the map is %d x %d", area.Dx(), area.Dy(), m.stated.Dx(), m.stated.Dy())
		}
		l.blocks = []block{{area, data}}
	}
	for _, b := range l.blocks {
		if m.cellCount += b.area.Dx() * b.area.Dy(); m.cellCount > maxCells {
			return b.data.errorf("over the limit of %d cells in all layers", maxCells)
		}
	}
	return nil
}
