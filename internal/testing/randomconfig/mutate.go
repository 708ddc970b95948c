package randomconfig

import (
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/config/resolve"
)

// Mutate is a config from New, or from Mutate, after a designer's edit: one to three records changed,
// added, removed or reordered. The result is valid. It keeps the map, the actors and every archetype,
// and shares what it did not change with cfg, which stays as it was.
func Mutate(cfg *defs.Config, seed uint64) *defs.Config {
	g := &generator{Rand: rand.New(rand.NewPCG(seed, 2)), teams: len(cfg.NavGraphs) > 0}
	for range 100 {
		edited := *cfg
		for range 1 + g.IntN(3) {
			g.edit(&edited)
		}
		if _, err := resolve.Config(&edited, resolve.Host{}); err == nil {
			return &edited
		}
	}
	panic("randomconfig: Mutate found no valid edit; was the config made by New?")
}

func (g *generator) edit(cfg *defs.Config) {
	g.names = map[string][]string{}
	for _, t := range tables {
		g.names[t.prefix] = t.list(cfg, t.prefix, "")
	}
	t := pick(g, tables...)
	switch name := g.name(t.prefix); g.IntN(8) {
	case 0:
		t.shuffle(g, cfg)
	case 1:
		t.put(g, cfg, name)
	case 2:
		name = t.prefix + strconv.Itoa(g.IntN(100))
		t.put(g, cfg, name)
		// A new record matters only once something uses it.
		g.names[t.prefix] = []string{name}
		user := pick(g, tables[len(tables)-3:]...)
		user.put(g, cfg, g.name(user.prefix))
	case 3:
		if t.prefix != "Archetype" && len(g.names[t.prefix]) > 1 {
			g.remove(cfg, t, name)
		}
	case 4:
		if g.one(3) {
			cfg.Settings = g.settings()
		} else if g.teams {
			cfg.Teams = []defs.Team{cfg.Teams[1], g.team(cfg.Teams[0].Name)}
			cfg.NavGraphs = pick(g, cfg.NavGraphs, []defs.NavGraph{g.graph()})
		}
	default:
		t.tweak(g, cfg, name)
	}
}

// remove drops a record, and rewrites whatever named it.
func (g *generator) remove(cfg *defs.Config, from table, name string) {
	isName := func(other string) bool { return other == name }
	from.remove(cfg, name)
	g.names[from.prefix] = slices.DeleteFunc(g.names[from.prefix], isName)
	for _, t := range tables {
		for _, user := range t.list(cfg, t.prefix, name) {
			t.put(g, cfg, user)
		}
	}
	scene := *cfg.Scene
	scene.Script = slices.DeleteFunc(slices.Clone(scene.Script), func(step defs.ScriptStep) bool { return mentions(step, name) })
	scene.Actors = slices.Clone(scene.Actors)
	for n := range scene.Actors {
		a := &scene.Actors[n]
		a.Stats, a.Statuses = maps.Clone(a.Stats), slices.DeleteFunc(slices.Clone(a.Statuses), isName)
		delete(a.Stats, name)
	}
	cfg.Scene = &scene
}
