package resolve

import (
	"strconv"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/config/source"
)

// site is a place in a config: where to report its faults, and what may be used there.
type site struct {
	parent *site
	// name is the field, or the key of a record. An item of a list has an index instead.
	name  string
	index int
	// place is where the value was written if given is set, and otherwise the nearest value that was.
	place *source.Place
	given bool
	keyed bool
	// expression is the site of the text that this node was compiled from, if it was.
	expression *site
	// failed is set on an expression that did not compile: what is left of it is checked only for names.
	failed bool
	// unplaced is set on a Spawn that was written with no `at`.
	unplaced bool
	salt     uint64
	scope
}

// scope is what may be used in a place.
type scope struct {
	effect, event, it, scene bool
	// itIsPlace is set where the candidate is a place, and no actor.
	itIsPlace bool
	// placesTried is how many candidates the BestPlaces around this site try, together. It is 0 outside any.
	placesTried int64
	// labels is set where tags are those of behaviors.
	labels bool
	// instant is set where a task must end on the tick it starts.
	instant bool
	// aims is nil outside a domain or a behavior with a goal.
	aims   *aims
	locals *local
	zeros  *zeros
}

func rootOf(cfg *defs.Config) *site {
	if origin := source.OriginOf(cfg); origin != nil {
		return &site{place: origin.Root, given: true}
	}
	return &site{}
}

func (s *site) child(written *source.Place, salt uint64) *site {
	c := &site{parent: s, place: s.place, expression: s.expression, salt: fmath.Fold(s.salt, salt), scope: s.scope}
	if written != nil && s.given {
		c.place, c.given = written, true
	}
	return c
}

func (s *site) field(name string) *site {
	c := s.child(s.place.Child(name), fmath.HashString(name))
	c.name = name
	return c
}

func (s *site) item(i int) *site {
	c := s.child(s.place.Item(i), uint64(i))
	c.index = i
	return c
}

// has reports whether a file gave the field, which a zero value does not show.
func (s *site) has(name string) bool {
	key := fmath.Fold(s.salt, fmath.HashString(name))
	if s.zeros.recalled {
		return s.zeros.given[key]
	}
	given := s.given && s.place.Child(name) != nil
	if given {
		s.zeros.given[key] = true
	}
	return given
}

// compiled is the site of the nodes that an expression here compiles to.
func (s *site) compiled() *site {
	c := *s
	c.given, c.expression = false, &c
	return &c
}

// record is the site of a table's record. Its salt comes from its name, so that adding another
// record changes no random stream.
func (r *resolver) record(table string, i int, name string) *site {
	if r.table == nil || r.table.name != table {
		r.table = r.root.field(table)
	}
	at := r.table.item(i)
	at.salt = fmath.Fold(r.table.salt, fmath.HashString(name))
	at.name, at.keyed = name, name != ""
	if !at.given {
		at.place = nil
	}
	return at
}

func (s *site) pos() source.Pos {
	if s.place != nil && s.place.Line > 0 {
		return s.place.Pos
	}
	if s.expression != nil {
		s = s.expression
	}
	return source.Pos{File: s.path()}
}

func (s *site) path() string {
	switch {
	case s.parent == nil:
		return ""
	case s.keyed:
		return s.parent.path() + "[" + s.name + "]"
	case s.name == "":
		return s.parent.path() + "[" + strconv.Itoa(s.index) + "]"
	case s.parent.parent == nil:
		return s.name
	}
	return s.parent.path() + "." + s.name
}

// fault reports a fault, unless it may follow from one that is reported already.
func (r *resolver) fault(at *site, format string, args ...any) {
	if at.place.IsFaulty() || at.expression != nil && at.expression.failed {
		return
	}
	r.report(at, format, args...)
}

func (r *resolver) report(at *site, format string, args ...any) {
	if !r.faults.Full() {
		r.faults.Add(at.pos(), format, args...)
	}
}

var quote = source.Quote

func (r *resolver) unknown(at *site, what, name string, known []string) {
	r.report(at, "%s", r.faults.Unknown(what, name, known))
}
