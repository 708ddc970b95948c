package task

import (
	"cmp"
	"maps"
	"slices"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/config/resolve"
	"github.com/throng/throng/internal/engine/eval"
	"github.com/throng/throng/internal/engine/state"
)

// logged is one value of a Log. Its label is that of its expression.
type logged struct {
	value eval.Operand
	label int32
}

// log reports its text with the first value, and then each value.
func (b *Builder) log(d defs.Log) *Node {
	label, texts := b.Labels.Add(d.Text), map[uint32]int32{}
	var values []logged
	for _, def := range d.Values {
		values = append(values, logged{b.Operand(def), b.Labels.Add(resolve.Format(def))})
	}
	// A worker cannot add a label, so every text that a value may hold gets one now.
	if slices.ContainsFunc(values, func(v logged) bool { return v.value.Type == defs.TextVar }) {
		for _, id := range slices.Sorted(maps.Keys(b.Config.Texts)) {
			texts[id] = b.Labels.Add(b.Config.Texts[id])
		}
	}
	return b.instant(func(c *eval.Context, sel batch.Mask) batch.Mask {
		if len(values) == 0 {
			c.Report(sel, state.Event{Kind: state.Logged, Label: label}, state.Nothing)
		}
		var list batch.List
		for n := range values {
			results := values[n].value.Eval(c, sel)
			for _, i := range sel.Rows(&list) {
				value, e := results.Value(i), state.Event{Kind: state.Logged, Label: label}
				e.Carry(value)
				if n == 0 {
					c.Out.Events.Add(c.ID(i), e)
				}
				id, _ := value.TextID()
				e.Kind, e.Label = state.LoggedValue, cmp.Or(texts[id], values[n].label)
				c.Out.Events.Add(c.ID(i), e)
			}
		}
		return sel
	})
}
