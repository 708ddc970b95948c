package throng

// Explanation is why an agent does what it does. Its sentences are for people, and may be reworded in
// later versions; programs should go by the other fields.
type Explanation struct {
	Tick  uint32 `json:"tick"`
	Actor Actor  `json:"actor"`
	// Name is # and the actor's number if it has none.
	Name      string `json:"name"`
	Archetype string `json:"archetype,omitempty"`
	Team      string `json:"team,omitempty"`
	At        Point  `json:"at"`

	// Running is the behavior that was running as Think began, or "". It started on the tick Since.
	Running string `json:"running,omitempty"`
	Since   uint32 `json:"since"`
	// Winner is the behavior that Think starts, or "" if it starts none. One that claims its goal must
	// still win the claim.
	Winner string `json:"winner,omitempty"`
	// Rule is a sentence that gives the decision and the rule that made it.
	Rule string `json:"rule"`
	// Abort, between ticks, says why Running is about to be aborted, if it is.
	Abort string `json:"abort,omitempty"`
	// Candidates is the whole pool, in the order that breaks ties.
	Candidates []Candidate `json:"candidates,omitempty"`

	// Task is the tree of Running, or nil.
	Task   *TaskNode `json:"task,omitempty"`
	Facts  []Fact    `json:"facts,omitempty"`
	Senses []Sense   `json:"senses,omitempty"`
	// Path is the waypoints ahead, as far as the agent has chosen them.
	Path []Point `json:"path,omitempty"`
}

// Candidate is how one behavior of the pool fares in an [Explanation].
type Candidate struct {
	Behavior string `json:"behavior"`
	// Groups has a path, such as "Combat / Melee", for each group that holds the behavior.
	Groups   []string `json:"groups,omitempty"`
	Priority int      `json:"priority"`
	// Refusal is the exact reason that the behavior is not admitted, with values. It is "" for one that
	// is admitted or running.
	Refusal string `json:"refusal,omitempty"`
	// Goal is the goal that it has bound or would bind: an actor's name, or a place.
	Goal string `json:"goal,omitempty"`
	// Conditions are those tested, in order: its groups', its preconditions and its abort conditions.
	Conditions []Term `json:"conditions,omitempty"`
	// Score is nil if the behavior is refused, or is running as the default.
	Score *Term `json:"score,omitempty"`
	// Inertia is what is added to the score of the running behavior.
	Inertia float32 `json:"inertia,omitempty"`
	// Cooldown is the number of seconds left.
	Cooldown float32 `json:"cooldown,omitempty"`
	// DisabledBy and InjectedBy name modifiers that are on.
	DisabledBy string `json:"disabledBy,omitempty"`
	InjectedBy string `json:"injectedBy,omitempty"`
}

// Term is an expression in an [Explanation], and what it came to.
type Term struct {
	Text string `json:"text"`
	// Value is 1 or 0 for a condition, and for whether an actor or a place exists.
	Value float32 `json:"value"`
	// Shown is the value in words. A comparison shows both of its sides.
	Shown string `json:"shown"`
	// Parts are the terms inside this one that were evaluated. Those of a sum add up to it.
	Parts []Term `json:"parts,omitempty"`
}

// TaskNode is a node of the task tree in an [Explanation]. The children of a StateMachine are its
// states, and those of a Plan the steps of its plan.
type TaskNode struct {
	Text string `json:"text"`
	// Status is "running", "succeeded", "failed", "ended" where the result is not kept, or "" for a node
	// that is not part of the current run.
	Status   string     `json:"status,omitempty"`
	Children []TaskNode `json:"children,omitempty"`
}

// Fact is one thing that the agent of an [Explanation] knows or has.
type Fact struct {
	// Kind is "goal", "var", "claim", "stat", "tag", "status" or "modifier". Later versions may add kinds.
	Kind  string `json:"kind"`
	Name  string `json:"name"`
	Value string `json:"value,omitempty"`
	// At is the place that the fact is about, or nil.
	At *Point `json:"at,omitempty"`
}

// Sense is the area that a scan covers, in an [Explanation].
type Sense struct {
	// Goal is the type of the goals that it makes.
	Goal   string  `json:"goal"`
	Center Point   `json:"center"`
	Radius float32 `json:"radius"`
	// The scan reaches Angle degrees to each side of Facing. A circle has an Angle of 180.
	Facing float32 `json:"facing"`
	Angle  float32 `json:"angle"`
}
