package defs

// Test is a run of a scene, and what must happen in it. It has no part in a game: throng test and package scene run it.
type Test struct {
	Name string `cfg:"need"`
	// Ticks is the length of the run. Default: 20 seconds, or up to the last tick that an expectation names if that is later.
	Ticks int `cfg:"min=0"`
	// Seeds gives one run for each. Default: the scene's seed.
	Seeds []uint64
	// Scene replaces the config's.
	Scene *Scene
	// Stubs count more than the config's.
	Stubs  []Stub
	Expect []Expectation
}

// Expectation is an event that must happen, or a condition that must hold.
type Expectation struct {
	// Actor is an actor of the scene, or a named group. For an event, the default is any actor.
	Actor string
	// Event is the kind of event, as a trace writes it.
	Event string
	// Name and Target are those of the event. Default: any.
	Name, Target string
	// Times is how often the event happens. Default: once or more.
	Times *int `cfg:"min=0"`
	// Holds is true of the actor on every tick, as its brain finds the world. It may name the scene's actors.
	Holds Condition `cfg:"optional"`
	// Between is the first and the last tick that count. Default: the whole run.
	Between *[2]int `cfg:"min=0"`
}
