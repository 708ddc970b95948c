package source

import (
	"strings"

	"github.com/agnivade/levenshtein"
)

// maxCompared bounds the work on hints, which would otherwise be faults times names. It counts
// pairs of characters.
const maxCompared = 50_000_000

// Nearest is the known name most like a word, or "" if there is none. likely says that the word
// looks like a slip for it.
func (f *Faults) Nearest(word string, known []string) (name string, likely bool) {
	word = strings.ToLower(word)
	best := -1
	for _, candidate := range known {
		f.compared += (len(word) + 4) * (len(candidate) + 4)
		if f.compared > maxCompared {
			return "", false
		}
		if d := levenshtein.ComputeDistance(word, strings.ToLower(candidate)); best < 0 || d < best {
			name, best = candidate, d
		}
	}
	return name, best >= 0 && best <= min(3, (len([]rune(word))+2)/3)
}

// Unknown is the message for a name that is not known, such as an unknown "stat".
func (f *Faults) Unknown(what, word string, known []string) string {
	message := "unknown " + what + " " + Quote(word)
	name, likely := f.Nearest(word, known)
	if !likely {
		name = f.overlapping(word, known)
	}
	switch {
	case name != "":
		return message + "; did you mean " + Quote(name) + "?"
	case len(known) == 0:
		return message + "; there is none"
	}
	return message
}

// minOverlap is the fewest bytes by which one name is known within another.
const minOverlap = 4

// overlapping is the known name that has all of a word in it, or that is most of the word. It is "" unless there is just one.
func (f *Faults) overlapping(word string, known []string) (name string) {
	word = strings.ToLower(word)
	if len(word) < minOverlap || f.compared > maxCompared {
		return ""
	}
	for _, candidate := range known {
		lower := strings.ToLower(candidate)
		if strings.Contains(lower, word) || len(lower) >= minOverlap && 2*len(lower) > len(word) && strings.Contains(word, lower) {
			if name != "" && name != candidate {
				return ""
			}
			name = candidate
		}
	}
	return name
}
