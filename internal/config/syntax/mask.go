package syntax

import (
	"regexp"
	"strings"
	"unicode/utf8"
)

// mask hides from the parser, which follows YAML 1.1, what is legal in YAML 1.2. Every character keeps its
// line and column.
type mask struct {
	hasSeparators bool
	// written holds the name of each anchor that goes by an ASCII one while the parser runs.
	written map[string]string
}

const nameChar = `[^\s,\[\]{}:'"\\&*]`

var (
	// In YAML 1.1 these end a line, though no editor shows that. Their masks are code points that Unicode keeps
	// for a program's own use.
	hideSeparators = strings.NewReplacer("\u0085", "\ufdd0", "\u2028", "\ufdd1", "\u2029", "\ufdd2")
	showSeparators = strings.NewReplacer("\ufdd0", "\u0085", "\ufdd1", "\u2028", "\ufdd2", "\u2029")

	// directives matches the lines that start a document. Of them only %TAG bears on a config.
	directives = regexp.MustCompile(`(?m)^(?:%.*\n(?:[ \t]*(?:#.*)?\n)*)+---`)
	commentOut = strings.NewReplacer("\n%TAG", "\n%TAG", "\n%", "\n#")

	// label matches an anchor or an alias, and wideLabel one that is not all ASCII. What runs into a backslash is quoted
	// text, in which the escape would change where the word ends. So label takes that in, and it is never renamed.
	label     = regexp.MustCompile(`[&*]` + nameChar + `+\\?`)
	wideLabel = regexp.MustCompile(`(?:^|[\s\[{,])[&*](` + nameChar + `*[[:^ascii:]]` + nameChar + `*)`)
)

// apply gives the text for the parser.
func (m *mask) apply(text string) string {
	if strings.HasPrefix(text, "%") || strings.Contains(text, "\n%") {
		text = directives.ReplaceAllStringFunc(text, func(lines string) string { return commentOut.Replace("\n" + lines)[1:] })
	}
	if m.hasSeparators = strings.ContainsAny(text, "\u0085\u2028\u2029"); m.hasSeparators {
		text = hideSeparators.Replace(text)
	}
	if !strings.ContainsAny(text, "&*") || !wideLabel.MatchString(text) {
		return text
	}
	taken := map[string]bool{}
	for _, found := range label.FindAllString(text, -1) {
		taken[strings.TrimSuffix(found[1:], `\`)] = true
	}
	m.written = map[string]string{}
	standIns, tried := map[string]string{}, map[int]int{}
	for _, found := range wideLabel.FindAllStringSubmatch(text, -1) {
		name := found[1]
		for length := utf8.RuneCountInString(name); standIns[name] == ""; tried[length]++ {
			standIn, exists := asciiName(length, tried[length])
			if !exists {
				break
			}
			if !taken[standIn] {
				standIns[name], m.written[standIn] = standIn, name
			}
		}
	}
	return rename(text, standIns)
}

// undo gives a text from the parser as the file has it.
func (m *mask) undo(text string) string {
	if m.written != nil {
		text = rename(text, m.written)
	}
	if m.hasSeparators {
		text = showSeparators.Replace(text)
	}
	return text
}

func rename(text string, names map[string]string) string {
	return label.ReplaceAllStringFunc(text, func(found string) string {
		if name := names[found[1:]]; name != "" {
			return found[:1] + name
		}
		return found
	})
}

// asciiName is the nth name of a length, if there are that many.
func asciiName(length, n int) (name string, exists bool) {
	const letters = "_ZYXWVUTSRQPONMLKJIHGFEDCBAzyxwvutsrqponmlkjihgfedcba"
	spelled := make([]byte, length)
	for i := range spelled {
		spelled[i], n = letters[n%len(letters)], n/len(letters)
	}
	return string(spelled), n == 0
}
