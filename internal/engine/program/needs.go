package program

import "slices"

// Needs is what a piece of a brain asks of the table that it runs on. Workers cannot add columns,
// so whatever a node writes is listed here.
type Needs struct {
	Floats    []FloatID
	Words     []WordID
	Flags     []FlagID
	GoalTypes []*GoalType
	// Lists are list columns for which each row gets a list at spawn.
	Lists     []WordID
	Intervals []Interval
	Indexes   []*IndexKey
	Listeners []Listener
	// Counted are the goal types that `hasGoal` or `count` reads. They are not merged.
	Counted []*GoalType
	// Asked are the behaviors whose cooldown a condition reads.
	Asked []string
	// Occupied is set when the agent, as a body, chooses places that other bodies leave free. It claims them in PlaceHolds.
	Occupied   bool
	PlaceHolds []PlaceHold
	// Serial is set when Go code runs that is not safe to run in parallel.
	Serial bool
	// Walks is set when the agent moves.
	Walks bool
}

// Listener sets a flag to a value when an event arrives.
type Listener struct {
	Event int32
	Flag  FlagID
	Value bool
	// Passing flags are cleared again on the next tick.
	Passing bool
}

// Merge adds the needs of another piece. Repeats are harmless.
func (n *Needs) Merge(o *Needs) {
	n.Floats = append(n.Floats, o.Floats...)
	n.Words = append(n.Words, o.Words...)
	n.Flags = append(n.Flags, o.Flags...)
	n.Asked = append(n.Asked, o.Asked...)
	n.GoalTypes = union(n.GoalTypes, o.GoalTypes)
	n.Lists = union(n.Lists, o.Lists)
	n.Intervals = union(n.Intervals, o.Intervals)
	n.Indexes = union(n.Indexes, o.Indexes)
	n.Listeners = union(n.Listeners, o.Listeners)
	n.PlaceHolds = union(n.PlaceHolds, o.PlaceHolds)
	n.Occupied = n.Occupied || o.Occupied
	n.Serial = n.Serial || o.Serial
	n.Walks = n.Walks || o.Walks
}

func union[T comparable](into, more []T) []T {
	for _, item := range more {
		if !slices.Contains(into, item) {
			into = append(into, item)
		}
	}
	return into
}

// Var asks for the columns of a variable.
func (n *Needs) Var(v *Var) {
	n.Flags = append(n.Flags, v.Set)
	n.Floats = append(n.Floats, v.X, v.Y)
	n.Words = append(n.Words, v.Word)
}
