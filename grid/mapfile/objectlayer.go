package mapfile

import (
	"cmp"
	"image"
	"slices"
)

// paintObjects lays the terrain and the walls of an object layer. In a layer of walls every shape is one, unless some
// are named as walls and the layer has no mark of collision: then the rest are such things as spawn points.
func (m *tiledMap) paintObjects(l *layer) error {
	if l.mark < named && !m.usual && m.options.Property == "" && len(m.options.Terrains) == 0 {
		return nil
	}
	objects, err := m.objectsIn(l)
	if err != nil {
		return err
	}
	namedWall := func(o *object) bool { return o.form != dot && m.says(nil, o.class, o.name) >= stated }
	onlyNamed := l.says != collision && slices.ContainsFunc(objects, namedWall)
	walls := m.wallsOf(l)
	for _, o := range objects {
		own, err := m.markOf(o.properties, m.says(o.properties, o.class, o.name))
		if err != nil {
			return err
		}
		laid, err := m.terrainOf(o.properties, o.class)
		if err != nil {
			return err
		}
		m.paintShape(0, o.shape, cmp.Or(laid, l.ground.terrain))
		ofLayer := l.mark >= doubtful && own != open && laid == noTerrain && linkOf(m.options.Links, Object{Name: o.name, Class: o.class, Properties: public(o.properties)}) == ""
		if ofLayer && onlyNamed && !namedWall(o) {
			ofLayer = false
			if own == unmarked && o.form != dot && l.mark >= named {
				m.leaveOut(l, o, walls.whole)
			}
		}
		if err := cmp.Or(m.blockObject(l, o, own, ofLayer, walls), m.spend(l.e, 0)); err != nil {
			return err
		}
	}
	return nil
}

// leaveOut tells of a shape in a layer of walls that is not one.
func (m *tiledMap) leaveOut(l *layer, o *object, s *wallSource) {
	const most = 40
	switch name := cmp.Or(o.class, o.name); {
	case name == "" && o.gid == 0:
		m.warn(l.e.errorf("only the objects of the layer %s that are named as walls are walls, and some have no name; "+
			"name those too, or give them the property solid", quote(l.name)))
	case name != "" && len(s.leftOut) < most && !slices.Contains(s.leftOut, name):
		s.leftOut = append(s.leftOut, name)
	}
}

// blockObject takes the collision shapes of an object's tile in place of its box, if there are any.
func (m *tiledMap) blockObject(l *layer, o *object, own mark, ofLayer bool, walls layerWalls) error {
	var sources []*wallSource
	if ofLayer {
		sources = append(sources, walls.whole)
	}
	if own >= stated {
		sources = append(sources, walls.parts[own])
	}
	shapes := []shape{o.shape}
	if byShapes := m.usual && cmp.Or(own, l.mark) != open; o.gid != 0 && (byShapes || sources != nil) {
		t, err := m.tile(o.gid)
		if err != nil {
			return err
		}
		drawn, err := m.collisionShapes(t, o.fromTile)
		if err != nil {
			return err
		}
		if drawn != nil {
			shapes = drawn
		}
		if drawn != nil && byShapes {
			sources = append(sources, walls.parts[collision])
		}
	}
	for i := 0; i < len(shapes) && sources != nil; i++ {
		covered := shapes[i].cover(m.area, &m.budget)
		for _, s := range sources {
			m.blockCover(s, 0, covered, image.Point{})
		}
	}
	return nil
}
