package expression

import (
	"slices"
	"strings"

	"github.com/expr-lang/expr/ast"

	"github.com/throng/throng/defs"
)

// The symbols, in the order of defs.MathOp and defs.CompareOp.
var (
	arithmetic  = []string{"+", "-", "*", "/"}
	comparisons = []string{">", ">=", "<", "<=", "==", "!="}
)

func isNot(n ast.Node) bool {
	unary, ok := n.(*ast.UnaryNode)
	return ok && (unary.Operator == "not" || unary.Operator == "!")
}

// bareNot reports whether the left operand of an operator is a `not` with no parentheses around it.
func (l *lowering) bareNot(left, operator ast.Node) bool {
	if !isNot(left) {
		return false
	}
	between := string([]rune(l.text)[left.Location().From:operator.Location().From])
	return strings.Count(between, ")") <= strings.Count(between, "(")
}

func (l *lowering) unary(n *ast.UnaryNode) Term {
	if isNot(n) {
		return defs.Not{Condition: l.condition(n.Node)}
	}
	operand := l.number(n.Node)
	if n.Operator == "+" {
		return operand
	}
	if constant, ok := operand.(defs.Const); ok {
		return 0 - constant
	}
	return defs.Math{Op: defs.Sub, A: defs.Const(0), B: operand}
}

func (l *lowering) binary(n *ast.BinaryNode) Term {
	if op := slices.Index(arithmetic, n.Operator); op >= 0 {
		if l.bareNot(n.Left, n) {
			return l.fail("it is unclear how far `not` reaches; add parentheses")
		}
		return defs.Math{Op: defs.MathOp(op), A: l.number(n.Left), B: l.number(n.Right)}
	}
	if op := slices.Index(comparisons, n.Operator); op >= 0 {
		return l.compare(n.Left, defs.CompareOp(op), n)
	}
	switch n.Operator {
	case "and", "&&":
		left := l.condition(n.Left)
		and, ok := left.(defs.And)
		if !ok {
			and.Conditions = []defs.Condition{left}
		}
		return defs.And{Conditions: append(and.Conditions, l.condition(n.Right))}
	case "or", "||":
		left := l.condition(n.Left)
		or, ok := left.(defs.Or)
		if !ok {
			or.Conditions = []defs.Condition{left}
		}
		return defs.Or{Conditions: append(or.Conditions, l.condition(n.Right))}
	}
	return l.fail("there is no operator %s", n.Operator)
}

func (l *lowering) compare(left ast.Node, op defs.CompareOp, n *ast.BinaryNode) Term {
	// The parser binds `not` tighter than a comparison, but `not a < b` is read by people as `not (a < b)`.
	if l.bareNot(left, n) {
		test, _ := l.compare(left.(*ast.UnaryNode).Node, op, n).(defs.Condition)
		return defs.Not{Condition: test}
	}
	a, b := l.term(left), l.term(n.Right)
	if op != defs.Eq && op != defs.Neq {
		return defs.Compare{A: l.asNumber(a), Op: op, B: l.asNumber(b)}
	}
	if !l.isTarget(a) && !l.isTarget(b) {
		if l.undecided(a, b) {
			return defs.Bool(true)
		}
		return defs.Compare{A: l.asNumber(a), Op: op, B: l.asNumber(b)}
	}
	same := defs.SameActor{A: l.asTarget(a), B: l.asTarget(b)}
	if op == defs.Neq {
		return defs.Not{Condition: same}
	}
	return same
}

func (l *lowering) isTarget(t Term) bool {
	if variable, ok := t.(defs.Var); ok {
		holds, known := l.TypeOf(variable.VarKey)
		return known && holds != defs.NumberVar
	}
	_, ok := t.(defs.Target)
	return ok
}

// undecided is true of two variables whose types are still being inferred.
func (l *lowering) undecided(a, b Term) bool {
	first, isVar := a.(defs.Var)
	second, isVarToo := b.(defs.Var)
	if !isVar || !isVarToo {
		return false
	}
	_, known := l.TypeOf(first.VarKey)
	_, knownToo := l.TypeOf(second.VarKey)
	if known || knownToo {
		return false
	}
	l.Alike(first.VarKey, second.VarKey)
	return true
}
