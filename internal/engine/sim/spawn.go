package sim

import (
	"cmp"

	"github.com/throng/throng/components"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/ecs"
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/state"
)

// Birth is what a group of new actors has in common, beyond what their archetype gives.
type Birth struct {
	Team   uint32
	Facing float32
	// Spawner is the actor that its MoveStraight never hits, or null.
	Spawner ecs.Entity
	Tags    []*program.Tag
	Stats   []StatValue
	Vars    []VarValue
	// ClaimSlots is the archetype's if 0.
	ClaimSlots int
	// Returning leaves out the archetype's tags and statuses, for an actor that brings its own.
	Returning bool
}

// StatValue is a stat's base at birth.
type StatValue struct {
	Stat  *program.Stat
	Value float32
}

// VarValue is a variable at birth.
type VarValue struct {
	Var   *program.Var
	Value components.Value
}

// Spawn adds an actor at each of some finite places, and returns them. The result is good until the
// table next changes.
func (s *Sim) Spawn(t *state.Table, birth *Birth, places []grid.Point) ([]ecs.Entity, error) {
	first, err := s.World.ECS.Spawn(t.Table, len(places))
	if err != nil || len(places) == 0 {
		return nil, err
	}
	s.Unsorted[t.Index()] += len(places)
	s.World.Rearranged()
	s.World.HeardOfShots = s.World.HeardOfShots || birth.Returning
	model := state.Row{Table: t, Index: first}
	s.endow(model, birth)
	t.Replicate(first)
	for n, at := range places {
		row := state.Row{Table: t, Index: first + n}
		s.Move.PlaceNew(row, at)
		if a := s.Brain(row); a != nil {
			s.Equip(row)
			s.individualize(row, a.Def, birth)
		}
	}
	return t.Entities()[first:], nil
}

// endow writes what is the same for all of a birth.
func (s *Sim) endow(r state.Row, birth *Birth) {
	def := &defs.Archetype{ClaimSlots: 1}
	if a := s.Brain(r); a != nil {
		def = a.Def
	}
	r.SetWord(program.Team, birth.Team)
	r.SetWord(program.ExtraSlots, uint32(cmp.Or(birth.ClaimSlots, def.ClaimSlots, 1)-1))
	if r.Table.HasWords(program.Spawner) {
		r.SetWord(program.Spawner, uint32(birth.Spawner))
	}
	if door := r.Table.Door; door != nil {
		r.SetFlag(s.Program.Doors.Locked, door.StartsLocked)
	}
	if birth.Facing != 0 {
		r.Face(birth.Facing)
	}
	for n, stat := range s.Program.Stats.All {
		r.SetFloat(stat.Base, InitialStat(def, s.Program.Stats.List[n], stat))
	}
	for _, v := range birth.Stats {
		r.SetFloat(v.Stat.Base, fmath.Clamp(v.Value, v.Stat.Min, v.Stat.Max))
	}
	r.Derive()
	for _, name := range def.Tags {
		r.SetTag(s.Program.Tags.Get(name), !birth.Returning)
	}
	for _, tag := range birth.Tags {
		r.SetTag(tag, true)
	}
	for _, v := range def.Vars {
		if value := s.Literal(v.Default); value.IsSet() && r.Table.Kind != state.Bodiless {
			r.PutVar(s.Program.Vars.Get(v.Name), value)
		}
	}
	for _, v := range birth.Vars {
		r.PutVar(v.Var, v.Value)
	}
}

// InitialStat is the base that an archetype gives a stat.
func InitialStat(def *defs.Archetype, name string, stat *program.Stat) float32 {
	value, given := def.Stats[name]
	if !given {
		value = stat.Default
	}
	return fmath.Clamp(value, stat.Min, stat.Max)
}

// Equip gives an agent the phases and the lists that its brain needs.
func (s *Sim) Equip(r state.Row) {
	needs := &s.Brain(r).Needs
	for _, interval := range needs.Intervals {
		r.SetPhase(interval, fmath.Phase(uint32(r.ID()), interval.Period))
	}
	for _, id := range needs.Lists {
		r.EditList(id)
	}
}

// individualize gives an agent what cannot be copied from another row.
func (s *Sim) individualize(r state.Row, def *defs.Archetype, birth *Birth) {
	for _, v := range def.Vars {
		if route, ok := v.Default.(defs.Route); ok && r.Table.Kind != state.Bodiless {
			r.SetRoute(&s.World.Pending, s.Program.Vars.Get(v.Name), s.Program.Points(route))
		}
	}
	if !birth.Returning {
		r.ApplyOwnStatuses(def.Statuses)
	}
}

// Literal is the value of a number, a text or a point, and unset for anything else.
func (s *Sim) Literal(def defs.Value) components.Value {
	switch d := def.(type) {
	case defs.Const:
		return components.NumberValue(float32(d))
	case defs.Text:
		return components.TextValue(fmath.TextID(string(d)))
	case defs.Point:
		return components.PlaceValue(s.Program.Place(d))
	}
	return components.Value{}
}
