package resolve

import (
	"maps"
	"slices"

	"github.com/throng/throng/defs"
)

// variables is what one pass knows and learns about the blackboard variables.
type variables struct {
	// types holds those that are declared or, after solve, all. Any other is then a number.
	types  map[string]defs.VarType
	solved bool
	// known is what an earlier pass found to be written or declared, and written is the same for this pass.
	known, written map[string]bool
	facts          map[string]*facts
	// computed is those that this pass has seen given a computed place.
	computed map[string]bool
	// guessed: the pass met a variable of unknown type. dotted: it met a name with dots in an expression.
	guessed, dotted bool
	// loose: any variable may be a parameter.
	loose bool
}

// facts is the evidence for the type of one variable.
type facts struct {
	given bool
	defs.VarType
	need need
	// feeds are written from this variable, and it from fedBy.
	feeds, fedBy []string
}

func newVariables(known map[string]bool) *variables {
	return &variables{types: map[string]defs.VarType{}, known: known, written: map[string]bool{}, computed: map[string]bool{}, facts: map[string]*facts{}}
}

func (v *variables) about(name string) *facts {
	if v.facts[name] == nil {
		v.facts[name] = new(facts)
	}
	return v.facts[name]
}

// declare gives the type that the name was first declared with.
func (v *variables) declare(name string, t defs.VarType) defs.VarType {
	if _, ok := v.types[name]; !ok {
		v.types[name] = t
	}
	return v.types[name]
}

func (v *variables) typeOf(name string) typed {
	v.about(name)
	if t, ok := v.types[name]; ok || v.solved {
		return typed{VarType: t}
	}
	v.guessed = true
	return typed{like: name}
}

func (v *variables) use(name string, n need) { v.about(name).need = max(v.about(name).need, n) }

func (v *variables) link(from, to string) {
	v.about(from).feeds = append(v.about(from).feeds, to)
	v.about(to).fedBy = append(v.about(to).fedBy, from)
}

// give notes a write, and reports whether it changed the type. The first write decides, except that
// a place widens an actor. The last pass reports the writes that do not fit.
func (v *variables) give(name string, t defs.VarType) bool {
	f := v.about(name)
	if _, declared := v.types[name]; declared || f.given && (f.VarType == t || !fits(f.VarType, t)) {
		return false
	}
	f.given, f.VarType = true, t
	return true
}

// spread passes the type of a variable on to those that are written from it.
func (v *variables) spread(name string) {
	for queue := []string{name}; len(queue) > 0; queue = queue[1:] {
		from := v.about(queue[0])
		for _, to := range from.feeds {
			if v.give(to, from.VarType) {
				queue = append(queue, to)
			}
		}
	}
}

// solve infers every type: from writes, then from uses, then from what a variable is written to.
func (v *variables) solve() *variables {
	order := slices.Sorted(maps.Keys(v.facts))
	for _, name := range order {
		if t, declared := v.types[name]; declared {
			v.facts[name].given, v.facts[name].VarType = true, t
		}
		if v.facts[name].given {
			v.spread(name)
		}
	}
	for strength := asText; strength >= asRoute; strength-- {
		for _, name := range order {
			if f := v.facts[name]; !f.given && f.need == strength && v.give(name, needs[strength].gives) {
				v.spread(name)
			}
		}
	}
	for queue := slices.Clone(order); len(queue) > 0; queue = queue[1:] {
		to := v.facts[queue[0]]
		for _, from := range to.fedBy {
			if to.given && !v.facts[from].given && v.give(from, to.VarType) {
				v.spread(from)
				queue = append(queue, from)
			}
		}
	}
	next := newVariables(v.written)
	next.solved = true
	for name, f := range v.facts {
		next.types[name] = f.VarType
	}
	return next
}

// list gives every variable that is used, declared, or in the table of keys.
func (v *variables) list(keys []defs.Declaration) (all []Var) {
	for _, key := range keys {
		v.about(blackboardName(key.Name))
	}
	for _, name := range slices.Sorted(maps.Keys(v.facts)) {
		all = append(all, Var{name, v.types[name]})
	}
	return all
}
