package defs

// Stub stands in for one of the game's Go nodes in the throng command. The library never uses it.
// It names one action, condition or number. Of the stubs for a name that apply, the one with the latest
// Tick counts, and of those the last.
type Stub struct {
	Action, Condition, Number string
	// Tick is the first tick on which the stub applies. An action keeps the stub that it started with.
	Tick int `cfg:"min=0"`
	// Actor limits the stub to one actor of the scene, or to one named group.
	Actor string `cfg:"ref=actor"`
	// Result is how an action ends. Default Success.
	Result Outcome
	// Duration is how long an action runs. Below 0 it runs until it is aborted.
	Duration float32
	// Holds is the answer of a condition. Default true.
	Holds *bool
	// Value is the answer of a number.
	Value float32
}
