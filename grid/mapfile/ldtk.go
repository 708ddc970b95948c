package mapfile

import (
	"cmp"
	"image"
	"math"
	"regexp"
	"slices"
	"strings"

	"github.com/throng/throng/internal/space/tiles"
)

var ldtkKey = regexp.MustCompile(`"(jsonVersion|layerInstances)"\s*:`)

func isLDtk(src *source) bool {
	return src.isJSON() && (strings.Contains(src.text, `"jsonVersion"`) || strings.Contains(src.text, `"layerInstances"`)) && ldtkKey.MatchString(src.text)
}

// ldtkMembers are those of an LDtk file that are read. The rest, which is most of it, is art. Those that
// are true are kept as text.
var ldtkMembers = map[string]bool{
	"defs": false, "layers": false, "intGridValues": false, "intGridValuesGroups": false, "value": false, "groupUid": false,
	"worlds": false, "worldLayout": false, "defaultGridSize": false, "gridSize": false, "identifier": false, "uid": false, "iid": false,
	"levels": false, "worldX": false, "worldY": false, "worldDepth": false, "pxWid": false, "pxHei": false, "externalRelPath": false,
	"layerInstances": false, "__identifier": false, "__type": false, "__cWid": false, "__cHei": false, "__gridSize": false,
	"__pxTotalOffsetX": false, "__pxTotalOffsetY": false, "entityInstances": false, "width": false, "height": false, "fieldInstances": false,
	"intGridCsv": true, "gridTiles": true, "px": true, "__pivot": true, "__value": true,
}

// ldtkWorld is one world of an LDtk project that is being read.
type ldtkWorld struct {
	marker
	*canvas
	loader *loader
	root   *element
	levels []*ldtkLevel
	kinds  []*kind
	byKey  map[kindKey]*kind
	// tileSize and corner, which is the grid's in the world, are in pixels.
	tileSize float64
	corner   vector
}

// ldtkLevel is a level, with its place and size in pixels.
type ldtkLevel struct {
	e        *element
	at, size vector
	floor    int
	// layers are bottom first.
	layers []*element
}

func (l *loader) readLDtk(src *source, o Options) (*Level, error) {
	l.members = ldtkMembers
	root, err := l.parse(src)
	if err != nil {
		return nil, err
	}
	if root.child("defs") == nil {
		return nil, root.errorf("this is not an LDtk project, which has defs; for one level in a file of its own, read the project and write level: %s",
			yamlText(cmp.Or(root.get("identifier"), "NAME")))
	}
	w := &ldtkWorld{marker: newMarker(o), loader: l, root: root, byKey: map[kindKey]*kind{}}
	world, err := w.chooseWorld()
	if err != nil {
		return nil, err
	}
	if err := w.readLevels(world); err != nil {
		return nil, err
	}
	if err := w.readKinds(); err != nil {
		return nil, err
	}
	if err := w.arrange(world.get("worldLayout")); err != nil {
		return nil, err
	}
	objects, err := w.paintLevels()
	if err != nil {
		return nil, err
	}
	if err := w.checkKinds(); err != nil {
		return nil, err
	}
	level, err := w.level(&w.marker, root)
	if err != nil {
		return nil, err
	}
	if len(level.Walls) == 0 && w.guess && !w.wallKindsAreUndrawn() {
		w.warn(root.errorf("no walls were found; say which layer or value marks them. The layers are %s", w.layerNames()))
	}
	size := vector{w.tileSize, w.tileSize}
	level.Warnings, level.Origin, level.TileSize, level.objects = w.warnings, w.corner.over(size).point(), size.point(), objects
	return level, nil
}

// wallKindsAreUndrawn reports whether the project has kinds of wall, of which the levels use none. They are then meant to have none.
func (w *ldtkWorld) wallKindsAreUndrawn() (undrawn bool) {
	for _, k := range w.kinds {
		if k.mark >= named {
			if k.walls != nil {
				return false
			}
			undrawn = true
		}
	}
	return undrawn
}

func (w *ldtkWorld) layerNames() string {
	return listed(slices.Collect(w.root.child("defs").all("layers")), "identifier")
}

// chooseWorld gives the element that has the levels. Of several worlds, the options must name one, or its levels.
func (w *ldtkWorld) chooseWorld() (*element, error) {
	worlds := slices.Collect(w.root.all("worlds"))
	name := w.options.World
	if len(worlds) == 0 && (name == "" || oneOf(name, []string{"World"})) {
		return w.root, nil
	}
	fitting := slices.DeleteFunc(slices.Clone(worlds), func(world *element) bool {
		if name != "" {
			return !oneOf(name, []string{world.get("identifier")})
		}
		_, unknown := w.chooseLevels(world)
		return unknown != "" || world.child("levels") == nil
	})
	switch {
	case len(fitting) == 1:
		return fitting[0], nil
	case name != "":
		return nil, w.root.errorf("no world is named %s; the project has %s", quote(name), listed(worlds, "identifier"))
	case len(worlds) == 1:
		return worlds[0], nil
	}
	return nil, w.root.errorf("the project has the worlds %s; say which to read, as in world: %s",
		listed(worlds, "identifier"), yamlText(append(fitting, worlds...)[0].get("identifier")))
}

func (w *ldtkWorld) chooseLevels(world *element) (chosen map[*element]bool, unknown string) {
	return choose(w.options.Level, slices.Collect(world.all("levels")), attributeOf("identifier"), attributeOf("iid"))
}

func (w *ldtkWorld) readLevels(world *element) error {
	chosen, unknown := w.chooseLevels(world)
	if unknown != "" {
		return w.root.errorf("no level is named %s; the world has %s", quote(unknown), listed(slices.Collect(world.all("levels")), "identifier"))
	}
	for e := range world.all("levels") {
		if len(chosen) > 0 && !chosen[e] {
			continue
		}
		level, err := w.readLevel(e)
		if err != nil {
			return err
		}
		w.levels = append(w.levels, level)
	}
	if w.levels == nil {
		return w.root.errorf("the project has no levels")
	}
	return nil
}

// readLevel takes a level's place from the project, and its layers from its own file if it has one.
func (w *ldtkWorld) readLevel(e *element) (*ldtkLevel, error) {
	const largest, deepest = 1 << 24, 1 << 16
	at, errAt := e.vector("worldX", "worldY")
	width, errWidth := e.whole("pxWid", 1, largest)
	height, errHeight := e.whole("pxHei", 1, largest)
	depth, err := e.wholeIn(cmp.Or(e.get("worldDepth"), "0"), "worldDepth", -deepest, deepest)
	if err := cmp.Or(errAt, errWidth, errHeight, err); err != nil {
		return nil, err
	}
	content := e
	if e.get("externalRelPath") != "" && e.child("layerInstances") == nil {
		if content, err = w.loader.linked(e, "externalRelPath", "level"); err != nil {
			return nil, err
		}
		if !isLDtk(content.src) || !content.has("pxWid") {
			return nil, content.errorf("this is not an LDtk level")
		}
	}
	layers := slices.Collect(content.all("layerInstances"))
	slices.Reverse(layers)
	return &ldtkLevel{e, at, vector{float64(width), float64(height)}, depth, layers}, nil
}

// tilesIn is how many tiles it takes to hold a size.
func (w *ldtkWorld) tilesIn(size vector) image.Point {
	return vector{math.Ceil(size.x / w.tileSize), math.Ceil(size.y / w.tileSize)}.cell()
}

// arrange places the levels, and makes the canvas around them. In a linear layout they have no places, and
// are laid edge to edge. The lowest depth is floor 0.
func (w *ldtkWorld) arrange(layout string) error {
	along, linear := map[string]vector{"LinearHorizontal": {w.tileSize, 0}, "LinearVertical": {0, w.tileSize}}[layout]
	if !linear && layout != "Free" && layout != "GridVania" {
		return w.root.errorf("the world's layout is %s, but must be Free, GridVania, LinearHorizontal or LinearVertical", quote(layout))
	}
	next := map[int]vector{}
	w.corner = vector{math.Inf(1), math.Inf(1)}
	lowest := w.levels[0].floor
	for _, l := range w.levels {
		if linear {
			l.at = next[l.floor]
			next[l.floor] = l.at.plus(vectorOf(w.tilesIn(l.size)).times(along))
		}
		w.corner, lowest = vector{min(w.corner.x, l.at.x), min(w.corner.y, l.at.y)}, min(lowest, l.floor)
	}
	var area image.Rectangle
	floors := 0
	for _, l := range w.levels {
		l.floor -= lowest
		area, floors = area.Union(w.areaOf(l)), max(floors, l.floor+1)
	}
	const remedy = "read only some of the levels, as in level: "
	if err := tiles.CheckSize(area.Max.X, area.Max.Y); err != nil {
		return w.root.errorf("%w; %s%s", err, remedy, yamlText(w.levels[0].e.get("identifier")))
	}
	if floors > maxCells/(area.Max.X*area.Max.Y) {
		return w.root.errorf("%d floors of %d x %d tiles are over the limit of %d cells; %s%s", floors, area.Max.X, area.Max.Y, maxCells, remedy, yamlText(w.levels[0].e.get("identifier")))
	}
	w.canvas = newCanvas(area.Max, floors)
	w.inside = newCellSet(len(w.costs))
	return nil
}

// inTiles converts a place in the world.
func (w *ldtkWorld) inTiles(v vector) vector {
	return v.minus(w.corner).over(vector{w.tileSize, w.tileSize})
}

// firstTile is the first whose centre is not left of or above a place in the world.
func (w *ldtkWorld) firstTile(v vector) image.Point {
	const farthest = 1 << 28
	v = w.inTiles(v)
	return image.Pt(firstCentre(v.x, -farthest, farthest), firstCentre(v.y, -farthest, farthest))
}

func (w *ldtkWorld) areaOf(l *ldtkLevel) image.Rectangle {
	return image.Rectangle{Max: w.tilesIn(l.size)}.Add(w.firstTile(l.at))
}
