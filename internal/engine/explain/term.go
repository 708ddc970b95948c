package explain

import (
	"slices"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/config/resolve"
	"github.com/throng/throng/internal/engine/eval"
)

// term is one node of an expression, compiled on its own. It has a number, a condition or a target.
type term struct {
	def       any
	text      string
	number    eval.Number
	condition eval.Condition
	target    *eval.Target
	// value is set in their place for a text.
	value *eval.Operand
	// negated marks what a sum subtracts.
	negated bool
	parts   []*term
}

func (x *explainer) conditions(list []defs.Condition) (terms []*term) {
	for _, def := range list {
		terms = append(terms, x.condition(def))
	}
	return terms
}

func (x *explainer) condition(def defs.Condition) *term {
	if same, ok := def.(defs.SameText); ok {
		t := &term{def: def, text: resolve.Format(def), condition: x.builder.Condition(def)}
		for _, side := range []defs.Value{same.A, same.B} {
			t.parts = append(t.parts, &term{def: side, text: resolve.Format(side), value: new(x.builder.Operand(side))})
		}
		return t
	}
	if tags, ok := def.(defs.TargetHasTags); ok {
		if byTag := tagByTag(tags); byTag != nil {
			return x.condition(byTag)
		}
	}
	return &term{def: def, text: resolve.Format(def), condition: x.builder.Condition(def), parts: x.operands(resolve.Operands(def))}
}

// tagByTag rewrites a query of all or of any of several tags, so that the tag that decides is named.
// It returns nil for any other query.
func tagByTag(d defs.TargetHasTags) defs.Condition {
	q := d.TagQuery
	var tests []defs.Condition
	for _, tag := range slices.Concat(q.RequireAll, q.RequireAny) {
		tests = append(tests, defs.TargetHasTags{Target: d.Target, TagQuery: defs.TagQuery{RequireAll: []string{tag}}})
	}
	switch {
	case len(tests) < 2 || len(q.Exclude) > 0:
	case len(q.RequireAny) == 0:
		return defs.And{Conditions: tests}
	case len(q.RequireAll) == 0:
		return defs.Or{Conditions: tests}
	}
	return nil
}

func (x *explainer) number(def defs.Number) *term {
	t := &term{def: def, text: resolve.Format(def), number: x.builder.Number(def)}
	if isSum(def) {
		t.parts = x.addends(def)
	} else {
		t.parts = x.operands(resolve.Operands(def))
	}
	return t
}

func (x *explainer) operands(list []resolve.Operand) (terms []*term) {
	for _, operand := range list {
		switch def := operand.Target; {
		case operand.Number != nil:
			terms = append(terms, x.number(operand.Number))
		case operand.Condition != nil:
			terms = append(terms, x.condition(operand.Condition))
		case !isEvident(def):
			terms = append(terms, &term{def: def, text: resolve.Format(def), target: x.builder.Target(def)})
		}
	}
	return terms
}

func isSum(def any) bool {
	m, ok := def.(defs.Math)
	return ok && (m.Op == defs.Add || m.Op == defs.Sub)
}

// addends flattens a + b - c into three terms.
func (x *explainer) addends(def defs.Number) (terms []*term) {
	for isSum(def) {
		m := def.(defs.Math)
		last := x.number(m.B)
		last.negated = m.Op == defs.Sub
		if last.negated && isSum(m.B) {
			last.text = "-(" + last.text + ")"
		} else if last.negated {
			last.text = "- " + last.text
		}
		terms, def = append(terms, last), m.A
	}
	terms = append(terms, x.number(def))
	slices.Reverse(terms)
	return terms
}

// isEvident reports whether a target's text says all there is to say.
func isEvident(def defs.Target) bool {
	_, self := def.(defs.Self)
	_, point := def.(defs.Point)
	return self || point
}
