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
	t := &term{def: def, text: resolve.Format(def), condition: x.builder.Condition(def)}
	switch d := def.(type) {
	case defs.And:
		t.parts = x.conditions(d.Conditions)
	case defs.Or:
		t.parts = x.conditions(d.Conditions)
	case defs.Not:
		t.parts = []*term{x.condition(d.Condition)}
	case defs.Compare:
		t.parts = x.numbers(d.A, d.B)
	case defs.SameActor:
		t.parts = x.targets(d.A, d.B)
	case defs.TargetHasTags:
		if byTag := tagByTag(d); byTag != nil {
			return x.condition(byTag)
		}
		t.parts = x.targets(d.Target)
	case defs.TargetIsDead:
		t.parts = x.targets(d.Target)
	case defs.HasLineOfSight:
		t.parts = x.targets(d.From, d.To)
	}
	return t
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

func (x *explainer) numbers(list ...defs.Number) (terms []*term) {
	for _, def := range list {
		terms = append(terms, x.number(def))
	}
	return terms
}

func (x *explainer) number(def defs.Number) *term {
	t := &term{def: def, text: resolve.Format(def), number: x.builder.Number(def)}
	switch d := def.(type) {
	case defs.Math:
		if isSum(d) {
			t.parts = x.addends(d)
		} else {
			t.parts = x.numbers(d.A, d.B)
		}
	case defs.Clamp:
		t.parts = x.numbers(d.Value, d.Min, d.Max)
	case defs.Abs:
		t.parts = x.numbers(d.Value)
	case defs.Choose:
		t.parts = append([]*term{x.condition(d.Condition)}, x.numbers(d.Then, d.Else)...)
	case defs.RandomRange:
		t.parts = x.numbers(d.Min, d.Max)
	case defs.Linear:
		t.parts = x.numbers(d.Value, d.Lo, d.Hi)
	case defs.Smoothstep:
		t.parts = x.numbers(d.Value, d.Lo, d.Hi)
	case defs.Logistic:
		t.parts = x.numbers(d.Value, d.Mid, d.Slope)
	case defs.Curve:
		t.parts = x.numbers(d.Value)
	case defs.Distance:
		t.parts = x.targets(d.From, d.To)
	case defs.PathDistance:
		t.parts = x.targets(d.From, d.To)
	case defs.StatValue:
		t.parts = x.targets(d.Target)
	}
	return t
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
		if last.negated = m.Op == defs.Sub; last.negated && isSum(m.B) {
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

// targets leaves out those that say all there is to say by themselves.
func (x *explainer) targets(list ...defs.Target) (terms []*term) {
	for _, def := range list {
		switch def.(type) {
		case defs.Self, defs.Point:
		default:
			terms = append(terms, &term{def: def, text: resolve.Format(def), target: x.builder.Target(def)})
		}
	}
	return terms
}
