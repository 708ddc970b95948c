package mapfile

import (
	"path"
	"strings"
)

// choose goes through a list of names, with commas or line ends between them, and gives the first that selects
// nothing. Each selects by its name, or else as a pattern, or else by its class. A line that is something's very
// name is neither a list nor a pattern.
func choose[T comparable](list string, items []T, names, classes func(T) []string) (chosen map[T]bool, unknown string) {
	chosen = map[T]bool{}
	pick := func(name string, texts func(T) []string, matches func(pattern, text string) bool) (found bool) {
		for _, item := range items {
			for _, text := range texts(item) {
				if matches(strings.TrimSpace(name), strings.TrimSpace(text)) {
					chosen[item], found = true, true
				}
			}
		}
		return found
	}
	for line := range strings.SplitSeq(list, "\n") {
		if strings.TrimSpace(line) == "" || pick(line, names, strings.EqualFold) {
			continue
		}
		for name := range strings.SplitSeq(line, ",") {
			if strings.TrimSpace(name) == "" || isMarksEntry(name) {
				continue
			}
			if !pick(name, names, strings.EqualFold) && !pick(name, names, matchesPattern) && !pick(name, classes, strings.EqualFold) {
				return nil, strings.TrimSpace(name)
			}
		}
	}
	return chosen, ""
}

// slashes hides the one character that path.Match would not let * stand for.
var slashes = strings.NewReplacer("/", "\x00")

func matchesPattern(pattern, text string) bool {
	matches, _ := path.Match(slashes.Replace(strings.ToLower(pattern)), slashes.Replace(strings.ToLower(text)))
	return matches
}

// attributeOf makes a function for choose.
func attributeOf(name string) func(*element) []string {
	return func(e *element) []string { return []string{e.get(name)} }
}

// listed shows one attribute of the first few elements, for a message.
func listed(elements []*element, attribute string) string {
	var names []string
	for _, e := range elements {
		names = append(names, quote(e.get(attribute)))
	}
	return "[" + strings.Join(firstOf(names), " ") + "]"
}
