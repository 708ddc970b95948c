package program

import (
	"strconv"
	"strings"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/base/fmath"
)

// Var is a compiled variable. A number or the id of a text is in X, a place in X and Y, and an actor or the handle of a
// route in Word. A timed number has its low part in Y. The columns that its type does not use are None, and an unset variable is all zero.
type Var struct {
	Index, Label int32
	Type         defs.VarType
	Set          FlagID
	X, Y         FloatID
	Word         WordID
}

// IsTimed reports whether the variable is a number that is kept in 48 bits.
func (v *Var) IsTimed() bool { return v.Type == defs.NumberVar && v.Y != None }

// Var looks up a variable by its key, and says whether the key names the team's blackboard.
func (p *Program) Var(key string) (v *Var, team bool) {
	name, team := strings.CutPrefix(key, "team.")
	return p.Vars.Get(name), team
}

// compileVars puts the type in each column's name, so that a variable whose type has changed does
// not carry over.
func (p *Program) compileVars() {
	for i, def := range p.Config.Vars {
		name := [...]string{"number/", "actor/", "place/", "route/", "text/"}[def.Type] + def.Name
		v := &Var{Index: int32(i), Label: p.Labels.Add(def.Name), Type: def.Type, Set: p.Columns.Flags.Declare(Column{Name: name}), X: None, Y: None, Word: None}
		switch def.Type {
		case defs.PlaceVar:
			v.X, v.Y = p.Columns.Floats.Declare(Column{Name: "x of " + name}), p.Columns.Floats.Declare(Column{Name: "y of " + name})
		case defs.NumberVar, defs.TextVar:
			v.X = p.Columns.Floats.Declare(Column{Name: name})
			if def.Type == defs.NumberVar && p.Config.IsTimedVar(def.Name) {
				v.Y = p.Columns.Floats.Declare(Column{Name: "low part of " + name})
			}
		default:
			v.Word = p.Columns.Words.Declare(Column{Name: name, List: def.Type == defs.RouteVar})
		}
		p.Vars.Put(def.Name, v)
	}
}

// GoalType is a compiled goal definition.
type GoalType struct {
	Def   defs.GoalDefinition
	Index int32
	// Reason marks this type's entries in the Ignored list.
	Reason uint32
	// Held leads to an agent's goals, and is 0 if it has none. They are in order of actor, so that the
	// first of equals wins a tie.
	Held     WordID
	Capacity int
	// Life is how long a goal lasts unsensed, or Forever. If generators disagree, each slot has an
	// Until column instead. A table has those of the first few slots, and gets the others as they fill.
	Life  uint32
	Until []WordID
	// Expiring is set if some goals of the type run out.
	Expiring bool
	// Binding is set while the bound goal is of this type.
	Binding  FlagID
	Reaction uint32
	// Heard is set if some event makes goals of this type. Otherwise a goal sensed on this tick is
	// where its actor is.
	Heard bool
	// Combines is set if some event adds to their magnitudes, or raises them.
	Combines bool
}

// Reason turns a name into the mark of its entries in the Ignored list.
func Reason(name string) uint32 { return uint32(fmath.HashString(name)) }

// Life is how long the goals of a generator last unsensed, and their type.
func (p *Program) Life(generator defs.Generator) (*GoalType, uint32) {
	orForever := func(seconds float32) uint32 {
		if ticks := p.Ticks(seconds); ticks > 0 {
			return ticks
		}
		return Forever
	}
	if on, ok := generator.(defs.OnEvent); ok {
		t := p.GoalTypes.Get(on.GeneratedGoal)
		return t, min(orForever(t.Def.ForgetAfter), orForever(on.Duration))
	}
	t := p.GoalTypes.Get(generator.(defs.SpatialScan).GeneratedGoal)
	return t, orForever(t.Def.ForgetAfter)
}

func (p *Program) compileGoalTypes() {
	for i, def := range p.Config.Goals {
		t := &GoalType{Def: def, Index: int32(i), Reason: Reason("goal/" + def.Name), Reaction: p.Ticks(def.ReactionTime),
			Held: p.Columns.Words.Declare(Column{Name: "held/" + def.Name, Role: Layout}), Capacity: def.Capacity,
			Binding: p.Columns.Flags.Declare(Column{Name: "binding/" + def.Name, Role: Instance})}
		p.GoalTypes.Put(def.Name, t)
	}
	for _, def := range p.Config.Generators {
		t, life := p.Life(def.Generator)
		if on, ok := def.Generator.(defs.OnEvent); ok {
			t.Heard = true
			if on.Combine != defs.CombineReplace {
				t.Combines, p.Combined = true, append(p.Combined, on.ListenEventTag)
			}
		}
		if life != Forever {
			t.Expiring = true
		}
		if t.Life == 0 {
			t.Life = life
		}
		for slot := len(t.Until); t.Life != life && slot < t.Capacity; slot++ {
			t.Until = append(t.Until, p.Columns.Words.Declare(Column{Name: "goal until " + strconv.Itoa(slot) + "/" + t.Def.Name, Scratch: true}))
		}
	}
}

// After is the deadline of a duration begun on a tick.
func After(tick, duration uint32) uint32 {
	if duration == Forever {
		return Forever
	}
	return tick + duration
}
