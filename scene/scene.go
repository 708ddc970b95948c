// Package scene runs a config with no Go code: it builds an engine from the config's scene, and
// writes what happens as a trace.
package scene

import (
	"maps"
	"slices"
	"strings"

	"github.com/throng/throng"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/config/resolve"
	"github.com/throng/throng/internal/config/stage"
	"github.com/throng/throng/internal/engine/debug"
)

// New makes an engine for a config, and sets up its scene. The scene's map, tick rate and seed replace
// those of the options, and its script runs as the engine steps.
func New(config *defs.Config, options throng.Options) (*throng.Engine, error) {
	_, engine, err := compile(config, options)
	return engine, err
}

func populate(engine *throng.Engine, config *defs.Config, set *stage.Stage) (err error) {
	// A scene is in tiles, and a trip through the game's units would round it.
	view := debug.Of(engine)
	restoreUnits := view.UseTiles()
	defer restoreUnits()

	view.AddLinks(set.Links)
	actors := make([][]throng.Actor, len(set.Groups))
	for n := range set.Groups {
		if actors[n], err = spawn(engine, &set.Groups[n]); err != nil {
			return faultAt(config, set.Groups[n].Entry, err)
		}
	}
	// A variable may name an actor that is spawned later.
	for n := range set.Groups {
		if err := equip(engine, &set.Groups[n], actors[n]); err != nil {
			return faultAt(config, set.Groups[n].Entry, err)
		}
	}
	return nil
}

// Load is New for a config in a file or a folder.
func Load(path string, options throng.Options) (*throng.Engine, error) {
	config, err := resolve.Load(path)
	if err != nil {
		return nil, err
	}
	return New(config, options)
}

func faultAt(config *defs.Config, group int, err error) error {
	return defs.Faults{stage.FaultAt(config, group, strings.TrimPrefix(err.Error(), "throng: "))}
}

func spawn(engine *throng.Engine, g *stage.Group) (actors []throng.Actor, err error) {
	spec := throng.Spawn{Archetype: g.Archetype, Facing: g.Facing, Team: g.Team, Tags: g.Tags, Stats: g.Stats, ClaimSlots: g.ClaimSlots}
	if g.Name == "" {
		return engine.SpawnMany(spec, g.Places)
	}
	actors = make([]throng.Actor, len(g.Places))
	for n := 0; n < len(actors) && err == nil; n++ {
		spec.Name, spec.At = g.NameOf(n), g.Places[n]
		actors[n], err = engine.Spawn(spec)
	}
	return actors, err
}

func equip(engine *throng.Engine, g *stage.Group, actors []throng.Actor) error {
	for _, name := range slices.Sorted(maps.Keys(g.Vars)) {
		key, shared := strings.CutPrefix(name, "team.")
		id, err := engine.VarID(key)
		if err != nil {
			return err
		}
		if shared {
			setVar(engine, g.Team, id, g.Vars[name], engine.SetTeamVar, engine.SetTeamRoute)
			continue
		}
		for _, a := range actors {
			setVar(engine, a, id, g.Vars[name], engine.SetVar, engine.SetRoute)
		}
	}
	for _, a := range actors {
		for _, status := range g.Statuses {
			if err := engine.SetStatus(a, status, true); err != nil {
				return err
			}
		}
	}
	return nil
}

// setVar writes a variable of an actor or of a team.
func setVar[Owner any](engine *throng.Engine, owner Owner, id throng.VarID, value defs.Value,
	set func(Owner, throng.VarID, throng.Value) bool, setRoute func(Owner, throng.VarID, []throng.Point) bool) {
	switch v := value.(type) {
	case defs.Route:
		setRoute(owner, id, debug.Of(engine).Points(v))
	case defs.ActorName:
		// A Place variable refuses the actor, and takes its position.
		if other := engine.Named(string(v)); !set(owner, id, throng.ActorValue(other)) {
			set(owner, id, throng.PlaceValue(engine.Position(other)))
		}
	default:
		set(owner, id, debug.Of(engine).Literal(v))
	}
}
