package inspect

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/throng/throng"
	"github.com/throng/throng/internal/engine/debug"
)

// search is a text that is to name an actor. Of an archetype's actors it takes the one that follows after.
type search struct {
	text  string
	exact bool
	after throng.Actor
}

// find gives the number of the actor that has a name, or of the one written as its number. Failing those, a search that is
// not exact takes one whose name or archetype is, starts with or holds the text, whatever its case, spaces and marks.
func (s *session) find(wanted search) ([]byte, error) {
	e := s.shown()
	actor := e.Named(wanted.text)
	if n, err := strconv.ParseUint(strings.Trim(wanted.text, "# "), 10, 32); actor == 0 && err == nil {
		actor = throng.Actor(n)
	}
	if actor == 0 && !wanted.exact && plain(wanted.text) != "" {
		actor = wanted.nearest(e)
	}
	if !e.Exists(actor) {
		return nil, fmt.Errorf("there is no actor %q on this tick", wanted.text)
	}
	return strconv.AppendUint(nil, uint64(actor), 10), nil
}

func (wanted search) nearest(e *throng.Engine) throng.Actor {
	text := plain(wanted.text)
	named := slices.DeleteFunc(debug.Of(e).Names(), func(n debug.Named) bool { return !e.Exists(n.Actor) })
	for _, matches := range []func(name, text string) bool{strings.EqualFold, strings.HasPrefix, strings.Contains} {
		if n := slices.IndexFunc(named, func(n debug.Named) bool { return matches(plain(n.Name), text) }); n >= 0 {
			return named[n].Actor
		}
		for _, table := range debug.Of(e).Tables() {
			if !matches(plain(table.Archetype()), text) {
				continue
			}
			actors := slices.DeleteFunc(slices.Sorted(slices.Values(table.Actors())), func(a throng.Actor) bool { return !e.Exists(a) })
			if len(actors) > 0 {
				next, _ := slices.BinarySearch(actors, wanted.after+1)
				return actors[next%len(actors)]
			}
		}
	}
	return 0
}

// plain is the letters and digits of a name, in lower case.
func plain(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, name)
}
