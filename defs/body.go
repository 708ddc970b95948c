package defs

// Stat is a number that every actor has. Its value is (base + sum of Add) x product of Mul.
type Stat struct {
	Name        string `cfg:"also=statKey|statTag"`
	ID          int    `cfg:"also=statId"`
	Description string
	// DefaultValue is what an actor starts with. A ModifyStat effect changes it, and a status with a Periodic does so over time.
	DefaultValue float32 `cfg:"short,also=default"`
	// HardMin is the least that the value can be.
	HardMin *float32
	// HardMax is the most that the value can be.
	HardMax *float32
	// OnDepletedGrantTag is held while the value is 0 or less. If it is the dead tag, only an Override raises the value again.
	OnDepletedGrantTag string `cfg:"ref=tag"`
}

// Ability is something that CastAbility does.
type Ability struct {
	Name        string
	ID          int `cfg:"also=abilityId"`
	Description string
	// Cooldown is in seconds.
	Cooldown float32 `cfg:"min=0"`
	// CastTime passes before the effect is issued.
	CastTime float32 `cfg:"min=0"`
	// Range is inclusive. 0 is any.
	Range float32 `cfg:"min=0"`
	// Leeway is added to Range as a cast that takes time lands. Default half the range, and at least 1.
	Leeway *float32 `cfg:"min=0"`
	// RequireLineOfSight keeps it from being cast through a wall. Default true if it has a range.
	RequireLineOfSight *bool
	// IncludeDead lets it be cast at the dead.
	IncludeDead bool
	// Costs are paid at the start of the cast.
	Costs []Cost
	// BlockedBy are tags, any of which keeps the caster from starting.
	BlockedBy []string `cfg:"ref=tag"`
	Effect    Effect
	// External hands the cast to the host, which reports the outcome.
	External bool
}

// Cost is an amount of a stat.
type Cost struct {
	Stat  string  `cfg:"need,ref=stat,also=statTag|statKey"`
	Value float32 `cfg:"min=0"`
}

// Status is a lasting state of the body. Everything it gives leaves with it.
type Status struct {
	Name        string
	ID          int `cfg:"also=statusId"`
	Description string
	// Duration of 0 or less lasts until the status is removed.
	Duration float32
	// GrantedTags are held while the status lasts.
	GrantedTags []string `cfg:"ref=tag"`
	// BlockTags refuses any status or GrantTag that would grant one of them.
	BlockTags       []string `cfg:"ref=tag"`
	CuesWhileActive []string `cfg:"ref=cue"`
	// Behaviors are what the status does while it lasts.
	Behaviors []StatusBehavior
}

// StatusBehavior is something that a status does while it lasts.
type StatusBehavior interface{ statusBehavior() }

// StatModifier changes the value of a stat.
type StatModifier struct {
	Stat string `cfg:"need,ref=stat,also=statTag|statKey"`
	// Op is Add or Mul.
	Op    StatOp
	Value float32
}

// StatOp is a change to a stat.
type StatOp uint8

// The changes to a stat.
const (
	StatAdd StatOp = iota
	StatMul
	StatOverride
)

// Periodic applies an effect to the holder at the end of each period.
type Periodic struct {
	// Period is in seconds.
	Period float32 `cfg:"min=0"`
	Effect Effect
}

// AIModifier holds a named modifier.
type AIModifier struct {
	ModifierID string `cfg:"need,ref=modifier,also=modifier"`
}

func (StatModifier) statusBehavior()     {}
func (Periodic) statusBehavior()         {}
func (AIModifier) statusBehavior()       {}
func (AIModifierInline) statusBehavior() {}
