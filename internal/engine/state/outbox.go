package state

import (
	"github.com/throng/throng/components"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/ecs"
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/space/nav"
)

// Outbox is all that a worker may write besides its own rows.
type Outbox struct {
	Commands  Stream[Command]
	Stimuli   Stream[Stimulus]
	Events    Stream[Event]
	Failures  Stream[Failure]
	Bids      Stream[Bid]
	Releases  Stream[ecs.Entity]
	Sightings Stream[Sighting]
	Requests  Stream[nav.Request]
	Dropped   uint64
	// standIns wait for their columns.
	standIns []standIn
}

// Take moves the content of another outbox into this one.
func (o *Outbox) Take(from *Outbox) {
	o.Commands.Take(&from.Commands)
	o.Stimuli.Take(&from.Stimuli)
	o.Events.Take(&from.Events)
	o.Failures.Take(&from.Failures)
	o.Bids.Take(&from.Bids)
	o.Releases.Take(&from.Releases)
	o.Sightings.Take(&from.Sightings)
	o.Requests.Take(&from.Requests)
	o.Dropped, from.Dropped = o.Dropped+from.Dropped, 0
}

// Fit sizes a worker's outbox once a tick. Any one of a few workers may get all of a tick's work.
func (o *Outbox) Fit(all *Outbox, workers int) {
	share := func(n int) int { return n * 2 / max(workers, 2) }
	o.Commands.Fit(share(all.Commands.Len()))
	o.Stimuli.Fit(share(all.Stimuli.Len()))
	o.Events.Fit(share(all.Events.Len()))
	o.Failures.Fit(share(all.Failures.Len()))
	o.Bids.Fit(share(all.Bids.Len()))
	o.Releases.Fit(share(all.Releases.Len()))
	o.Sightings.Fit(share(all.Sightings.Len()))
	o.Requests.Fit(share(all.Requests.Len()))
}

// Op is what a command does.
type Op uint8

// The commands. Index is the stat, status, set of tags or variable, or the label of the archetype.
const (
	ModifyStat Op = iota
	Pay
	ApplyStatus
	RemoveStatus
	GrantTag // Amount is the duration
	RevokeTag
	SetVar
	SetRoute // Word indexes the Program's routes
	AddVar
	Teleport
	Destroy
	Attach
	Detach
	Spawn      // Word is the team
	FindPath   // asks the host; Value holds the destination
	ForceState // Index is the label of the state, and Word that of the machine
	SetTile    // Value holds the place, Word the cost or KeepCost, Index the label of the terrain, and Amount its duration
	SetStance  // between OfTeam and the team whose label is Index; Word is the stance
	WorkDoor   // Amount is the DoorAction, and Value the ticks until one who knocks next runs
	ResetCooldowns
	SetTeam  // Index is the label of the team
	PassOver // the goal of the type Index about the actor in Value, for at least Word ticks
	Push     // Value holds the displacement
	// These come just before a Spawn of the same source, and say more of the new actor.
	SpawnFacing // Value holds the direction
	SpawnTeam   // Index is the label of the team
	SpawnStat
	SpawnVar
	SpawnRoute // as SetRoute
	SpawnInto  // as a SetVar of the source
	// These hold a move.LinkEdit, and are in the order of its ops.
	AddLink
	RemoveLink
	ShutLink
	OpenLink
)

// KeepCost is the Word of a SetTile that changes only the terrain.
const KeepCost = 1 << 8

// DescribesSpawn reports whether the command is a part of the Spawn that follows it.
func (op Op) DescribesSpawn() bool { return op >= SpawnFacing && op <= SpawnInto }

// WritesVar reports whether the command changes a variable.
func (op Op) WritesVar() bool { return op == SetVar || op == SetRoute || op == AddVar }

// Command is a change that waits for Commit. Its stream holds its source.
type Command struct {
	Op     Op
	StatOp defs.StatOp
	// Cause is why a PassOver's goal was not reached.
	Cause Cause
	// Team sends a write to the blackboard of the team OfTeam. That is settled when the command is
	// issued, since its source and its target may be gone by the time it applies.
	Team   bool
	OfTeam uint32
	Target ecs.Entity
	Index  int32
	Word   uint32
	Amount float32
	Value  components.Value
}

// MaxPayload is the number of actors that a stimulus can carry.
const MaxPayload = 4

// Stimulus is an event on its way to agents. Its stream holds its source, which may be null.
type Stimulus struct {
	Event     int32 // a label
	Magnitude float32
	// To is the one listener, unless Radius is above 0: then all within it of Center hear.
	To     ecs.Entity
	Radius float32
	Center grid.Point
	// From is where the source was. About, if set, replaces it in the listener's goal.
	From, About grid.Point
	AboutActor  ecs.Entity
	HasAbout    bool
	// Relation filters listeners against the source's Team.
	Relation defs.Relation
	Team     uint32
	Payload  [MaxPayload]PayloadActor
}

// PayloadActor is an actor that a stimulus carries under the label Key.
type PayloadActor struct {
	Key   int32
	Actor ecs.Entity
}

// Bid asks for a claim on an actor, or on a place.
type Bid struct {
	Score float32
	Goal  Goal
	// Entry is the place in the pool, from 1, of the behavior to start. It is 0 for a Claim node,
	// which is granted the actor in Held if Want still names it.
	Entry      uint32
	Want, Held program.WordID
	// Place is set for a bid on the place that the agent has in one of the Program's PlaceHolds, and counts those from 1.
	Place int32
}
