package throng

import (
	"maps"
	"slices"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/engine/sim"
	"github.com/throng/throng/internal/engine/state"
	"github.com/throng/throng/internal/save/snapshot"
	"github.com/throng/throng/internal/save/wire"
)

// opTicked marks the end of a tick in a log. Its word is the world's sample.
const opTicked op = 255

// codeEntry codes one entry of a log, and has label code its labels. A reader adds to stimuli.
func codeEntry(c *wire.Coder, in *input, stimuli *[]state.Stimulus, label func(*int32)) {
	if wire.Int(c, &in.op); in.op == opTicked {
		wire.Int(c, &in.word)
		return
	}
	wire.Int(c, &in.actor)
	switch in.op {
	case opPosition, opFacing:
		c.Point(&in.at)
	case opSend:
		if c.Reading {
			in.word, *stimuli = uint32(len(*stimuli)), append(*stimuli, state.Stimulus{})
		}
		snapshot.CodeStimulus(c, &(*stimuli)[in.word], label)
	default:
		label(&in.label)
		c.Bool(&in.on)
		c.Point(&in.at)
		c.Value(&in.value)
		codeWord(c, in, label)
		codeBulk(c, in)
	}
}

func codeWord(c *wire.Coder, in *input, label func(*int32)) {
	if in.op != opTeamVar && in.op != opTeamRoute && in.op != opResetTeam {
		wire.Int(c, &in.word)
		return
	}
	team := int32(in.word)
	label(&team)
	in.word = uint32(team)
}

func codeBulk(c *wire.Coder, in *input) {
	more := func() *bulk {
		if c.Reading {
			in.bulk = new(bulk)
		}
		return in.bulk
	}
	switch in.op {
	case opRoute, opTeamRoute:
		wire.List(c, &more().points, c.Point)
	case opForceState:
		c.String(&more().machine)
	case opDetail:
		detail := sim.Detail{Points: more().points, Bands: in.bulk.bands}
		snapshot.CodeDetail(c, &detail)
		in.bulk.points, in.bulk.bands = detail.Points, detail.Bands
	case opSpawn:
		wire.List(c, &more().points, c.Point)
		codeSpawn(c, &in.bulk.spawn)
	case opImport:
		c.Bytes(&more().agent)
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
		if c.Float(&value); c.Reading {
			spec.Stats[*name] = value
		}
	})
}

// replay applies a logged input, and reports false for one that the engine could never have accepted.
func (e *Engine) replay(in *input) bool {
	s, name, v := e.sim, e.labels.List[in.label], e.ids.vars.at(in.label)
	sound := in.op <= opImport
	switch in.op {
	case opSpawn:
		_, err := e.create(&in.bulk.spawn, in.bulk.points)
		return err == nil
	case opImport:
		_, err := e.receive(in.bulk.agent, in.at)
		return err == nil
	case opStat:
		sound = e.ids.stats.at(in.label) != nil
	case opTag:
		sound = e.ids.tags.at(in.label) != nil
	case opStatus:
		sound = s.Statuses.Get(name) != nil
	case opModifier:
		sound = s.Modifiers.Get(name) != nil
	case opVar, opTeamVar:
		sound = fits(v, in.value)
	case opRoute, opTeamRoute:
		sound = v != nil && v.Type == defs.RouteVar
	case opForceBehavior:
		r, alive := s.Find(in.actor)
		sound = !alive || s.Brain(r) != nil && s.Brain(r).Entry(name) != nil
	case opTile:
		sound = s.OnMap(in.at) == in.at
	}
	if sound {
		e.apply(in)
	}
	return sound
}
