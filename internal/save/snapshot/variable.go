package snapshot

import (
	"github.com/throng/throng/components"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/state"
	"github.com/throng/throng/internal/save/wire"
)

// variable is one variable of a team or of an exported agent, set or not.
type variable struct {
	name  string
	kind  defs.VarType
	value components.Value
	route []grid.Point
}

func (v *variable) code(c *wire.Coder) {
	c.String(&v.name)
	wire.Int(c, &v.kind)
	c.Value(&v.value)
	wire.List(c, &v.route, c.Point)
	_, isActor := v.value.Actor()
	_, isPlace := v.value.Place()
	_, isText := v.value.TextID()
	c.Require(!v.value.IsSet() || isText == (v.kind == defs.TextVar) &&
		isActor == (v.kind == defs.ActorVar) && isPlace == (v.kind == defs.PlaceVar), "a variable holds a value of another type")
}

func captureVariable(name string, v *program.Var, value components.Value, route []uint32) variable {
	saved := variable{name: name, kind: v.Type, value: value}
	for n := range len(route) / 2 {
		saved.route = append(saved.route, state.PointAt(route, n))
	}
	return saved
}

// in is the variable of the same name and type in a Program, or nil.
func (v *variable) in(p *program.Program) *program.Var {
	if found := p.Vars.Get(v.name); found != nil && found.Type == v.kind {
		return found
	}
	return nil
}
