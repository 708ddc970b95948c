package explain

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/engine/program"
)

// Reading is what a term came to.
type Reading struct {
	Text, Shown string
	// Value is 1 or 0 for a condition, and for whether a target exists.
	Value float32
	// Parts stop where the evaluator stops, so a Go node is never called behind a guard that failed.
	Parts []Reading

	def any
	// unasked is set if the value is unknown, as a recording lacks an answer of the game's.
	unasked bool
}

func (r *Reading) holds() bool { return r.Value != 0 }

func (a *Agent) read(t *term) Reading {
	r := Reading{Text: t.text, def: t.def}
	mark, unasked := a.c.Mark(), a.unasked()
	switch {
	case t.number != nil:
		r.Value = t.number(&a.c, a.sel)[a.i]
		if t.negated {
			r.Value = 0 - r.Value
		}
		r.Shown = Number(r.Value)
	case t.condition != nil:
		if t.condition(&a.c, a.sel).Any() {
			r.Value = 1
		}
		r.Shown = strconv.FormatBool(r.holds())
	case t.value != nil:
		values := t.value.Eval(&a.c, a.sel)
		r.Shown = "unset"
		if id, set := values.Value(a.i).TextID(); set {
			r.Value, r.Shown = 1, a.text(id)
		}
	default:
		ref := t.target.Resolve(&a.c, a.sel)
		r.Shown = "missing"
		if ref.OK.Any() {
			r.Value, r.Shown = 1, a.whereabouts(ref.Actor(a.i), ref.At(a.i))
		}
	}
	a.c.Release(mark)
	r.unasked = a.unasked() != unasked
	a.readParts(t, &r)
	if r.unasked {
		r.Value, r.Shown = 0, notAsked
	}
	return r
}

func (a *Agent) readParts(t *term, r *Reading) {
	switch d := t.def.(type) {
	case defs.And:
		r.Parts, _ = a.readUntil(t.parts, false)
		return
	case defs.Or:
		r.Parts, _ = a.readUntil(t.parts, true)
		return
	case defs.Choose:
		test, branch := a.read(t.parts[0]), t.parts[2]
		if test.holds() {
			branch = t.parts[1]
		}
		r.Parts = varying([]Reading{test, a.read(branch)})
		return
	case defs.CanActivateAbility:
		if !r.holds() {
			r.Shown += " (" + a.obstacle(a.sim.Program.Abilities.Get(d.AbilityID)) + ")"
		}
	}
	for _, part := range t.parts {
		r.Parts = append(r.Parts, a.read(part))
	}
	if _, ok := t.def.(defs.Compare); ok {
		left, right := contrast(r.Parts[0].Value, r.Parts[1].Value)
		r.Shown += " (" + left + " vs " + right + ")"
	}
	if !isSum(t.def) {
		r.Parts = varying(r.Parts)
	}
}

// varying drops the readings of literals.
func varying(readings []Reading) (kept []Reading) {
	for _, r := range readings {
		if _, literal := r.def.(defs.Const); !literal {
			kept = append(kept, r)
		}
	}
	return kept
}

// readUntil reads conditions up to the first that has a result, and reports whether one had.
func (a *Agent) readUntil(terms []*term, result bool) (readings []Reading, met bool) {
	for _, t := range terms {
		r := a.read(t)
		readings = append(readings, r)
		if r.unasked {
			return readings, false
		}
		if r.holds() == result {
			return readings, true
		}
	}
	return readings, false
}

// obstacle says what keeps an ability from starting.
func (a *Agent) obstacle(ability *program.Ability) string {
	if left := a.left(a.Row.Word(ability.Ready)); left > 0 {
		return "ready in " + Number(left) + " s"
	}
	for _, tag := range ability.Def.BlockedBy {
		if a.Row.HasTag(a.sim.Program.Tags.Get(tag)) {
			return "blocked by " + tag
		}
	}
	var costs []string
	for _, cost := range ability.Costs {
		price, held := contrast(cost.Value, a.Row.Float(cost.Stat.Value))
		costs = append(costs, fmt.Sprintf("costs %s %s, has %s", price, a.sim.Program.Stats.List[cost.Stat.Index], held))
	}
	return strings.Join(costs, "; ")
}

// decisive puts into words the last of some conditions, which settled them, narrowed to its part that did.
func decisive(readings []Reading) string {
	r := &readings[len(readings)-1]
	_, all := r.def.(defs.And)
	_, some := r.def.(defs.Or)
	if len(r.Parts) > 0 && (all && !r.holds() || some && r.holds()) {
		return decisive(r.Parts)
	}
	text := r.Text + " is " + r.Shown
	if _, compares := r.def.(defs.Compare); !compares {
		for n, part := range r.Parts {
			text += [...]string{", where ", " and "}[min(n, 1)] + part.Text + " is " + part.Shown
		}
	}
	return text
}
