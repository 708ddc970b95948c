// Package randomconfig makes random configs, and random edits of them, for property tests.
package randomconfig

import (
	"math/rand/v2"

	"github.com/throng/throng/defs"
)

// Options say how large a config is, and what it may use.
type Options struct {
	// Actors is how many the scene has, apart from a few named ones. Default 12.
	Actors int
	// Section7 adds what the reference does not run: bodies, drifting goals, graphs, links, doors, carrying, spawning, shots and inertia.
	Section7 bool
}

// New makes a valid config, with a scene and a script for the first 100 ticks. It uses no Go nodes.
// The same arguments give the same config.
func New(seed uint64, o Options) *defs.Config {
	g := &generator{Rand: rand.New(rand.NewPCG(seed, 1)), teams: o.Section7, names: map[string][]string{}}
	for _, t := range tables {
		g.names[t.prefix] = numbered(t.prefix, t.least+g.IntN(t.least+1))
	}
	cfg := new(defs.Config)
	for _, t := range tables {
		for _, name := range g.names[t.prefix] {
			t.put(g, cfg, name)
		}
	}
	cfg.Behaviors = append(cfg.Behaviors, declarations())
	cfg.Settings, cfg.Terrains = g.settings(), g.terrains()
	cfg.Teams = []defs.Team{g.team("red"), g.team("blue")}
	cfg.Teams[0].Stances = maybe(g, 2, map[string]defs.Stance{pick(g, teams[1:]...): defs.Stance(g.IntN(3))})
	g.scene(cfg, o.Actors)
	if o.Section7 {
		if seed%4 < 2 {
			g.upstairs(cfg.Scene)
		}
		g.links(cfg)
	}
	return cfg
}

// generator draws the parts of one config.
type generator struct {
	*rand.Rand
	teams bool
	// names lists the records of each table, by its prefix.
	names map[string][]string
}

// The names that every config shares. Each variable keeps one type.
var (
	tags       = []string{"Kind.Small", "Kind.Big", "Kind", "Mood.Calm", "Mood.Angry", "Mood.Angry.Very", "Mood", "State.Stun"}
	labels     = []string{"Fight", "Fight.Melee", "Work"}
	events     = []string{"Noise", "Hit", "Call"}
	numberVars = []string{"A", "B", "C"}
	gates      = []string{"North", "South"}
	interrupts = []string{"Halt", "Drop"}
	teams      = []string{"red", "blue", "green"}
	roles      = []string{"Role.Lead", "Role.Guard"}
)

const (
	actorVar, placeVar, routeVar = "Friend", "Home", "Round"
	stirredVar                   = "A"
	textVar                      = "Mood"
	payloadKey                   = "Who"
	graphName                    = "Roads"
)

// declarations is a behavior that nothing runs. It makes every gate, interrupt and variable known,
// whatever else was drawn.
func declarations() defs.Behavior {
	tasks := []defs.Task{
		defs.SetVar{VarKey: actorVar, Value: defs.Self{}}, defs.SetVar{VarKey: placeVar, Value: defs.Point{}},
		defs.SetVar{VarKey: routeVar, Value: defs.Route{{}}}, defs.SetVar{VarKey: textVar, Value: defs.Text("calm")},
	}
	for n := range gates {
		tasks = append(tasks, defs.Gate{Name: gates[n]}, defs.Interrupt{Name: interrupts[n]})
	}
	return defs.Behavior{Name: "Declarations", Task: defs.Sequence{Tasks: tasks}}
}
