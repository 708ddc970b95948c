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
	// stopped are things other than walkers that a name may say are stopped. Before "wall" they may be its look.
	stopped = singular(strings.Fields(`light lighting shadow sun view visibility los fov fog audio noise rain weather wind particle
		projectile bullet shot arrow spell laser ray raycast mouse click cursor trigger sensor hit hurt damage attack spawn build placement`))
	// neutral words leave a property about walking, as in isSolid or physics.blocking.
	neutral = singular(strings.Fields(`is has can be movement move motion walk walking path pathfinding nav navigation player actor agent
		unit character npc body physics physical static terrain ground cell type flags data info settings custom props properties`))
	fillers = strings.Fields("layer object tile map shape box boxe rect area zone north south east west left right top bottom")
)

var wordPattern = regexp.MustCompile(`\p{Lu}?\p{Ll}+|\p{Lu}+|\pL+`)

// wordsOf splits a name at capitals and at what is no letter, into lower-case words in the singular.
func wordsOf(name string) []string {
	const longest = 200
	return singular(wordPattern.FindAllString(name[:min(len(name), longest)], -1))
}

func singular(words []string) []string {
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
	if len(words) == 0 || qualified(words) || hasAny(words, prepositions) {
		return unmarked
	}
	if m := markOfEnd(words); m != unmarked || !slices.Contains(collisionWords, words[0]) {
		return m
	}
	return markedWall
}

// qualified is true of a name that is not about walking into things.
func qualified(words []string) bool {
	return hasAny(words, qualifiers) || hasAny(words, stopped) && words[len(words)-1] != "wall"
}

func hasAny(words, some []string) bool {
	return slices.ContainsFunc(words, func(word string) bool { return slices.Contains(some, word) })
}

// markOfEnd reads the last word of a name, and any negation before it.
func markOfEnd(words []string) mark {
	if len(words) == 0 {
		return unmarked
	}
	last := words[len(words)-1]
	negated := hasAny(words, negations)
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

// markOfProperty is what a property of some name says when it is true. A layer's name tells what is in it, but a
// property's tells what is stopped, so with any word that is not known it is unclear, and says nothing.
func markOfProperty(name string) (m mark, unclear bool) {
	words := wordsOf(name)
	if len(words) > 1 && words[len(words)-1] == "enabled" {
		words = words[:len(words)-1]
	}
	m = markOfEnd(words)
	if m == unmarked || qualified(words) {
		return unmarked, false
	}
	// A class may have any name, unless it reads as what its member blocks.
	if dot := strings.LastIndexByte(name, '.'); dot >= 0 && !strings.HasPrefix(words[len(words)-1], "block") {
		words = words[min(len(wordsOf(name[:dot])), len(words)-1):]
	}
	for _, word := range words[:len(words)-1] {
		if !slices.Contains(aboutWalking, word) {
			return unmarked, true
		}
	}
	return m, false
}

var aboutWalking = slices.Concat(neutral, fillers, negations, wallWords, openWords)
