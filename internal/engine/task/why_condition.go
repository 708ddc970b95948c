package task

import (
	"reflect"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/config/resolve"
	"github.com/throng/throng/internal/engine/eval"
	"github.com/throng/throng/internal/engine/state"
)

// clause is one of the conditions that must all hold.
type clause struct {
	// holds is nil for the last, which is to blame if no other is.
	holds eval.Condition
	// left and right are the sides of a comparison, and otherwise nil.
	left, right eval.Number
	blame       blame
}

// unmet diagnoses a condition that is false: it names the first clause that is, with the sides of a comparison.
func (b *Builder) unmet(def defs.Condition, node accused, cause state.Cause, preface string) diagnosis {
	if callsGo(reflect.ValueOf(def)) {
		return node.always(cause, preface+resolve.Format(def)+" is false")
	}
	parts := conjuncts(def)
	clauses := make([]clause, len(parts))
	for n, part := range parts {
		k, text := &clauses[n], preface+resolve.Format(part)+" is false"
		k.blame = node.of(cause, text)
		if n < len(parts)-1 {
			k.holds = b.Condition(part)
		}
		if compare, ok := part.(defs.Compare); ok {
			k.left, k.right, k.blame = b.Number(compare.A), b.Number(compare.B), node.measured(cause, text)
		}
	}
	return func(q inquiry, failed batch.Mask) {
		for n := 0; n < len(clauses) && failed.Any(); n++ {
			k, rows, mark := &clauses[n], failed, q.Mark()
			if k.holds != nil {
				rows.Remove(k.holds(q.Context, failed))
			}
			if k.left != nil && rows.Any() {
				q.measure(rows, k.blame, k.left(q.Context, rows), k.right(q.Context, rows))
			} else {
				q.give(rows, k.blame)
			}
			q.Release(mark)
			failed.Remove(rows)
		}
	}
}

func conjuncts(def defs.Condition) (parts []defs.Condition) {
	all, ok := def.(defs.And)
	if !ok || len(all.Conditions) == 0 {
		return []defs.Condition{def}
	}
	for _, part := range all.Conditions {
		parts = append(parts, conjuncts(part)...)
	}
	return parts
}
