package native

import (
	"errors"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/engine/eval"
	"github.com/throng/throng/internal/save/wire"
)

// Unwritten makes the node for a function that is nil. Registering it is an error.
func Unwritten(name string) Node { return Node{name: name, fault: errors.New("its function is nil")} }

// ask has Go code fill in one result for each selected row. The results start at zero.
func ask[T any](k *Call, sel batch.Mask, room *[batch.Size]T, fill func(*Call, []T)) []T {
	k.serve(sel.Rows(&k.list))
	results := room[:len(k.Rows):len(k.Rows)]
	clear(results)
	fill(k, results)
	return results
}

// Condition makes a condition.
func Condition(name string, test func(k *Call, holds []bool)) Node {
	return Node{name: name, add: func(n Node, r *Registry) {
		r.Names.Conditions = append(r.Names.Conditions, name)
		r.Nodes.Conditions[name] = func(b *eval.Builder, args []defs.Value) eval.Condition {
			s := n.site(b, args)
			return func(c *eval.Context, sel batch.Mask) (holding batch.Mask) {
				if sel.Empty() {
					return sel
				}
				k := s.open(c, sel)
				if c.W.Host.Tape.InUse() {
					askTaped(k, sel, &k.verdicts, &k.verdictOf, test, (*wire.Coder).Bool)
					for _, i := range sel.Rows(&k.list) {
						holding.SetIf(i, k.verdictOf[i])
					}
					return holding
				}
				for place, holds := range ask(k, sel, &k.verdicts, test) {
					if holds {
						holding.Set(k.Rows[place])
					}
				}
				return holding
			}
		}
	}}
}

// Number makes a number.
func Number(name string, measure func(k *Call, values []float32)) Node {
	return Node{name: name, add: func(n Node, r *Registry) {
		r.Names.Numbers = append(r.Names.Numbers, name)
		r.Nodes.Numbers[name] = func(b *eval.Builder, args []defs.Value) eval.Number {
			s := n.site(b, args)
			return func(c *eval.Context, sel batch.Mask) *batch.Floats {
				out := c.NewFloats()
				if sel.Empty() {
					return out
				}
				mark := c.Mark()
				k := s.open(c, sel)
				if c.W.Host.Tape.InUse() {
					askTaped(k, sel, (*[batch.Size]float32)(&k.numbers), (*[batch.Size]float32)(out), measure, codeNumber)
					for _, i := range sel.Rows(&k.list) {
						out[i] = fmath.Saturate(out[i])
					}
				} else {
					for place, value := range ask(k, sel, &k.numbers, measure) {
						out[k.Rows[place]] = fmath.Saturate(value)
					}
				}
				c.Release(mark)
				return out
			}
		}
	}}
}
