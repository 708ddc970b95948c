package task

import (
	"slices"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/config/expression"
	"github.com/throng/throng/internal/config/resolve"
	"github.com/throng/throng/internal/engine/cheapest"
	"github.com/throng/throng/internal/engine/eval"
)

// plainDomain compiles a domain whose planned variables are numbers, and are used only in arithmetic and
// comparisons, to rules over a row of facts. What does not depend on them is worked out once, over the batch.
type plainDomain struct {
	*Builder
	keys   []string
	reads  resolve.Reads
	inputs []eval.Number
	// plain is cleared at the first term that has no such form.
	plain bool
}

func (d *plainDomain) compile(a *achiever, goal defs.Condition, tasks []defs.DomainTask) {
	rules := new(cheapest.Rules)
	d.withoutLocals(func() {
		for _, key := range d.keys {
			d.inputs = append(d.inputs, d.Number(defs.Var{VarKey: key}))
		}
		d.inputs = append(d.inputs, a.inputs...)
		for _, n := range a.primitives {
			rules.Actions = append(rules.Actions, d.action(tasks[n]))
		}
	})
	rules.Goal = d.test(goal)
	if d.plain {
		rules.Prepare()
		a.rules, a.inputs, a.first, a.problem.Width = rules, d.inputs, 0, len(d.keys)
	}
}

func (d *plainDomain) action(task defs.DomainTask) cheapest.Action {
	action := cheapest.Action{When: d.test(task.When)}
	for _, effect := range task.Effects {
		fact := slices.Index(d.keys, d.reads.Key(effect.VarKey))
		if fact < 0 {
			continue
		}
		value := effect.Value.(defs.Float).Value
		change, simple := d.shift(fact, value)
		if !simple {
			change = cheapest.Change{Fact: fact, Value: d.number(value)}
		}
		action.Changes = append(action.Changes, change)
	}
	return action
}

// shift is a new value of a fact as a change with no formula, if it is a constant, or the fact plus a constant
// and within constant limits.
func (d *plainDomain) shift(fact int, def defs.Number) (change cheapest.Change, simple bool) {
	if constant, ok := eval.Constant(def); ok {
		return cheapest.Change{Fact: fact, Low: constant, High: constant}, true
	}
	if clamp, ok := def.(defs.Clamp); ok {
		def = minOfMax(clamp)
	}
	m, _ := def.(defs.Math)
	if _, constantFirst := eval.Constant(m.A); constantFirst && m.Op != defs.Sub {
		m.A, m.B = m.B, m.A
	}
	switch constant, fixed := eval.Constant(m.B); {
	case !fixed:
	case m.Op == defs.Add:
		return cheapest.Adding(fact, constant), d.fact(m.A) == fact
	case m.Op == defs.Sub:
		return cheapest.Adding(fact, -constant), d.fact(m.A) == fact
	case m.Op == defs.Max:
		change, simple = d.shift(fact, m.A)
		return change.AtLeast(constant), simple
	case m.Op == defs.Min:
		change, simple = d.shift(fact, m.A)
		return change.AtMost(constant), simple
	}
	return change, false
}

func minOfMax(c defs.Clamp) defs.Number {
	return defs.Math{Op: defs.Min, A: defs.Math{Op: defs.Max, A: c.Value, B: c.Min}, B: c.Max}
}

// fact is the place of a planned variable among the facts, and below 0 for any other number.
func (d *plainDomain) fact(def defs.Number) int {
	v, ok := def.(defs.Var)
	if !ok || slices.ContainsFunc(d.Locals, func(local eval.Local) bool { return local.Name == v.VarKey }) {
		return -1
	}
	return slices.Index(d.keys, d.reads.Key(v.VarKey))
}

// test turns each part of a condition that compares a planned variable with a constant into a bound.
func (d *plainDomain) test(def defs.Condition) (test cheapest.Test) {
	parts := []defs.Condition{def}
	for len(parts) > 0 {
		part := parts[0]
		parts = parts[1:]
		compare := comparisonOf(part)
		limit, fixed := eval.Constant(compare.B)
		if and, ok := part.(defs.And); ok {
			parts = append(parts, and.Conditions...)
		} else if fact := d.fact(compare.A); fixed && fact >= 0 {
			test.Bounds = append(test.Bounds, cheapest.BoundOf(fact, compare.Op, limit))
		} else if holds, constant := part.(defs.Bool); !constant || !bool(holds) {
			test.Others = append(test.Others, d.truth(part))
		}
	}
	return test
}

var (
	mirrored = [...]defs.CompareOp{defs.Gt: defs.Lt, defs.Gte: defs.Lte, defs.Lt: defs.Gt, defs.Lte: defs.Gte, defs.Eq: defs.Eq, defs.Neq: defs.Neq}
	negated  = [...]defs.CompareOp{defs.Gt: defs.Lte, defs.Gte: defs.Lt, defs.Lt: defs.Gte, defs.Lte: defs.Gt, defs.Eq: defs.Neq, defs.Neq: defs.Eq}
)

// comparisonOf is a comparison without its `not`, and with a constant on the right. For any other condition it has no sides.
func comparisonOf(def defs.Condition) defs.Compare {
	c, _ := def.(defs.Compare)
	if not, ok := def.(defs.Not); ok {
		c = comparisonOf(not.Condition)
		c.Op = negated[c.Op]
	} else if _, constantFirst := eval.Constant(c.A); constantFirst {
		c.A, c.Op, c.B = c.B, mirrored[c.Op], c.A
	}
	return c
}

func (d *plainDomain) varies(term expression.Term) bool {
	var reads resolve.Reads
	reads.Add(term)
	for key := range reads.Keys {
		if d.fact(defs.Var{VarKey: key}) >= 0 {
			return true
		}
	}
	return false
}

// truth is a condition as 1 or 0.
func (d *plainDomain) truth(def defs.Condition) cheapest.Formula {
	return d.number(defs.Choose{Condition: def, Then: defs.Const(1), Else: defs.Const(0)})
}

func (d *plainDomain) number(def defs.Number) cheapest.Formula {
	if constant, ok := eval.Constant(def); ok {
		return func([]float32) float32 { return constant }
	}
	fact := d.fact(def)
	if !d.varies(def) {
		fact, d.inputs = len(d.inputs), append(d.inputs, d.Number(def))
	}
	if fact >= 0 {
		return func(facts []float32) float32 { return facts[fact] }
	}
	switch n := def.(type) {
	case defs.Math:
		op, a, b := eval.Operator(n.Op), d.number(n.A), d.number(n.B)
		return func(facts []float32) float32 { return op(a(facts), b(facts)) }
	case defs.Clamp:
		return d.number(minOfMax(n))
	case defs.Choose:
		holds, then, otherwise := d.condition(n.Condition), d.number(n.Then), d.number(n.Else)
		return func(facts []float32) float32 {
			if holds(facts) {
				return then(facts)
			}
			return otherwise(facts)
		}
	}
	d.plain = false
	return nil
}

func (d *plainDomain) condition(def defs.Condition) func(facts []float32) bool {
	if !d.varies(def) {
		truth := d.truth(def)
		return func(facts []float32) bool { return truth(facts) != 0 }
	}
	switch c := def.(type) {
	case defs.Compare:
		a, b := d.number(c.A), d.number(c.B)
		return func(facts []float32) bool { return cheapest.BoundOf(0, c.Op, b(facts)).Admits(a(facts)) }
	case defs.Not:
		inner := d.condition(c.Condition)
		return func(facts []float32) bool { return !inner(facts) }
	case defs.And:
		test := d.test(c)
		return test.Holds
	case defs.Or:
		var none defs.And
		for _, part := range c.Conditions {
			none.Conditions = append(none.Conditions, defs.Not{Condition: part})
		}
		return d.condition(defs.Not{Condition: none})
	}
	d.plain = false
	return nil
}
