package defs

import "github.com/throng/throng/internal/config/kinds"

// Condition is a node that holds or does not. An omitted condition holds.
type Condition interface{ condition() }

// Bool is a fixed answer.
type Bool bool

// And holds when all of its conditions do.
type And struct{ Conditions []Condition }

// Or holds when any of its conditions does.
type Or struct{ Conditions []Condition }

// Not holds when its condition does not.
type Not struct{ Condition Condition }

// Compare compares two numbers.
type Compare struct {
	A  Number
	Op CompareOp
	B  Number
}

// CompareOp is a comparison.
type CompareOp uint8

// The comparisons.
const (
	Gt CompareOp = iota
	Gte
	Lt
	Lte
	Eq
	Neq
)

// SameActor holds when two targets are one existing actor.
type SameActor struct {
	A, B Target `cfg:"actor"`
}

// SameText holds when two texts are set and equal.
type SameText struct{ A, B Value }

// TargetHasTags tests the tags of an actor. It fails for a missing one.
type TargetHasTags struct {
	Target   Target   `cfg:"actor"`
	TagQuery TagQuery `cfg:"spread,also=requirements|tags"`
}

// TargetIsValid holds for an actor that exists, and for a place or any variable that is set.
type TargetIsValid struct {
	Target Target `cfg:"anyvar"`
}

// TargetIsDead holds for an actor that is destroyed or has the dead tag.
type TargetIsDead struct {
	Target Target `cfg:"actor"`
}

// TargetIsEnemy holds for an actor whose team is an enemy of the agent's.
type TargetIsEnemy struct {
	Target Target `cfg:"actor"`
}

// TargetIsAlly holds for an actor of the agent's team, or of an allied one.
type TargetIsAlly struct {
	Target Target `cfg:"actor"`
}

// HasLineOfSight holds when no wall lies between two targets.
type HasLineOfSight struct{ From, To Target }

// CanActivateAbility tests an ability's cooldown, costs and blocking tags.
type CanActivateAbility struct {
	AbilityID string `cfg:"need,ref=ability,also=ability"`
}

// GoalTypeExists holds while the agent knows a goal of the type.
type GoalTypeExists struct {
	GoalDef string `cfg:"need,ref=goal,also=goal"`
}

// IsOnCooldown holds while a behavior cools.
type IsOnCooldown struct {
	BehaviorID string `cfg:"need,ref=behavior,also=behavior"`
}

// BoundGoalLost holds once the goal that the behavior bound has been dropped.
type BoundGoalLost struct{}

// Chance holds at random, PerSecond times a second on average, however often it is asked.
type Chance struct {
	PerSecond Number `cfg:"min=0"`
	// Salt names the node's random stream. 0 derives it from the node's place in the config.
	Salt uint64 `cfg:"salt"`
}

// SelfHasTags tests the agent's tags.
type SelfHasTags struct {
	TagQuery TagQuery `cfg:"spread,also=tags"`
}

// SelfHasAnyTags is SelfHasTags, except that an empty query matches nothing.
type SelfHasAnyTags struct {
	TagQuery TagQuery `cfg:"spread,also=tags"`
}

// EventSourceHasTags tests the tags of the event's sender.
type EventSourceHasTags struct {
	TagQuery TagQuery `cfg:"spread,also=tags"`
}

// EventSourceDistance compares the distance to the event's source.
type EventSourceDistance struct {
	Op    CompareOp
	Value float32
}

// DistanceGreaterThan holds when two targets are far apart, or one is missing.
type DistanceGreaterThan struct {
	From, To    Target
	MaxDistance float32 `cfg:"min=0"`
}

// Custom is its condition.
type Custom struct{ Condition Condition }

// HostCondition is a condition that the game registered.
type HostCondition struct {
	Name string `cfg:"need"`
	Args []Value
}

func conditionKinds() []*kinds.Kind {
	return []*kinds.Kind{
		kinds.Node[Bool]("Const.value").SeenThrough(),
		kinds.Node[And]().SeenThrough(),
		kinds.Node[Or]().SeenThrough(),
		kinds.Node[Not]().SeenThrough(),
		kinds.Node[Compare]().SeenThrough(),
		kinds.Node[SameActor](),
		kinds.Node[SameText](),
		kinds.Node[TargetHasTags]().Call("hasTag(a, 'Tag')"),
		kinds.Node[TargetIsValid]().Call("exists(a)"),
		kinds.Node[TargetIsDead]().Call("dead(a)"),
		kinds.Node[TargetIsEnemy]().Call("isEnemy(a)"),
		kinds.Node[TargetIsAlly]().Call("isAlly(a)"),
		kinds.Node[HasLineOfSight]().Call("visible(a, b)"),
		kinds.Node[CanActivateAbility]().Call("canCast('Ability')"),
		kinds.Node[GoalTypeExists]().Call("hasGoal('Goal')"),
		kinds.Node[IsOnCooldown]().Call("onCooldown('Behavior')"),
		kinds.Node[BoundGoalLost]().Word("goal.lost", "BoundGoalLost"),
		kinds.Node[Chance]().Call("chance(perSecond)").SeenThrough(),
		kinds.Node[SelfHasTags](),
		kinds.Node[SelfHasAnyTags](),
		kinds.Node[EventSourceHasTags](),
		kinds.Node[EventSourceDistance](),
		kinds.Node[DistanceGreaterThan](),
		kinds.Node[Custom](),
		kinds.Node[HostCondition](),
	}
}

func (Expr) condition()                {}
func (Bool) condition()                {}
func (And) condition()                 {}
func (Or) condition()                  {}
func (Not) condition()                 {}
func (Compare) condition()             {}
func (SameText) condition()            {}
func (SameActor) condition()           {}
func (TargetHasTags) condition()       {}
func (TargetIsValid) condition()       {}
func (TargetIsDead) condition()        {}
func (HasLineOfSight) condition()      {}
func (CanActivateAbility) condition()  {}
func (GoalTypeExists) condition()      {}
func (IsOnCooldown) condition()        {}
func (BoundGoalLost) condition()       {}
func (Chance) condition()              {}
func (SelfHasTags) condition()         {}
func (SelfHasAnyTags) condition()      {}
func (EventSourceHasTags) condition()  {}
func (EventSourceDistance) condition() {}
func (DistanceGreaterThan) condition() {}
func (Custom) condition()              {}
func (HostCondition) condition()       {}
func (TargetIsEnemy) condition()       {}
func (TargetIsAlly) condition()        {}

func (Expr) validator()                {}
func (Bool) validator()                {}
func (And) validator()                 {}
func (Or) validator()                  {}
func (Not) validator()                 {}
func (Compare) validator()             {}
func (SameActor) validator()           {}
func (TargetHasTags) validator()       {}
func (TargetIsValid) validator()       {}
func (TargetIsDead) validator()        {}
func (HasLineOfSight) validator()      {}
func (CanActivateAbility) validator()  {}
func (GoalTypeExists) validator()      {}
func (IsOnCooldown) validator()        {}
func (BoundGoalLost) validator()       {}
func (Chance) validator()              {}
func (SelfHasTags) validator()         {}
func (SelfHasAnyTags) validator()      {}
func (EventSourceHasTags) validator()  {}
func (EventSourceDistance) validator() {}
func (DistanceGreaterThan) validator() {}
func (Custom) validator()              {}
func (HostCondition) validator()       {}
func (TargetIsEnemy) validator()       {}
func (TargetIsAlly) validator()        {}
func (SameText) validator()            {}
