package randomconfig

import (
	"github.com/throng/throng/defs"
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/config/stage"
)

var linkNames = []string{"Stairs", "Ladder"}

// links gives a config kinds of link, and its scene some of each. The reference has none.
func (g *generator) links(cfg *defs.Config) {
	for _, name := range linkNames {
		cfg.Links = append(cfg.Links, defs.Link{
			Name: name, Duration: maybe(g, 2, g.seconds()), Cost: maybe(g, 3, new(g.reach())), OneWay: g.one(3), Slots: g.IntN(3),
			RequiredTags: defs.TagQuery{RequireAny: maybe(g, 3, g.subset(1, 2, tags))},
			Task:         maybe[defs.Task](g, 2, defs.Sequence{Tasks: []defs.Task{defs.PlayCue{CueKey: "Climb"}, defs.Wait{Duration: defs.Const(g.seconds())}}}),
		})
	}
	level, err := stage.Map(cfg)
	if err != nil {
		panic(err)
	}
	for range 8 {
		from, to := g.point(), g.point()
		to.Floor = g.IntN(level.Grid.Floors())
		open := func(p defs.Point) bool { return level.Grid.Floor(p.Floor).Free(grid.Point{X: p.X, Y: p.Y}) }
		if open(from) && open(to) && int(from.X) != int(to.X) {
			cfg.Scene.Links = append(cfg.Scene.Links, defs.SceneLink{Link: pick(g, linkNames...), From: &from, To: &to, Shut: g.one(6)})
		}
	}
}

// upstairs gives a scene a second floor, with some of its actors.
func (g *generator) upstairs(s *defs.Scene) {
	s.Map = defs.Map{Floors: []defs.Map{s.Map, g.tiles(max(s.Map.Width, len(s.Map.Rows)))}}
	for n := range s.Actors {
		if g.one(3) {
			s.Actors[n].Floor = new(1)
		}
	}
}

func (g *generator) editLinks(s scope) defs.Effect {
	at := defs.LinksAt{At: maybe(g, 2, g.place(s.term())), Link: maybe(g, 2, pick(g, linkNames...)), To: maybe(g, 4, g.place(s.term()))}
	add := defs.AddLink{Link: pick(g, linkNames...), From: at.At, To: g.place(s.term())}
	return pick[defs.Effect](g, add, add, defs.RemoveLink{LinksAt: at}, defs.ShutLink{LinksAt: at}, defs.OpenLink{LinksAt: at})
}
