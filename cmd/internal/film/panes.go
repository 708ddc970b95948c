package film

import (
	"fmt"
	"image"
	"slices"

	"github.com/throng/throng"
	"github.com/throng/throng/internal/engine/debug"
)

const (
	// The most pixels that the tiles of one floor take, and that one tile does.
	maxWidth, maxHeight, maxTile = 720, 540, 28
	// The most pixels that the tiles of several floors take.
	maxWidthOfAll, maxHeightOfAll = 1080, 720
	// wholeUpTo is the longest side of a map that is shown whole unless a view is given.
	wholeUpTo = maxHeight
	// captionWidth has room for the caption of any floor.
	captionWidth = len("Floor 255") * advance
)

// pane is the part of the picture that shows one floor.
type pane struct {
	floor int
	// view is the tiles that it shows, on the plane, and stage where they are drawn.
	view, stage image.Rectangle
	trails      map[throng.Actor][]spot
}

func (p *pane) shows(at throng.Point) bool { return image.Pt(int(at.X), int(at.Y)).In(p.view) }

// choosePanes settles the view, and gives a pane to each floor that is to be shown and reaches into it.
func (f *Film) choosePanes() error {
	floors := debug.Of(f.engine).Floors()
	if f.Floor != nil && (*f.Floor < 0 || *f.Floor >= len(floors)) {
		return fmt.Errorf("there is no floor %d: the map's highest is %d, counted from 0", *f.Floor, len(floors)-1)
	}
	var whole image.Rectangle
	for n, tiles := range floors {
		if f.Floor == nil || *f.Floor == n {
			f.panes = append(f.panes, &pane{floor: n, view: tiles})
			whole = whole.Union(tiles.Sub(tiles.Min))
		}
	}
	if f.View == (image.Rectangle{}) {
		f.View = defaultView(f.engine, whole)
	}
	for _, p := range f.panes {
		p.view = f.View.Add(p.view.Min).Intersect(p.view)
	}
	f.panes = slices.DeleteFunc(f.panes, func(p *pane) bool { return p.view.Empty() })
	if len(f.panes) == 0 || !f.View.In(whole) {
		return fmt.Errorf("the view must be x0,y0,x1,y1 with x0 < x1 and y0 < y1, within the map, which is %d x %d", whole.Dx(), whole.Dy())
	}
	return nil
}

func defaultView(engine *throng.Engine, whole image.Rectangle) image.Rectangle {
	if max(whole.Dx(), whole.Dy()) <= wholeUpTo {
		return whole
	}
	var at throng.Point
	if actors := slices.Collect(engine.Actors()); len(actors) > 0 {
		at = engine.Position(slices.Min(actors))
	}
	w, h := min(72, whole.Dx()), min(54, whole.Dy())
	x, y := min(max(int(at.X)-w/2, 0), whole.Dx()-w), min(max(int(at.Y)-h/2, 0), whole.Dy()-h)
	return image.Rect(x, y, x+w, y+h)
}

// chooseTile sets the size of a tile, and gives the number of panes to a row. It takes more rows only for much larger tiles.
func (f *Film) chooseTile() (across int) {
	room := image.Pt(maxWidth, maxHeight)
	if len(f.panes) > 1 {
		room = image.Pt(maxWidthOfAll, maxHeightOfAll)
	}
	for n := len(f.panes); n > 0; n-- {
		var tiles image.Point
		for row := range slices.Chunk(f.panes, n) {
			var size image.Point
			for _, p := range row {
				size = image.Pt(size.X+p.view.Dx(), max(size.Y, p.view.Dy()))
			}
			tiles = image.Pt(max(tiles.X, size.X), tiles.Y+size.Y)
		}
		if tile := min(float64(room.X)/float64(tiles.X), float64(room.Y)/float64(tiles.Y), maxTile); tile > 1.4*f.tile {
			f.tile, across = tile, n
		}
	}
	if f.tile > 1 {
		f.tile = float64(int(f.tile))
	}
	return across
}

// layOut puts the panes in rows, and gives the size of the picture, whose legend takes some height.
func (f *Film) layOut(legendHeight int) image.Rectangle {
	var caption, used image.Point
	if f.engine.Floors() > 1 {
		caption = image.Pt(captionWidth, lineHeight)
	}
	for row := range slices.Chunk(f.panes, f.chooseTile()) {
		corner := image.Pt(margin, used.Y+margin+caption.Y)
		for _, p := range row {
			size := image.Pt(max(1, int(float64(p.view.Dx())*f.tile)), max(1, int(float64(p.view.Dy())*f.tile)))
			p.stage = image.Rectangle{corner, corner.Add(size)}
			corner.X += max(size.X, caption.X) + margin
			used = image.Pt(max(used.X, corner.X-margin), max(used.Y, p.stage.Max.Y))
		}
	}
	height := max(used.Y+margin, legendHeight)
	for _, p := range f.panes {
		p.stage = p.stage.Add(image.Pt(0, (height-used.Y-margin)/2))
	}
	return image.Rect(0, 0, used.X+legendWidth, height)
}

// spotAt is where a point of the plane is drawn in the pane.
func (f *Film) spotAt(p *pane, at throng.Point) spot {
	return spot{
		float64(p.stage.Min.X) + (float64(at.X)-float64(p.view.Min.X))*f.tile,
		float64(p.stage.Min.Y) + (float64(at.Y)-float64(p.view.Min.Y))*f.tile,
	}
}
