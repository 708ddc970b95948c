// Package tape keeps the answers that a game's code gives, so that a replay need not ask again.
package tape

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"slices"
	"sync"
)

// Tape holds answers by a hash of their question. Workers may ask in any order, and more or less often in a
// replay: a question that is asked again gets its answers in turn, and then its last one.
type Tape struct {
	// Keeping is set while answers are to be kept, and Playing in an engine that plays them back.
	Keeping, Playing bool
	// Aside is set while questions come from an explanation, which neither keeps an answer nor uses one up.
	Aside bool
	// Hushed is set while an action that has no answer is to go on as it is, without being called.
	Hushed bool
	// Sealed is set while an explanation is to take only recorded answers, and Unasked counts its questions that had none.
	Sealed  bool
	Unasked int
	// Played is set once any answers have been loaded.
	Played bool

	lock    sync.Mutex
	kept    []entry
	data    []byte
	answers map[uint64][][]byte
}

type entry struct {
	question uint64
	from, to int
}

// Keeps reports whether an answer given now is to be kept.
func (t *Tape) Keeps() bool { return t != nil && t.Keeping && !t.Aside }

// Plays reports whether questions go to the tape first.
func (t *Tape) Plays() bool { return t != nil && t.Playing }

// InUse reports whether answers are kept or played.
func (t *Tape) InUse() bool { return t.Keeps() || t.Plays() }

// Withholds reports whether a question that has no answer is to be kept from the game's code, and counts it if so.
func (t *Tape) Withholds() bool {
	if !t.Sealed || !t.Aside {
		return false
	}
	t.Unasked++
	return true
}

// Keep takes a copy of an answer.
func (t *Tape) Keep(question uint64, answer []byte) {
	t.lock.Lock()
	defer t.lock.Unlock()
	t.kept = append(t.kept, entry{question, len(t.data), len(t.data) + len(answer)})
	t.data = append(t.data, answer...)
}

// Flush appends the answers kept since the last call, without those that only repeat a question's last.
func (t *Tape) Flush(dst []byte) []byte {
	slices.SortStableFunc(t.kept, func(a, b entry) int { return cmp.Compare(a.question, b.question) })
	for rest := t.kept; len(rest) > 0; {
		asked := 1
		for asked < len(rest) && rest[asked].question == rest[0].question {
			asked++
		}
		needed := asked
		for needed > 1 && bytes.Equal(t.answer(rest[needed-1]), t.answer(rest[needed-2])) {
			needed--
		}
		for _, e := range rest[:needed] {
			dst = binary.LittleEndian.AppendUint64(dst, e.question)
			dst = append(binary.AppendUvarint(dst, uint64(e.to-e.from)), t.answer(e)...)
		}
		rest = rest[asked:]
	}
	t.kept, t.data = t.kept[:0], t.data[:0]
	return dst
}

func (t *Tape) answer(e entry) []byte { return t.data[e.from:e.to] }

// Load takes in what Flush gave, in place of the answers that it had. It reports false if that is malformed.
func (t *Tape) Load(data []byte) bool {
	clear(t.answers)
	t.Played = t.Played || len(data) > 0
	for len(data) > 8 {
		question := binary.LittleEndian.Uint64(data)
		size, used := binary.Uvarint(data[8:])
		if used <= 0 || size > uint64(len(data)-8-used) {
			return false
		}
		if t.answers == nil {
			t.answers = map[uint64][][]byte{}
		}
		data = data[8+used:]
		t.answers[question], data = append(t.answers[question], data[:size]), data[size:]
	}
	return len(data) == 0
}

// Answer is the next answer to a question, if the tape has any.
func (t *Tape) Answer(question uint64) ([]byte, bool) {
	t.lock.Lock()
	defer t.lock.Unlock()
	answers := t.answers[question]
	if len(answers) == 0 {
		return nil, false
	}
	if len(answers) > 1 && !t.Aside {
		t.answers[question] = answers[1:]
	}
	return answers[0], true
}
