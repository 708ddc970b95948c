// Package defs is a Throng config as Go types, and the reader for its YAML and JSON forms.
//
// A game may load a Config from files or build one in code. Nodes are plain values:
//
//	defs.Behavior{Name: "Rest", Score: defs.Expr("100 - self.Health"), Task: defs.Wait{Duration: defs.Const(1)}}
//
// Durations are in seconds, distances in tiles and angles in degrees. A reference to a record is
// its name, or its id in decimal. Name the fields in struct literals: later versions add fields.
package defs

// Config is every table of a config.
type Config struct {
	Archetypes  []Archetype
	Behaviors   []Behavior
	Groups      []Group
	Generators  []GoalGenerator
	Goals       []GoalDefinition
	SharedTasks []SharedTask
	Modifiers   []Modifier
	Stats       []Stat
	Abilities   []Ability
	Statuses    []Status
	Domains     []Domain
	Teams       []Team
	NavGraphs   []NavGraph

	// Tags, Events, Cues, VarKeys and Dialogues are declared by use while their table is nil.
	// Otherwise a name outside the table is an error.
	Tags, Events, Cues, VarKeys, Dialogues []Declaration

	Settings Settings
	Scene    *Scene
}

// Declaration makes a tag, event, cue, variable or dialogue known.
type Declaration struct {
	Name        string
	ID          int
	Description string
}

// Settings are the laws that every agent obeys.
type Settings struct {
	Name string
	// AbortConditions suspend a brain, and abort its behavior, while any of them holds.
	AbortConditions []Condition
	// FailureCooldown is the least time that a failed behavior cools. Default 0.5.
	FailureCooldown *float32
	// DeadTag marks an actor as dead. Default State.Dead.
	DeadTag string
}

// Archetype is one kind of agent: what it can sense and what it can do.
type Archetype struct {
	Name           string
	ID             int
	Description    string
	GoalGenerators []string
	// Behaviors come first in the pool, before those of the groups.
	Behaviors      []string
	BehaviorGroups []string
	// DefaultBehavior runs when nothing else does.
	DefaultBehavior string
	// PerceiveInterval is the least time between scans. 0 is every tick.
	PerceiveInterval float32
	// ThinkInterval is the time between choices. 0 is every tick.
	ThinkInterval float32
	// Radius keeps agents that have one apart.
	Radius float32
	// ClaimSlots is how many agents can claim one of these at once. Default 1.
	ClaimSlots int
	Vars       []Variable
	// Tags are held from spawn.
	Tags []string
	// Stats replace the stats' default values.
	Stats map[string]float32
	// Statuses are applied at spawn.
	Statuses []string
}

// Variable declares a blackboard variable.
type Variable struct {
	Name string
	Type VarType
	// Default is a Const, a Point or a Route. Without it the variable starts unset.
	Default Value
}

// VarType is what a variable holds.
type VarType uint8

// The types of variable.
const (
	NumberVar VarType = iota
	ActorVar
	PlaceVar
	RouteVar
)
