package mapfile

import (
	"cmp"
	"image"
	"slices"

	"github.com/throng/throng/grid"
)

// tiledMap is a Tiled map that is being read.
type tiledMap struct {
	loader  *loader
	options Options
	root    *element
	layers  []layer
	sets    *tilesets
	canvas  *canvas
	cells   cellReader
	// Tiles and templates are read when first needed, so a fault in one that is not needed stops nothing.
	tiles     map[uint32]*tile
	templates map[string]*element
	warnings  []string
	work      int
}

func (l *loader) readTiled(src *source, o Options) (*Level, error) {
	root, err := l.parse(src)
	if err != nil {
		return nil, err
	}
	if root.name != "map" || root.get("orientation") == "" {
		return nil, root.errorf("this is not a Tiled map, which is a map element or object with an orientation")
	}
	if kind := root.get("orientation"); !oneOf(kind, []string{"orthogonal"}) {
		return nil, root.errorf("the map is %s, but only orthogonal maps, of square tiles, are supported", quote(kind))
	}
	m := &tiledMap{loader: l, options: o, root: root, tiles: map[uint32]*tile{}, templates: map[string]*element{}}
	defer m.cells.close()
	settled, err := m.paint()
	if err == nil && !settled {
		err = m.findWalls()
	}
	if err != nil {
		return nil, err
	}
	c := m.canvas
	if !c.hasWall() {
		m.warnings = append(m.warnings, root.errorf("no walls were found; say which layer or property marks them. The layers are %s", m.layerNames()).Error())
	}
	tiles, err := grid.FromFunc(c.used.Dx(), c.used.Dy(), func(x, y int) grid.Cost { return *c.at(c.used.Min.Add(image.Pt(x, y))) })
	if err != nil {
		return nil, err
	}
	// Only the objects are still to be read.
	c.costs = nil
	return &Level{Grid: tiles, Warnings: m.warnings, tiled: m}, nil
}

// paint fills the canvas with costs, and with the walls that have the plain marks: a tile layer's name, or
// a tile's property. settled says that there are such walls, and that nothing else was asked for.
func (m *tiledMap) paint() (settled bool, err error) {
	stated, err := bounds(m.root)
	if err != nil {
		return false, err
	}
	o := m.options
	read, err := readLayers(m.root, stated, o)
	if err != nil {
		return false, err
	}
	m.layers = read.layers
	if o.CostLayer != "" && !slices.ContainsFunc(m.layers, func(l layer) bool { return l.costs }) {
		return false, m.root.errorf("no tile layer is named %s; the map has %s", quote(o.CostLayer), m.layerNames())
	}
	if m.canvas, err = newCanvas(stated, m.layers); err != nil {
		return false, err
	}
	if m.sets, err = m.loader.readTilesets(m.root, o); err != nil {
		return false, err
	}
	if o.CostProperty != "" && !m.sets.costed && !slices.ContainsFunc(m.layers, func(l layer) bool { return l.cost != noCost }) {
		return false, m.root.errorf("no tile or layer has the property %s", quote(o.CostProperty))
	}
	for _, layer := range m.layers {
		for _, b := range layer.blocks {
			if err := m.canvas.paint(&m.cells, &layer, b, m.sets); err != nil {
				return false, err
			}
		}
	}
	hasLayer := o.Layer == "" || slices.ContainsFunc(m.layers, func(l layer) bool { return l.walls })
	hasProperty := o.Property == "" || m.sets.walled
	return hasLayer && hasProperty && !read.wallObjects && m.canvas.hasWall(), nil
}

func (m *tiledMap) warn(err error) {
	const most = 20
	if len(m.warnings) < most && !slices.Contains(m.warnings, err.Error()) {
		m.warnings = append(m.warnings, err.Error())
	}
}

// spend counts work on objects and shapes against its limit.
func (m *tiledMap) spend(at *element, work int) error {
	m.work += work
	if m.work > maxWork {
		return at.errorf("the map's objects and shapes are too many or too large: over the limit of %d steps", maxWork)
	}
	return nil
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
