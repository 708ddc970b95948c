//go:build !js

package main

import (
	"bytes"
	"cmp"
	"errors"
	"image"
	"image/color"
	"image/gif"
	"maps"
	"os"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/throng/throng/examples/arena/game"
	"github.com/throng/throng/examples/arena/view"
)

const (
	filmWidth, filmHeight = 768, 432
	filmFrames            = 96
	filmDelay             = 6   // hundredths of a second a frame
	filmFrom              = 270 // ticks into the last wave
)

// camera writes a GIF of the autopilot in the last wave. It is an ebiten.Game because pixels can be read only while one runs.
type camera struct {
	game *game.Game
	path string
}

func (camera) Draw(*ebiten.Image) {}

func (camera) Layout(int, int) (int, int) { return filmWidth, filmHeight }

func (c camera) Update() error {
	frames, err := film(c.game)
	if err != nil {
		return err
	}
	var file bytes.Buffer
	if err := gif.EncodeAll(&file, animate(frames)); err != nil {
		return err
	}
	return cmp.Or(os.WriteFile(c.path, file.Bytes(), 0o666), ebiten.Termination)
}

func film(g *game.Game) (frames []*image.RGBA, err error) {
	e, v, canvas := g.Engine, view.New(g), ebiten.NewImage(filmWidth, filmHeight)
	v.Steady = true
	var due float32 // the tick of the next frame
	for len(frames) < filmFrames {
		if g.Outcome != game.Playing {
			return nil, errors.New("the round ended before the film did")
		}
		if g.Wave < len(game.Waves) {
			due = float32(e.Tick() + filmFrom)
		}
		if float32(e.Tick()) <= due {
			if err := g.Step(g.Autopilot()); err != nil {
				return nil, err
			}
			v.Ticked()
			continue
		}
		v.Minds, v.Cursor = len(frames) >= filmFrames*5/6, e.Position(g.Hero)
		v.Draw(canvas, due+1-float32(e.Tick()))
		frame := image.NewRGBA(canvas.Bounds())
		canvas.ReadPixels(frame.Pix)
		frames, due = append(frames, frame), due+e.TickRate()*filmDelay/100
	}
	return frames, nil
}

// animate leaves transparent each pixel that is as in the frame before, which is what keeps the file small.
func animate(frames []*image.RGBA) *gif.GIF {
	palette, indexOf := paletteOf(frames)
	movie := &gif.GIF{Config: image.Config{ColorModel: palette, Width: filmWidth, Height: filmHeight}}
	shown := make([]uint8, filmWidth*filmHeight)
	for _, frame := range frames {
		changes := image.NewPaletted(frame.Rect, palette)
		for n := range shown {
			if index := indexOf[frame.RGBAAt(n%filmWidth, n/filmWidth)]; index != shown[n] {
				shown[n], changes.Pix[n] = index, index
			}
		}
		movie.Image, movie.Delay = append(movie.Image, changes), append(movie.Delay, filmDelay)
	}
	return movie
}

// paletteOf gives transparency and the commonest colors, and the nearest of those to each color in the frames.
func paletteOf(frames []*image.RGBA) (color.Palette, map[color.RGBA]uint8) {
	counts := map[color.RGBA]int{}
	for _, frame := range frames {
		for n := range filmWidth * filmHeight {
			counts[frame.RGBAAt(n%filmWidth, n/filmWidth)]++
		}
	}
	colors := slices.SortedFunc(maps.Keys(counts), func(a, b color.RGBA) int {
		return cmp.Or(counts[b]-counts[a], cmp.Compare(a.R, b.R), cmp.Compare(a.G, b.G), cmp.Compare(a.B, b.B))
	})
	palette := color.Palette{color.RGBA{}}
	for _, c := range colors[:min(len(colors), 255)] {
		palette = append(palette, c)
	}
	indexOf := map[color.RGBA]uint8{}
	for _, c := range colors {
		indexOf[c] = uint8(1 + palette[1:].Index(c))
	}
	return palette, indexOf
}
