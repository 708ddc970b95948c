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

// objectsIn reads the objects of a layer, in the tiles of the grid.
func (m *tiledMap) objectsIn(l *layer) (objects []*object, err error) {
	for e := range l.e.all("object") {
		cell, err := m.cellSize()
		if err != nil {
			return nil, err
		}
		o, err := m.object(e, func(v vector) vector { return v.over(cell).plus(l.offset).minus(vectorOf(m.origin)) })
		if err != nil {
			return nil, err
		}
		objects = append(objects, o)
	}
	return objects, nil
}

// objects lists those of every layer.
func (m *tiledMap) objects() (all []Object, err error) {
	for _, l := range m.layers {
		objects, err := m.objectsIn(l)
		if err != nil {
			return nil, err
		}
		for _, o := range objects {
			all = append(all, o.public(m.root.src.name, l.name))
		}
	}
	return all, nil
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
	toMap := func(v vector) vector { return place(v.turned(o.rotation).plus(at)) }
	fromShape := toMap
	if e.has("gid") {
		gid, err := strconv.ParseUint(e.get("gid"), 10, 32)
		if err != nil {
			return nil, e.errorf("%s is not a tile number", quote(e.get("gid")))
		}
		t, err := m.tile(uint32(gid))
		if err != nil {
			return nil, err
		}
		frame := cmp.Or(size, t.size)
		o.gid, o.class, o.properties = uint32(gid), cmp.Or(o.class, t.class), inherit(o.properties, t.properties)
		o.fromTile = func(v vector) vector { return toMap(t.drawn(v, frame, o.gid).minus(t.anchor.times(frame))) }
		size, fromShape = t.size, o.fromTile
	}
	o.properties = m.classes.withDefaults(o.properties, o.class)
	if i := slices.IndexFunc(o.properties, func(p property) bool { return oneOf(p.Name, []string{"class", "type"}) }); i >= 0 {
		o.class = cmp.Or(o.class, o.properties[i].Value)
	}
	o.shape, err = readShape(e, size)
	o.shape = o.moved(fromShape)
	return o, cmp.Or(err, m.spend(e, 16*(len(o.outline)+len(o.properties)+len(e.children)+len(e.attributes))))
}

func classOf(e *element) string { return strings.TrimSpace(cmp.Or(e.get("class"), e.get("type"))) }

// withTemplate fills in what an object leaves to its template.
func (m *tiledMap) withTemplate(e *element) (*element, []property, error) {
	if e.get("template") == "" {
		return e, m.classes.written(e), nil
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
	return &whole, inherit(m.classes.written(e), m.classes.written(template)), nil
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
		i := slices.IndexFunc(m.sets, func(s tileset) bool { return s.e.src.name == file })
		if errGID != nil || errFirst != nil || i < 0 {
			return nil, set.errorf("the template's tile is not in one of the map's tilesets")
		}
		renumbered := uint32(gid) - uint32(first) + m.sets[i].first
		template.attributes = slices.Insert(template.attributes, 0, attribute{"gid", strconv.FormatUint(uint64(renumbered), 10)})
	}
	m.templates[name] = template
	return template, nil
}
