// Package film draws a running scene as an animated GIF.
package film

import (
	"fmt"
	"image"
	"image/gif"
	"io"

	"github.com/throng/throng"
	"github.com/throng/throng/internal/engine/debug"
)

const (
	// A run is sped up to fit maxFrames, or crowdFrames with more than a crowd of actors in view. That bounds
	// the file and the memory.
	maxFrames, crowdFrames, crowd = 400, 60, 2000
	framesPerSecond               = 10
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
	// Floor is the only one to show. Default: all, each with the same view.
	Floor *int
}

// Film collects the frames of one run.
type Film struct {
	Options
	engine *throng.Engine
	panes  []*pane
	// tile is in pixels.
	tile float64
	// every is the ticks from one frame to the next, and delay the hundredths of a second.
	every, delay int

	// drawn is the version of the map that the backdrop shows.
	drawn uint32

	backdrop, frame, last canvas
	legend                legend
	doing                 map[throng.Actor]doing
	casts                 []cast
	gif                   gif.GIF
}

// New starts a film of an engine.
func New(engine *throng.Engine, options Options) (*Film, error) {
	f := &Film{Options: options, engine: engine}
	if err := f.choosePanes(); err != nil {
		return nil, err
	}
	realTime := max(1, int(engine.TickRate()/framesPerSecond+0.5))
	frames := maxFrames
	if len(f.actorsInView()) > crowd {
		frames = crowdFrames
	}
	f.every = max(realTime, (f.Ticks+frames-1)/frames)
	f.delay = int(100*float32(realTime)/engine.TickRate() + 0.5)

	f.legend.terrainLines = min(len(debug.Of(engine).Config().Terrains), maxTerrainLines)
	bounds := f.layOut(f.legend.height())
	colors := palette()
	for _, c := range []*canvas{&f.backdrop, &f.frame, &f.last} {
		c.Paletted = image.NewPaletted(bounds, colors)
	}
	f.gif.Config = image.Config{ColorModel: colors, Width: bounds.Dx(), Height: bounds.Dy()}
	f.drawBackdrop()
	return f, nil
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
	actors := f.actorsInView()
	f.noteBehaviors(actors)
	for _, p := range f.panes {
		c := canvas{f.frame.SubImage(p.stage).(*image.Paletted)}
		f.drawLinks(c, p)
		f.drawActors(c, p, actors)
	}
	f.ageCasts()
	f.legend.draw(f.frame, f.frame.Rect.Max.X-legendWidth, f.Title, fmt.Sprintf("%.1f s", float64(f.engine.Tick()-1)/float64(f.engine.TickRate())))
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
