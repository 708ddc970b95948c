package inspect

import (
	"testing"

	"github.com/throng/throng"
	"github.com/throng/throng/configs"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/scene"
)

// BenchmarkFrame is what an open page costs the game's goroutine for each frame shown, at 100,000 agents.
func BenchmarkFrame(b *testing.B) {
	config, err := defs.LoadFS(configs.FS, "skirmish.yaml")
	if err != nil {
		b.Fatal(err)
	}
	engine, err := scene.New(config, throng.Options{})
	if err != nil {
		b.Fatal(err)
	}
	in := New(engine, Options{History: -1})
	for range 60 {
		in.Frame(tickTime/3, engine.Step)
	}
	for b.Loop() {
		in.session.frame(77)
	}
}
