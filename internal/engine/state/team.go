package state

import (
	"github.com/throng/throng/components"
	"github.com/throng/throng/ecs"
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/engine/program"
)

// Team is one side: its blackboard, and what its members share. Workers only read it.
type Team struct {
	Name string
	// Agent is the team's brain, if it has one.
	Agent ecs.Entity
	// Vars and Routes are indexed by variable.
	Vars   []components.Value
	Routes [][]uint32
	// Alive and Centroid are as of the start of the tick.
	Alive    int
	Centroid grid.Point
	// Holders lists who holds each of the team's roles.
	Holders []Holders
	// Intel is what members sensed on the last tick, for all to learn on this one.
	Intel []Sighting
	// recorded is set if the config has a record for the team.
	recorded bool
}

// Holders is who holds a role, best first.
type Holders struct {
	Tag    *program.Tag
	Actors []ecs.Entity
}

// Sighting is a goal that a member shares with its team.
type Sighting struct {
	Team  uint32
	Type  int32
	Until uint32
	Goal  Goal
}

// TeamNamed returns the index of a team, adding it if it is new.
func (w *World) TeamNamed(name string) uint32 {
	i := w.teamNames.Add(name)
	if int(i) == len(w.Teams) {
		n := len(w.Program.Vars.All)
		w.Teams = append(w.Teams, &Team{Name: name, recorded: w.Program.TeamRecords.Find(name) != program.None,
			Vars: make([]components.Value, n), Routes: make([][]uint32, n)})
		w.Changed()
	}
	return uint32(i)
}

// Team is the actor's team, which is the first if it has none.
func (r Row) Team() *Team { return r.Table.W.Teams[r.Word(program.Team)] }

// SetTeamVar writes a variable of a team. The change is reported for its agent.
func (w *World) SetTeamVar(t *Team, v *program.Var, value components.Value) {
	if t == w.Teams[0] {
		return
	}
	value = kept(v, value)
	if w.Watching(v) && t.Vars[v.Index] != value {
		w.Pending.varChanged(t.Agent, v, value)
	}
	t.Vars[v.Index], t.Routes[v.Index] = value, t.Routes[v.Index][:0]
}

// SetTeamRoute writes a route variable of a team.
func (w *World) SetTeamRoute(t *Team, v *program.Var, points []grid.Point) {
	if t == w.Teams[0] {
		return
	}
	w.SetTeamVar(t, v, components.NumberValue(float32(len(points))))
	for _, p := range points {
		t.Routes[v.Index] = AppendPoint(t.Routes[v.Index], p)
	}
}

// FindTeam returns the team of a name, or nil.
func (w *World) FindTeam(name string) *Team {
	if i := w.teamNames.Find(name); i != program.None {
		return w.Teams[i]
	}
	return nil
}
