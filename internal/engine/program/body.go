package program

import (
	"strconv"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/config/kinds"
)

// Stat is a compiled stat.
type Stat struct {
	Index int32
	// Base and Value are one column unless a status modifies the stat.
	Base, Value FloatID
	// Paid is what the agent has spent on this tick; None unless the stat is a cost.
	Paid              FloatID
	Default, Min, Max float32
	Depleted          *Tag
	// Fatal is set if Depleted is the dead tag.
	Fatal bool
	// Spent is set while a fatal stat is depleted, which its base and statuses cannot tell. It is None unless a
	// status modifies the stat.
	Spent FlagID
}

// PlainRange bounds, exclusively, the bases between which a change is only a write: nothing is clamped, no tag comes
// or goes, and no value follows from it.
func (s *Stat) PlainRange() (least, most float32) {
	switch {
	case s.Value != s.Base:
		return 0, 0
	case s.Depleted != nil:
		return max(s.Min, 0), s.Max
	}
	return s.Min, s.Max
}

// Status is a compiled status.
type Status struct {
	Index, Label int32
	// Until is 0 while the status is off.
	Until    WordID
	Duration uint32 // Forever if it has none
	// Source is who applied it; None unless it has pulses.
	Source         WordID
	Grants, Blocks []*Tag
	Cues           []int32
	Changes        []StatChange
	Modifiers      []*Modifier
	Pulses         []Pulse
}

// StatChange is a status's modifier of a stat.
type StatChange struct {
	Stat  *Stat
	Op    defs.StatOp
	Value float32
}

// Pulse is a status's periodic effect.
type Pulse struct {
	Period uint32
	Next   WordID
	Effect defs.Effect
}

// Modifier is a compiled change to the pool of behaviors.
type Modifier struct {
	// Held is set by the host. On is set while the host or any status holds the modifier.
	Held, On FlagID
	Def      defs.AIModifierInline
}

// Ability is a compiled ability.
type Ability struct {
	Def                defs.Ability
	Label              int32
	Ready              WordID
	Cooldown, CastTime uint32
	Costs              []Cost
	Unblocked          TagQuery
}

// Cost is all that an ability takes of one stat.
type Cost struct {
	Stat  *Stat
	Value float32
}

func (p *Program) compileStats() {
	for i, def := range p.Config.Stats {
		column := p.Columns.Floats.Declare(Column{Name: "stat/" + def.Name})
		s := &Stat{Index: int32(i), Base: column, Value: column, Paid: None, Spent: None, Default: def.DefaultValue,
			Min: -fmath.Largest, Max: fmath.Largest, Depleted: p.Tags.Get(def.OnDepletedGrantTag)}
		s.Fatal = s.Depleted.Within(p.DeadTag)
		if def.HardMin != nil {
			s.Min = *def.HardMin
		}
		if def.HardMax != nil {
			s.Max = *def.HardMax
		}
		p.Stats.Put(def.Name, s)
	}
}

func (p *Program) compileModifiers() {
	for _, def := range p.Config.Modifiers {
		p.Modifiers.Put(def.Name, &Modifier{
			Held: p.Columns.Flags.Declare(Column{Name: "held modifier/" + def.Name}),
			On:   p.Columns.Flags.Declare(Column{Name: "modifier/" + def.Name, Role: Derived}),
			Def:  def.Data,
		})
	}
}

func (p *Program) compileStatuses() {
	for i, def := range p.Config.Statuses {
		s := &Status{Index: int32(i), Label: p.Labels.Add(def.Name), Until: p.Columns.Words.Declare(Column{Name: "status/" + def.Name, Seldom: true}),
			Duration: p.Ticks(def.Duration), Source: None, Grants: p.TagList(def.GrantedTags), Blocks: p.TagList(def.BlockTags)}
		if s.Duration == 0 {
			s.Duration = Forever
		}
		for _, cue := range def.CuesWhileActive {
			s.Cues = append(s.Cues, p.Labels.Add(cue))
		}
		for _, behavior := range def.Behaviors {
			switch b := behavior.(type) {
			case defs.StatModifier:
				stat := p.Stats.Get(b.Stat)
				stat.Value = p.Columns.Floats.Declare(Column{Name: "stat value/" + b.Stat, Role: Derived})
				p.Columns.Floats.All[stat.Base].Seldom = true
				if stat.Fatal {
					stat.Spent = p.Columns.Flags.Declare(Column{Name: "spent/" + b.Stat})
				}
				s.Changes = append(s.Changes, StatChange{stat, b.Op, b.Value})
			case defs.AIModifier:
				s.Modifiers = append(s.Modifiers, p.Modifiers.Get(b.ModifierID))
			case defs.Periodic:
				s.Source = p.Columns.Words.Declare(Column{Name: "status source/" + def.Name})
				next := p.Columns.Words.Declare(Column{Name: "pulse " + strconv.Itoa(len(s.Pulses)) + "/" + def.Name})
				s.Pulses = append(s.Pulses, Pulse{fmath.Period(b.Period, p.Rate), next, b.Effect})
			default:
				kinds.Unhandled("compiling", b)
			}
		}
		p.Statuses.Put(def.Name, s)
	}
}

func (p *Program) compileAbilities() {
	for _, def := range p.Config.Abilities {
		a := &Ability{Def: def, Label: p.Labels.Add(def.Name), Ready: p.Columns.Words.Declare(Column{Name: "ability/" + def.Name, Deadline: true}),
			Cooldown: p.Ticks(def.Cooldown), CastTime: p.Ticks(def.CastTime), Unblocked: p.TagQuery(defs.TagQuery{Exclude: def.BlockedBy})}
		for _, cost := range def.Costs {
			stat := p.Stats.Get(cost.Stat)
			stat.Paid = p.Columns.Floats.Declare(Column{Name: "paid/" + cost.Stat, Role: Derived})
			a.addCost(stat, cost.Value)
		}
		p.Abilities.Put(def.Name, a)
	}
}

func (a *Ability) addCost(stat *Stat, value float32) {
	for i := range a.Costs {
		if c := &a.Costs[i]; c.Stat == stat {
			c.Value = fmath.Add(c.Value, value)
			return
		}
	}
	a.Costs = append(a.Costs, Cost{stat, value})
}
