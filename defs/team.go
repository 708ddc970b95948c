package defs

// Team gives a team a brain, a blackboard with defaults, and roles.
type Team struct {
	Name        string
	ID          int
	Description string
	// Archetype runs as a bodiless agent, whose blackboard is the team's.
	Archetype string `cfg:"ref=archetype"`
	// Vars declares the variables of the team's blackboard.
	Vars []Variable
	// Roles are filled in order.
	Roles []Role
	// Stances say how the team stands toward others, and they toward it. Any other team is an enemy.
	Stances map[string]Stance
}

// Role is a tag held by the best living members that have no earlier role.
type Role struct {
	Tag string `cfg:"need,ref=tag"`
	// Count is how many hold it. Default 1.
	Count int `cfg:"min=0"`
	// When says who may hold it; self is the member.
	When Condition
	// Score ranks the members; self is the member.
	Score Number
	// Inertia is added to the score of those who hold it now.
	Inertia float32
}

// Stance is how two teams stand toward each other. It is always mutual.
type Stance uint8

// The stances.
const (
	StanceEnemy Stance = iota
	StanceNeutral
	StanceAlly
)
