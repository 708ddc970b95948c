package defs

// Behavior is something an agent can choose to do.
type Behavior struct {
	Name        string
	ID          int `cfg:"also=behaviorId"`
	Description string
	// BehaviorTags are what a modifier's disableBehaviorsQuery matches.
	BehaviorTags []string `cfg:"ref=tag,labels"`
	// IsInterruptible lets a higher score replace this behavior at priority 0.
	IsInterruptible bool
	// InterruptPriority preempts every lower priority at once.
	InterruptPriority int `cfg:"min=0"`
	// MinCommitmentTime holds off higher scores.
	MinCommitmentTime float32 `cfg:"min=0"`
	// RequiredGoal is the goal to bind. Without one the behavior needs none.
	RequiredGoal *Require
	// PreConditions must all hold for the behavior to be admitted.
	PreConditions []Condition
	// Cooldown starts when the behavior ends, however it ends.
	Cooldown float32 `cfg:"min=0"`
	// CooldownPerGoal cools the behavior only for the actor of the goal it had bound.
	CooldownPerGoal bool
	// Score ranks the admitted behaviors; the highest wins.
	Score Number
	// ScoreInertia is added to the score while the behavior runs.
	ScoreInertia float32
	// Retarget lets a better goal restart the running behavior.
	Retarget bool
	// KeepTask, with Retarget, swaps the bound goal and lets the task go on.
	KeepTask bool
	// FailureCooldown is the least time that this behavior cools after a failure, in place of the global one.
	FailureCooldown *float32 `cfg:"min=0"`
	Task            Task
	// AbortConditions end the behavior when any of them holds.
	AbortConditions []Condition
}

// Require says which goal drives a behavior.
type Require struct {
	GoalDef string `cfg:"need,ref=goal,also=goal"`
	// Selector picks among the goals of the type. Best scores the behavior for each, and binds the winner.
	Selector GoalSelector
	// Claim reserves the goal's actor for as long as the behavior runs.
	Claim bool
}

// GoalSelector picks one goal of a type.
type GoalSelector uint8

// The goal selectors. BestGoal scores the behavior for each goal and binds the winner.
const (
	NearestGoal GoalSelector = iota
	StrongestGoal
	MostRecentGoal
	OldestGoal
	BestGoal
)

// Group shares conditions among behaviors.
type Group struct {
	Name        string
	ID          int `cfg:"also=groupId"`
	Description string
	// SharedConditions must all hold for a behavior of the group, or of its subgroups, to be admitted.
	SharedConditions []Condition
	Behaviors        []string `cfg:"ref=behavior"`
	SubGroups        []string `cfg:"ref=group"`
}

// SharedTask is a task that RunTask uses by name.
type SharedTask struct {
	Name        string
	ID          int
	Description string
	Task        Task
}

// Modifier is a named change to the pool of behaviors, held by a status or by the host.
type Modifier struct {
	Name        string `cfg:"also=modifierId"`
	ID          int
	Description string
	Data        AIModifierInline `cfg:"spread"`
}

// AIModifierInline disables and injects behaviors.
type AIModifierInline struct {
	// DisableBehaviorsQuery matches behaviorTags. Empty, it matches nothing.
	DisableBehaviorsQuery TagQuery `cfg:"labels"`
	DisableBehaviorIDs    []string `cfg:"ref=behavior,also=disableBehaviors"`
	InjectedBehaviors     []Injection
}

// Injection adds behaviors to the pool, under the conditions of a group.
type Injection struct {
	// TargetGroup lends its conditions to the behaviors. Without one they have only their own.
	TargetGroup string   `cfg:"ref=group"`
	Behaviors   []string `cfg:"ref=behavior,short"`
}

// TagQuery matches a set of tags. A tag also satisfies each of its ancestors.
type TagQuery struct {
	// RequireAll are tags that must all be held.
	RequireAll []string `cfg:"ref=tag"`
	// RequireAny are tags of which one must be held.
	RequireAny []string `cfg:"ref=tag"`
	// Exclude are tags that must not be held.
	Exclude []string `cfg:"ref=tag"`
}
