package components

// BehaviorInstance is one run of a behavior by an agent, from its start to its end.
type BehaviorInstance struct {
	behavior      string
	since         uint32
	isDefault     bool
	goal          Goal
	hasGoal, lost bool
}

// NewBehaviorInstance makes an instance that has bound no goal. since is a tick.
func NewBehaviorInstance(behavior string, since uint32, isDefault bool) BehaviorInstance {
	return BehaviorInstance{behavior: behavior, since: since, isDefault: isDefault}
}

// WithGoal is the instance with a goal bound.
func (b BehaviorInstance) WithGoal(goal Goal, lost bool) BehaviorInstance {
	b.goal, b.hasGoal, b.lost = goal, true, lost
	return b
}

// Behavior is the name of the behavior.
func (b BehaviorInstance) Behavior() string { return b.behavior }

// Since is the tick on which it started.
func (b BehaviorInstance) Since() uint32 { return b.since }

// IsDefault reports whether it started as the default behavior, and so gives way to any candidate.
func (b BehaviorInstance) IsDefault() bool { return b.isDefault }

// Goal returns its copy of the goal that it bound, or false.
func (b BehaviorInstance) Goal() (Goal, bool) { return b.goal, b.hasGoal }

// GoalLost reports whether the agent has dropped the bound goal, so that only the copy is left.
func (b BehaviorInstance) GoalLost() bool { return b.lost }
