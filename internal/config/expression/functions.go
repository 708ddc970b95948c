package expression

import (
	"reflect"
	"strings"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/config/kinds"
)

func (l *lowering) call(n invocation) Term {
	name, ok := nameOf(n.callee)
	if !ok {
		return l.fail("only a function can be called")
	}
	if f, ok := functions[kinds.Fold(name)]; ok && !l.Registered(name) {
		if len(n.arguments) < f.least || len(n.arguments) > f.most {
			return l.fail("wrong number of arguments: write %s", f.form)
		}
		a := arguments{l, f, n.arguments}
		if f.kind == nil {
			return a.fold(f.op, a.nodes)
		}
		if f.ofPlaces != nil {
			return a.overGoals()
		}
		return a.node()
	}
	var args []defs.Value
	for _, argument := range n.arguments {
		args = append(args, l.value(argument))
	}
	if call := l.Host(name, args); call != nil {
		return call
	}
	l.unknown("function", name, functionNames)
	return nil
}

// nameOf reads a name, with or without quotes, or an id.
func nameOf(n node) (name string, ok bool) {
	switch base, rest := chain(n); base := base.(type) {
	case word:
		return strings.Join(append([]string{string(base)}, rest...), "."), true
	case quoted:
		return string(base), len(rest) == 0 && base != ""
	case numeral:
		return base.whole, len(rest) == 0 && base.whole != ""
	}
	return "", false
}

// arguments are those of one call of a built-in function.
type arguments struct {
	*lowering
	function
	nodes []node
}

// node makes the function's node, with a field for each argument. It is nil if a literal would not do.
func (a arguments) node() Term {
	node, fields := reflect.New(a.kind.Type).Elem(), a.fields
	if len(a.nodes) < len(fields) && hasSubject(fields) {
		fields[0].In(node).Set(reflect.ValueOf(defs.Self{}))
		fields = fields[1:]
	}
	whole := true
	for i := range a.nodes {
		whole = a.fill(fields[i].In(node), i) && whole
	}
	if !whole {
		return nil
	}
	return node.Interface()
}

// overGoals is node for a sum or a mean, whose second argument may be a number or a place.
func (a arguments) overGoals() Term {
	kind, value := a.kind, a.term(a.nodes[1])
	if a.isTarget(value) {
		kind = a.ofPlaces
	} else {
		value = a.asNumber(value)
	}
	node, fields := reflect.New(kind.Type).Elem(), parameters(kind)
	for i := range a.nodes {
		if i != 1 {
			a.fill(fields[i].In(node), i)
		} else if value != nil {
			fields[i].In(node).Set(reflect.ValueOf(value))
		}
	}
	return node.Interface()
}

// fill reads an argument as the type of its field asks. It is false if that is a literal, and none was given.
func (a arguments) fill(field reflect.Value, i int) (ok bool) {
	switch p := field.Addr().Interface().(type) {
	case *defs.Number:
		*p = a.number(a.nodes[i])
	case *defs.Condition:
		*p = a.condition(a.nodes[i])
	case *defs.Target:
		*p = a.targetAt(i)
	case *string:
		*p = a.nameAt(i)
	case *defs.TagQuery:
		p.RequireAll = []string{a.nameAt(i)}
	case *float32:
		*p, ok = a.constantAt(i)
		return ok
	case *[]defs.Point:
		*p, ok = a.pointsAt(i)
		return ok
	default:
		panic("expression: " + a.form + " has a parameter of type " + field.Type().String())
	}
	return true
}

// targetAt takes, as the last argument, the name of a scene's actor in quotes too.
func (a arguments) targetAt(i int) defs.Target {
	if text, ok := a.nodes[i].(quoted); ok && i == len(a.nodes)-1 && a.IsActor(string(text)) {
		return defs.ActorName(string(text))
	}
	return a.target(a.nodes[i])
}

// nameAt needs quotes around a name that is also an actor or a place, such as self.
func (a arguments) nameAt(i int) string {
	name, ok := nameOf(a.nodes[i])
	_, isTarget := a.word(name).(defs.Target)
	if _, inQuotes := a.nodes[i].(quoted); !ok || !inQuotes && (isTarget || strings.HasPrefix(name, "vars.")) {
		a.fail("want a name in quotes: write %s", a.form)
		return ""
	}
	return name
}

// fold joins numbers in a balanced tree, which stays shallow however many there are.
func (a arguments) fold(op defs.MathOp, nodes []node) defs.Number {
	if len(nodes) == 1 {
		return a.number(nodes[0])
	}
	half := (len(nodes) + 1) / 2
	return defs.Math{Op: op, A: a.fold(op, nodes[:half]), B: a.fold(op, nodes[half:])}
}

func (a arguments) pointsAt(i int) ([]defs.Point, bool) {
	term := a.term(a.nodes[i])
	points, ok := term.(defs.Route)
	if !ok && term != nil {
		a.fail("want a list of points: write %s", a.form)
	}
	return points, ok
}

func (a arguments) constantAt(i int) (float32, bool) {
	constant, ok := a.number(a.nodes[i]).(defs.Const)
	switch {
	case ok:
	case len(a.fields) == 2 && a.fields[0].Type == a.fields[1].Type:
		a.fail("%s takes two plain numbers", functionName(a.form))
	default:
		a.fail("want a plain number: write %s", a.form)
	}
	return float32(constant), ok
}
