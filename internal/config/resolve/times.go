package resolve

import (
	"slices"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/config/kinds"
)

// A number is timed if it is `time`, or is worked out from a timed number. So is a variable that meets one, in arithmetic,
// in a comparison or in a write. Timed numbers are kept and worked out in 48 bits; see fmath.Wide.

// timeKey stands for `time` among the names of variables, none of which is empty.
const timeKey = ""

// IsTimedVar reports whether a number variable or a binding of a key is timed.
func (r *Resolved) IsTimedVar(key string) bool { return r.timed[blackboardName(key)] }

// IsTimed reports whether any of some numbers is timed.
func (r *Resolved) IsTimed(numbers ...defs.Number) bool {
	return r.timed != nil && slices.ContainsFunc(appendKeys(nil, numbers...), r.IsTimedVar)
}

// FromOrigin gives the operands of a response curve. If they are timed, it counts them from the origin, since
// only the differences matter and a float32 can hold those.
func (r *Resolved) FromOrigin(value, origin, end defs.Number) (_, _, _ defs.Number) {
	if !r.IsTimed(value, origin, end) {
		return value, origin, end
	}
	return defs.Math{Op: defs.Sub, A: value, B: origin}, defs.Const(0), defs.Math{Op: defs.Sub, A: end, B: origin}
}

// appendKeys lists the variables, and `time`, whose precision the results of some numbers depend on.
func appendKeys(keys []string, numbers ...defs.Number) []string {
	for _, number := range numbers {
		switch n := number.(type) {
		case defs.SecondsSinceStart:
			keys = append(keys, timeKey)
		case defs.Var:
			keys = append(keys, n.VarKey)
		case defs.Math:
			keys = appendKeys(keys, n.A, n.B)
		case defs.Remainder:
			keys = appendKeys(keys, n.A, n.B)
		case defs.Clamp:
			keys = appendKeys(keys, n.Value, n.Min, n.Max)
		case defs.Abs:
			keys = appendKeys(keys, n.Value)
		case defs.Floor:
			keys = appendKeys(keys, n.Value)
		case defs.Choose:
			keys = appendKeys(keys, n.Then, n.Else)
		case defs.RandomRange:
			keys = appendKeys(keys, n.Min, n.Max)
		}
	}
	return keys
}

// findTimed finds the variables that are linked to `time`, however indirectly.
func (r *Resolved) findTimed() {
	links := meetings{}
	for node := range kinds.Nodes(r.Config) {
		links.note(meeting(node))
	}
	r.timed = map[string]bool{timeKey: true}
	for queue := []string{timeKey}; len(queue) > 0; queue = queue[1:] {
		for _, other := range links[queue[0]] {
			if !r.timed[other] {
				r.timed[other], queue = true, append(queue, other)
			}
		}
	}
}

// meetings lists, for each name, some that it meets.
type meetings map[string][]string

func (m meetings) note(keys []string) {
	for n := 1; n < len(keys); n++ {
		a, b := blackboardName(keys[n-1]), blackboardName(keys[n])
		if last := len(m[a]) - 1; last < 0 || m[a][last] != b {
			m[a], m[b] = append(m[a], b), append(m[b], a)
		}
	}
}

// meeting lists the keys that meet in a node.
func meeting(node any) []string {
	written := func(key string, value defs.Value) []string {
		number, _ := value.(defs.Float)
		return appendKeys([]string{key}, number.Value)
	}
	switch n := node.(type) {
	case defs.SetVar:
		return written(n.VarKey, n.Value)
	case defs.Binding:
		return written(n.VarKey, n.Value)
	case defs.AddVar:
		return appendKeys([]string{n.VarKey}, n.Value)
	case defs.Compare:
		return appendKeys(nil, n.A, n.B)
	case defs.Linear:
		return appendKeys(nil, n.Value, n.Lo, n.Hi)
	case defs.Smoothstep:
		return appendKeys(nil, n.Value, n.Lo, n.Hi)
	case defs.Logistic:
		return appendKeys(nil, n.Value, n.Mid)
	case defs.Number:
		return appendKeys(nil, n)
	}
	return nil
}
