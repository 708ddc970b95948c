package defs

// GoalDefinition is a type of goal: something that an agent knows of.
type GoalDefinition struct {
	Name        string
	ID          int `cfg:"also=goalId"`
	Description string
	// ValidConditions must all hold, or the goal is dropped.
	ValidConditions []Validator
	// IncludeDead keeps goals about the dead, and has the scans that fill the type find them.
	IncludeDead bool
	// ValidationInterval is the time between checks. 0 is every tick.
	ValidationInterval float32 `cfg:"min=0"`
	// ForgetAfter drops a goal that has gone unsensed this long. 0 is never.
	ForgetAfter float32 `cfg:"min=0"`
	// Capacity is how many goals of the type an agent holds. Default 64 if events combine into it or Best picks from all that a scan finds, and otherwise 4 or the largest maxResults.
	Capacity int `cfg:"min=0,max=64"`
	// Gain is the rise in magnitude per second while the goal is sensed.
	Gain Number `cfg:"optional"`
	// Decay is the fall in magnitude per second while it is not.
	Decay float32 `cfg:"min=0"`
	// ReactionTime hides a new goal from Think.
	ReactionTime float32 `cfg:"min=0"`
	// ShareWith of Team passes each sighting to the team on the next tick.
	ShareWith Sharing
}

// Sharing says who else learns of a sighting.
type Sharing uint8

// The ways to share a goal.
const (
	ShareWithNobody Sharing = iota
	ShareWithTeam
)

// GoalGenerator is a named sense.
type GoalGenerator struct {
	Name        string
	ID          int
	Description string
	Generator   Generator `cfg:"need"`
}

// Generator turns the world into goals.
type Generator interface{ generator() }

// SpatialScan makes a goal of each actor that a query finds.
type SpatialScan struct {
	Query Query `cfg:"need"`
	// Interval is the time between scans, unless the archetype's perceiveInterval is longer.
	Interval      float32 `cfg:"min=0"`
	GeneratedGoal string  `cfg:"need,ref=goal"`
	// When skips the scan while it is false.
	When Condition
}

// OnEvent makes a goal of an event.
type OnEvent struct {
	ListenEventTag string `cfg:"need,ref=event,also=event"`
	// TriggerCondition may test the event's source.
	TriggerCondition Condition
	GeneratedGoal    string `cfg:"need,ref=goal"`
	// ExtractActor gives the goal its actor. Without it the goal is only a place.
	ExtractActor Extractor
	// Duration is how long the goal lasts. 0 is no limit.
	Duration float32 `cfg:"min=0"`
	// When ignores the event while it is false.
	When Condition
	// Combine says what a repeat does to the goal's magnitude. Add and Max keep the goal's age.
	Combine Combine
}

// Combine is how the magnitude of an event joins that of a goal that is known already.
type Combine uint8

// The ways to combine.
const (
	CombineReplace Combine = iota
	CombineAdd
	CombineMax
)

// Extractor picks the actor of an event's goal.
type Extractor interface{ extractor() }

// EventPayloadActor is an actor that the event carries.
type EventPayloadActor struct {
	VarKey string `cfg:"need,ref=key"`
}

// Validator tests that a goal still stands. Any condition is one too, with that goal as `goal` and `target`.
type Validator interface{ validator() }

// GoalActorExists holds unless the goal's actor is destroyed.
type GoalActorExists struct{}

// GoalActorHasTags tests the tags of the goal's actor.
type GoalActorHasTags struct {
	Requirements TagQuery `cfg:"spread,also=tagQuery|tags"`
}

// DistanceLessThan holds while the goal is nearer than MaxDistance.
type DistanceLessThan struct {
	MaxDistance float32 `cfg:"min=0"`
}

// GoalInSight holds while no wall hides the goal.
type GoalInSight struct{}

func (SpatialScan) generator()       {}
func (OnEvent) generator()           {}
func (EventSource) extractor()       {}
func (EventPayloadActor) extractor() {}
func (GoalActorExists) validator()   {}
func (GoalActorHasTags) validator()  {}
func (DistanceLessThan) validator()  {}
func (GoalInSight) validator()       {}
