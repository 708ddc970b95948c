package inspect

import (
	"slices"
	"testing"

	"github.com/throng/throng"
	"github.com/throng/throng/configs"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/scene"
)

func TestFrameHasRadiiFootprintsAndEdits(t *testing.T) {
	config, err := defs.Parse("town.yaml", []byte(`
ai_archetype: [{name: Giant, radius: 1.5}, {name: Hut, footprint: [3, 2]}]
scene: {actors: [{name: boss, archetype: Giant, at: [20, 20]}, {name: hut, archetype: Hut, at: [7.5, 4]}]}`))
	if err != nil {
		t.Fatal(err)
	}
	engine, err := scene.New(config, throng.Options{})
	if err != nil {
		t.Fatal(err)
	}
	g := &game{t, New(engine, Options{}), engine, engine.Step}
	before := g.look()
	if !slices.Equal(before.radii, []uint8{48, 0}) || !slices.Equal(before.Buildings, []building{{Body: 1, Box: [4]float32{6, 3, 9, 5}}}) {
		t.Errorf("the radii are %v, and the buildings %v", before.radii, before.Buildings)
	}
	engine.Despawn(engine.Named("hut"))
	if after := g.look(); len(after.Buildings) > 0 || after.Terrain == before.Terrain {
		t.Errorf("without the hut the buildings are %v, and the terrain is number %d", after.Buildings, after.Terrain)
	}
}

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
		in.session.frame(77, 0)
	}
}
