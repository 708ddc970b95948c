package defs

import "github.com/throng/throng/internal/config/kinds"

// AbortType says which running tasks a composite's condition children may interrupt.
type AbortType uint8

// The abort types.
const (
	AbortNone AbortType = iota
	AbortSelf
	AbortLowerPriority
	AbortBoth
)

// Sequence runs its tasks in order until one fails.
type Sequence struct {
	Tasks []Task
	// AbortType is Self to recheck the condition children while a later task runs, LowerPriority to let them
	// interrupt a later sibling of this node, or Both.
	AbortType AbortType
}

// Selector runs its tasks in order until one succeeds.
type Selector struct {
	Tasks []Task
	// AbortType is as for a Sequence.
	AbortType AbortType
}

// RevalSequence is a Sequence that starts at its first task on every tick.
type RevalSequence Sequence

// RevalSelector is a Selector that starts at its first task on every tick.
type RevalSelector Selector

// RandomSelector is a Selector in weighted random order.
type RandomSelector struct {
	Tasks []Task
	// Weights has one number for each task, or none for equal chances. A weight of 0 goes last.
	Weights []Number `cfg:"min=0"`
	// Salt names the node's random stream. 0 derives it from the node's place in the config.
	Salt uint64 `cfg:"salt"`
}

// Parallel runs its tasks side by side.
type Parallel struct {
	Tasks []Task
	// Policy is WaitAll, which fails at the first failure, or WaitAny, which ends with the first task to end.
	Policy ParallelPolicy
	// SuccessThreshold, above 0, succeeds at that many successes in place of the policy.
	SuccessThreshold int `cfg:"min=0"`
}

// ParallelPolicy says when a Parallel ends.
type ParallelPolicy uint8

// WaitAll fails at the first failure. WaitAny ends with the first task to end.
const (
	WaitAll ParallelPolicy = iota
	WaitAny
)

// Conditional picks a branch once, on entry.
type Conditional struct {
	Condition Condition
	ThenTask  Task `cfg:"also=then"`
	ElseTask  Task `cfg:"also=else"`
}

// WithLocalVar binds names, on entry, for its body.
type WithLocalVar struct {
	// Bindings are worked out in order, and each sees those before it.
	Bindings []Binding
	Body     Task `cfg:"also=task"`
	// Label names the node in explanations.
	Label string
	// Name and Description are those of a Named task.
	Name, Description string
}

// RunTask runs a shared task, with state of its own.
type RunTask struct {
	SharedTask string `cfg:"need,ref=task"`
	// Bindings are its parameters.
	Bindings []Binding
}

// Named gives a task a name for explanations, and changes nothing else. In a file, any task takes name and description.
type Named struct {
	Name, Description string
	Body              Task `cfg:"also=task"`
}

func compositeKinds() []*kinds.Kind {
	return []*kinds.Kind{
		kinds.Node[Sequence]().Instant(),
		kinds.Node[Selector]().Instant(),
		kinds.Node[RevalSequence]().Instant(),
		kinds.Node[RevalSelector]().Instant(),
		kinds.Node[RandomSelector]().Instant(),
		kinds.Node[Parallel]().Instant(),
		kinds.Node[Conditional]().Instant(),
		kinds.Node[WithLocalVar]().Instant(),
		kinds.Node[RunTask]().Instant(),
		kinds.Node[Named]().Instant(),
	}
}

func (Sequence) task()       {}
func (Selector) task()       {}
func (RevalSequence) task()  {}
func (RevalSelector) task()  {}
func (RandomSelector) task() {}
func (Parallel) task()       {}
func (Conditional) task()    {}
func (WithLocalVar) task()   {}
func (RunTask) task()        {}
func (Named) task()          {}
