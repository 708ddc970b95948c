package native

import (
	"math"

	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/engine/state"
	"github.com/throng/throng/internal/save/wire"
)

// question is a hash of all that a row's call is about: the node, the agent, its goal and the arguments.
func (k *Call) question(i uint8, phase uint64) uint64 {
	h := fmath.Fold(fmath.Fold(k.site.salt, phase), uint64(k.C.ID(i)))
	if k.C.Goal.Has.Has(i) {
		goal := &k.C.Goal.Goals[i]
		h = state.FoldPoints(fmath.Fold(h, uint64(goal.Actor())), goal.At())
	}
	for n := range k.args {
		value := k.args[n].Value(i)
		number, _ := value.Number()
		actor, _ := value.Actor()
		at, isPlace := value.Place()
		if !isPlace {
			at.X = state.WideOf(value).Low
		}
		h = state.FoldPoints(fmath.Fold(h, uint64(actor)<<32|uint64(math.Float32bits(number))), at)
	}
	return h
}

// recall has read take in the tape's answer for a row, and reports whether there was a sound one.
func (k *Call) recall(i uint8, phase uint64, read func(*wire.Coder)) bool {
	answer, found := k.C.W.Host.Tape.Answer(k.question(i, phase))
	if !found {
		return false
	}
	k.reader = wire.Coder{Data: answer, Reading: true}
	read(&k.reader)
	return k.reader.Err == nil
}

// keep puts on the tape what write codes as a row's answer.
func (k *Call) keep(i uint8, phase uint64, write func(*wire.Coder)) {
	k.writer.Data = k.writer.Data[:0]
	write(&k.writer)
	k.C.W.Host.Tape.Keep(k.question(i, phase), k.writer.Data)
}

// askTaped is ask, with the tape answering what it can, and keeping what the Go code says. It puts each result in its row.
func askTaped[T any](k *Call, sel batch.Mask, room, byRow *[batch.Size]T, fill func(*Call, []T), code func(*wire.Coder, *T)) {
	tape := k.C.W.Host.Tape
	if tape.Plays() {
		for _, i := range sel.Rows(&k.list) {
			if k.recall(i, 0, func(c *wire.Coder) { code(c, &byRow[i]) }) {
				sel.Clear(i)
			} else if tape.Withholds() {
				var none T
				byRow[i] = none
				sel.Clear(i)
			}
		}
	}
	if sel.Empty() {
		return
	}
	for place, result := range ask(k, sel, room, fill) {
		i := k.Rows[place]
		byRow[i] = result
		if tape.Keeps() {
			k.keep(i, 0, func(c *wire.Coder) { code(c, &byRow[i]) })
		}
	}
}

func codeNumber(c *wire.Coder, number *float32) {
	*number = fmath.Saturate(*number)
	c.Float(number)
}

// The phases of an action, as questions.
const (
	startPhase = iota + 1
	tickPhase
	endPhase
)

// callTaped is call, with the tape answering what it can, and keeping what the Go code does.
func (a *action[S, O]) callTaped(k *Call, d *desk[S, O], phase Phase[S, O], which uint64, rows []uint8) {
	tape := k.C.W.Host.Tape
	switch {
	case phase == nil || len(rows) == 0:
	case tape.Plays():
		// Outcomes are by place in a call, so those of single calls are gathered first.
		for place, i := range rows {
			d.replayed[place] = Ongoing
			if !k.recall(i, which, func(c *wire.Coder) { a.code(c, k, i, &d.replayed[place]) }) && !tape.Hushed {
				a.call(k, d, phase, rows[place:place+1])
				d.replayed[place] = d.outcomes[0]
			}
		}
		copy(d.outcomes[:], d.replayed[:len(rows)])
	case tape.Keeps():
		k.writes = k.writes[:0]
		a.call(k, d, phase, rows)
		for place, i := range rows {
			k.keep(i, which, func(c *wire.Coder) { a.code(c, k, i, &d.outcomes[place]) })
		}
	default:
		a.call(k, d, phase, rows)
	}
}

// code codes all that a phase has done to a row: its outcome, its state and its writes. A reader does it again.
func (a *action[S, O]) code(c *wire.Coder, k *Call, i uint8, outcome *O) {
	wire.Int(c, outcome)
	for w, id := range a.columns {
		word := &k.C.Words(id)[i]
		wire.Int(c, word)
		*word &= a.used[w]
	}
	for c.Reading && len(c.Data) > 0 {
		w := Write{Row: i}
		w.code(c)
		c.Require(c.Err == nil && k.Write(w), "a write cannot be made")
	}
	for n := 0; !c.Reading && n < len(k.writes); n++ {
		if k.writes[n].Row == i {
			k.writes[n].code(c)
		}
	}
}
