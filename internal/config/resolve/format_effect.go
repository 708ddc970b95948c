package resolve

import (
	"reflect"

	"github.com/throng/throng/defs"
)

// spelledOut copies a part of an effect, with the goal's actor written as goal.actor. Elsewhere that is
// written as target, which inside an effect is the effect's own.
func spelledOut(v reflect.Value) reflect.Value {
	own := reflect.New(v.Type()).Elem()
	own.Set(v)
	switch v.Kind() {
	case reflect.Interface:
		if _, isGoal := v.Interface().(defs.BoundGoalActor); isGoal {
			own.Set(reflect.ValueOf(defs.ActorName("goal.actor")))
		} else if !v.IsNil() {
			own.Set(spelledOut(v.Elem()))
		}
	case reflect.Slice:
		detach(own)
		for n := range v.Len() {
			own.Index(n).Set(spelledOut(v.Index(n)))
		}
	case reflect.Struct:
		for n := range v.NumField() {
			if own.Field(n).CanSet() {
				own.Field(n).Set(spelledOut(v.Field(n)))
			}
		}
	}
	return own
}
