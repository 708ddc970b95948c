package program

// A column is named by a small id of its storage type. Ids are global to a Program; a table holds
// only the columns that it uses, and a column that it lacks reads as zero.
type (
	// FloatID names a column of numbers.
	FloatID int32
	// WordID names a column of unsigned 32-bit words.
	WordID int32
	// FlagID names a column of bits.
	FlagID int32
	// GoalID names a column of goals.
	GoalID int32
)

// None is the id of no column, and the index of no record.
const None = -1

// Forever is a deadline that never comes.
const Forever = ^uint32(0)

// The columns that exist whatever the config says.
const (
	X FloatID = iota
	Y
	FaceX // the facing is a vector of any length; zero is +x
	FaceY
	StepX // this tick's displacement, if Moving
	StepY
	TurnX // the facing to take at Commit, if Turning
	TurnY
	WaypointX // where the path leads first, if Detour
	WaypointY
	DestinationX // where the agent last noted that it is going: its path leads there, and other bodies read it
	DestinationY
	ProgressX // where the agent was when progress was last checked
	ProgressY
	Radius // the radius that the game has set, if Resized
	MovedX // the displacement that a body last made
	MovedY
	Tolerance // how near to its destination a body has to come
	LegSpeed  // the distance that its move covers in a tick, by which it weighs links
	PriorX    // where the actor was at the start of the tick, if Tracked
	PriorY
	VelocityX // how far it has been moving in a tick, if Tracked
	VelocityY
	MomentumX // the distance a tick that an agent with an acceleration has built up, as of Driven
	MomentumY
	BrakeX // the destination that it last braked for
	BrakeY
	AimX // the facing that an agent with a turn rate is turning to, if Aiming
	AimY
)

// The word columns that exist whatever the config says.
const (
	Team        WordID = iota // an index into the world's teams; 0 is none
	Running                   // the running behavior's place in the pool, from 1
	Started                   // the tick on which it started
	Forced                    // the place in the pool, from 1, of a behavior that the host asked for
	ProgressDue               // when progress is next checked
	Waypoints                 // a list: a corridor, or the waypoints of the host
	Ignored                   // a list of (actor, reason, deadline)
	LastTicket                // the last ticket number
	Claimed                   // the actor that the running behavior has claimed
	Claims                    // how many claims there are on this actor
	ExtraSlots                // claim slots beyond the first
	Carrier                   // who carries this actor
	LastRun                   // the tick after the last on which the brain ran; kept only under level of detail
	RequestEnd                // the tile that a corridor is asked for
	RequestTick               // and the tick since which it has been
	Setbacks                  // what a body remembers of its checks of progress
	TargetActor               // the actor that this body's move leads to, if any
	Steering                  // what a body remembers of the crowd about it
	Skipped                   // the earlier ticks that a body's step makes up for, under level of detail
	Expires                   // no later than the first tick on which one of its goals runs out
	Unreached                 // a list of the goals that it has failed to reach
	Leg                       // the end of the link that its move heads for, or is on
	LegEnd                    // the tile that the leg was chosen for
	LegTick                   // one more than the tick since which it has waited at that link; while Crossing, the tick on which its time is up
	Spawner                   // who spawned this actor; kept only where a MoveStraight hits
	Cadence                   // the ticks between the game's moves of this actor, if Tracked
	Driven                    // the tick after the last on which its momentum was worked out
)

// The flag columns that exist whatever the config says.
const (
	Awake      FlagID = iota // the brain runs on this tick
	HasThought               // it has perceived and thought once
	Rethink                  // it must think on its next tick
	Paused
	Fallback // the running behavior is the default one
	HasGoal  // a goal is bound
	Lost     // the bound goal has been dropped
	Moving
	Coasting // the last step is still reported, but not taken
	Turning
	Planned    // a bit of a nav.State
	Detour     // a bit of a nav.State
	OnHostPath // a bit of a nav.State
	Waiting    // a bit of a nav.State
	NoPath     // no path was found: by the host, or to flee by
	Bumped     // the last step met a wall
	Stalled    // one check has found no progress
	OnCorridor // a bit of a nav.State
	Asking     // a bit of a nav.Want
	Long       // a bit of a nav.Want
	BuiltIn    // the host has left this move to the built-in paths
	Resized    // the game has set this body's radius
	Arrived    // this body's last move ended at its destination: TargetActor, or else DestinationX and DestinationY
	// Movement sets these three for a body that has a step, and its move clears them.
	Jostled // other bodies have turned it from its step
	Joined  // it is held up by touching one that stands on its destination, or has arrived there
	Queued  // it is held up in a queue that moves

	Reconciled // the actor of the bound goal has stopped being an enemy, and the behavior has yet to abort

	// These last no longer than a body's move.
	Pressing  // it goes on past those who have arrived, since there is room within its tolerance
	Bypassing // its path goes round solids
	Blocked   // it wants such a path; set only within a tick

	Afoot        // the path queue has found that its move takes no link
	AtLink       // it is on a link, or waits for one
	Crossing     // it is on one
	CrossingDone // the link's task has succeeded

	Tracked  // its place at the start of the tick is known, and it has not been teleported since
	Straight // its step is that of a MoveStraight, which is taken exactly
	Aiming   // it has yet to finish a turn that Face has begun
)

// Bound is the column of the running behavior's copy of its goal.
const Bound GoalID = 0

// Role says how a column fares when the config changes.
type Role uint8

const (
	// Kept columns carry over by name.
	Kept Role = iota
	// Instance columns belong to the running behavior, and mean nothing without it.
	Instance
	// Indexed columns hold indexes into the Program, which must be translated.
	Indexed
	// Derived columns are worked out from others.
	Derived
	// Layout columns mean nothing outside the world that has them. They are neither hashed nor stored,
	// and whoever adds a row sets them.
	Layout
)

// Column describes a column. Its name is the same in every Program that has it.
type Column struct {
	Name string
	Role Role
	// List marks a word column whose values are handles of lists.
	List bool
	// Owner is the behavior whose nodes keep state here from one run to the next.
	Owner string
	// Seldom marks a column that brains rarely read, and that is not worth prefetching for them.
	Seldom bool

	// The rest say when a value means anything, which is when Hash reads it.

	// While lists flags of which one must be set, if it lists any.
	While []FlagID
	// Deadline marks a tick that is as good as none once it has come.
	Deadline bool
	// Scratch marks a column that means only what its user makes of it: a running node, or a short cut.
	Scratch bool
}

// Columns is the catalogue of the columns of one storage type.
type Columns[ID ~int32] struct {
	All   []Column
	index nameIndex[ID]
}

// Declare returns the id of a column, adding it if its name is new.
func (c *Columns[ID]) Declare(col Column) ID {
	id, ok := c.index.find(col.Name)
	if !ok {
		id = ID(len(c.All))
		c.index.add(col.Name, id)
		c.All = append(c.All, col)
	}
	return id
}

// Find looks a column up by name.
func (c *Columns[ID]) Find(name string) (ID, bool) {
	return c.index.find(name)
}

// Catalogue is every column of a Program.
type Catalogue struct {
	Floats Columns[FloatID]
	Words  Columns[WordID]
	Flags  Columns[FlagID]
	Goals  Columns[GoalID]
}

// declareFixed lists the fixed columns in the order of their constants. Snapshots find a column by its
// name, so names stay as first stored: "active" is Awake, "plan" the destination, "temper" Steering, and so on.
func (s *Catalogue) declareFixed() {
	for _, pair := range []string{"position", "facing", "step", "turn", "way", "plan", "mark"} {
		s.Floats.Declare(Column{Name: pair + "/x"})
		s.Floats.Declare(Column{Name: pair + "/y"})
	}
	for _, name := range []string{"radius", "taken/x", "taken/y", "tolerance", "leg/speed"} {
		s.Floats.Declare(Column{Name: name})
	}
	for _, col := range []Column{
		{Name: "team"}, {Name: "running", Role: Indexed}, {Name: "started", Role: Instance},
		{Name: "forced", Role: Indexed}, {Name: "mark/due"}, {Name: "path", List: true}, {Name: "ignored", List: true},
		{Name: "serial"}, {Name: "claimed", Role: Instance}, {Name: "claims", Role: Derived},
		{Name: "extra slots"}, {Name: "carrier"}, {Name: "last run"},
		{Name: "way/end"}, {Name: "way/asked"}, {Name: "graces"}, {Name: "quarry"}, {Name: "temper"}, {Name: "skipped"},
		{Name: "expires", Role: Layout}, {Name: "unreached", List: true}, {Name: "leg"}, {Name: "leg/end"}, {Name: "leg/tick"},
	} {
		s.Words.Declare(col)
	}
	for _, name := range []string{"active", "seasoned", "rethink", "paused", "fallback", "has goal", "lost", "moving",
		"coasting", "turning", "planned", "detour", "on path", "waiting", "refused", "bumped", "stalled",
		"on course", "asking", "long", "built in", "resized", "arrived", "jostled", "joined", "queued", "reconciled",
		"pressing", "bypassing", "blocked", "afoot", "at link", "crossing", "crossing done"} {
		s.Flags.Declare(Column{Name: name})
	}
	s.declareMotion()
	s.Goals.Declare(Column{Name: "bound", Role: Instance, While: []FlagID{HasGoal}})
	s.Floats.All[FaceX].Seldom, s.Floats.All[FaceY].Seldom = true, true
	s.limitFixed()
}

// declareMotion declares the last of the fixed columns of each type.
func (s *Catalogue) declareMotion() {
	tracked := []FlagID{Tracked}
	for _, pair := range []Column{
		{Name: "prior", While: tracked, Seldom: true}, {Name: "velocity", While: tracked, Seldom: true},
		{Name: "momentum"}, {Name: "brake"}, {Name: "aim", While: []FlagID{Aiming}},
	} {
		x, y := pair, pair
		x.Name, y.Name = pair.Name+"/x", pair.Name+"/y"
		s.Floats.Declare(x)
		s.Floats.Declare(y)
	}
	for _, col := range []Column{{Name: "spawner"}, {Name: "cadence", While: tracked, Seldom: true}, {Name: "driven"}} {
		s.Words.Declare(col)
	}
	for _, col := range []Column{{Name: "tracked"}, {Name: "straight", While: []FlagID{Moving}}, {Name: "aiming"}} {
		s.Flags.Declare(col)
	}
}

// limitFixed says when the fixed columns that keep stale values mean anything.
func (s *Catalogue) limitFixed() {
	for x, while := range map[FloatID][]FlagID{StepX: {Moving, Coasting}, TurnX: {Turning}, WaypointX: {Detour}, DestinationX: {Moving, Planned, Detour, Arrived, OnCorridor, OnHostPath, Waiting}} {
		s.Floats.All[x].While, s.Floats.All[x+1].While = while, while
	}
	s.Floats.All[Tolerance].While = []FlagID{Moving, Bypassing}
	for id, while := range map[WordID][]FlagID{Waypoints: {OnHostPath, OnCorridor}, RequestEnd: {Asking}, RequestTick: {Asking}} {
		s.Words.All[id].While = while
	}
	for _, c := range []*Column{&s.Floats.All[ProgressX], &s.Floats.All[ProgressY], &s.Words.All[ProgressDue], &s.Words.All[Setbacks], &s.Words.All[Started], &s.Flags.All[Awake]} {
		c.Scratch = true
	}
}
