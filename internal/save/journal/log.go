package journal

import (
	"maps"
	"slices"

	"github.com/throng/throng/components"
	"github.com/throng/throng/internal/engine/sim"
	"github.com/throng/throng/internal/engine/state"
	"github.com/throng/throng/internal/save/snapshot"
	"github.com/throng/throng/internal/save/wire"
)

// CodeEntry codes one entry of a log, and has label code its labels. A reader adds to stimuli.
func CodeEntry(c *wire.Coder, in *Input, stimuli *[]state.Stimulus, label func(*int32)) {
	wire.Int(c, &in.Op)
	if in.Op == OpTicked {
		wire.Int(c, &in.Word)
		return
	}
	wire.Int(c, &in.Actor)
	switch in.Op {
	case OpPosition, OpTeleport, OpFacing, OpRadius:
		c.Point(&in.At)
	case OpSend:
		if c.Reading {
			in.Word, *stimuli = uint32(len(*stimuli)), append(*stimuli, state.Stimulus{})
		}
		snapshot.CodeStimulus(c, &(*stimuli)[in.Word], label)
	default:
		label(&in.Label)
		c.Bool(&in.On)
		c.Point(&in.At)
		c.Value(&in.Value)
		codeWord(c, in, label)
		codeBulk(c, in)
	}
}

func codeWord(c *wire.Coder, in *Input, label func(*int32)) {
	if in.Op != OpTeamVar && in.Op != OpTeamRoute && in.Op != OpResetTeam && in.Op != OpStance {
		wire.Int(c, &in.Word)
		return
	}
	team := int32(in.Word)
	label(&team)
	in.Word = uint32(team)
}

func codeBulk(c *wire.Coder, in *Input) {
	more := func() *Bulk {
		if c.Reading {
			in.Bulk = new(Bulk)
		}
		return in.Bulk
	}
	switch in.Op {
	case OpRoute, OpTeamRoute:
		wire.List(c, &more().Points, c.Point)
	case OpForceState:
		c.String(&more().Machine)
	case OpDetail:
		detail := sim.Detail{Points: more().Points, Bands: in.Bulk.Bands}
		snapshot.CodeDetail(c, &detail)
		in.Bulk.Points, in.Bulk.Bands = detail.Points, detail.Bands
	case OpSpawn:
		wire.List(c, &more().Points, c.Point)
		codeSpawn(c, &in.Bulk.Spawn)
		if c.Version >= 2 {
			codeVars(c, &in.Bulk.Spawn)
		}
		if c.Version >= 3 {
			wire.Int(c, &in.Bulk.Spawn.Spawner)
		}
	case OpImport:
		c.Bytes(&more().Agent)
	case OpAnswers:
		c.Bytes(&more().Answers)
	}
}

func codeSpawn(c *wire.Coder, spec *Spawn) {
	c.String(&spec.Archetype)
	c.String(&spec.Name)
	c.String(&spec.Team)
	c.Float(&spec.Facing)
	wire.Int(c, &spec.ClaimSlots)
	wire.List(c, &spec.Tags, c.String)
	stats := slices.Sorted(maps.Keys(spec.Stats))
	if c.Reading {
		spec.Stats = map[string]float32{}
	}
	wire.List(c, &stats, func(name *string) {
		c.String(name)
		value := spec.Stats[*name]
		c.Float(&value)
		if c.Reading {
			spec.Stats[*name] = value
		}
	})
}

func codeVars(c *wire.Coder, spec *Spawn) {
	names := slices.Sorted(maps.Keys(spec.Vars))
	if c.Reading {
		spec.Vars = map[string]components.Value{}
	}
	wire.List(c, &names, func(name *string) {
		c.String(name)
		value := spec.Vars[*name]
		c.Value(&value)
		if c.Reading {
			spec.Vars[*name] = value
		}
	})
}
