package state

import (
	"slices"

	"github.com/throng/throng/components"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/ecs"
	"github.com/throng/throng/internal/engine/program"
)

// FreeTeams forgets the teams that nothing is left of: no record, member, variable, stance or intel, and
// no stimulus on its way. The others close up, so it must run while nothing else holds a team's index.
func (w *World) FreeTeams() {
	idle, left := slices.Grow(w.idleTeams[:0], len(w.Teams))[:len(w.Teams)], 0
	w.idleTeams = idle
	for n, t := range w.Teams {
		idle[n] = n > 0 && !t.recorded && len(t.Intel) == 0 && !slices.ContainsFunc(t.Vars, components.Value.IsSet)
		if idle[n] {
			left++
		}
	}
	use := func(team uint32) {
		if int(team) < len(idle) && idle[team] {
			idle[team] = false
			left--
		}
	}
	for _, t := range w.Tables {
		if c := find(t.WordColumns, program.Team); c != nil {
			for row, teams := 0, c.Rows(); row < len(teams) && left > 0; row++ {
				use(teams[row])
			}
		}
	}
	if left == 0 {
		return
	}
	for _, stimulus := range w.Pending.Stimuli.All() {
		use(stimulus.Team)
	}
	for _, stances := range [...]map[Pair]defs.Stance{w.Stances.Declared, w.Stances.Set, w.Stances.Checked.Stances} {
		for teams := range stances {
			use(teams.Low)
			use(teams.High)
		}
	}
	for _, former := range [...]map[ecs.Entity]uint32{w.Stances.Unchecked.Teams, w.Stances.Checked.Teams} {
		for _, team := range former {
			use(team)
		}
	}
	if left > 0 {
		w.dropTeams(idle)
	}
}

func (w *World) dropTeams(idle []bool) {
	numbers, kept := make([]uint32, len(w.Teams)), []*Team(nil)
	w.teamNames, w.idleTeams = program.Names{}, nil
	for n, t := range w.Teams {
		if idle[n] {
			continue
		}
		numbers[n], kept = uint32(w.teamNames.Add(t.Name)), append(kept, t)
		for k := range t.Intel {
			t.Intel[k].Team = numbers[n]
		}
	}
	w.Teams = kept
	w.ForgetPassages()
	for _, t := range w.Tables {
		if c := find(t.WordColumns, program.Team); c != nil {
			for row, team := range c.Rows() {
				c.Rows()[row] = numbers[team]
			}
		}
	}
	for _, stimulus := range w.Pending.Stimuli.All() {
		stimulus.Team = numbers[min(int(stimulus.Team), len(numbers)-1)]
	}
	for _, stances := range [...]*map[Pair]defs.Stance{&w.Stances.Declared, &w.Stances.Set, &w.Stances.Checked.Stances} {
		renumbered := make(map[Pair]defs.Stance, len(*stances))
		for teams, stance := range *stances {
			renumbered[Pair{numbers[teams.Low], numbers[teams.High]}] = stance
		}
		*stances = renumbered
	}
	for _, former := range [...]map[ecs.Entity]uint32{w.Stances.Unchecked.Teams, w.Stances.Checked.Teams} {
		for actor, team := range former {
			former[actor] = numbers[team]
		}
	}
	w.Changed()
}
