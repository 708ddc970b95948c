// Arena is a small action game in Ebitengine, whose enemies are run by Throng.
package main

import (
	"cmp"
	"log"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"github.com/throng/throng/examples/arena/game"
	"github.com/throng/throng/examples/arena/view"
)

func main() {
	g, err := game.New()
	if err != nil {
		log.Fatal(err)
	}
	ebiten.SetWindowTitle("Throng Arena")
	ebiten.SetWindowSize(1200, 675)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetCursorShape(ebiten.CursorShapeCrosshair)
	ebiten.SetTPS(ebiten.SyncWithFPS) // the clock counts the ticks
	if err := run(g); err != nil {
		log.Fatal(err)
	}
}

// clock runs the ticks that are due, and says how far it has got toward the next. An inspect.Inspector is one.
type clock interface {
	Frame(elapsed time.Duration, step func())
	Leftover() float32
}

// window joins the game to the keys and the screen.
type window struct {
	game  *game.Game
	view  *view.View
	clock clock
	input game.Input
	last  time.Time

	fire, dash button
}

// button keeps a press until a tick has seen it, since a tap may begin and end between two ticks.
type button struct{ held, unseen bool }

func (b *button) set(held bool) { b.held, b.unseen = held, b.unseen || held && !b.held }

func (b *button) take() bool {
	pressed := b.held || b.unseen
	b.unseen = false
	return pressed
}

func play(g *game.Game, c clock) error {
	w := &window{game: g, view: view.New(g), clock: c, last: time.Now()}
	w.view.Title = true
	return ebiten.RunGame(w)
}

func (w *window) Update() (err error) {
	w.readInput()
	starts := inpututil.IsKeyJustPressed(ebiten.KeyR) || w.view.Title && w.fire.held
	if starts || w.view.Title && w.game.Outcome != game.Playing {
		err = w.game.Restart()
		w.view.Reset()
		w.view.Title = !starts
	}
	elapsed := time.Since(w.last)
	w.last = w.last.Add(elapsed)
	w.clock.Frame(elapsed, func() {
		w.input.Fire, w.input.Dash = w.fire.take(), w.dash.take()
		if w.view.Title {
			w.input = w.game.Autopilot()
		}
		err = cmp.Or(err, w.game.Step(w.input))
		w.view.Ticked()
	})
	return err
}

func (w *window) readInput() {
	down := func(keys ...ebiten.Key) float32 {
		for _, key := range keys {
			if ebiten.IsKeyPressed(key) {
				return 1
			}
		}
		return 0
	}
	w.view.Cursor = w.view.Place(ebiten.CursorPosition())
	w.view.Minds = w.view.Minds != inpututil.IsKeyJustPressed(ebiten.KeyTab)
	w.input.Move.X = down(ebiten.KeyD, ebiten.KeyArrowRight) - down(ebiten.KeyA, ebiten.KeyArrowLeft)
	w.input.Move.Y = down(ebiten.KeyS, ebiten.KeyArrowDown) - down(ebiten.KeyW, ebiten.KeyArrowUp)
	w.input.Aim = w.view.Cursor
	w.fire.set(ebiten.IsMouseButtonPressed(ebiten.MouseButtonLeft))
	w.dash.set(ebiten.IsMouseButtonPressed(ebiten.MouseButtonRight) || ebiten.IsKeyPressed(ebiten.KeySpace))
}

func (w *window) Draw(screen *ebiten.Image) { w.view.Draw(screen, w.clock.Leftover()) }

func (w *window) Layout(width, height int) (int, int) {
	scale := ebiten.Monitor().DeviceScaleFactor()
	return int(float64(width) * scale), int(float64(height) * scale)
}
