package mapfile

import (
	"regexp"
	"slices"
	"strings"
)

// The words that names are read by, in the singular.
const (
	collisionStems = `collision|collid|blocking|impassable`
	wallWords      = `wall|obstacle|solid|block|blocked|blocker|barrier`
	openWords      = `walkable|passable|traversable`
	negations      = `no|non|not|un`
)

var (
	// fillers add nothing to a layer's name, and neutral words nothing to a property's.
	fillers = strings.Fields("layer tile object map north south east west left right top bottom")
	neutral = strings.Fields("is has can enabled movement walk path player physics")
	// scenery makes walls a picture of walls, and stopped are what else than a walker may collide.
	scenery = strings.Fields("background bg behind above fake")
	stopped = strings.Fields("camera light sight bullet projectile trigger")
)

var (
	wordPattern  = regexp.MustCompile(`\p{Lu}?\p{Ll}+|\p{Lu}+|\pL+`)
	hasCollision = regexp.MustCompile(collisionStems + `|\b(` + negations + `) ?(` + openWords + `)`)
	hasWall      = regexp.MustCompile(`\b(` + wallWords + `)\b`)
	endsInWall   = regexp.MustCompile(`\b(` + wallWords + `)$`)
	endsInOpen   = regexp.MustCompile(`\b(` + openWords + `)$`)
	undone       = regexp.MustCompile(`\b(` + negations + `|without|ignore|disable) ?(` + collisionStems + `|` + wallWords + `)\w*|(` + collisionStems + `)\w* (off|disabled)$`)
	oneWord      = regexp.MustCompile(`^((` + negations + `) ?)?((` + collisionStems + `)(e|er|able)?|` + wallWords + `|` + openWords + `)$`)
	endsInHit    = regexp.MustCompile(`(collision|collide)$`)
)

// wordsOf splits a name at capitals and at what is no letter, into lower-case words in the singular, less some.
func wordsOf(name string, less []string) (words []string) {
	const longest = 200
	for _, word := range wordPattern.FindAllString(name[:min(len(name), longest)], -1) {
		word = strings.ToLower(word)
		singular := strings.TrimSuffix(word, "s")
		if singular != "" && !slices.Contains(less, word) && !slices.Contains(less, singular) {
			words = append(words, singular)
		}
	}
	return words
}

func hasAny(words, some []string) bool {
	return slices.ContainsFunc(words, func(word string) bool { return slices.Contains(some, word) })
}

// markOfName reads a class, or the name of an object or a value.
func markOfName(name string) mark { return markOfWords(wordsOf(name, fillers)) }

// markOfLayer reads a layer's name, in which a word for collision is a mark whatever else it has.
func markOfLayer(name string) mark {
	words := wordsOf(name, fillers)
	if hasCollision.MatchString(undone.ReplaceAllString(strings.Join(words, " "), "")) {
		return collision
	}
	return markOfWords(words)
}

// namesWhatStops is true of a name such as Camera Collision, whose layer may not be about walking.
func namesWhatStops(name string) bool { return hasAny(wordsOf(name, fillers), stopped) }

func markOfWords(words []string) mark {
	whole := strings.Join(words, " ")
	text := undone.ReplaceAllString(whole, "")
	switch collides := hasCollision.MatchString(text); {
	case collides && len(words) == 2 && hasAny(words, stopped):
		return doubtful
	case collides:
		return collision
	case text != whole, endsInOpen.MatchString(text):
		return open
	case endsInWall.MatchString(text) && !hasAny(words, scenery) && !(hasAny(words, stopped) && !strings.HasSuffix(text, "wall")):
		return named
	case hasWall.MatchString(text):
		return doubtful
	}
	return unmarked
}

// markOfProperty is what a property of some name says when it is true, and when it is false. A layer's name tells
// what is in it, but a property's tells what is stopped, so any further word leaves it in doubt.
func markOfProperty(name string) (whenTrue, whenFalse mark) {
	// A class may have any name, unless it reads as what its member blocks.
	member := wordsOf(name[strings.LastIndexByte(name, '.')+1:], neutral)
	words := wordsOf(name, neutral)
	if hasAny(words, stopped) {
		return unmarked, unmarked
	}
	if len(member) > 0 && !strings.HasPrefix(member[0], "block") {
		words = member
	}
	text := strings.Join(words, " ")
	switch m := markOfWords(words); {
	case oneWord.MatchString(text) && m == open:
		return open, collision
	case oneWord.MatchString(text):
		return collision, open
	case m == collision && endsInHit.MatchString(text):
		return collision, unmarked
	case m >= named:
		return doubtful, unmarked
	}
	return unmarked, unmarked
}
