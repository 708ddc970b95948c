package throng

import (
	"fmt"
	"iter"
	"maps"
	"slices"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/config/kinds"
	"github.com/throng/throng/internal/engine/native"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/sim"
	"github.com/throng/throng/internal/engine/state"
	"github.com/throng/throng/internal/save/journal"
)

// Spawn describes a new actor. Only At is needed.
type Spawn struct {
	// Archetype is the brain. Without one the actor has none, like a player or a barrel.
	Archetype string
	// Name, if given, must be no other living actor's.
	Name string
	// At is brought onto the map if it is off it.
	At Point
	// Facing is in degrees: 0 along +x, 90 along +y.
	Facing float32
	Team   string
	Tags   []string
	Stats  map[string]float32
	// ClaimSlots is how many agents can claim the actor at once. Default: its archetype's, or 1.
	ClaimSlots int
	// Vars replace the defaults of variables other than routes.
	Vars map[string]Value
	// Spawner is the actor that fires this one, and that its MoveStraight never hits.
	Spawner Actor
}

// MaxActors is the most actors that an engine holds at once: 4,194,304.
const MaxActors = sim.MaxActors

// SpawnsLeft is the most actors that the engine can still spawn. Each takes a number that is never used again, of about 4
// billion. With none left, Spawn gives an error, and Step panics once a Spawn effect has been lost.
func (e *Engine) SpawnsLeft() uint32 { return e.sim.World.ECS.NumbersLeft() }

// Spawn adds an actor. It cannot be called during a tick: use the Spawn effect there.
func (e *Engine) Spawn(spec Spawn) (Actor, error) { return e.only().Spawn(spec) }

// Spawn is [Engine.Spawn] on the floor.
func (f Floor) Spawn(spec Spawn) (Actor, error) {
	born, err := f.spawn(&spec, []Point{spec.At})
	if err != nil {
		return 0, err
	}
	return born[0], nil
}

// SpawnMany adds an actor at each place, in order, in place of spec.At. It is much faster than
// spawning them one by one, and takes less memory.
func (e *Engine) SpawnMany(spec Spawn, places []Point) ([]Actor, error) {
	return e.only().SpawnMany(spec, places)
}

// SpawnMany is [Engine.SpawnMany] on the floor.
func (f Floor) SpawnMany(spec Spawn, places []Point) ([]Actor, error) {
	born, err := f.spawn(&spec, places)
	return slices.Clone(born), err
}

func (f Floor) spawn(spec *Spawn, places []Point) ([]Actor, error) {
	e := f.e
	u, ok := f.units()
	if !ok {
		return nil, f.missing()
	}
	if err := e.mayChange("spawn"); err != nil {
		return nil, err
	}
	if err := spawnIn(u, spec); err != nil {
		return nil, err
	}
	places = u.PlacesIn(places)
	born, err := e.create(spec, places)
	if err == nil && e.onInput != nil {
		e.note(journal.Input{Op: journal.OpSpawn, Bulk: &journal.Bulk{Spawn: journal.Spawn(*spec), Points: slices.Clone(places)}})
		e.settle()
	}
	return born, err
}

func (e *Engine) create(spec *Spawn, places []Point) ([]Actor, error) {
	birth, err := e.birth(spec)
	if err != nil {
		return nil, err
	}
	return e.admit(spec, &birth, places)
}

// admit adds actors with the archetype, the name and the team of a spec.
func (e *Engine) admit(spec *Spawn, birth *sim.Birth, places []Point) ([]Actor, error) {
	s := e.sim
	switch {
	case spec.Name != "" && (len(places) > 1 || s.Names.Actor(spec.Name) != 0):
		return nil, fmt.Errorf("throng: two actors cannot both be named %q", spec.Name)
	case s.World.ECS.Len()+len(places) > MaxActors:
		return nil, fmt.Errorf("throng: %d more actors would pass the limit of %d", len(places), MaxActors)
	}
	if n := slices.IndexFunc(places, notFinite); n >= 0 {
		return nil, fmt.Errorf("throng: cannot spawn at %v", places[n])
	}
	table := s.Table(state.Bodies, spec.Archetype)
	if table == nil {
		var known []string
		for _, a := range s.Program.Config.Archetypes {
			known = append(known, a.Name)
		}
		return nil, unknown("archetype", spec.Archetype, known)
	}
	birth.Team = s.World.TeamNamed(spec.Team)
	born, err := s.Spawn(table, birth, places)
	if spec.Name != "" && len(born) > 0 {
		s.Names.Give(born[0], spec.Name)
	}
	return born, err
}

func notFinite(p Point) bool { return !fmath.Finite(p.X) || !fmath.Finite(p.Y) }

func (e *Engine) birth(spec *Spawn) (sim.Birth, error) {
	s, birth := e.sim, sim.Birth{Facing: spec.Facing, Spawner: spec.Spawner, ClaimSlots: spec.ClaimSlots}
	if !fmath.Finite(spec.Facing) || spec.ClaimSlots < 0 || spec.ClaimSlots > MaxActors {
		return birth, fmt.Errorf("throng: cannot spawn with a facing of %v and %d claim slots", spec.Facing, spec.ClaimSlots)
	}
	birth.Tags = s.Program.TagList(spec.Tags)
	if n := slices.Index(birth.Tags, nil); n >= 0 {
		return birth, unknown("tag", spec.Tags[n], s.Program.Tags.List)
	}
	if len(spec.Stats)+len(spec.Vars) == 0 {
		return birth, nil
	}
	for _, name := range slices.Sorted(maps.Keys(spec.Vars)) {
		switch v := s.Program.Vars.Get(name); {
		case v == nil:
			return birth, unknown("variable", name, s.Program.Vars.List)
		case v.Type == defs.RouteVar || !native.Fits(v, spec.Vars[name]):
			return birth, fmt.Errorf("throng: cannot spawn with that value for the %s variable %q", kinds.Spelling(v.Type), name)
		default:
			birth.Vars = append(birth.Vars, sim.VarValue{Var: v, Value: spec.Vars[name]})
		}
	}
	for _, name := range slices.Sorted(maps.Keys(spec.Stats)) {
		switch stat, value := s.Program.Stats.Get(name), spec.Stats[name]; {
		case stat == nil:
			return birth, unknown("stat", name, s.Program.Stats.List)
		case !fmath.Finite(value):
			return birth, fmt.Errorf("throng: cannot spawn with %v for stat %q", value, name)
		default:
			birth.Stats = append(birth.Stats, sim.StatValue{Stat: stat, Value: value})
		}
	}
	return birth, nil
}

// Despawn aborts an actor's behavior and removes it.
func (e *Engine) Despawn(a Actor) bool {
	return e.submit(journal.Input{Op: journal.OpDespawn, Actor: a})
}

// Exists reports whether an actor has been spawned and not removed.
func (e *Engine) Exists(a Actor) bool { return e.sim.World.ECS.Alive(a) }

// Len is the number of actors, with the agents of teams and the nodes of navigation graphs.
func (e *Engine) Len() int { return e.sim.World.ECS.Len() }

// Actors yields the actors that have a body, in no fixed order. The engine must not be stepped while it runs.
func (e *Engine) Actors() iter.Seq[Actor] {
	return func(yield func(Actor) bool) {
		for _, t := range e.sim.World.Tables {
			for n := 0; t.Kind == state.Bodies && n < t.Len(); n++ {
				if a := t.Entities()[n]; a != 0 && !yield(a) {
					return
				}
			}
		}
	}
}

// Named is the living actor of a name, or null. A team's agent has the team's name, and a navigation
// node is named graph/node.
func (e *Engine) Named(name string) Actor { return e.sim.Names.Actor(name) }

// Name is an actor's name, or "". The last few thousand actors to be removed still have theirs.
func (e *Engine) Name(a Actor) string { return e.sim.Names.Of(a) }

// Archetype is the name of an actor's archetype, or "".
func (e *Engine) Archetype(a Actor) string {
	if r, ok := e.sim.World.Find(a); ok {
		return r.Table.Archetype
	}
	return ""
}

// Team is the name of an actor's team, or "".
func (e *Engine) Team(a Actor) string {
	if r, ok := e.sim.World.Find(a); ok {
		return e.sim.World.Teams[r.Word(program.Team)].Name
	}
	return ""
}

// SetTeam moves an actor to a team, or to none for "". The agent of a team cannot leave it, and is refused.
func (e *Engine) SetTeam(a Actor, team string) bool {
	if _, isBrain := e.teamOfAgent(a); isBrain {
		return false
	}
	return e.submit(journal.Input{Op: journal.OpTeam, Actor: a, Team: team})
}
