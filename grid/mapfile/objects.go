package mapfile

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
)

// object is an object of a layer, or a collision shape of a tile.
type object struct {
	shape
	id          int
	name, class string
	rotation    float64
	properties  []property
	// gid is the object's tile with its flips, or 0. fromTile takes a place in that tile's image to the object's.
	gid      uint32
	fromTile func(vector) vector
}

// objectIn reads an object of the layer at the end of around, in the tiles of the grid.
func (m *tiledMap) objectIn(e *element, around []*element) (*object, error) {
	cell, err := m.cellSize()
	if err != nil {
		return nil, err
	}
	var offset vector
	for _, layer := range around {
		own, err := layer.vector("offsetx", "offsety")
		if err != nil {
			return nil, err
		}
		offset = offset.plus(own)
	}
	origin := vector{float64(m.canvas.used.Min.X), float64(m.canvas.used.Min.Y)}
	return m.object(e, func(v vector) vector { return v.plus(offset).over(cell).minus(origin) })
}

// cellSize is in pixels.
func (m *tiledMap) cellSize() (vector, error) {
	width, errW := m.root.whole("tilewidth", 1, 1<<20)
	height, errH := m.root.whole("tileheight", 1, 1<<20)
	return vector{float64(width), float64(height)}, cmp.Or(errW, errH)
}

// object reads an object. place converts from the pixels of whatever holds it.
func (m *tiledMap) object(own *element, place func(vector) vector) (*object, error) {
	e, properties, err := m.withTemplate(own)
	if err != nil {
		return nil, err
	}
	o := &object{name: strings.TrimSpace(e.get("name")), class: classOf(e), properties: properties}
	o.id, _ = strconv.Atoi(e.get("id")) // old maps have none
	at, errAt := e.vector("x", "y")
	size, errSize := e.vector("width", "height")
	o.rotation, err = e.number("rotation")
	if err := cmp.Or(errAt, errSize, err); err != nil {
		return nil, err
	}
	var corner vector
	toMap := func(v vector) vector { return place(v.plus(corner).turned(o.rotation).plus(at)) }
	if e.has("gid") {
		gid, err := strconv.ParseUint(e.get("gid"), 10, 32)
		if err != nil {
			return nil, e.errorf("%s is not a tile number", quote(e.get("gid")))
		}
		t, err := m.tile(uint32(gid))
		if err != nil {
			return nil, err
		}
		size = cmp.Or(size, t.size)
		corner = t.offset.times(size.over(t.size)).minus(t.anchor.times(size))
		o.gid, o.class, o.properties = uint32(gid), cmp.Or(o.class, t.class), inherit(o.properties, t.properties)
		o.fromTile = func(v vector) vector { return toMap(flipped(v, t.size, o.gid).times(size.over(t.size))) }
	}
	if i := slices.IndexFunc(o.properties, func(p property) bool { return oneOf(p.Name, []string{"class", "type"}) }); i >= 0 {
		o.class = cmp.Or(o.class, o.properties[i].Value)
	}
	o.shape, err = readShape(e, size)
	o.shape = o.moved(toMap)
	return o, cmp.Or(err, m.spend(e, 16*(len(o.outline)+len(o.properties)+len(e.children)+len(e.attributes))))
}

func classOf(e *element) string { return strings.TrimSpace(cmp.Or(e.get("class"), e.get("type"))) }

// withTemplate fills in what an object leaves to its template.
func (m *tiledMap) withTemplate(e *element) (*element, []property, error) {
	if e.get("template") == "" {
		return e, e.properties(), nil
	}
	template, err := m.template(e)
	if err != nil {
		return nil, nil, err
	}
	whole := *e
	whole.attributes = slices.Concat(e.attributes, template.attributes)
	if e.child("polygon") == nil && e.child("polyline") == nil {
		whole.children = slices.Concat(e.children, template.children)
	}
	return &whole, inherit(e.properties(), template.properties()), nil
}

// template reads the object in a template file, with its tile numbered as the map has it.
func (m *tiledMap) template(e *element) (*element, error) {
	name := m.loader.named(e, "template")
	if known := m.templates[name]; known != nil {
		return known, nil
	}
	root, err := m.loader.linked(e, "template", "template")
	if err != nil {
		return nil, err
	}
	template := root.child("object")
	if template == nil {
		return nil, root.errorf("this is not a Tiled template")
	}
	if set := root.child("tileset"); set != nil && template.has("gid") {
		gid, errGID := strconv.ParseUint(template.get("gid"), 10, 32)
		first, errFirst := set.whole("firstgid", 1, maxTileID)
		file := m.loader.named(set, "source")
		i := slices.IndexFunc(m.sets.sets, func(s tileset) bool { return s.e.src.name == file })
		if errGID != nil || errFirst != nil || i < 0 {
			return nil, set.errorf("the template's tile is not in one of the map's tilesets")
		}
		renumbered := uint32(gid) - uint32(first) + m.sets.sets[i].first
		template.attributes = slices.Insert(template.attributes, 0, attribute{"gid", strconv.FormatUint(uint64(renumbered), 10)})
	}
	m.templates[name] = template
	return template, nil
}
