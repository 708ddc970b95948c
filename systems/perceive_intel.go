package systems

import (
	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/engine/brain"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/state"
)

// share tells the team of a goal of the open memory, if its type is shared. The dead and the stopped tell nothing.
func (w *worker) share(i uint8, goal state.Goal, until uint32) {
	if t := w.Memory.Type; t.Def.ShareWith == defs.ShareWithTeam {
		w.report(i, t, goal, until)
	}
}

func (w *worker) report(i uint8, t *program.GoalType, goal state.Goal, until uint32) {
	if team := w.ReadWords(program.Team)[i]; team != 0 && !w.Row(i).IsDead() && w.Flags(program.Awake).Has(i) {
		w.Out.Sightings.Add(w.ID(i), state.Sighting{Team: team, Type: t.Index, Until: until, Goal: goal})
	}
}

// shareIntel keeps, for each team and goal type, as many of this tick's sightings as one agent could
// hold: those of the first spawned witnesses, or the strongest if the type combines. Of two about one actor the
// stronger stands.
func (t *Tick) shareIntel() {
	s := t.s
	for _, team := range s.World.Teams {
		team.Intel = team.Intel[:0]
	}
	s.World.Pending.Sightings.Sort(&s.Sorter)
	for _, sighting := range s.World.Pending.Sightings.All() {
		merge(s.World.Teams[sighting.Team], sighting, s.Program.GoalTypes.All[sighting.Type])
	}
	s.World.Pending.Sightings.Clear()
}

func merge(team *state.Team, sighting *state.Sighting, t *program.GoalType) {
	room := t.Capacity
	var weakest *state.Sighting
	for n := range team.Intel {
		known := &team.Intel[n]
		if known.Type != sighting.Type {
			continue
		}
		room--
		if known.Goal.Actor() == sighting.Goal.Actor() {
			if sighting.Goal.Magnitude() > known.Goal.Magnitude() {
				*known = *sighting
			}
			return
		}
		if t.Combines && (weakest == nil || known.Goal.Magnitude() <= weakest.Goal.Magnitude()) {
			weakest = known
		}
	}
	if room > 0 {
		team.Intel = append(team.Intel, *sighting)
	} else if weakest != nil && weakest.Goal.Magnitude() < sighting.Goal.Magnitude() {
		*weakest = *sighting
	}
}

// learn gives each agent what its team sensed on the last tick, unless it knows something fresher.
func (w *worker) learn(awake batch.Mask) {
	for _, m := range w.brain.Memories {
		if m.Type.Def.ShareWith != defs.ShareWithTeam {
			continue
		}
		w.Memory.Open(w.Batch, m.Type)
		for rest := awake; rest.Any(); {
			team, rows := state.Peel(&rest, w.ReadWords(program.Team))
			for _, sighting := range w.W.Teams[team].Intel {
				if actor := sighting.Goal.Actor(); sighting.Type == m.Type.Index && (actor == 0 || w.W.ECS.Alive(actor)) && !w.refusesAsDead(m.Type, actor) {
					w.adopt(m, rows, &sighting)
				}
			}
		}
	}
}

func (w *worker) adopt(m *brain.Memory, sel batch.Mask, sighting *state.Sighting) {
	memory, g := &w.Memory, sighting.Goal
	var list batch.List
	for _, i := range sel.Rows(&list) {
		if g.Actor() == w.ID(i) || w.Row(i).Ignores(g.Actor(), m.Type.Reason) {
			continue
		}
		if slot, known := memory.Find(i, g.Actor()); !known {
			w.insert(m, i, slot, g, sighting.Until)
		} else if old := memory.Of(i)[slot]; old.Sensed() < g.Sensed() {
			magnitude := g.Magnitude()
			if m.Tallied {
				magnitude = old.Magnitude()
			}
			memory.Replace(i, slot, state.NewGoal(g.Actor(), g.At(), magnitude, old.Created(), g.Sensed()), sighting.Until)
		}
	}
}
