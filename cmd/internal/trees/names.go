package trees

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// namer gives each thing a name of its own. The zero value is ready for use.
type namer struct {
	taken map[string]bool
	// last is the number last added to each name that was wanted.
	last map[string]int
}

func (n *namer) unique(wanted string) string {
	if n.taken == nil {
		n.taken, n.last = map[string]bool{}, map[string]int{}
	}
	name := wanted
	for n.taken[name] {
		n.last[wanted]++
		name = wanted + "_" + strconv.Itoa(n.last[wanted]+1)
	}
	n.taken[name] = true
	return name
}

var notInWord = regexp.MustCompile(`[^\pL0-9_]+`)

// identifier makes one word of a name, which an expression or a flag can hold.
func identifier(name, otherwise string) string {
	const longest = 80
	word := []rune(strings.Trim(notInWord.ReplaceAllString(norm.NFC.String(name), "_"), "_"))
	if len(word) > 0 && word[0] >= '0' && word[0] <= '9' {
		word = append([]rune(otherwise+"_"), word...)
	}
	return cmp.Or(string(word[:min(len(word), longest)]), otherwise)
}

// variable declares a new number variable.
func (im *importer) variable(wanted string) string {
	name := im.variableNames.unique(identifier(wanted, "Var"))
	im.variables = append(im.variables, name)
	return name
}
