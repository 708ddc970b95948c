package throng

import (
	"fmt"

	"github.com/throng/throng/internal/engine/sim"
	"github.com/throng/throng/internal/save/journal"
	"github.com/throng/throng/internal/save/snapshot"
	"github.com/throng/throng/internal/space/nav"
)

// Save appends a snapshot of the whole world to dst: its actors in mid-task, its map, its seed and its
// tick, but not its options. It has a copy of the config's records, which only serves to end behaviors that have
// since changed. It is in tiles, and so fits an engine with any Origin and TileSize.
// Save changes nothing, and must be called between ticks.
func (e *Engine) Save(dst []byte) ([]byte, error) {
	if err := e.mustRest("save"); err != nil {
		return dst, err
	}
	return e.keeper.Save(dst, e.sim), nil
}

// Restore replaces the world with that of a snapshot, which then goes on exactly as the saved one did.
// One saved under another config ends up as if the saved engine had called [Engine.Reload] with this one's.
// The tick rate must be the same.
//
// Restore keeps no hold on data. On an error nothing has changed.
func (e *Engine) Restore(data []byte) error {
	if err := e.mayChange("restore"); err != nil {
		return err
	}
	if err := e.restore(data); err != nil {
		return err
	}
	for _, tell := range e.restored {
		tell()
	}
	return nil
}

func (e *Engine) restore(data []byte) error {
	if err := e.open(data); err != nil {
		return fmt.Errorf("throng: %w", err)
	}
	e.backlog, e.quiet = e.backlog[:0], false
	e.restartRecordings()
	return nil
}

func (e *Engine) open(data []byte) error {
	file, err := snapshot.Open(data)
	if err != nil {
		return err
	}
	config := e.sim.Program.Config
	if err := e.suits(config, file.Floors(), false); err != nil {
		return fmt.Errorf("the snapshot's map does not suit this engine: %w", err)
	}
	blank := func(g *nav.Ground, seed uint64) *sim.Sim { return e.blank(config, g, seed) }
	if !e.keeper.OfAnotherConfig(file, e.sim) {
		return e.load(file, blank)
	}
	// Endings cannot be taken back, so whatever would be refused is found first.
	if err := e.keeper.Check(file, e.sim, blank); err != nil {
		return err
	}
	if e.loadAsSaved(data) && e.switchTo(config) == nil {
		return nil
	}
	if file, err = snapshot.Open(data); err != nil {
		return err
	}
	return e.load(file, blank)
}

// loadAsSaved loads a snapshot under the config that it carries, and reports whether this build can run that.
func (e *Engine) loadAsSaved(data []byte) bool {
	file, err := snapshot.Open(data)
	if err != nil {
		return false
	}
	saved, ok := file.Config()
	if !ok {
		return false
	}
	nodes := e.registry.WithStandIns(saved.Nodes, saved.Shapes)
	file.OwnConfig = true
	return e.load(file, func(g *nav.Ground, seed uint64) *sim.Sim { return e.blankWith(nodes, saved.Resolved, g, seed) }) == nil
}

func (e *Engine) load(file *snapshot.File, blank snapshot.Blank) error {
	s, pending, err := e.keeper.Load(file, e.sim, blank)
	if err != nil {
		return err
	}
	e.install(s)
	e.drawnFrom, e.replaced, e.statChanges = e.Tick(), e.Tick()+1, nil
	if pending.Any() {
		e.outsideTick(func() { pending.Run(s) })
	}
	return nil
}

// outsideTick runs nodes, and then makes the writes of their Go code. Playback may be at any point of a tick.
func (e *Engine) outsideTick(run func()) {
	was := e.progress
	e.progress = busy
	run()
	e.settle()
	e.progress = was
}

func (e *Engine) restartRecordings() {
	for _, r := range e.recordings {
		r.restart()
	}
}

// Export writes one actor, for Import into another engine: its archetype, name, team, facing, stats,
// tags, statuses, modifiers, gates, cooldowns and variables. Its running behavior stays behind, and so
// does all that refers to other actors: goals, claims, roles, loads and Actor variables. Its places and routes
// are written in the game's units, so they mean the same to an engine with another Origin.
//
// Export changes nothing; Despawn the actor to hand it over. It must be called between ticks.
func (e *Engine) Export(a Actor) ([]byte, error) {
	if err := e.mustRest("export"); err != nil {
		return nil, err
	}
	r, ok := e.sim.World.Find(a)
	if !ok {
		return nil, ErrNoActor
	}
	data, err := snapshot.Export(e.sim, r)
	if err != nil {
		return nil, fmt.Errorf("throng: cannot export: %w", err)
	}
	return snapshot.AgentOut(data, e.units())
}

// Import spawns an exported actor at a place. Its timers have as long left as they had, and it chooses
// a behavior on its first tick. The config must have its archetype; all else goes by name, and what the
// config lacks is left out. On an error nothing has changed.
func (e *Engine) Import(data []byte, at Point) (Actor, error) { return e.only().Import(data, at) }

// Import is [Engine.Import] onto the floor. The agent's own places keep the numbers of their floors, which the map must have.
func (f Floor) Import(data []byte, at Point) (Actor, error) {
	e := f.e
	u, ok := f.units()
	if !ok {
		return 0, f.missing()
	}
	if err := e.mayChange("import"); err != nil {
		return 0, err
	}
	at = u.PlaceIn(at)
	data, err := snapshot.AgentIn(data, u, e.sim.Program)
	if err != nil {
		return 0, fmt.Errorf("throng: %w", err)
	}
	a, err := e.receive(data, at)
	if err == nil && e.onInput != nil {
		e.note(journal.Input{Op: journal.OpImport, At: at, Bulk: &journal.Bulk{Agent: data}})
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
	r, _ := e.sim.World.Find(born[0])
	agent.Arrive(e.sim, r)
	return r.ID(), nil
}
