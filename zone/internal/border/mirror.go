package border

import (
	"reflect"
	"slices"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/engine/program"
)

// selection is some columns.
type selection struct {
	floats []program.FloatID
	words  []program.WordID
	flags  []program.FlagID
}

// mirror is the columns that a ghost has: all that one actor reads of another, apart from its team, stats and tags.
type mirror struct {
	// all is those of any actor, and bodies adds what only the crowd reads.
	all, bodies selection
}

func mirrorOf(p *program.Program) mirror {
	all := selection{
		floats: []program.FloatID{program.X, program.Y, program.FaceX, program.FaceY, program.StepX, program.StepY, program.Radius},
		words:  []program.WordID{program.ExtraSlots, program.Carrier},
		flags:  []program.FlagID{program.Awake, program.Moving, program.Coasting, program.Resized},
	}
	if p.Tracks {
		all.floats = append(all.floats, program.PriorX, program.PriorY, program.VelocityX, program.VelocityY)
		all.words, all.flags = append(all.words, program.Cadence), append(all.flags, program.Tracked)
	}
	if p.Config.GoesStraight() {
		all.words, all.flags = append(all.words, program.Spawner), append(all.flags, program.Straight)
	}
	if is := &p.Doors; is.ByArchetype != nil {
		all.words, all.flags = append(all.words, is.OpensAt, is.ShutsAt), append(all.flags, is.Opening, is.Open, is.Held, is.Locked)
	}
	for _, v := range varsOfSources(p) {
		all.flags = append(all.flags, v.Set)
		switch {
		case v.Type == defs.PlaceVar || v.IsTimed():
			all.floats = append(all.floats, v.X, v.Y)
		case v.Type == defs.ActorVar:
			all.words = append(all.words, v.Word)
		default:
			all.floats = append(all.floats, v.X)
		}
	}
	return mirror{all, selection{
		floats: slices.Concat(all.floats, []program.FloatID{program.MovedX, program.MovedY, program.DestinationX, program.DestinationY}),
		words:  slices.Concat(all.words, []program.WordID{program.TargetActor, program.Steering, program.Skipped}),
		flags:  slices.Concat(all.flags, []program.FlagID{program.Arrived}),
	}}
}

// varsOfSources lists the variables that periodic effects and the script read. Those run in their target's
// zone, where their source may be a ghost.
func varsOfSources(p *program.Program) (vars []*program.Var) {
	note := func(node any) {
		if read, isVar := node.(defs.Var); isVar {
			if v := p.Vars.Get(read.VarKey); v != nil && v.Type != defs.RouteVar && !slices.Contains(vars, v) {
				vars = append(vars, v)
			}
		}
	}
	visit(reflect.ValueOf(p.Config.Statuses), note)
	if scene := p.Config.Scene; scene != nil {
		visit(reflect.ValueOf(scene.Script), note)
	}
	slices.SortFunc(vars, func(a, b *program.Var) int { return int(a.Index - b.Index) })
	return vars
}
