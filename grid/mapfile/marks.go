package mapfile

import (
	"regexp"
	"slices"
	"strings"
)

// mark is what a layer, a tile or an object says about being a wall.
type mark uint8

const (
	unmarked mark = iota
	markedWall
	markedOpen
)

// The usual words, in the singular.
var (
	// collisionWords mean a wall at either end of a name, and wallWords at its end: "wall shadows" are no walls.
	collisionWords = strings.Fields("collision collider collide collidable obstacle blocking impassable unwalkable")
	wallWords      = append(strings.Fields("wall solid block blocked blocker barrier"), collisionWords...)
	openWords      = strings.Fields("walkable passable traversable")
	// negations undo the word after them. prepositions make a name that of something else, and so do
	// qualifiers, as in ignoreCollision and sightBlocking.
	negations    = strings.Fields("no non not")
	prepositions = strings.Fields("above behind below beneath on over under without")
	qualifiers   = strings.Fields("ignore ignored disable disabled skip off fake decorative background bg sight vision camera sound")
	fillers      = strings.Fields("layer object tile map shape box boxe rect area zone north south east west left right top bottom")
)

var wordPattern = regexp.MustCompile(`\p{Lu}?\p{Ll}+|\p{Lu}+|\pL+`)

// wordsOf splits a name at capitals and at what is no letter, into lower-case words in the singular.
func wordsOf(name string) []string {
	const longest = 200
	words := wordPattern.FindAllString(name[:min(len(name), longest)], -1)
	for i, word := range words {
		words[i] = strings.TrimSuffix(strings.ToLower(word), "s")
	}
	return words
}

// markOfName reads the name or the class of a layer, a tile or an object.
func markOfName(name string) mark {
	if oneOf(strings.TrimSuffix(strings.ToLower(strings.TrimSpace(name)), "s"), wallWords) {
		return markedWall
	}
	words := slices.DeleteFunc(wordsOf(name), func(word string) bool { return slices.Contains(fillers, word) })
	if len(words) == 0 || qualified(words) || slices.ContainsFunc(words, func(word string) bool { return slices.Contains(prepositions, word) }) {
		return unmarked
	}
	if m := markOfEnd(words); m != unmarked || !slices.Contains(collisionWords, words[0]) {
		return m
	}
	return markedWall
}

// qualified is true of a name that is not about walking into things.
func qualified(words []string) bool {
	return slices.ContainsFunc(words, func(word string) bool { return slices.Contains(qualifiers, word) })
}

// markOfEnd reads the last word of a name, and any negation before it.
func markOfEnd(words []string) mark {
	if len(words) == 0 {
		return unmarked
	}
	last := words[len(words)-1]
	negated := slices.ContainsFunc(words, func(word string) bool { return slices.Contains(negations, word) })
	for _, negation := range negations {
		if rest, ok := strings.CutPrefix(last, negation); ok && (slices.Contains(wallWords, rest) || slices.Contains(openWords, rest)) {
			last, negated = rest, true
		}
	}
	if !slices.Contains(wallWords, last) && !slices.Contains(openWords, last) {
		return unmarked
	}
	return wallIf(slices.Contains(wallWords, last) != negated)
}

func wallIf(wall bool) mark {
	if wall {
		return markedWall
	}
	return markedOpen
}

// markOfProperty is what a property of some name says when it is true.
func markOfProperty(name string) mark {
	words := wordsOf(name)
	if qualified(words) {
		return unmarked
	}
	if len(words) > 1 && words[len(words)-1] == "enabled" {
		words = words[:len(words)-1]
	}
	return markOfEnd(words)
}
