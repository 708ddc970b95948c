// Package defs is a Throng config as Go types, and the reader for its YAML and JSON forms.
//
// A game may load a Config from files or build one in code. Nodes are plain values:
//
//	defs.Behavior{Name: "Rest", Score: defs.Expr("100 - self.Health"), Task: defs.Wait{Duration: defs.Const(1)}}
//
// The struct tags give the rules for each field, which docs/reference/kinds.md spells out.
// Durations are in seconds, distances in tiles and angles in degrees. A reference to a record is
// its name, or its id in decimal. Name the fields in struct literals: later versions add fields.
package defs

import "github.com/throng/throng/internal/config/source"

// Config is every table of a config.
type Config struct {
	Archetypes  []Archetype      `cfg:"name=ai_archetype"`
	Behaviors   []Behavior       `cfg:"name=ai_behavior"`
	Groups      []Group          `cfg:"name=ai_behavior_group"`
	Generators  []GoalGenerator  `cfg:"name=ai_goal_generator"`
	Goals       []GoalDefinition `cfg:"name=ai_goal_definition"`
	SharedTasks []SharedTask     `cfg:"name=shared_ai_task"`
	Modifiers   []Modifier       `cfg:"name=ai_behavior_modifier"`
	Stats       []Stat           `cfg:"name=stat_definition"`
	Abilities   []Ability        `cfg:"name=ability"`
	Statuses    []Status         `cfg:"name=status"`
	Domains     []Domain         `cfg:"name=htn_domain"`
	Teams       []Team           `cfg:"name=ai_team"`
	NavGraphs   []NavGraph       `cfg:"name=nav_graph"`
	Terrains    []Terrain        `cfg:"name=terrain"`
	Links       []Link           `cfg:"name=link"`

	// Tags, Events, Cues, VarKeys and Dialogues are declared by use while their table is nil.
	// Otherwise a name outside the table is an error.
	Tags      []Declaration `cfg:"name=gameplaytag"`
	Events    []Declaration `cfg:"name=event_definition"`
	Cues      []Declaration `cfg:"name=cue_key"`
	VarKeys   []Declaration `cfg:"name=var_key"`
	Dialogues []Declaration `cfg:"name=dialogue"`

	Settings Settings `cfg:"name=global_ai_settings"`
	Scene    *Scene
	Stubs    []Stub
	Tests    []Test

	// written says where each value was written. It is empty in a config built in code.
	//lint:ignore U1000 package source reaches it through a promoted method
	written
}

// written gives the embedded field a name that is not exported.
type written = source.Provenance

// Declaration makes a tag, event, cue, variable or dialogue known.
type Declaration struct {
	Name        string `cfg:"also=key|tag|eventTag|cueKey|varKey"`
	ID          int    `cfg:"also=tagId|eventId|cueId|varId|dialogueId"`
	Description string
}

// Settings are the laws that every agent obeys.
type Settings struct {
	Name string
	// AbortConditions suspend a brain, and abort its behavior, while any of them holds.
	AbortConditions []Condition
	// FailureCooldown is the least time that a failed behavior cools. Default 0.5.
	FailureCooldown *float32 `cfg:"min=0"`
	// DeadTag marks an actor as dead. Default State.Dead.
	DeadTag string `cfg:"ref=tag"`
}

// Archetype is one kind of agent: what it can sense and what it can do.
type Archetype struct {
	Name        string
	ID          int `cfg:"also=archetypeId"`
	Description string
	// GoalGenerators are the senses.
	GoalGenerators []string `cfg:"ref=generator"`
	// Behaviors come first in the pool, before those of the groups.
	Behaviors      []string `cfg:"ref=behavior"`
	BehaviorGroups []string `cfg:"ref=group"`
	// DefaultBehavior runs when nothing else does.
	DefaultBehavior string `cfg:"ref=behavior"`
	// PerceiveInterval is the least time between scans. 0 is every tick.
	PerceiveInterval float32 `cfg:"min=0"`
	// ThinkInterval is the time between choices. 0 is every tick.
	ThinkInterval float32 `cfg:"min=0"`
	// Speed is that of a move which gives none, or 0, in tiles per second.
	Speed float32 `cfg:"min=0"`
	// Acceleration is how fast its moves gain and lose speed, in tiles per second squared. 0 is at once.
	Acceleration float32 `cfg:"min=0"`
	// TurnRate is how fast it turns, in degrees per second. 0 is at once.
	TurnRate float32 `cfg:"min=0"`
	// Radius keeps agents that have one apart.
	Radius float32 `cfg:"min=0,max=4"`
	// Mass shares out a push between two bodies. Default: the square of the radius.
	Mass float32 `cfg:"min=0"`
	// Solid keeps others from pushing the agent, or passing through it, while it stands. It needs a radius.
	Solid bool
	// Clearance is how far the agent's centre keeps from walls and the edge of the map. It uses only the gaps that it fits. Default: just under the radius.
	Clearance *float32 `cfg:"min=0,max=4"`
	// Flies goes straight over walls, costs and terrain, and keeps apart only from other fliers.
	Flies bool
	// Terrain says what some terrains are to these walkers, in place of what they are to others.
	Terrain map[string]Passage `cfg:"ref=terrain"`
	// Footprint makes a building: this many tiles across and down, centred on it, are walls while it exists. Distance and sight go to its nearest edge.
	Footprint *[2]int `cfg:"min=1,max=64"`
	// Door makes it a door. Its footprint is then one tile by default.
	Door *Door
	// ClaimSlots is how many agents can claim one of these at once. Default 1.
	ClaimSlots int `cfg:"min=0,max=65535"`
	// Vars declares variables, with their types and defaults.
	Vars []Variable
	// Tags are held from spawn.
	Tags []string `cfg:"ref=tag"`
	// Stats replace the stats' default values.
	Stats map[string]float32 `cfg:"ref=stat"`
	// Statuses are applied at spawn.
	Statuses []string `cfg:"ref=status"`
	// Extends inherits from another archetype. Lists are joined, vars, stats and terrain are joined by name, and other fields are replaced.
	Extends string `cfg:"ref=archetype"`
	// Offers are behaviors that this archetype lends to every agent that senses their goal type. They bind only its actors.
	Offers []string `cfg:"ref=behavior"`
}

// Variable declares a blackboard variable.
type Variable struct {
	Name string `cfg:"need,also=varKey"`
	Type VarType
	// Default is a Const, a Point, a Route or a Text. Without it the variable starts unset.
	Default Value `cfg:"short,optional,also=defaultValue|value"`
}

// VarType is what a variable holds.
type VarType uint8

// The types of variable.
const (
	NumberVar VarType = iota
	ActorVar
	PlaceVar
	RouteVar
	TextVar
)
