package resolve

import (
	"reflect"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/config/expression"
	"github.com/throng/throng/internal/config/kinds"
)

// The functions of this file answer questions about a resolved node from the definition of its kind.

// Operand is a number, a condition or a target that a node is worked out from. One field is set.
type Operand struct {
	Number    defs.Number
	Condition defs.Condition
	Target    defs.Target
}

// Operands lists those of a number or a condition, in the order of its fields. It leaves out what has
// no value by itself: a test of a candidate, and a target that may be a variable of any type.
func Operands(term expression.Term) (all []Operand) {
	for field, f := range kinds.FieldsOf(term) {
		if !f.It && !f.AnyVar {
			all = appendOperands(all, field)
		}
	}
	return all
}

// appendOperands goes by the type of the field, since a Var is both a number and a target.
func appendOperands(all []Operand, field reflect.Value) []Operand {
	switch {
	case field.Kind() == reflect.Slice:
		for i := range field.Len() {
			all = appendOperands(all, field.Index(i))
		}
	case field.IsZero():
	case field.Type() == reflect.TypeFor[defs.Number]():
		all = append(all, Operand{Number: field.Interface().(defs.Number)})
	case field.Type() == reflect.TypeFor[defs.Condition]():
		all = append(all, Operand{Condition: field.Interface().(defs.Condition)})
	case field.Type() == reflect.TypeFor[defs.Target]():
		all = append(all, Operand{Target: field.Interface().(defs.Target)})
	}
	return all
}

// Transparent reports whether a planner watches the operands of a number or a condition, and not its result.
func Transparent(term expression.Term) bool { return kinds.Of(reflect.TypeOf(term)).Transparent }

// FilterOf is the filter of a query.
func FilterOf(query defs.Query) defs.Filter {
	switch q := query.(type) {
	case defs.SphereScan:
		return q.Shape.Filter
	case defs.ConeScan:
		return q.Shape.Filter
	}
	kinds.Unhandled("resolving", query)
	return defs.Filter{}
}

// GaitOf is the gait of a task, if it is a move.
func GaitOf(task defs.Task) (gait defs.Gait, moves bool) {
	if field := gaitField(reflect.ValueOf(task)); field.IsValid() {
		return field.Interface().(defs.Gait), true
	}
	return defs.Gait{}, false
}

// IsComputed reports whether a target is a place that is worked out, and so may fall off the map by chance.
func IsComputed(target defs.Target) bool {
	switch t := target.(type) {
	case defs.Coordinates, defs.PlaceSum, defs.ScaledPlace, defs.Toward, defs.Ahead, defs.Velocity, defs.Intercept, defs.GoalPlaceSum, defs.GoalPlaceMean:
		return true
	case defs.Position:
		return IsComputed(t.Of)
	}
	return false
}

// gaitField is not valid for a node that does not embed a Gait.
func gaitField(node reflect.Value) reflect.Value {
	if node.Kind() != reflect.Struct {
		return reflect.Value{}
	}
	return node.FieldByName("Gait")
}

// yieldOf is what a target other than a variable holds.
func yieldOf(target defs.Target) defs.VarType {
	k := kinds.Of(reflect.TypeOf(target))
	switch k.Yield {
	case kinds.Actor:
		return defs.ActorVar
	case kinds.Place:
		return defs.PlaceVar
	}
	panic("throng: the target " + k.Name() + " does not say what it gives")
}

// lasts reports whether a node may outlast its tick, whatever its children do.
func lasts(task defs.Task, ability func(name string) defs.Ability) bool {
	k := kinds.Of(reflect.TypeOf(task))
	switch k.Timing {
	case kinds.Instant:
		return false
	case kinds.Lasting:
		return true
	case kinds.Varies:
		switch held := k.Decider.In(reflect.ValueOf(task)).Interface().(type) {
		case bool:
			return held
		case defs.Number:
			return held != defs.Const(0)
		case string:
			cast := ability(held)
			return cast.CastTime > 0 || cast.External
		}
	}
	panic("throng: the task " + k.Name() + " does not say whether it lasts")
}
