package eval

import (
	"github.com/throng/throng/components"
	"github.com/throng/throng/internal/engine/program"
)

// BlackboardOf finds a variable while a tick runs. Its Var is nil if the config has no such key.
func BlackboardOf(p *program.Program, key string) Variable {
	v, team := p.Var(key)
	return Variable{Var: v, team: team}
}

// Read is the value of a blackboard variable in one row.
func (v Variable) Read(c *Context, i uint8) components.Value {
	if v.Shared(c) {
		return c.teamValue(c.Row(i).Team(), v.Var)
	}
	return c.Row(i).Var(v.Var)
}
