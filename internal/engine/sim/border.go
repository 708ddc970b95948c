package sim

import (
	"cmp"
	"slices"

	"github.com/throng/throng/ecs"
	"github.com/throng/throng/internal/engine/move"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/state"
)

// Border is what a world keeps when it is one zone of a larger one. A snapshot holds none of it.
type Border struct {
	// The zone numbers the actors that it spawns from First up to End.
	First, End ecs.Entity
	// Owner is the column of the zone that owns each ghost. Shown has, for the zone's own actors, a bit
	// for each neighbour that has a ghost of them.
	Owner, Shown program.WordID

	// Commands are those on ghosts, Stimuli those that the neighbours have yet to hear of, and Tiles and Links the
	// edits of the map. They gather until the zone next sends.
	Commands state.Stream[state.Command]
	Stimuli  state.Stream[state.Stimulus]
	Tiles    []move.TileEdit
	Links    []move.LinkEdit
	// Forwarded are the neighbours' commands, from when they come until the tick starts.
	Forwarded state.Stream[state.Command]
	// Converts are the actors whose team those have changed on this tick. The neighbours learn of it a tick later.
	Converts []ecs.Entity
	// Told counts the first of the pending stimuli, which the neighbours have had.
	Told int
	// Audible reports whether a broadcast could be heard in another zone.
	Audible func(*state.Stimulus) bool
	// Former is the world that a change of config has just replaced. The endings of its behaviors may have left
	// commands and edits for the neighbours, which the zone takes over.
	Former *Sim
}

// BecomeZone makes the world one zone of a larger one, in which actors keep their numbers. Any archetype may
// then arrive, so all are compiled.
func (s *Sim) BecomeZone(first, end ecs.Entity) {
	s.World.ECS.Share(first, end)
	s.World.HeardOfShots = true
	s.Border = &Border{First: first, End: end,
		Owner: s.Program.Columns.Words.Declare(program.Column{Name: "zone/owner"}), Shown: s.Program.Columns.Words.Declare(program.Column{Name: "zone/shown"})}
	for _, def := range s.Program.Config.Archetypes {
		s.Compiler.Archetype(def.Name)
	}
}

// Admit adds an actor that another zone has numbered, as a row of zeros.
func (s *Sim) Admit(t *state.Table, actor ecs.Entity) (state.Row, error) {
	row, err := s.World.ECS.Admit(t.Table, actor)
	if err == nil {
		s.Unsorted[t.Index()]++
		s.World.Rearranged()
		s.World.Changed()
	}
	return state.Row{Table: t, Index: row}, err
}

// SetGround is that of package move, and notes the edit for the neighbours of a zone.
func (s *Sim) SetGround(edit move.TileEdit) {
	s.Move.SetGround(edit)
	if s.Border != nil {
		s.Border.Tiles = append(s.Border.Tiles, edit)
	}
}

// EditLinks is SetGround for links.
func (s *Sim) EditLinks(edit move.LinkEdit) {
	s.Move.EditLinks(edit)
	if s.Border != nil && s.World.Grid.OnFloor(edit.From) && (edit.AnyTo || s.World.Grid.OnFloor(edit.To)) {
		s.Border.Links = append(s.Border.Links, edit)
	}
}

// ApplyForwarded applies the commands that a zone's neighbours have issued on the last tick. A duration
// counts from that tick, as it would in one engine.
func (s *Sim) ApplyForwarded() {
	if s.Border == nil {
		return
	}
	forwarded, now := &s.Border.Forwarded, s.World.Now
	forwarded.Sort(&s.Sorter)
	s.Move.ForgetSolids()
	s.Border.Converts = s.Border.Converts[:0]
	for source, cmd := range forwarded.All() {
		if cmd.Op == state.ApplyStatus || cmd.Op == state.GrantTag || cmd.Op == state.WorkDoor {
			s.World.Now = max(now, 1) - 1
		}
		if cmd.Op == state.SetTeam {
			s.Border.Converts = append(s.Border.Converts, cmd.Target)
		}
		s.apply(source, *cmd)
		s.World.Now = now
	}
	forwarded.Clear()
	s.Apply()
}

// HoldLateStimuli takes out, of the stimuli about to be delivered, those that another zone should hear and that
// were sent too late for it. All zones deliver them on the next tick, so an agent that crosses hears each once.
func (s *Sim) HoldLateStimuli() {
	if b := s.Border; b != nil {
		s.World.Pending.Stimuli.MoveIf(b.Told, &b.Stimuli, func(m *state.Stimulus) bool {
			if m.Radius > 0 {
				return b.Audible(m)
			}
			r, known := s.World.Find(m.To)
			return known && r.IsGhost()
		})
		b.Told = 0
	}
}

// OrderArrivals puts the tables that call Go nodes back in actor order. In a zone, a new row's actor need
// not be the last.
func (s *Sim) OrderArrivals() {
	if s.Border == nil {
		return
	}
	for n, t := range s.World.Tables {
		if a := s.Brains[n]; a != nil && a.Needs.Serial && s.Unsorted[n] > 0 {
			s.Unsorted[n] = 0
			s.SortByActor(t)
		}
	}
}

// SortByActor puts the rows of a table that has no holes in actor order.
func (s *Sim) SortByActor(t *state.Table) {
	actors := t.Entities()
	if slices.IsSorted(actors) {
		return
	}
	rows := make([]uint32, len(actors))
	for n := range rows {
		rows[n] = uint32(n)
	}
	from := slices.Clone(rows)
	slices.SortFunc(from, func(a, b uint32) int { return cmp.Compare(actors[a], actors[b]) })
	t.Permute(rows, from)
	s.World.Rearranged()
}
