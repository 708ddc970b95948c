package defs

// Stat is a number that every actor has. Its value is (base + sum of Add) x product of Mul.
type Stat struct {
	Name             string
	ID               int
	Description      string
	DefaultValue     float32
	HardMin, HardMax *float32
	// OnDepletedGrantTag is held while the value is 0 or less.
	OnDepletedGrantTag string
}

// Ability is something that CastAbility does.
type Ability struct {
	Name        string
	ID          int
	Description string
	Cooldown    float32
	CastTime    float32
	// Range is inclusive. 0 is any.
	Range float32
	Costs []Cost
	// BlockedBy are tags, any of which keeps the caster from starting.
	BlockedBy []string
	Effect    Effect
	// External hands the cast to the host, which reports the outcome.
	External bool
}

// Cost is an amount of a stat.
type Cost struct {
	Stat  string
	Value float32
}

// Status is a lasting state of the body. Everything it gives leaves with it.
type Status struct {
	Name        string
	ID          int
	Description string
	// Duration of 0 or less lasts until the status is removed.
	Duration    float32
	GrantedTags []string
	// BlockTags refuses any status or GrantTag that would grant one of them.
	BlockTags       []string
	CuesWhileActive []string
	Behaviors       []StatusBehavior
}

// StatusBehavior is something that a status does while it lasts.
type StatusBehavior interface{ statusBehavior() }

// StatModifier changes the value of a stat.
type StatModifier struct {
	Stat  string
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
	Period float32
	Effect Effect
}

// AIModifier holds a named modifier.
type AIModifier struct{ ModifierID string }

func (StatModifier) statusBehavior()     {}
func (Periodic) statusBehavior()         {}
func (AIModifier) statusBehavior()       {}
func (AIModifierInline) statusBehavior() {}
