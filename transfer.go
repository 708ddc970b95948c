package throng

import (
	"fmt"

	"github.com/throng/throng/internal/save/snapshot"
)

// Export writes one actor, for Import into another engine: its archetype, name, team, facing, stats,
// tags, statuses, modifiers, gates, cooldowns and variables. Its running behavior stays behind, and so
// does all that refers to other actors: goals, claims, roles, loads and Actor variables.
//
// Export changes nothing; Despawn the actor to hand it over. It must be called between ticks.
func (e *Engine) Export(a Actor) ([]byte, error) {
	if err := e.mustRest("export"); err != nil {
		return nil, err
	}
	r, ok := e.sim.Find(a)
	if !ok {
		return nil, ErrNoActor
	}
	data, err := snapshot.Export(e.sim, r)
	if err != nil {
		return nil, fmt.Errorf("throng: cannot export: %w", err)
	}
	return data, nil
}

// Import spawns an exported actor at a place. Its timers have as long left as they had, and it chooses
// a behavior on its first tick. The config must have its archetype; all else goes by name, and what the
// config lacks is left out. On an error nothing has changed.
func (e *Engine) Import(data []byte, at Point) (Actor, error) {
	if err := e.mayChange("import"); err != nil {
		return 0, err
	}
	a, err := e.receive(data, at)
	if err == nil && e.journal != nil {
		e.note(input{op: opImport, at: at, bulk: &bulk{agent: data}})
		e.settle()
	}
	return a, err
}

func (e *Engine) receive(data []byte, at Point) (Actor, error) {
	agent, err := snapshot.ReadAgent(data)
	if err != nil {
		return 0, fmt.Errorf("throng: %w", err)
	}
	birth := agent.Birth(e.sim)
	born, err := e.admit(&Spawn{Archetype: agent.Archetype, Name: agent.Name, Team: agent.Team}, &birth, []Point{at})
	if err != nil {
		return 0, err
	}
	r, _ := e.sim.Find(born[0])
	agent.Arrive(e.sim, r)
	return r.ID(), nil
}
