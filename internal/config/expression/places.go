package expression

import "github.com/throng/throng/defs"

// arithmetic works on places if an operand is one and the other fits, and otherwise on numbers.
func (l *lowering) arithmetic(op defs.MathOp, a, b Term) Term {
	first, second := l.isTarget(a), l.isTarget(b)
	switch {
	case op <= defs.Sub && (first || second) && l.mayBePlace(a) && l.mayBePlace(b):
		return defs.PlaceSum{A: l.asTarget(a), B: l.asTarget(b), Subtract: op == defs.Sub}
	case op >= defs.Mul && first:
		return defs.ScaledPlace{Of: l.asTarget(a), By: l.asNumber(b), Divide: op == defs.Div}
	case op == defs.Mul && second:
		return defs.ScaledPlace{Of: l.asTarget(b), By: l.asNumber(a)}
	}
	return defs.Math{Op: op, A: l.asNumber(a), B: l.asNumber(b)}
}

func (l *lowering) mayBePlace(t Term) bool { return l.isTarget(t) || l.guessPlace(t) != nil }

// guessPlace reads arithmetic on variables whose types are still being inferred as a place, or gives nil.
func (l *lowering) guessPlace(t Term) defs.Target {
	if variable, ok := t.(defs.Var); ok {
		if _, known := l.TypeOf(variable.VarKey); !known {
			return variable
		}
	}
	switch t := t.(type) {
	case defs.GoalSum:
		if place := l.guessPlace(t.Value); place != nil {
			return defs.GoalPlaceSum{GoalDef: t.GoalDef, Value: place, Where: t.Where}
		}
	case defs.GoalMean:
		if place := l.guessPlace(t.Value); place != nil {
			return defs.GoalPlaceMean{GoalDef: t.GoalDef, Value: place, Where: t.Where}
		}
	}
	m, ok := t.(defs.Math)
	if !ok {
		return nil
	}
	switch a, b := l.guessPlace(m.A), l.guessPlace(m.B); {
	case m.Op <= defs.Sub && a != nil && b != nil:
		return defs.PlaceSum{A: a, B: b, Subtract: m.Op == defs.Sub}
	case m.Op == defs.Sub && m.A == defs.Number(defs.Const(0)) && b != nil:
		return defs.ScaledPlace{Of: b, By: defs.Const(-1)}
	case (m.Op == defs.Mul || m.Op == defs.Div) && a != nil:
		return defs.ScaledPlace{Of: a, By: m.B, Divide: m.Op == defs.Div}
	case m.Op == defs.Mul && b != nil:
		return defs.ScaledPlace{Of: b, By: m.A}
	}
	return nil
}

// writePlaceMath writes a sum of places, or a scaled one.
func writePlaceMath(a Term, op defs.MathOp, b Term) (string, level) {
	binds := sum
	if op >= defs.Mul {
		binds = product
	}
	return within(binds, a) + " " + arithmetic[op] + " " + within(binds+1, b), binds
}

// describeBestPlace gives, say, "query(Best place within 6 of self by -x(it))".
func describeBestPlace(p defs.BestPlace) string {
	text := "query(Best place within " + Format(p.Radius) + " of " + Format(p.Around)
	if p.MinRadius != defs.Number(defs.Const(0)) {
		text += " and beyond " + Format(p.MinRadius)
	}
	if p.Where != defs.Condition(defs.Bool(true)) {
		text += " where " + Format(p.Where)
	}
	if p.Score != defs.Number(defs.Const(0)) {
		text += " by " + Format(p.Score)
	}
	return text + ")"
}
