package mapfile

import (
	"cmp"
	"image"
	"slices"

	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/space/tiles"
)

// tiledMap is a Tiled map that is being read.
type tiledMap struct {
	marker
	*canvas
	loader  *loader
	root    *element
	classes *classes
	sets    tilesets
	layers  []*layer
	cells   cellReader
	// stated is the size that the map says it has, and origin the cell at which the grid starts.
	stated    image.Rectangle
	origin    image.Point
	infinite  bool
	cellCount int
	// Tiles and templates are read when first needed, so a fault in one that is not needed stops nothing.
	tiles     map[uint32]*tile
	templates map[string]*element
}

func (l *loader) readTiled(src *source, o Options) (*Level, error) {
	root, err := l.parse(src)
	if err != nil {
		return nil, err
	}
	if root.name != "map" || root.get("orientation") == "" {
		return nil, root.errorf("this is not a Tiled map, which is a map element or object with an orientation, nor an LDtk project")
	}
	if kind := root.get("orientation"); !oneOf(kind, []string{"orthogonal"}) {
		return nil, root.errorf("the map is %s, but only orthogonal maps, of square tiles, are supported", quote(kind))
	}
	m := &tiledMap{marker: newMarker(o), canvas: &canvas{}, loader: l, root: root, tiles: map[uint32]*tile{}, templates: map[string]*element{}}
	defer m.cells.close()
	for _, pass := range []func() error{m.read, m.measure, m.paintLayers, m.checkOptions} {
		if err := pass(); err != nil {
			return nil, err
		}
	}
	m.work = 0
	objects, unread := m.objects()
	if err := m.classes.check(root); err != nil {
		return nil, err
	}
	level, err := m.level(&m.marker, root)
	if err != nil {
		return nil, err
	}
	if len(level.Walls) == 0 && !isMarksEntry(o.Layer) && !m.wallLayersAreEmpty() {
		m.warn(root.errorf("no walls were found; say which layer or property marks them. The layers are %s", m.layerNames()))
	}
	cell, _ := m.cellSize() // a map of tiles alone can do without
	level.Warnings, level.Origin, level.TileSize, level.objects = m.warnings, vectorOf(m.origin).point(), cell.point(), objects
	level.unread = unread
	return level, nil
}

func (m *tiledMap) layerNames() string { return listed(layersIn(m.root), "name") }

// wallLayersAreEmpty reports whether the map has layers for its walls, with nothing in them. It is then meant to have none.
func (m *tiledMap) wallLayersAreEmpty() (empty bool) {
	for _, l := range m.layers {
		if l.mark >= named && l.e.name != "group" {
			if l.hasTiles || l.e.child("object") != nil {
				return false
			}
			empty = true
		}
	}
	return empty
}

// read finds the classes, the tilesets and the layers.
func (m *tiledMap) read() (err error) {
	m.infinite = oneOf(m.root.get("infinite"), []string{"1", "true"})
	if m.stated, err = bounds(m.root); err != nil {
		return err
	}
	if m.classes, err = m.loader.readClasses(m.root.src.name); err != nil {
		return err
	}
	if m.sets, err = m.loader.readTilesets(m.root); err != nil {
		return err
	}
	chosen, unknown := choose(m.options.Layer, layersIn(m.root), attributeOf("name"), attributeOf("class"))
	if unknown != "" {
		return m.root.errorf("no layer is named %s; the map has %s", quote(unknown), m.layerNames())
	}
	return m.readLayers(m.root, layer{ground: noGround}, chosen)
}

// measure makes the canvas.
func (m *tiledMap) measure() (err error) {
	area := m.stated
	if m.infinite {
		if area, err = m.drawnArea(); err != nil {
			return err
		}
	}
	if err := tiles.CheckSize(area.Dx(), area.Dy()); err != nil {
		return m.root.errorf("%w", err)
	}
	m.origin, m.canvas = area.Min, newCanvas(area.Size(), 1)
	return nil
}

// drawnArea is what an infinite map covers: its tiles, or its objects if it has none. It takes in the stated size too
// unless that is too far off, so that cells keep the numbers that they have in Tiled wherever they can.
func (m *tiledMap) drawnArea() (image.Rectangle, error) {
	var ofTiles, ofObjects image.Rectangle
	for _, l := range m.layers {
		shift := l.shift()
		for _, b := range l.blocks {
			err := m.cells.each(l.format, b, func(p image.Point, _ uint32) error {
				ofTiles = ofTiles.Union(cellAt(p.Add(shift)))
				return nil
			})
			if err != nil {
				return ofTiles, err
			}
		}
		objects, _ := m.objectsIn(l) // a fault is reported where the layer is needed
		for _, o := range objects {
			low, high := o.bounds()
			last := vector{max(low.x, high.x-nudge.x), max(low.y, high.y-nudge.y)}
			ofObjects = ofObjects.Union(cellAt(low.cell())).Union(cellAt(last.cell()))
		}
	}
	drawn := ofTiles.Union(ofObjects)
	choices := []image.Rectangle{ofTiles.Union(m.stated), drawn, ofTiles}
	if whole := drawn.Union(m.stated); ofTiles.Empty() && drawn.Overlaps(m.stated) {
		choices = []image.Rectangle{{Max: whole.Max}, m.stated}
	} else if ofTiles.Empty() {
		choices = []image.Rectangle{whole}
	}
	for _, area := range choices {
		if tiles.CheckSize(area.Dx(), area.Dy()) == nil {
			return area, nil
		}
	}
	return drawn, nil
}

func (m *tiledMap) paintLayers() error {
	for _, l := range m.layers {
		paint := m.paintTiles
		if l.e.name == "objectgroup" {
			paint = m.paintObjects
		}
		if err := paint(l); err != nil {
			return err
		}
	}
	for _, l := range m.layers {
		if t := m.options.terrainNamed(l.name); t != noTerrain && l.mark < named && l.ground.terrain == noTerrain && !slices.Contains(m.terrains, t) {
			m.warn(l.e.errorf("the layer %s has the name of a terrain, but a name lays none; give the layer that class", quote(l.name)))
		}
	}
	return nil
}

// checkOptions refuses a name that the map does not have.
func (m *tiledMap) checkOptions() error {
	o := m.options
	costed := func(p property) bool { _, ok := m.costProperty([]property{p}); return ok }
	switch {
	case o.CostLayer != "" && !slices.ContainsFunc(m.layers, func(l *layer) bool { return l.costs && l.e.name == "layer" }):
		return m.root.errorf("no tile layer is named %s; the map has %s", quote(o.CostLayer), m.layerNames())
	case o.CostProperty != "" && !slices.ContainsFunc(m.layers, func(l *layer) bool { return l.ground.cost != noCost }) && !m.anyTileHas(costed):
		return m.root.errorf("no tile or layer has the property %s", quote(o.CostProperty))
	case o.Property != "" && !m.found && !m.anyTileHas(m.isAsked):
		return m.root.errorf("no tile has the property %s, nor does a layer or an object", quote(o.Property))
	}
	return nil
}

// anyTileHas looks at every tile, drawn or not.
func (m *tiledMap) anyTileHas(wanted func(property) bool) bool {
	for _, set := range m.sets {
		for _, e := range set.tiles {
			if slices.ContainsFunc(m.classes.withDefaults(m.classes.written(e), classOf(e)), wanted) {
				return true
			}
		}
	}
	return false
}

// bounds reads the width and height of an element, and the position too if it is a chunk.
func bounds(e *element) (image.Rectangle, error) {
	const farthest = 1 << 24
	w, errW := e.whole("width", 1, grid.MaxSide)
	h, errH := e.whole("height", 1, grid.MaxSide)
	if e.name != "chunk" {
		return image.Rect(0, 0, w, h), cmp.Or(errW, errH)
	}
	x, errX := e.whole("x", -farthest, farthest)
	y, errY := e.whole("y", -farthest, farthest)
	return image.Rect(x, y, x+w, y+h), cmp.Or(errW, errH, errX, errY)
}
