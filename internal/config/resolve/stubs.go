package resolve

import (
	"cmp"
	"reflect"
	"slices"

	"github.com/throng/throng/defs"
)

// checkStubs checks a list of stubs. They are no part of a Resolved, so nothing that runs or is saved depends on them.
func (r *resolver) checkStubs(stubs []defs.Stub, list *site) {
	kindOf := map[string]string{}
	for i, stub := range stubs {
		at := list.item(i)
		r.fields(reflect.ValueOf(&stub).Elem(), at)
		names := []string{stub.Action, stub.Condition, stub.Number}
		name := cmp.Or(names...)
		kind := []string{"an action", "a condition", "a number"}[slices.Index(names, name)]
		switch {
		case len(slices.DeleteFunc(names, func(name string) bool { return name == "" })) != 1:
			r.fault(at, "a stub names one action, condition or number")
		case cmp.Or(kindOf[name], kind) != kind:
			r.fault(at, "%s is %s here, and %s in an earlier stub", quote(name), kind, kindOf[name])
		case stub.Action == "" && (stub.Result != 0 || stub.Duration != 0 || at.has("duration")),
			stub.Condition == "" && stub.Holds != nil, stub.Number == "" && (stub.Value != 0 || at.has("value")):
			r.fault(at, "%s is %s; an action takes result and duration, a condition holds, and a number value", quote(name), kind)
		default:
			kindOf[name] = kind
		}
	}
}
