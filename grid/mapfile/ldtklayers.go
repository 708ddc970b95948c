package mapfile

import (
	"cmp"
	"encoding/json"
	"image"
	"strconv"
	"strings"

	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/space/tiles"
)

// widestLayer is in cells, which may be finer than tiles.
const widestLayer = 8 * grid.MaxSide

// ldtkLayer is a layer of one level. Its corner in the world and the size of its cells are in pixels.
type ldtkLayer struct {
	e      *element
	name   string
	floor  int
	corner vector
	cell   vector
}

func readLDtkLayer(level *ldtkLevel, e *element) (ldtkLayer, error) {
	offset, errOffset := e.vector("__pxTotalOffsetX", "__pxTotalOffsetY")
	size, err := e.whole("__gridSize", 1, 1<<20)
	return ldtkLayer{e, e.get("__identifier"), level.floor, level.at.plus(offset), vector{float64(size), float64(size)}}, cmp.Or(errOffset, err)
}

// paintLevels lays the ground and the walls, and gives the entities.
func (w *ldtkWorld) paintLevels() (objects []Object, err error) {
	ids := w.numberEntities()
	for _, level := range w.levels {
		area := w.areaOf(level)
		w.eachRow(level.floor, area, w.inside.add)
		if err := w.spend(level.e, area.Dx()*area.Dy()/64); err != nil {
			return nil, err
		}
		for _, e := range level.layers {
			l, err := readLDtkLayer(level, e)
			if err != nil {
				return nil, err
			}
			switch e.get("__type") {
			case "IntGrid":
				err = w.paintValues(l)
			case "Tiles":
				err = w.paintTiles(l)
			case "Entities":
				objects, err = w.appendEntities(objects, l, ids)
			case "AutoLayer":
			default:
				err = e.errorf("the layer %s has the unknown type %s; the types are IntGrid, Entities, Tiles and AutoLayer", quote(l.name), quote(e.get("__type")))
			}
			if err != nil {
				return nil, err
			}
		}
	}
	return objects, nil
}

// wallsOf is the source of a kind that is being drawn.
func (w *ldtkWorld) wallsOf(k *kind) *wallSource {
	if k.walls == nil {
		k.walls = w.source(k.entry(), k.mark, k.entry())
	}
	return k.walls
}

// paintCell draws a kind on the tiles whose centres one cell of a layer covers. at is in the layer's pixels.
func (w *ldtkWorld) paintCell(l ldtkLayer, k *kind, at vector) error {
	at = at.plus(l.corner)
	cells := image.Rectangle{Min: w.firstTile(at), Max: w.firstTile(at.plus(l.cell))}.Intersect(w.area)
	w.paint(l.floor, cells, k.ground)
	if walls := w.wallsOf(k); k.mark >= named || k.mark == doubtful && !k.isValue {
		w.block(walls, l.floor, cells)
	}
	return w.spend(l.e, cells.Dx()*cells.Dy()/4)
}

func (w *ldtkWorld) paintValues(l ldtkLayer) error {
	data := l.e.child("intGridCsv")
	if data == nil || !strings.HasPrefix(data.text, "[") {
		return l.e.errorf("the layer %s has no intGridCsv; save the project again with LDtk 0.8 or newer", quote(l.name))
	}
	width, errWidth := l.e.whole("__cWid", 0, widestLayer)
	height, errHeight := l.e.whole("__cHei", 0, widestLayer)
	if err := cmp.Or(errWidth, errHeight); err != nil {
		return err
	}
	values := &element{src: data.src, offset: data.offset, text: data.text[1 : len(data.text)-1], textOffset: data.offset + 1}
	var last uint32
	var k *kind
	return new(cellReader).each(format{}, block{image.Rect(0, 0, width, height), values}, func(p image.Point, value uint32) error {
		if value != last {
			last, k = value, w.byKey[kindKey{l.name, strconv.Itoa(int(value))}]
		}
		if k == nil {
			return data.errorf("the layer %s has the value %d at %d, %d, which the project does not define", quote(l.name), value, p.X, p.Y)
		}
		if k.ground.cost > tiles.Dearest {
			return data.errorf("the value at %d, %d would cost %d, but the most is %d", p.X, p.Y, k.ground.cost, tiles.Dearest)
		}
		return w.paintCell(l, k, vectorOf(p).times(l.cell))
	})
}

func (w *ldtkWorld) paintTiles(l ldtkLayer) error {
	k := w.byKey[kindKey{layer: l.name}]
	if k == nil || k.mark < doubtful {
		return nil
	}
	var drawn []struct{ Px [2]float64 }
	if err := decode(w, l.e, "gridTiles", 2, &drawn); err != nil {
		return err
	}
	for _, tile := range drawn {
		if err := w.paintCell(l, k, vector{tile.Px[0], tile.Px[1]}); err != nil {
			return err
		}
	}
	return nil
}

// decode reads a member that was kept as text, if there is one. each is the work that an item of it counts as.
func decode[T any](w *ldtkWorld, e *element, member string, each int, into *T) error {
	kept := e.child(member)
	if kept == nil {
		return nil
	}
	if err := w.spend(kept, each*strings.Count(kept.text, ",")); err != nil {
		return err
	}
	if json.Unmarshal([]byte(kept.text), into) != nil {
		return kept.errorf("%s is %s, which is not as LDtk writes it", member, quote(kept.text))
	}
	return nil
}
