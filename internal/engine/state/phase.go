package state

import (
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/engine/program"
)

// A phase is kept a bit to a flag, so that finding whose turn it is takes a few masks and no column of words.

// InTurn selects the rows that have a phase, in an interval that their table has.
func (b Batch) InTurn(sel batch.Mask, interval program.Interval, phase uint32) batch.Mask {
	for bit := range interval.Bits() {
		if set := *b.Flags(interval.Phase + bit); phase>>bit&1 != 0 {
			sel = sel.And(set)
		} else {
			sel = sel.AndNot(set)
		}
	}
	return sel
}

// Phase is the agent's turn within an interval that its table has.
func (r Row) Phase(interval program.Interval) (phase uint32) {
	for bit := range interval.Bits() {
		phase |= uint32(r.Table.FlagColumns[interval.Phase+bit].Words()[r.Index/64]>>(r.Index%64)&1) << bit
	}
	return phase
}

// SetPhase gives the agent its turn within an interval that its table has.
func (r Row) SetPhase(interval program.Interval, phase uint32) {
	for bit := range interval.Bits() {
		r.Table.FlagColumns[interval.Phase+bit].Set(r.Index, phase>>bit&1 != 0)
	}
}
