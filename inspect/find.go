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

// find gives the number of the actor that has a name, or of the one written as its number, or else of the
// first whose name is, starts with or holds the text, whatever its case, spaces and marks.
func (s *session) find(text string) ([]byte, error) {
	e := s.shown()
	actor := e.Named(text)
	if n, err := strconv.ParseUint(strings.Trim(text, "# "), 10, 32); actor == 0 && err == nil {
		actor = throng.Actor(n)
	}
	if wanted := plain(text); actor == 0 && wanted != "" {
		named := slices.DeleteFunc(debug.Of(e).Names(), func(n debug.Named) bool { return !e.Exists(n.Actor) })
		for _, matches := range []func(name, wanted string) bool{strings.EqualFold, strings.HasPrefix, strings.Contains} {
			if n := slices.IndexFunc(named, func(n debug.Named) bool { return matches(plain(n.Name), wanted) }); n >= 0 {
				actor = named[n].Actor
				break
			}
		}
	}
	if !e.Exists(actor) {
		return nil, fmt.Errorf("there is no actor %q on this tick", text)
	}
	return strconv.AppendUint(nil, uint64(actor), 10), nil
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
