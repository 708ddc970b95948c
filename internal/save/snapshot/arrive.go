package snapshot

import (
	"slices"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/sim"
	"github.com/throng/throng/internal/engine/state"
)

// Birth is how the agent is spawned in a world. Stats and tags that the world lacks are left out.
func (a *Agent) Birth(s *sim.Sim) sim.Birth {
	birth := sim.Birth{Returning: true, ClaimSlots: int(a.extraSlots) + 1,
		Tags: slices.DeleteFunc(s.Program.TagList(a.tags), func(tag *program.Tag) bool { return tag == nil })}
	for _, saved := range a.stats {
		if stat := s.Program.Stats.Get(saved.name); stat != nil {
			birth.Stats = append(birth.Stats, sim.StatValue{Stat: stat, Value: saved.base})
		}
	}
	return birth
}

// Arrive gives a row that was spawned with the agent's Birth the rest of what the agent brought.
func (a *Agent) Arrive(s *sim.Sim, r state.Row) {
	r.SetPoint(program.FaceX, a.facing)
	if a.resized {
		r.Resize(a.radius)
	}
	for _, saved := range a.vars {
		switch v := saved.in(s.Program); {
		case v == nil || v.Type == defs.ActorVar:
		case v.Type == defs.RouteVar && saved.value.IsSet():
			r.SetRoute(&s.World.Pending, v, saved.route)
		default:
			r.SetVar(&s.World.Pending, v, saved.value)
		}
	}
	for _, id := range switches(s) {
		r.SetFlag(id, slices.Contains(a.flags, s.Program.Columns.Flags.All[id].Name))
	}
	for _, d := range deadlines(s, r) {
		if n := slices.IndexFunc(a.timers, func(t timer) bool { return t.name == s.Program.Columns.Words.All[d.column].Name }); n >= 0 {
			// 0 means off, so on tick 0 what is due ends a tick late.
			r.SetWord(d.column, max(program.After(s.World.Now, a.ticks(a.timers[n].left, s.Program.Rate)), 1))
		}
	}
	awaken(s, r)
	s.Move.SyncDoor(r)
}

// ticks converts a number of the agent's own ticks.
func (a *Agent) ticks(left uint32, rate float32) uint32 {
	switch {
	case left == program.Forever:
		return left
	case rate == a.rate:
		return min(left, fmath.MaxTicks)
	}
	return fmath.Ticks(fmath.Seconds(left, a.rate), rate)
}

// awaken puts a row's timed tags, modifiers and statuses into effect, and reports the statuses.
func awaken(s *sim.Sim, r state.Row) {
	for _, tag := range s.Program.Tags.All {
		if r.Word(tag.Until) != 0 {
			r.Table.AddTimedTag(tag)
		}
	}
	for _, m := range s.Program.Modifiers.All {
		if r.Flag(m.Held) {
			r.Table.AddModifier(m)
		}
	}
	for _, status := range s.Program.Statuses.All {
		if r.Word(status.Until) == 0 {
			for _, pulse := range status.Pulses {
				r.SetWord(pulse.Next, 0)
			}
			continue
		}
		r.Table.AddStatus(status)
		adaptStatus(r, status)
		s.World.Pending.Events.Add(r.ID(), state.Event{Kind: state.StatusOn, Label: status.Label})
		reportMissing(r, state.CueOn, status.Cues, nil)
	}
	r.Derive()
}
