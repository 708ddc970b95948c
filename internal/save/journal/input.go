// Package journal is the stored form of a recording: the game's inputs, and the file that holds them
// between snapshots.
package journal

import (
	"github.com/throng/throng/components"
	"github.com/throng/throng/ecs"
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/sim"
)

// Input is one write by the game. Every write takes this form, so that it can be put off until the
// tick has ended, and recorded.
type Input struct {
	Op    Op
	On    bool
	Actor ecs.Entity
	// Label is the name that the op is about.
	Label int32
	Word  uint32
	At    grid.Point
	Value components.Value
	// Team and Other name the teams that the op is about. They take labels only in a log, so that a name
	// which is used once does not outlive its team.
	Team, Other string
	// Bulk holds what few ops need.
	Bulk *Bulk
}

// LabelTeams readies the input for a log.
func (in *Input) LabelTeams(labels *program.Names) {
	switch in.Op {
	case OpTeam:
		in.Label = labels.Add(in.Team)
	case OpTeamVar, OpTeamRoute, OpResetTeam:
		in.Word = uint32(labels.Add(in.Team))
	case OpStance:
		in.Label, in.Word = labels.Add(in.Team), uint32(labels.Add(in.Other))
	}
}

// NameTeams undoes LabelTeams, for an input that has been read from a log.
func (in *Input) NameTeams(labels *program.Names) {
	switch in.Op {
	case OpTeam:
		in.Team = labels.List[in.Label]
	case OpTeamVar, OpTeamRoute, OpResetTeam:
		in.Team = labels.List[in.Word]
	case OpStance:
		in.Team, in.Other = labels.List[in.Label], labels.List[in.Word]
	}
}

// Bulk is the part of an input that has no fixed size.
type Bulk struct {
	Points  []grid.Point
	Bands   []sim.Band
	Machine string
	Spawn   Spawn
	Agent   []byte
	Answers []byte
}

// Spawn has the fields of the Spawn of package throng, so that each converts to the other.
type Spawn struct {
	Archetype  string
	Name       string
	At         grid.Point
	Facing     float32
	Team       string
	Tags       []string
	Stats      map[string]float32
	ClaimSlots int
	Vars       map[string]components.Value
	Spawner    ecs.Entity
}

// Op is what an input does. Recordings store these numbers: only add to the end.
type Op uint8

// The ops.
const (
	OpDespawn Op = iota
	OpPosition
	OpFacing
	OpTeam
	OpStat
	OpTag
	OpStatus
	OpModifier
	OpVar
	OpRoute // On appends
	OpPause
	OpForceBehavior
	OpForceState
	OpResetBrain
	OpFinish
	// These are about no actor.
	OpTeamVar
	OpTeamRoute // On appends
	OpResetTeam
	OpTile // On keeps the cost; Label is the terrain, and Value how long it lasts
	OpDetail
	OpSend
	// These are only recorded: they apply at once or not at all.
	OpSpawn
	OpImport
	// OpFrame holds the length of the game's frame in At.X.
	OpFrame
	// OpRadius holds the actor's radius in At.X.
	OpRadius
	// OpStance holds the stance in At.X.
	OpStance
	// OpAnswers is no write. It holds what the game's code answered during the write or the tick that follows it.
	OpAnswers
	// OpLink holds a move.LinkEdit: its op in Word, its kind in Label, and its ends in At and Value.
	OpLink
	// OpTeleport is an OpPosition that is never a step.
	OpTeleport
	// OpDoor holds a state.DoorAction in Word.
	OpDoor
)

// OpTicked marks the end of a tick in a log. Its word is the world's sample.
const OpTicked Op = 255

// OnActor reports whether the op changes the input's actor, which must then exist.
func (op Op) OnActor() bool {
	return op < OpTeamVar || op == OpRadius || op == OpTeleport || op == OpDoor
}
