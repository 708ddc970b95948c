package expression

import "github.com/throng/throng/defs"

func (l *lowering) isText(t Term) bool {
	if variable, ok := t.(defs.Var); ok {
		holds, known := l.TypeOf(variable.VarKey)
		return known && holds == defs.TextVar
	}
	return givesText(t)
}

func givesText(t Term) bool {
	switch t.(type) {
	case defs.Text, defs.TerrainAt:
		return true
	}
	return false
}

func (l *lowering) sameText(a, b Term, op defs.CompareOp) Term {
	same := defs.SameText{A: l.asValue(a), B: l.asValue(b)}
	if op == defs.Neq {
		return defs.Not{Condition: same}
	}
	return same
}

// sortOf says what a term that is neither a number nor a condition is.
func sortOf(t Term) string {
	if givesText(t) {
		return "text, which only ==, != and functions such as hasTag take"
	}
	return "an actor or a place"
}
