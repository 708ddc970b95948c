package defs

import (
	"reflect"
	"slices"

	"github.com/throng/throng/internal/config/kinds"
)

// The table of kinds. A node that is in it can be written in files, is checked by the rules in its struct
// tags, and appears in the JSON Schema and in docs/reference/kinds.md. Tasks, numbers, conditions, targets and
// effects are listed in the files that define them.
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
	kinds.DefineEnum(Anyone, "Any Anyone", "Enemy", "Ally", "Neutral")
	kinds.DefineEnum(StanceEnemy, "Enemy", "Neutral", "Ally")
	kinds.DefineEnum(CombineReplace, "Replace", "Add", "Max")
	kinds.DefineEnum(ShareWithNobody, "None Nobody", "Team")
	kinds.DefineEnum(NumberVar, "Number Float Bool", "Actor", "Place Location", "Route", "Text String")
	kinds.DefineEnum(AbortNone, "None", "Self", "LowerPriority", "Both")
	kinds.DefineEnum(WaitAll, "WaitAll", "WaitAny")
	kinds.DefineEnum(Success, "Success Succeed Succeeded", "Failed Fail Failure")
}

// kindOf is the kind T, which must have been described.
func kindOf[T any]() *kinds.Kind { return kinds.Of(reflect.TypeFor[T]()) }

func defineTasks() {
	tasks := slices.Concat(compositeKinds(), machineKinds(), plannerKinds(), decoratorKinds(), moveKinds(), leafKinds())
	kinds.Define[Task](kinds.Family{Name: "task", List: kindOf[Sequence](), Kinds: tasks})
}

func defineConditions() {
	conditions := append(conditionKinds(), doorConditions()...)
	kinds.Define[Condition](kinds.Family{
		Name: "condition", Literal: kindOf[Bool](), List: kindOf[And](), Expression: reflect.TypeFor[Expr](), Kinds: conditions,
	})
}

func defineValues() {
	// Targets come first, so that Point is described as one before Curve mentions it.
	targets, numbers := append(targetKinds(), placeKinds()...), append(numberKinds(), measureKinds()...)
	constant, point := kindOf[Const](), kindOf[Point]()
	variable := kinds.Node[Var]("LocalVar", "LocalVarActor", "Var")
	route, expression := kinds.Node[Route]("Route.points"), reflect.TypeFor[Expr]()
	values := []*kinds.Kind{kinds.Node[Float](), kinds.Node[ActorOrLocation](), route, variable, kinds.Node[Text]("Text.text"), terrainKind()}

	kinds.Define[Number](kinds.Family{Name: "number", Literal: constant, Expression: expression, Kinds: append(numbers, variable)})
	kinds.Define[Target](kinds.Family{Name: "target", Bare: point, Expression: expression, Kinds: append(targets, variable)})
	kinds.Define[Value](kinds.Family{
		Name: "value", Literal: constant, Bare: point, List: route, Expression: expression,
		Kinds: slices.Concat(numbers, targets, values),
	})
}

func defineEffects() {
	effects := slices.Concat(effectKinds(), linkEffectKinds(), doorEffects())
	kinds.Define[Effect](kinds.Family{Name: "effect", List: kindOf[Effects](), Kinds: effects})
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
	defineValidators()
	require := kinds.Node[Require]()
	kinds.Define[*Require](kinds.Family{Name: "goal requirement", Bare: require, Kinds: []*kinds.Kind{kinds.None("None"), require}})
}

// defineValidators adds every condition whose name no validator has.
func defineValidators() {
	own := []*kinds.Kind{
		kinds.Node[GoalActorExists]("TargetIsValid", "GoalActorExists"),
		kinds.Node[GoalActorHasTags]("TargetHasTags", "GoalActorHasTags"),
		kinds.Node[DistanceLessThan](), kinds.Node[GoalInSight]("HasLineOfSight", "GoalInSight"),
	}
	conditions := slices.DeleteFunc(slices.Clone(kinds.FamilyOf(reflect.TypeFor[Condition]()).Kinds), func(k *kinds.Kind) bool {
		return slices.ContainsFunc(own, func(validator *kinds.Kind) bool { return validator.Name() == k.Name() })
	})
	kinds.Define[Validator](kinds.Family{
		Name: "validator", Literal: kindOf[Bool](), Expression: reflect.TypeFor[Expr](), Kinds: slices.Concat(own, conditions),
	})
}
