package border

import (
	"slices"

	"github.com/throng/throng/components"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/ecs"
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/engine/move"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/state"
	"github.com/throng/throng/internal/save/snapshot"
	"github.com/throng/throng/internal/save/wire"
)

// Version 2 differs from version 1 in how it numbers the columns of running nodes.
var messageFormat = wire.Format{Magic: "THRONGzm", Version: 2, Name: "zone message"}

// message is all that one zone tells another before a tick. What a Program numbers goes by name.
type message struct {
	version  uint32
	world    uint64
	from, to int
	tick     uint32

	ghosts, arrivals []*group
	changes
}

// changes is the part of a message that is not actors.
type changes struct {
	// words are the names that stimuli count into, of events, keys and teams.
	words    program.Names
	commands []command
	stimuli  []stimulus
	tiles    []move.TileEdit
	links    []move.LinkEdit
}

// command is an effect on an actor that the sender does not own.
type command struct {
	source, target ecs.Entity
	op             state.Op
	statOp         defs.StatOp
	amount         float32
	value          components.Value
	// names are the stat, the status, the variable, the team or the tags.
	names []string
	route []grid.Point
}

// storedOps lists the commands that cross a border. A message has their places here, so add only at the end.
var storedOps = []state.Op{state.ModifyStat, state.ApplyStatus, state.RemoveStatus, state.GrantTag, state.RevokeTag, state.SetVar,
	state.SetRoute, state.AddVar, state.Teleport, state.Destroy, state.Attach, state.Detach, state.ResetCooldowns, state.SetTeam, state.Push, state.WorkDoor}

func codeOp(c *wire.Coder, op *state.Op) {
	place := uint8(slices.Index(storedOps, *op))
	wire.Int(c, &place)
	known := int(place) < len(storedOps)
	if c.Require(known, "an effect is of no kind that crosses a border"); known && c.Reading {
		*op = storedOps[place]
	}
}

// stimulus has its labels and its team as places in the words of its changes.
type stimulus struct {
	source ecs.Entity
	turn   turn
	state.Stimulus
}

// turn says when a stimulus was sent, which is the order in which they are heard.
type turn uint8

const (
	// late is before the last tick ended. Nobody has heard it yet.
	late turn = iota
	inTick
	byGame
	turns
)

func (m *message) code(c *wire.Coder) {
	m.version = c.Version
	wire.Int(c, &m.world)
	wire.Int(c, &m.from)
	wire.Int(c, &m.to)
	wire.Int(c, &m.tick)
	for _, groups := range [...]*[]*group{&m.ghosts, &m.arrivals} {
		wire.List(c, groups, func(g **group) {
			if c.Reading {
				*g = new(group)
			}
			(*g).code(c)
		})
	}
	m.changes.code(c)
}

func (m *changes) code(c *wire.Coder) {
	wire.List(c, &m.words.List, c.String)
	wire.List(c, &m.commands, func(cmd *command) {
		wire.Int(c, &cmd.source)
		wire.Int(c, &cmd.target)
		codeOp(c, &cmd.op)
		wire.Int(c, &cmd.statOp)
		c.Float(&cmd.amount)
		c.Value(&cmd.value)
		wire.List(c, &cmd.names, c.String)
		wire.List(c, &cmd.route, c.Point)
	})
	wire.List(c, &m.stimuli, func(s *stimulus) {
		wire.Int(c, &s.source)
		wire.Int(c, &s.turn)
		snapshot.CodeStimulus(c, &s.Stimulus, func(label *int32) {
			wire.Int(c, label)
			c.Require(int(*label) < len(m.words.List), "an event has no name")
		})
		c.Require(s.turn < turns && uint64(s.Team) < uint64(len(m.words.List)), "an event has no known turn or team")
	})
	wire.List(c, &m.tiles, func(t *move.TileEdit) {
		wire.Int(c, &t.X)
		wire.Int(c, &t.Y)
		wire.Int(c, &t.Cost)
		if c.Version >= 2 {
			c.Bool(&t.KeepsCost)
			c.String(&t.Terrain)
			wire.Int(c, &t.Until)
		}
	})
	if c.Version >= 2 {
		wire.List(c, &m.links, func(l *move.LinkEdit) {
			wire.Int(c, &l.Op)
			c.Require(l.Op <= move.OpenLink, "an edit of links is of no known kind")
			c.String(&l.Kind)
			c.Point(&l.From)
			c.Point(&l.To)
			c.Bool(&l.AnyTo)
		})
	}
}
