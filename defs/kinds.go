package defs

import (
	"reflect"
	"slices"

	"github.com/throng/throng/internal/config/kinds"
)

// The table of kinds. A node that is listed here can be written in files, is checked by the rules in
// its struct tags, and appears in the JSON Schema and in docs/kinds.md.
func init() {
	defineEnums()
	defineTasks()
	defineConditions()
	defineValues()
	defineEffects()
	definePerception()
	kinds.Config = kinds.Node[Config]()
}

func defineEnums() {
	kinds.DefineEnum(Gt, "Gt >", "Gte >= Ge", "Lt <", "Lte <= Le", "Eq ==", "Neq != Ne")
	kinds.DefineEnum(Add, "Add +", "Sub -", "Mul *", "Div /", "Max", "Min")
	kinds.DefineEnum(StatAdd, "Add", "Mul", "Override Set")
	kinds.DefineEnum(NearestGoal, "Nearest", "Strongest", "MostRecent", "Oldest", "Best")
	kinds.DefineEnum(Nearest, "Nearest", "Strongest", "MostRecent")
	kinds.DefineEnum(Anyone, "Any Anyone", "Enemy", "Ally")
	kinds.DefineEnum(ShareWithNobody, "None Nobody", "Team")
	kinds.DefineEnum(NumberVar, "Number Float Bool", "Actor", "Place Location", "Route")
	kinds.DefineEnum(AbortNone, "None", "Self", "LowerPriority", "Both")
	kinds.DefineEnum(WaitAll, "WaitAll", "WaitAny")
	kinds.DefineEnum(Success, "Success Succeed Succeeded", "Failed Fail Failure")
}

func defineTasks() {
	sequence := kinds.Node[Sequence]()
	kinds.Define[Task](kinds.Family{Name: "task", List: sequence, Kinds: []*kinds.Kind{
		sequence, kinds.Node[Selector](), kinds.Node[RevalSequence](), kinds.Node[RevalSelector](),
		kinds.Node[RandomSelector](), kinds.Node[Parallel](), kinds.Node[Conditional](),
		kinds.Node[WithLocalVar](), kinds.Node[RunTask](), kinds.Node[StateMachine](), kinds.Node[Plan](),

		kinds.Node[Loop]("Loop", "Repeater"), kinds.Node[UntilFail](), kinds.Node[Retry](),
		kinds.Node[Inverter](), kinds.Node[Succeeder](), kinds.Node[Cooldown](), kinds.Node[Timeout](),
		kinds.Node[Finally](), kinds.Node[Claim](), kinds.Node[Gate](), kinds.Node[CtrlGate](),
		kinds.Node[Interrupt](), kinds.Node[RequestInterrupt](),

		kinds.Node[MoveTo](), kinds.Node[MoveAway](), kinds.Node[Wander](), kinds.Node[Patrol](), kinds.Node[Face](),

		kinds.Node[Succeed]("Succeed", "None"), kinds.Node[Fail](), kinds.Node[Check]("Condition", "Check"),
		kinds.Node[Wait](), kinds.Node[SetVar](), kinds.Node[ClearVar](), kinds.Node[CastAbility](),
		kinds.Node[ApplyEffect](), kinds.Node[PlayAnimation](), kinds.Node[PlayCue](), kinds.Node[Speak](),
		kinds.Node[Interact](), kinds.Node[SetAnimParam](), kinds.Node[SetAnimTrigger](),
		kinds.Node[ForgetGoal](), kinds.Node[Action](),
	}})
}

func defineConditions() {
	constant, and := kinds.Node[Bool]("Const.value"), kinds.Node[And]()
	kinds.Define[Condition](kinds.Family{
		Name: "condition", Literal: constant, List: and, Expression: reflect.TypeFor[Expr](),
		Kinds: []*kinds.Kind{
			constant, and, kinds.Node[Or](), kinds.Node[Not](), kinds.Node[Compare](), kinds.Node[SameActor](),
			kinds.Node[TargetHasTags](), kinds.Node[TargetIsValid](), kinds.Node[TargetIsDead](),
			kinds.Node[HasLineOfSight](), kinds.Node[CanActivateAbility](), kinds.Node[GoalTypeExists](),
			kinds.Node[IsOnCooldown](), kinds.Node[BoundGoalLost](), kinds.Node[SelfHasTags](),
			kinds.Node[SelfHasAnyTags](), kinds.Node[EventSourceHasTags](), kinds.Node[EventSourceDistance](),
			kinds.Node[DistanceGreaterThan](), kinds.Node[Custom](), kinds.Node[HostCondition](),
		},
	})
}

func defineValues() {
	constant, point := kinds.Node[Const]("Const.value"), kinds.Node[Point]()
	variable := kinds.Node[Var]("LocalVar", "LocalVarActor", "Var")
	numbers := []*kinds.Kind{
		constant, kinds.Node[Math](), kinds.Node[Clamp](), kinds.Node[Abs](), kinds.Node[Choose](),
		kinds.Node[RandomRange](), kinds.Node[Linear](), kinds.Node[Smoothstep](), kinds.Node[Logistic](),
		kinds.Node[Curve](), kinds.Node[Distance](), kinds.Node[PathDistance](), kinds.Node[StatValue](),
		kinds.Node[GoalAge](), kinds.Node[GoalUnsensedFor](),
		kinds.Node[GoalMagnitude]("GoalMagnitude", "BoundGoalMagnitude"), kinds.Node[GoalCount](),
		kinds.Node[IsActiveBehavior](), kinds.Node[Elapsed]("CurrentBehaviorElapsedTime", "Elapsed"),
		kinds.Node[TeamAlive](), kinds.Node[HostNumber](),
	}
	targets := []*kinds.Kind{
		kinds.Node[Self](), kinds.Node[BoundGoalActor](), kinds.Node[BoundGoalLocation](),
		kinds.Node[EffectTarget](), kinds.Node[EventSource]("EventSource", "EventSourcePosition"),
		kinds.Node[It](), point, kinds.Node[RuntimeQuery]("RuntimeQuery", "ActorFromQuery"),
		kinds.Node[Position](), kinds.Node[Holder](), kinds.Node[Carrier](), kinds.Node[TeamCentroid](),
		kinds.Node[ActorName]("ActorName.name"),
	}
	route, expression := kinds.Node[Route]("Route.points"), reflect.TypeFor[Expr]()
	values := []*kinds.Kind{kinds.Node[Float](), kinds.Node[ActorOrLocation](), route, variable}

	kinds.Define[Number](kinds.Family{Name: "number", Literal: constant, Expression: expression, Kinds: append(numbers, variable)})
	kinds.Define[Target](kinds.Family{Name: "target", Bare: point, Expression: expression, Kinds: append(targets, variable)})
	kinds.Define[Value](kinds.Family{
		Name: "value", Literal: constant, Bare: point, List: route, Expression: expression,
		Kinds: slices.Concat(numbers, targets, values),
	})
}

func defineEffects() {
	sequence := kinds.Node[Effects]("Sequence.effects", "Effects", "None")
	kinds.Define[Effect](kinds.Family{Name: "effect", List: sequence, Kinds: []*kinds.Kind{
		sequence, kinds.Node[ModifyStat](), kinds.Node[ApplyStatus](), kinds.Node[RemoveStatus](),
		kinds.Node[GrantTag](), kinds.Node[RevokeTag](), kinds.Node[SetVar](), kinds.Node[AddVar](),
		kinds.Node[ClearVar](), kinds.Node[SendEvent](), kinds.Node[Teleport](), kinds.Node[Destroy](),
		kinds.Node[Attach](), kinds.Node[Detach](), kinds.Node[Spawn](),
	}})
	kinds.Define[StatusBehavior](kinds.Family{Name: "status behavior", Kinds: []*kinds.Kind{
		kinds.Node[StatModifier](), kinds.Node[Periodic](), kinds.Node[AIModifier](), kinds.Node[AIModifierInline](),
	}})
}

func definePerception() {
	kinds.Define[Generator](kinds.Family{Name: "generator", Kinds: []*kinds.Kind{
		kinds.Node[SpatialScan](), kinds.Node[OnEvent](),
	}})
	kinds.Define[Query](kinds.Family{Name: "query", Kinds: []*kinds.Kind{
		kinds.Node[SphereScan](), kinds.Node[ConeScan](),
	}})
	forward := kinds.Node[ActorForward]("ActorForward", "SelfForward")
	kinds.Define[ActorForward](kinds.Family{Name: "direction", Bare: forward, Kinds: []*kinds.Kind{forward}})
	kinds.Define[Extractor](kinds.Family{Name: "extractor", Kinds: []*kinds.Kind{
		kinds.None("None"), kinds.Node[EventSource](), kinds.Node[EventPayloadActor](),
	}})
	kinds.Define[Validator](kinds.Family{Name: "validator", Kinds: []*kinds.Kind{
		kinds.Node[GoalActorExists]("TargetIsValid", "GoalActorExists"),
		kinds.Node[GoalActorHasTags]("TargetHasTags", "GoalActorHasTags"),
		kinds.Node[DistanceLessThan](), kinds.Node[GoalInSight]("HasLineOfSight", "GoalInSight"),
	}})
	require := kinds.Node[Require]()
	kinds.Define[*Require](kinds.Family{Name: "goal requirement", Bare: require, Kinds: []*kinds.Kind{kinds.None("None"), require}})
}
