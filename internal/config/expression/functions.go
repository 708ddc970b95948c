package expression

import (
	"math"
	"strconv"
	"strings"

	"github.com/expr-lang/expr/ast"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/config/kinds"
)

// function is a built-in function. form shows its arguments, of which it takes from least to most.
type function struct {
	form        string
	least, most int
	lower       func(arguments) Term
}

const many = math.MaxInt

var (
	functions     = map[string]function{}
	functionNames []string
)

func init() {
	for _, f := range []function{
		{"distance(a, b)", 1, 2, func(a arguments) Term { return defs.Distance{From: a.subject(2), To: a.lastTarget()} }},
		{"pathDistance(a, b)", 1, 2, func(a arguments) Term { return defs.PathDistance{From: a.subject(2), To: a.lastTarget()} }},
		{"visible(a, b)", 1, 2, func(a arguments) Term { return defs.HasLineOfSight{From: a.subject(2), To: a.lastTarget()} }},
		{"hasTag(a, 'Tag')", 1, 2, func(a arguments) Term {
			return defs.TargetHasTags{Target: a.subject(2), TagQuery: defs.TagQuery{RequireAll: []string{a.lastName()}}}
		}},
		{"stat(a, 'Stat')", 1, 2, func(a arguments) Term { return defs.StatValue{Target: a.subject(2), StatTag: a.lastName()} }},
		{"exists(a)", 1, 1, func(a arguments) Term { return defs.TargetIsValid{Target: a.lastTarget()} }},
		{"dead(a)", 1, 1, func(a arguments) Term { return defs.TargetIsDead{Target: a.lastTarget()} }},
		{"position(a)", 1, 1, func(a arguments) Term { return defs.Position{Of: a.lastTarget()} }},
		{"carrier(a)", 1, 1, func(a arguments) Term { return defs.Carrier{Of: a.lastTarget()} }},
		{"holder('Tag')", 1, 1, func(a arguments) Term { return defs.Holder{Tag: a.lastName()} }},
		{"hasGoal('Goal')", 1, 1, func(a arguments) Term { return defs.GoalTypeExists{GoalDef: a.lastName()} }},
		{"canCast('Ability')", 1, 1, func(a arguments) Term { return defs.CanActivateAbility{AbilityID: a.lastName()} }},
		{"onCooldown('Behavior')", 1, 1, func(a arguments) Term { return defs.IsOnCooldown{BehaviorID: a.lastName()} }},
		{"count('Goal', where)", 1, 2, arguments.count},
		{"min(x, y, ...)", 1, many, func(a arguments) Term { return a.fold(defs.Min, a.nodes) }},
		{"max(x, y, ...)", 1, many, func(a arguments) Term { return a.fold(defs.Max, a.nodes) }},
		{"abs(x)", 1, 1, func(a arguments) Term { return defs.Abs{Value: a.x(0)} }},
		{"clamp(x, lo, hi)", 3, 3, func(a arguments) Term { return defs.Clamp{Value: a.x(0), Min: a.x(1), Max: a.x(2)} }},
		{"random(lo, hi)", 2, 2, func(a arguments) Term { return defs.RandomRange{Min: a.x(0), Max: a.x(1)} }},
		{"linear(x, lo, hi)", 3, 3, func(a arguments) Term { return defs.Linear{Value: a.x(0), Lo: a.x(1), Hi: a.x(2)} }},
		{"smoothstep(x, lo, hi)", 3, 3, func(a arguments) Term { return defs.Smoothstep{Value: a.x(0), Lo: a.x(1), Hi: a.x(2)} }},
		{"logistic(x, mid, slope)", 3, 3, func(a arguments) Term { return defs.Logistic{Value: a.x(0), Mid: a.x(1), Slope: a.x(2)} }},
		{"curve(x, [[x, y], ...])", 2, 2, arguments.curve},
		{"ifActive(yes, no)", 2, 2, arguments.ifActive},
	} {
		name, _, _ := strings.Cut(f.form, "(")
		functions[kinds.Fold(name)], functionNames = f, append(functionNames, name)
	}
}

func (l *lowering) call(n *ast.CallNode) Term {
	name, ok := nameOf(n.Callee)
	if !ok {
		return l.fail("only a function can be called")
	}
	if f, ok := functions[kinds.Fold(name)]; ok {
		if len(n.Arguments) < f.least || len(n.Arguments) > f.most {
			return l.fail("wrong number of arguments: write %s", f.form)
		}
		return f.lower(arguments{l, f.form, n.Arguments})
	}
	var args []defs.Value
	for _, argument := range n.Arguments {
		args = append(args, l.value(argument))
	}
	if call := l.Host(name, args); call != nil {
		return call
	}
	l.Unknown("function", name, functionNames)
	return nil
}

// nameOf reads a name, with or without quotes, or an id.
func nameOf(n ast.Node) (name string, ok bool) {
	switch base, rest := chain(n); base := base.(type) {
	case *ast.IdentifierNode:
		return strings.Join(append([]string{base.Value}, rest...), "."), true
	case *ast.StringNode:
		return base.Value, len(rest) == 0 && base.Value != ""
	case *ast.IntegerNode:
		return strconv.Itoa(base.Value), len(rest) == 0
	}
	return "", false
}

// arguments are those of one call of a built-in function.
type arguments struct {
	*lowering
	form  string
	nodes []ast.Node
}

func (a arguments) x(i int) defs.Number { return a.number(a.nodes[i]) }

// subject is the first of n arguments, which is self if it was left out.
func (a arguments) subject(n int) defs.Target {
	if len(a.nodes) < n {
		return defs.Self{}
	}
	return a.target(a.nodes[0])
}

func (a arguments) lastTarget() defs.Target {
	last := a.nodes[len(a.nodes)-1]
	if text, ok := last.(*ast.StringNode); ok && a.IsActor(text.Value) {
		return defs.ActorName(text.Value)
	}
	return a.target(last)
}

func (a arguments) lastName() string { return a.nameAt(len(a.nodes) - 1) }

func (a arguments) nameAt(i int) string {
	name, ok := nameOf(a.nodes[i])
	if _, quoted := a.nodes[i].(*ast.StringNode); !ok || !quoted && (a.word(name) != nil || strings.HasPrefix(name, "vars.")) {
		a.fail("want a name in quotes: write %s", a.form)
		return ""
	}
	return name
}

func (a arguments) count() Term {
	count := defs.GoalCount{GoalDef: a.nameAt(0)}
	if len(a.nodes) > 1 {
		count.Where = a.condition(a.nodes[1])
	}
	return count
}

// fold joins numbers in a balanced tree, which stays shallow however many there are.
func (a arguments) fold(op defs.MathOp, nodes []ast.Node) defs.Number {
	if len(nodes) == 1 {
		return a.number(nodes[0])
	}
	half := (len(nodes) + 1) / 2
	return defs.Math{Op: op, A: a.fold(op, nodes[:half]), B: a.fold(op, nodes[half:])}
}

func (a arguments) curve() Term {
	value, term := a.x(0), a.term(a.nodes[1])
	if points, ok := term.(defs.Route); ok {
		return defs.Curve{Value: value, Points: points}
	} else if term == nil {
		return nil
	}
	return a.fail("want a list of points: write %s", a.form)
}

func (a arguments) ifActive() Term {
	yes, constant := a.x(0).(defs.Const)
	no, constantToo := a.x(1).(defs.Const)
	if !constant || !constantToo {
		return a.fail("ifActive takes two plain numbers")
	}
	return defs.IsActiveBehavior{TrueValue: float32(yes), FalseValue: float32(no)}
}
