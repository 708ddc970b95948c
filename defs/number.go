package defs

import "github.com/throng/throng/internal/config/kinds"

// Number is a node that gives a number. An omitted number is 0.
type Number interface {
	Value
	number()
}

// Expr is an expression, such as "40 - distance(self, target)". It stands for a number, a
// condition or a target, and compiles to the same nodes.
type Expr string

// Const is a fixed number.
type Const float32

// Math combines two numbers. Division by zero gives 0, and overflow saturates.
type Math struct {
	Op   MathOp
	A, B Number
}

// MathOp is an arithmetic operator.
type MathOp uint8

// The arithmetic operators.
const (
	Add MathOp = iota
	Sub
	Mul
	Div
	Max
	Min
)

// Clamp keeps a number between two others.
type Clamp struct{ Value, Min, Max Number }

// Abs is a number without its sign.
type Abs struct{ Value Number }

// Choose is Then where the condition holds, and Else where it does not.
type Choose struct {
	Condition Condition
	Then      Number `cfg:"also=trueValue"`
	Else      Number `cfg:"also=falseValue"`
}

// RandomRange is drawn evenly from Min up to Max. Where there are candidates, each has a draw of its own.
type RandomRange struct {
	Min, Max Number
	// Salt names the node's random stream. 0 derives it from the node's place in the config.
	Salt uint64 `cfg:"salt"`
}

// Linear rises from 0 at Lo to 1 at Hi.
type Linear struct{ Value, Lo, Hi Number }

// Smoothstep is Linear with both ends eased.
type Smoothstep struct{ Value, Lo, Hi Number }

// Logistic is an S curve from 0 to 1 that is one half at Mid.
type Logistic struct{ Value, Mid, Slope Number }

// Curve interpolates between points, given in order of x.
type Curve struct {
	Value  Number
	Points []Point
}

// Distance is the straight distance, or the largest float if an end is missing.
type Distance struct{ From, To Target }

// PathDistance is the length of the shortest path, or the largest float if there is none.
type PathDistance struct{ From, To Target }

// StatValue is a stat of an actor, or 0 if the actor is missing.
type StatValue struct {
	Target  Target `cfg:"actor"`
	StatTag string `cfg:"need,ref=stat,short,also=stat|statKey"`
}

// GoalAge is the time since the goal was made.
type GoalAge struct{}

// GoalUnsensedFor is the time since the goal was last sensed.
type GoalUnsensedFor struct{}

// GoalMagnitude is the strength of the goal.
type GoalMagnitude struct{}

// GoalCount is how many goals of a type the agent knows, of those for which Where holds.
type GoalCount struct {
	GoalDef string    `cfg:"need,ref=goal,also=goal"`
	Where   Condition `cfg:"it"`
}

// IsActiveBehavior is one number while the behavior being scored is running, and another otherwise.
type IsActiveBehavior struct{ TrueValue, FalseValue float32 }

// Elapsed is the age of the running behavior.
type Elapsed struct{}

// TeamAlive is the number of living members of the agent's team.
type TeamAlive struct{}

// HostNumber is a number that the game registered.
type HostNumber struct {
	Name string `cfg:"need"`
	Args []Value
}

func numberKinds() []*kinds.Kind {
	return []*kinds.Kind{
		kinds.Node[Const]("Const.value").SeenThrough(),
		kinds.Node[Math]().SeenThrough(),
		kinds.Node[Clamp]().Call("clamp(x, lo, hi)").SeenThrough(),
		kinds.Node[Abs]().Call("abs(x)"),
		kinds.Node[Choose]().SeenThrough(),
		kinds.Node[RandomRange]().Call("random(lo, hi)").SeenThrough(),
		kinds.Node[Linear]().Call("linear(x, lo, hi)"),
		kinds.Node[Smoothstep]().Call("smoothstep(x, lo, hi)"),
		kinds.Node[Logistic]().Call("logistic(x, mid, slope)"),
		kinds.Node[Curve]().Call("curve(x, [[x, y], ...])"),
		kinds.Node[Distance]().Call("distance(a, b)"),
		kinds.Node[PathDistance]().Call("pathDistance(a, b)"),
		kinds.Node[StatValue]().Call("stat(a, 'Stat')"),
		kinds.Node[GoalAge]().Word("goal.age"),
		kinds.Node[GoalUnsensedFor]().Word("goal.unsensedFor"),
		kinds.Node[GoalMagnitude]("GoalMagnitude", "BoundGoalMagnitude").Word("goal.magnitude"),
		kinds.Node[GoalCount]().Call("count('Goal', where)"),
		kinds.Node[GoalSum]().Call("sum('Goal', value, where)"),
		kinds.Node[GoalMean]().Call("mean('Goal', value, where)"),
		kinds.Node[IsActiveBehavior]().Call("ifActive(yes, no)"),
		kinds.Node[Elapsed]("CurrentBehaviorElapsedTime", "Elapsed").Word("elapsed"),
		kinds.Node[TeamAlive]().Word("team.alive"),
		kinds.Node[HostNumber](),
	}
}

func (Expr) number()             {}
func (Expr) value()              {}
func (Const) number()            {}
func (Const) value()             {}
func (Var) number()              {}
func (Var) value()               {}
func (Math) number()             {}
func (Math) value()              {}
func (Clamp) number()            {}
func (Clamp) value()             {}
func (Abs) number()              {}
func (Abs) value()               {}
func (Choose) number()           {}
func (Choose) value()            {}
func (RandomRange) number()      {}
func (RandomRange) value()       {}
func (Linear) number()           {}
func (Linear) value()            {}
func (Smoothstep) number()       {}
func (Smoothstep) value()        {}
func (Logistic) number()         {}
func (Logistic) value()          {}
func (Curve) number()            {}
func (Curve) value()             {}
func (Distance) number()         {}
func (Distance) value()          {}
func (PathDistance) number()     {}
func (PathDistance) value()      {}
func (StatValue) number()        {}
func (StatValue) value()         {}
func (GoalAge) number()          {}
func (GoalAge) value()           {}
func (GoalUnsensedFor) number()  {}
func (GoalUnsensedFor) value()   {}
func (GoalMagnitude) number()    {}
func (GoalMagnitude) value()     {}
func (GoalCount) number()        {}
func (GoalCount) value()         {}
func (IsActiveBehavior) number() {}
func (IsActiveBehavior) value()  {}
func (Elapsed) number()          {}
func (Elapsed) value()           {}
func (TeamAlive) number()        {}
func (TeamAlive) value()         {}
func (HostNumber) number()       {}
func (HostNumber) value()        {}
