package defs

import "github.com/throng/throng/internal/config/kinds"

// Effect changes its target at Commit. Its numbers are worked out when it is issued.
type Effect interface{ effect() }

// Effects issues several effects in order. Files call it Sequence.
type Effects []Effect

// ModifyStat changes the base of a stat.
type ModifyStat struct {
	Stat  string `cfg:"need,ref=stat,also=statTag|statKey"`
	Op    StatOp
	Value Number
}

// ApplyStatus starts a status, or restarts its duration.
type ApplyStatus struct {
	Status string `cfg:"need,ref=status,also=statusId"`
}

// RemoveStatus ends a status.
type RemoveStatus struct {
	Status string `cfg:"need,ref=status,also=statusId"`
}

// GrantTag gives tags.
type GrantTag struct {
	Tags []string `cfg:"ref=tag,also=tag"`
	// Duration of 0 or less lasts until they are revoked.
	Duration Number
}

// RevokeTag takes away tags that were granted, and their descendants.
type RevokeTag struct {
	Tags []string `cfg:"ref=tag,also=tag"`
}

// AddVar adds to a number variable.
type AddVar struct {
	VarKey string `cfg:"need"`
	Value  Number
}

// SendEvent sends an event to the target, or to everyone within a radius of it.
type SendEvent struct {
	Event string `cfg:"need,ref=event,also=eventTag"`
	// Magnitude becomes that of the listeners' goals.
	Magnitude Number
	// Radius of 0 reaches only the target.
	Radius Number `cfg:"min=0"`
	// Payload carries actors for EventPayloadActor; at most four.
	Payload []Binding
	// About is the place or actor that the listeners' goals take in place of the source.
	About Target `cfg:"optional"`
	// Relation says who hears, by their relation to the source.
	Relation Relation
}

// Teleport moves the target.
type Teleport struct{ Destination Target }

// Destroy removes the target from the world.
type Destroy struct{}

// Attach makes the source carry the target, unless it is carried already.
type Attach struct{}

// Detach puts the target down, or else makes it drop what it carries.
type Detach struct{}

// Push moves the target away from a place, as far as walls and solid bodies allow.
type Push struct {
	// Distance is in tiles. Below 0 it pulls, and no further than to that place.
	Distance Number `cfg:"need,short"`
	// From is the place. Default: the source.
	From Target
}

// Spawn makes a new agent. Its values are worked out as the source sees them.
type Spawn struct {
	Archetype string `cfg:"need,ref=archetype"`
	// At is where. Default: at the target, or at the source if Facing reads the target or the goal.
	At Target
	// Facing is a target to face. Default: it faces as the source does.
	Facing Target `cfg:"optional"`
	// Team is the name of its team. Default: the source's.
	Team string
	// Stats replace those of the archetype.
	Stats []StatAmount
	// Vars replace the defaults of its variables.
	Vars []Binding
	// Into is a variable of the source that gets the new actor.
	Into string
}

// StatAmount gives a stat a number.
type StatAmount struct {
	Stat  string `cfg:"need,ref=stat"`
	Value Number
}

// SetTile changes the cost or the terrain of a tile of the map. Off the map it does nothing.
type SetTile struct {
	// At is any place on the tile. Default: at the target.
	At Target
	// Cost is 0 for a wall, 1 for open ground, and up to 255 for dearer ground. Without a terrain it leaves the tile none.
	Cost Number `cfg:"optional,min=0"`
	// Terrain replaces the tile's. By itself it opens no wall.
	Terrain string `cfg:"ref=terrain"`
	// Duration lays the terrain over the ground for that long, and the ground then returns. Default: for good.
	Duration Number `cfg:"optional,min=0"`
}

// SetStance changes how the target's team and another stand toward each other.
type SetStance struct {
	Team   string `cfg:"need"`
	Stance Stance
}

// SetTeam moves the target to a team. It does nothing to the agent of a team.
type SetTeam struct {
	Team string `cfg:"need"`
}

// ResetCooldowns ends every cooldown of the target: those of abilities, behaviors and Cooldown nodes.
type ResetCooldowns struct{}

// WithTargets applies its effect to each actor that a query finds, in spawn order, up to 1,024 of them.
type WithTargets struct {
	// Query is asked by the source. Unless it names a centre, that is the target.
	Query  Query `cfg:"need"`
	Effect Effect
}

// ConditionalEffect issues one of two effects. Files call it Conditional.
type ConditionalEffect struct {
	Condition  Condition
	ThenEffect Effect `cfg:"also=then"`
	ElseEffect Effect `cfg:"also=else"`
}

func effectKinds() []*kinds.Kind {
	return []*kinds.Kind{
		kinds.Node[Effects]("Sequence.effects", "Effects", "None"),
		kinds.Node[ModifyStat](),
		kinds.Node[ApplyStatus](),
		kinds.Node[RemoveStatus](),
		kinds.Node[GrantTag](),
		kinds.Node[RevokeTag](),
		kinds.Node[SetVar](),
		kinds.Node[AddVar](),
		kinds.Node[ClearVar](),
		kinds.Node[SendEvent](),
		kinds.Node[Teleport](),
		kinds.Node[Push](),
		kinds.Node[Destroy](),
		kinds.Node[Attach](),
		kinds.Node[Detach](),
		kinds.Node[Spawn](),
		kinds.Node[SetTile](),
		kinds.Node[SetStance](),
		kinds.Node[SetTeam](),
		kinds.Node[ResetCooldowns](),
		kinds.Node[WithTargets](),
		kinds.Node[ConditionalEffect]("Conditional", "ConditionalEffect"),
	}
}

func (Effects) effect()           {}
func (ModifyStat) effect()        {}
func (ApplyStatus) effect()       {}
func (RemoveStatus) effect()      {}
func (GrantTag) effect()          {}
func (RevokeTag) effect()         {}
func (SetVar) effect()            {}
func (AddVar) effect()            {}
func (ClearVar) effect()          {}
func (SendEvent) effect()         {}
func (Teleport) effect()          {}
func (Push) effect()              {}
func (Destroy) effect()           {}
func (Attach) effect()            {}
func (Detach) effect()            {}
func (Spawn) effect()             {}
func (SetTile) effect()           {}
func (SetStance) effect()         {}
func (SetTeam) effect()           {}
func (ResetCooldowns) effect()    {}
func (WithTargets) effect()       {}
func (ConditionalEffect) effect() {}
