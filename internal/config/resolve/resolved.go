// Package resolve checks a config and rewrites it into the one plain form that the engine and the
// reference both run.
package resolve

import "github.com/throng/throng/defs"

// Resolved is a config with no fault, as a deep copy in plain form:
//
//   - Every record has a name (its id in decimal if it had none), and every reference is a name.
//   - Every default is filled in. No Target, Number, Condition or Task is nil, except these, where
//     absence has a meaning: Filter.Where, Filter.Score, GoalDefinition.Gain, PlayAnimation.Duration,
//     SendEvent.About, SetTile.Cost, SetTile.Duration, Spawn.Facing, Variable.Default, and those of a MoveStraight.
//     An omitted Effect is an empty Effects.
//   - There is no Expr. An expression's `target` is EffectTarget inside an effect, and BoundGoalActor
//     elsewhere. A condition used as a number is a Choose, and a number used as a condition a Compare.
//   - Custom, SelfHasTags, SelfHasAnyTags, EventSourceHasTags, EventSourceDistance and
//     DistanceGreaterThan are rewritten into other conditions, and Gait.SpeedStat into Gait.Speed.
//   - Each RunTask is a WithLocalVar, labelled with the shared task's name, around its own copy.
//     SharedTasks is empty. A binding of a route is put in place of its uses, and is gone.
//   - Each Value that is computed (in SetVar, a Binding or Args) is a Float, an ActorOrLocation or a
//     Route or Text, and fits the type of what it is given to. An actor fits a Place variable.
//   - A Text variable that is read as a value is in a Float. Wander.Around and DomainTask.Cost may be nil.
//   - Each Named is a WithLocalVar. So is a task that would work a BestPlace out on every tick.
//   - Each archetype has all that it inherits.
//   - Every Salt is set, from the record's name and the node's path in it.
//   - Each AIModifierInline of a status is an AIModifier, naming a record added to Modifiers.
//   - OnEnter, OnExit and OnEnd always finish on the tick they start, so their casts have Stay.
//   - A goal type has IncludeDead if it holds the dead for any reason. Of a query, ask FindsDead.
//   - Stubs and Tests are empty.
//   - What depends on the map stays nil if it was omitted: Actor.At and Actor.Area.
type Resolved struct {
	defs.Config

	// TagNames is every tag in use and each ancestor of one, sorted. behaviorTags are not among them.
	TagNames []string
	// EventNames is every event in use, sorted.
	EventNames []string
	// Vars is every variable of an agent's or a team's blackboard, sorted, without "team.". A name has
	// one type in the whole config: declared, or else inferred from its writes and then its uses.
	Vars []Var
	// TeamNames is every team that a record, the scene or a SetTeam names, in order of first mention.
	TeamNames []string
	// Texts is every text that the config mentions, by its id.
	Texts map[uint32]string
	// Source is the config's Recipe, coded for snapshots to carry. The engine sets it.
	Source []byte

	computed map[string]bool
	places
	// timed holds the names of the timed variables and bindings. It is nil if the config does not use `time`.
	timed     map[string]bool
	findings  findings
	floorUses []floorUse
	// gaits says how each archetype moves of itself.
	gaits                       map[string]gaits
	readsVelocity, goesStraight bool
}

// HoldsComputed reports whether the config anywhere gives a computed place to the variable of a key.
func (r *Resolved) HoldsComputed(key string) bool { return r.computed[blackboardName(key)] }

// Var is a variable and its type.
type Var struct {
	Name string
	Type defs.VarType
}

// Host lists what the game adds to a config.
type Host struct {
	// Actions, Conditions and Numbers are the registered Go nodes. Expressions call the last two by name.
	Actions, Conditions, Numbers []string
}
