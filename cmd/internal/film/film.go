// Package film draws a running scene as an animated GIF.
package film

import (
	"fmt"
	"image"
	"image/gif"
	"io"
	"slices"

	"github.com/throng/throng"
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/engine/debug"
)

const (
	// A run is sped up to fit maxFrames, or crowdFrames with more than a crowd of actors in view. That bounds
	// the file and the memory.
	maxFrames, crowdFrames, crowd = 400, 60, 2000
	framesPerSecond               = 10
	// The most pixels that the map takes, and that one tile does.
	maxWidth, maxHeight, maxTile = 720, 540, 28
	// wholeUpTo is the longest side of a map that is shown whole unless a view is given.
	wholeUpTo = maxHeight
)

// Options say what a film shows.
type Options struct {
	Title string
	// Ticks is how many will be recorded.
	Ticks int
	// ByTeam colors agents by team, and not by behavior.
	ByTeam bool
	// View is the tiles to show, within the map. Default: all of a small map, and of a large one the part
	// around the first actor.
	View image.Rectangle
}

// Film collects the frames of one run.
type Film struct {
	Options
	engine *throng.Engine
	// tile is in pixels, and stage is where the view is drawn.
	tile  float64
	stage image.Rectangle
	// every is the ticks from one frame to the next, and delay the hundredths of a second.
	every, delay int

	// drawn is the version of the map that the backdrop shows.
	drawn uint32

	backdrop, frame, last canvas
	legend                legend
	doing                 map[throng.Actor]doing
	trails                map[throng.Actor][]spot
	casts                 []cast
	gif                   gif.GIF
}

// New starts a film of an engine.
func New(engine *throng.Engine, options Options) (*Film, error) {
	width, height := engine.Grid().Size()
	whole := image.Rect(0, 0, width, height)
	f := &Film{Options: options, engine: engine}
	if f.View == (image.Rectangle{}) {
		f.View = defaultView(engine, whole)
	}
	if f.View.Empty() || !f.View.In(whole) {
		return nil, fmt.Errorf("the view must be x0,y0,x1,y1 with x0 < x1 and y0 < y1, within the map, which is %d x %d", width, height)
	}
	realTime := max(1, int(engine.TickRate()/framesPerSecond+0.5))
	frames := maxFrames
	if len(f.actorsInView()) > crowd {
		frames = crowdFrames
	}
	f.every = max(realTime, (f.Ticks+frames-1)/frames)
	f.delay = int(100*float32(realTime)/engine.TickRate() + 0.5)

	f.tile = min(maxWidth/float64(f.View.Dx()), maxHeight/float64(f.View.Dy()), maxTile)
	if f.tile > 1 {
		f.tile = float64(int(f.tile))
	}
	w, h := max(1, int(float64(f.View.Dx())*f.tile)), max(1, int(float64(f.View.Dy())*f.tile))
	bounds := image.Rect(0, 0, margin+w+legendWidth, max(h+2*margin, legendHeight))
	f.stage = image.Rect(0, 0, w, h).Add(image.Pt(margin, (bounds.Dy()-h)/2))
	colors := palette()
	for _, c := range []*canvas{&f.backdrop, &f.frame, &f.last} {
		c.Paletted = image.NewPaletted(bounds, colors)
	}
	f.gif.Config = image.Config{ColorModel: colors, Width: bounds.Dx(), Height: bounds.Dy()}
	f.drawBackdrop()
	return f, nil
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

func (f *Film) drawBackdrop() {
	f.drawn = debug.Of(f.engine).Grid().Version()
	f.backdrop.fill(f.backdrop.Rect, panel)
	tile := func(x, y int) (int, int) {
		return f.View.Min.X + int(float64(x)/f.tile), f.View.Min.Y + int(float64(y)/f.tile)
	}
	size := int(f.tile)
	for y := range f.stage.Dy() {
		for x := range f.stage.Dx() {
			tx, ty := tile(x, y)
			index := floor
			switch cost := f.engine.Floor(0).Tile(tx, ty); {
			case cost == grid.Wall && size >= 6 && y%size < 2 && f.engine.Floor(0).Tile(tx, ty-1) != grid.Wall:
				index = wallTop
			case cost == grid.Wall:
				index = wall
			case cost != grid.Open:
				index = rough
			case size >= 8 && x%size < 2 && y%size < 2:
				index = floorDot
			}
			f.backdrop.SetColorIndex(f.stage.Min.X+x, f.stage.Min.Y+y, index)
		}
	}
}

// Record takes in the tick that has just run.
func (f *Film) Record() {
	f.noteCasts()
	if int(f.engine.Tick()-1)%f.every != 0 {
		return
	}
	if f.drawn != debug.Of(f.engine).Grid().Version() {
		f.drawBackdrop()
	}
	copy(f.frame.Pix, f.backdrop.Pix)
	f.drawActors(canvas{f.frame.SubImage(f.stage).(*image.Paletted)})
	f.legend.draw(f.frame, f.stage.Max.X, f.Title, fmt.Sprintf("%.1f s", float64(f.engine.Tick()-1)/float64(f.engine.TickRate())))
	f.gif.Image = append(f.gif.Image, f.frame.changes(f.last))
	f.gif.Delay = append(f.gif.Delay, f.delay)
	f.gif.Disposal = append(f.gif.Disposal, gif.DisposalNone)
	f.frame, f.last = f.last, f.frame
}

// Encode writes the frames so far, of which there must be one, and lingers on the last.
func (f *Film) Encode(w io.Writer) error {
	f.gif.Delay[len(f.gif.Delay)-1] = 150
	return gif.EncodeAll(w, &f.gif)
}
