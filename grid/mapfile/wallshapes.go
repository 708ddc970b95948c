package mapfile

import (
	"cmp"
	"image"
	"slices"
)

// drawnTile is a tile's number with its flips, and the mark of the layer that it is in.
type drawnTile struct {
	gid   uint32
	layer mark
}

// footprint is the cells that a tile blocks, counted from its own. In an open layer its collision shapes do not count.
func (f *wallFinder) footprint(drawn drawnTile) (cells []image.Rectangle, err error) {
	gid := drawn.gid
	if cells, known := f.footprints[drawn]; known || f.sets.holding(gid&^flipFlags).tile(gid&^flipFlags) == nil {
		return cells, nil
	}
	t, err := f.tile(gid)
	if err != nil {
		return nil, err
	}
	m, err := f.markOf(t.properties, t.class)
	if err != nil {
		return nil, err
	}
	if m == markedWall {
		cells = slices.Clone(ownCell)
	}
	if cmp.Or(m, drawn.layer) != markedOpen && f.usual && t.e.child("objectgroup") != nil {
		shapes, err := f.shapesInCell(t, gid)
		if err != nil {
			return nil, err
		}
		width, height := f.canvas.used.Dx(), f.canvas.used.Dy()
		for _, s := range shapes {
			work := s.cover(image.Rect(-width, -height, width, height), func(y, x0, x1 int) {
				if f.spend(t.e, 256) == nil {
					cells = append(cells, image.Rect(x0, y, x1, y+1))
				}
			})
			if err := f.spend(t.e, work); err != nil {
				return nil, err
			}
		}
	}
	f.footprints[drawn] = cells
	return cells, nil
}

// shapesInCell is the collision shapes of a tile that stands in cell (0, 0). A large one rises from its bottom left.
func (f *wallFinder) shapesInCell(t *tile, gid uint32) ([]shape, error) {
	cell, err := f.cellSize()
	if err != nil {
		return nil, err
	}
	height := t.size.y
	if gid&flipDiagonal != 0 {
		height = t.size.x
	}
	corner := t.offset.plus(vector{0, cell.y - height})
	return f.collisionShapes(t, func(v vector) vector { return flipped(v, t.size, gid).plus(corner).over(cell) })
}

// collisionShapes is what Tiled's collision editor has drawn on a tile, less any shape that says it is open.
func (f *wallFinder) collisionShapes(t *tile, place func(vector) vector) (shapes []shape, err error) {
	for e := range cmp.Or(t.e.child("objectgroup"), &element{}).all("object") {
		o, err := f.object(e, place)
		if err != nil {
			return nil, err
		}
		m, err := f.markOf(o.properties, o.class, o.name)
		if err != nil {
			return nil, err
		}
		if m != markedOpen && o.form != dot {
			shapes = append(shapes, o.shape)
		}
	}
	return shapes, nil
}

// objectLayer blocks the objects that say they are walls. In a layer of walls it blocks the others too,
// unless some are named as walls: then the rest are such things as spawn points.
func (f *wallFinder) objectLayer(layer *element, around []*element) error {
	layerMark := f.marks[layer]
	if layerMark != markedWall && !f.usual && f.options.Property == "" {
		return nil
	}
	var objects []*object
	for e := range layer.all("object") {
		o, err := f.objectIn(e, around)
		if err != nil {
			return err
		}
		objects = append(objects, o)
	}
	someNamed := slices.ContainsFunc(objects, (*object).namedWall)
	for _, o := range objects {
		m, err := f.markOf(o.properties, o.class, o.name)
		if err != nil {
			return err
		}
		if m == unmarked && (layerMark == markedOpen || !someNamed || o.namedWall()) {
			m = layerMark
		}
		if m == unmarked && layerMark == markedWall && o.form != dot && o.gid == 0 && o.name == "" && o.class == "" {
			f.warn(layer.errorf("only the objects of the layer %s that are named as walls are walls, and some have no name; "+
				"name those too, or give them the property solid", quote(layer.get("name"))))
		}
		if err := f.blockObject(layer, o, m); err != nil {
			return err
		}
	}
	return nil
}

func (o *object) namedWall() bool {
	return o.form != dot && cmp.Or(markOfName(o.class), markOfName(o.name)) == markedWall
}

// blockObject takes the collision shapes of an object's tile in place of its box, if there are any.
func (f *wallFinder) blockObject(layer *element, o *object, m mark) error {
	var shapes []shape
	if o.gid != 0 && (m == markedWall || m == unmarked && f.usual) {
		t, err := f.tile(o.gid)
		if err == nil {
			shapes, err = f.collisionShapes(t, o.fromTile)
		}
		if err != nil {
			return err
		}
	}
	if shapes == nil && m == markedWall {
		shapes = []shape{o.shape}
	}
	used := f.canvas.used
	for _, s := range shapes {
		work := s.cover(used.Sub(used.Min), func(y, x0, x1 int) { f.block(image.Rect(x0, y, x1, y+1).Add(used.Min)) })
		if err := f.spend(layer, work); err != nil {
			return err
		}
	}
	return nil
}
