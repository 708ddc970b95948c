package expression

import (
	"slices"

	"github.com/throng/throng/defs"
)

// The symbols, in the order of defs.MathOp and defs.CompareOp.
var (
	arithmetic  = []string{"+", "-", "*", "/"}
	comparisons = []string{">", ">=", "<", "<=", "==", "!="}
)

func (l *lowering) unary(n prefix) Term {
	if n.operator == "not" {
		return defs.Not{Condition: l.condition(n.operand)}
	}
	term := l.term(n.operand)
	if n.operator == "-" && l.isTarget(term) {
		return defs.ScaledPlace{Of: l.asTarget(term), By: defs.Const(-1)}
	}
	operand := l.asNumber(term)
	if n.operator == "+" {
		return operand
	}
	if constant, ok := operand.(defs.Const); ok {
		return 0 - constant
	}
	return defs.Math{Op: defs.Sub, A: defs.Const(0), B: operand}
}

func (l *lowering) binary(n infix) Term {
	if op := slices.Index(arithmetic, n.operator); op >= 0 {
		return l.arithmetic(defs.MathOp(op), l.term(n.left), l.term(n.right))
	}
	if op := slices.Index(comparisons, n.operator); op >= 0 {
		return l.compare(n, defs.CompareOp(op))
	}
	switch n.operator {
	case "%":
		return defs.Remainder{A: l.number(n.left), B: l.number(n.right)}
	case "and", "&&":
		left := l.condition(n.left)
		and, ok := left.(defs.And)
		if !ok {
			and.Conditions = []defs.Condition{left}
		}
		return defs.And{Conditions: append(and.Conditions, l.condition(n.right))}
	case "or", "||":
		left := l.condition(n.left)
		or, ok := left.(defs.Or)
		if !ok {
			or.Conditions = []defs.Condition{left}
		}
		return defs.Or{Conditions: append(or.Conditions, l.condition(n.right))}
	}
	return l.fail("there is no operator %s", n.operator)
}

func (l *lowering) compare(n infix, op defs.CompareOp) Term {
	a, b := l.term(n.left), l.term(n.right)
	if op != defs.Eq && op != defs.Neq {
		return defs.Compare{A: l.asNumber(a), Op: op, B: l.asNumber(b)}
	}
	if l.isText(a) || l.isText(b) {
		return l.sameText(a, b, op)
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
		return known && holds != defs.NumberVar && holds != defs.TextVar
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
