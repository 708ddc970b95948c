package resolve

import (
	"slices"
	"strings"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/config/expression"
)

// words is the expression.Scope of a site.
type words struct {
	r  *resolver
	at *site
}

func (w words) InEffect() bool { return w.at.effect }

func (w words) IsActor(name string) bool { return w.at.scene && w.r.names["actor"].has(name) }

func (w words) IsVar(key string) bool {
	w.r.vars.dotted = true
	name := blackboardName(key)
	return w.at.locals.find(key) != nil || w.r.vars.known[name] || w.r.names["key"].has(name) || w.r.vars.loose
}

func (w words) TypeOf(key string) (defs.VarType, bool) {
	t := w.r.typeOf(key, w.at)
	return t.VarType, t.like == ""
}

func (w words) Alike(a, b string) {
	first, second := w.r.typeOf(a, w.at).like, w.r.typeOf(b, w.at).like
	w.r.vars.link(first, second)
	w.r.vars.link(second, first)
}

func (w words) Registered(name string) bool {
	host := w.r.host
	return host != nil && (slices.Contains(host.Conditions, name) || slices.Contains(host.Numbers, name))
}

func (w words) Host(name string, args []defs.Value) expression.Term {
	switch host := w.r.host; {
	case host == nil:
		return nil
	case slices.Contains(host.Conditions, name):
		return defs.HostCondition{Name: name, Args: args}
	case slices.Contains(host.Numbers, name):
		return defs.HostNumber{Name: name, Args: args}
	}
	return nil
}

func (w words) Unknown(what, name string, builtIn []string) {
	w.at.failed = true
	// Many short words are two letters from true or false, and are meant as neither.
	known := slices.DeleteFunc(slices.Clone(builtIn), func(word string) bool {
		return (word == "true" || word == "false") && strings.Trim(strings.ToLower(name), word) != ""
	})
	if w.r.host != nil {
		known = append(known, slices.Sorted(slices.Values(slices.Concat(w.r.host.Conditions, w.r.host.Numbers)))...)
	}
	if what == "name" && w.at.scene {
		known = append(known, w.r.names["actor"].list...)
	}
	_, likely := w.r.faults.Nearest(name, known)
	switch {
	case what == "name" && w.r.names["stat"].has(name):
		w.r.report(w.at, "unknown name %s; did you mean %s?", quote(name), quote("self."+name))
	case w.r.host == nil && (what == "function" || !likely && !strings.Contains(name, ".")):
		// The game may yet register it.
	case what == "name" && !likely && !w.at.scene && !strings.Contains(name, "."):
		w.r.report(w.at, "%s; a variable is written %s", w.r.faults.Unknown(what, name, known), quote("vars."+name))
	default:
		w.r.unknown(w.at, what, name, known)
	}
}

func (w words) Fault(message string) {
	w.at.failed = true
	w.r.report(w.at, "%s", message)
}
