package mapfile

import (
	"cmp"
	"image"
	"slices"
	"strings"

	"github.com/throng/throng/grid"
)

// wallFinder looks for walls in all the ways that games mark them. It runs only on a map whose plain marks,
// which the canvas has painted, do not settle the matter.
type wallFinder struct {
	*tiledMap
	// usual is set if the options name nothing, so that the usual names count.
	usual  bool
	chosen map[*element]bool
	// marks has the mark of each layer and group so far, with what it has from the groups around it.
	marks map[*element]mark
	// footprints has the cells that a tile blocks, counted from its own.
	footprints map[drawnTile][]image.Rectangle
	// found is set once something has the property that the options name.
	found bool
}

func (m *tiledMap) findWalls() error {
	chosen, err := m.chooseLayers()
	if err != nil {
		return err
	}
	f := wallFinder{
		tiledMap: m, usual: m.options.Layer == "" && m.options.Property == "", chosen: chosen, found: m.sets.walled,
		marks: map[*element]mark{}, footprints: map[drawnTile][]image.Rectangle{},
	}
	if err := m.eachLayer(f.layer); err != nil {
		return err
	}
	if name := m.options.Property; name != "" && !f.found && !f.inTilesets() {
		return m.root.errorf("no tile has the property %s, nor does a layer or an object", quote(name))
	}
	return nil
}

// inTilesets reports whether a tile, drawn or not, has the property that the options name.
func (f *wallFinder) inTilesets() bool {
	for _, set := range f.sets.sets {
		for e := range set.e.all("tile") {
			if slices.ContainsFunc(e.properties(), f.isNamed) {
				return true
			}
		}
	}
	return false
}

func (f *wallFinder) isNamed(p property) bool {
	return oneOf(f.options.Property, []string{p.Name, p.Name[strings.LastIndexByte(p.Name, '.')+1:]})
}

// byProperties is the mark that some properties give. One that says wall outweighs one that does not.
func (f *wallFinder) byProperties(properties []property) (m mark, err error) {
	for _, p := range properties {
		says := unmarked
		if f.usual {
			says = f.usualProperty(p)
		} else if f.options.Property != "" && f.isNamed(p) {
			says, f.found = markedWall, true
		}
		switch on, ok := flag(p.Value); {
		case says == unmarked:
		case !ok && f.usual:
			f.warn(notAFlag(p.at, p.Name, p.Value))
		case !ok:
			return m, notAFlag(p.at, p.Name, p.Value)
		case m != markedWall:
			m = wallIf(on == (says == markedWall))
		}
	}
	return m, nil
}

func (f *wallFinder) usualProperty(p property) mark {
	says, unclear := markOfProperty(p.Name)
	if _, isFlag := flag(p.Value); unclear && isFlag {
		f.warn(p.at.errorf("the property %s may not be about walking, so it makes no wall; if it marks the walls, name it as the map's property", quote(p.Name)))
	}
	return says
}

// markOf is what something says of itself: by its properties, or else by its names.
func (f *wallFinder) markOf(properties []property, names ...string) (mark, error) {
	m, err := f.byProperties(properties)
	for _, name := range names {
		if f.usual && m == unmarked {
			m = markOfName(name)
		}
	}
	return m, err
}

func (f *wallFinder) layer(e *element, around []*element) error {
	m, err := f.markOf(e.properties(), e.get("class"), e.get("name"))
	if err != nil {
		return err
	}
	var outer mark
	if len(around) > 1 {
		outer = f.marks[around[len(around)-2]]
	}
	f.marks[e] = cmp.Or(m, outer)
	if slices.ContainsFunc(around, func(e *element) bool { return f.chosen[e] }) {
		f.marks[e] = markedWall
	}
	switch e.name {
	case "layer":
		return f.tileLayer(e)
	case "objectgroup":
		return f.objectLayer(e, around)
	}
	return nil
}

func (f *wallFinder) tileLayer(e *element) error {
	layerMark := f.marks[e]
	l := &f.layers[slices.IndexFunc(f.layers, func(l layer) bool { return l.e == e })]
	for _, b := range l.blocks {
		var last uint32
		blocked := ownCell
		err := f.cells.each(l.format, b, func(p image.Point, gid uint32) (err error) {
			if layerMark != markedWall && gid != last {
				last = gid
				if blocked, err = f.footprint(drawnTile{gid, layerMark}); err != nil {
					return err
				}
			}
			for _, cells := range blocked {
				f.block(cells.Add(p))
				f.work += 1 + cells.Dx()/16
			}
			return f.spend(e, 0)
		})
		if err != nil {
			return err
		}
	}
	return nil
}

var ownCell = []image.Rectangle{image.Rect(0, 0, 1, 1)}

// block makes walls of some cells of the canvas.
func (f *wallFinder) block(cells image.Rectangle) {
	cells = cells.Intersect(f.canvas.used)
	for y := cells.Min.Y; y < cells.Max.Y; y++ {
		for x := cells.Min.X; x < cells.Max.X; x++ {
			*f.canvas.at(image.Pt(x, y)) = grid.Wall
		}
	}
}
