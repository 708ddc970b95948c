package inspect

import (
	"testing"
	"testing/fstest"

	"github.com/throng/throng"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/scene"
)

func TestASavedMapOffersARestartAndACommentMovesTheLines(t *testing.T) {
	load := func(comment, rows string) *defs.Config {
		config, err := defs.LoadFS(fstest.MapFS{"m.txt": {Data: []byte(rows)}, "c.yaml": {Data: []byte(comment + `ai_behavior: [{name: B, task: {Wait: 9}}]
ai_archetype: [{name: A, behaviors: [B]}]
scene: {map: {file: m.txt}, actors: [{name: boss, archetype: A, at: [0.5, 0.5]}]}`)}}, "c.yaml")
		if err != nil {
			t.Fatal(err)
		}
		return config
	}
	g := &game{T: t}
	start := func(config *defs.Config) (engine *throng.Engine, err error) {
		g.engine, err = scene.New(config, throng.Options{})
		return g.engine, err
	}
	if _, err := start(load("", "...\n...\n")); err != nil {
		t.Fatal(err)
	}
	g.Inspector, g.step = New(g.engine, Options{Restart: start}), func() { g.engine.Step() }
	g.run(2)

	g.Reload(load("# A comment.\n", "...\n...\n"), nil)
	f := g.look()
	if graph, err := g.session.graph("B"); err != nil || graph.Nodes[0].Line != 2 || f.First != 0 || f.Unapplied != "" {
		t.Errorf("after a comment the graph is %+v (%v), the history starts at %d, and %q is unapplied", graph, err, f.First, f.Unapplied)
	}
	g.Reload(load("", "..#\n...\n"), nil)
	if got := g.look().Unapplied; got != "The map has changed" {
		t.Errorf("after a new wall, %q is unapplied", got)
	}
	g.send(`{"op":"restart"}`)
	if after := g.look(); after.Run == f.Run || after.Tick != 0 || after.Unapplied != "" || g.engine.Tile(2, 0) != 0 {
		t.Errorf("after a restart the tick is %d, and %q is unapplied", after.Tick, after.Unapplied)
	}
}

func TestASaveGivesChangedStatsToThoseWhoStillHaveTheOld(t *testing.T) {
	load := func(health string) *defs.Config {
		config, err := defs.LoadFS(fstest.MapFS{"c.yaml": {Data: []byte(`stat_definition: {Health: 1}
ai_archetype: [{name: A, stats: {Health: ` + health + `}}]
scene: {actors: [{name: whole, archetype: A}, {name: hurt, archetype: A, stats: {Health: 7}}]}`)}}, "c.yaml")
		if err != nil {
			t.Fatal(err)
		}
		return config
	}
	engine, err := scene.New(load("50"), throng.Options{})
	if err != nil {
		t.Fatal(err)
	}
	g := &game{T: t, engine: engine, Inspector: New(engine, Options{}), step: engine.Step}
	g.run(2)
	g.Reload(load("80"), nil)
	g.run(3)
	check := func(when string) {
		shown := g.session.shown()
		health, _ := shown.StatID("Health")
		if whole, hurt := shown.Stat(1, health), shown.Stat(2, health); whole != 80 || hurt != 7 {
			t.Errorf("%s they have %v and %v", when, whole, hurt)
		}
	}
	check("now")
	g.send(`{"op":"back","ticks":1}`)
	check("in the history")
}
