package defs

import "github.com/throng/throng/internal/config/kinds"

// Task is a node that runs, over one tick or many, and then succeeds or fails. An omitted task succeeds.
type Task interface{ task() }

// Succeed succeeds at once.
type Succeed struct{}

// Fail fails at once.
type Fail struct{}

// Check succeeds if its condition holds, and fails if not. Files call it Condition.
type Check struct{ Condition Condition }

// Wait succeeds when its duration is over.
type Wait struct {
	// Duration is in seconds.
	Duration Number `cfg:"min=0"`
}

// SetVar writes a variable. As a task it writes the agent's, and as an effect its target's.
type SetVar struct {
	// VarKey of the form team.Name writes the team's blackboard.
	VarKey string `cfg:"need"`
	Value  Value
}

// ClearVar unsets a variable.
type ClearVar struct {
	VarKey string `cfg:"need"`
}

// CastAbility pays for an ability, runs for its cast time, and issues its effect.
type CastAbility struct {
	AbilityID string `cfg:"need,ref=ability,also=ability"`
	// Target is the caster if omitted. In a behavior with a goal, an ability with a range needs it.
	Target Target
	// Stay fails a cast that lacks only sight, which otherwise walks toward its target until it has it.
	Stay bool
}

// ApplyEffect issues an effect.
type ApplyEffect struct {
	Effect Effect
	// Target is the actor that the effect changes. Default: self.
	Target Target `cfg:"actor"`
}

// PlayAnimation asks the host for an animation.
type PlayAnimation struct {
	AnimName    string  `cfg:"need,also=name"`
	BlendInTime float32 `cfg:"min=0"`
	// WaitForCompletion waits until the host reports the end, or Duration is over if it is given.
	WaitForCompletion bool
	Duration          Number `cfg:"optional,min=0"`
}

// PlayCue reports a cue to the host.
type PlayCue struct {
	CueKey string `cfg:"need,ref=cue,also=cue"`
	PlayAt Target `cfg:"also=target"`
}

// Speak reports a line of dialogue to the host.
type Speak struct {
	DialogueID string `cfg:"need,ref=dialogue,also=dialogue"`
	SpeakTo    Target `cfg:"also=target"`
}

// Interact reports an interaction to the host.
type Interact struct {
	InteractionID string
	InteractTo    Target `cfg:"also=target"`
}

// SetAnimParam reports the value of an animation parameter to the host.
type SetAnimParam struct {
	Name  string `cfg:"need"`
	Value Number
}

// SetAnimTrigger reports an animation trigger to the host.
type SetAnimTrigger struct {
	Name string `cfg:"need"`
}

// ForgetGoal drops the bound goal, and ignores its actor for a while.
type ForgetGoal struct {
	IgnoreFor Number `cfg:"min=0"`
}

// ForgetGoals drops all of the agent's goals of a type.
type ForgetGoals struct {
	GoalDef string `cfg:"need,ref=goal,also=goal"`
}

// Log reports a text and some values to the host.
type Log struct {
	Text string `cfg:"need,also=message"`
	// Values are at most 8. One that is a missing target is reported as 0.
	Values []Value
}

// Action runs Go code that the game registered.
type Action struct {
	Name string `cfg:"need"`
	// Args are worked out and passed in order.
	Args []Value
}

func leafKinds() []*kinds.Kind {
	return []*kinds.Kind{
		kinds.Node[Succeed]("Succeed", "None").Instant(),
		kinds.Node[Fail]().Instant(),
		kinds.Node[Check]("Condition", "Check").Instant(),
		kinds.Node[Wait]().LastingIf("duration"),
		kinds.Node[SetVar]().Instant(),
		kinds.Node[ClearVar]().Instant(),
		kinds.Node[CastAbility]().LastingIf("abilityId"),
		kinds.Node[ApplyEffect]().Instant(),
		kinds.Node[PlayAnimation]().LastingIf("waitForCompletion"),
		kinds.Node[PlayCue]().Instant(),
		kinds.Node[Speak]().Instant(),
		kinds.Node[Interact]().Instant(),
		kinds.Node[SetAnimParam]().Instant(),
		kinds.Node[SetAnimTrigger]().Instant(),
		kinds.Node[ForgetGoal]().Instant(),
		kinds.Node[ForgetGoals]().Instant(),
		kinds.Node[Log]().Instant(),
		kinds.Node[Action]().Lasting(),
	}
}

func (Succeed) task()        {}
func (Fail) task()           {}
func (Check) task()          {}
func (Wait) task()           {}
func (SetVar) task()         {}
func (ClearVar) task()       {}
func (CastAbility) task()    {}
func (ApplyEffect) task()    {}
func (PlayAnimation) task()  {}
func (PlayCue) task()        {}
func (Speak) task()          {}
func (Interact) task()       {}
func (SetAnimParam) task()   {}
func (SetAnimTrigger) task() {}
func (ForgetGoal) task()     {}
func (Action) task()         {}
func (ForgetGoals) task()    {}
func (Log) task()            {}
