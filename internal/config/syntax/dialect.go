package syntax

import (
	"cmp"
	"encoding/hex"
	"encoding/json"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v4"
)

// Configs may hold a few things that the parser does not take. They are spelled another way for it, and
// where they prove to be part of a text they are put back.
var (
	// The parser refuses version 1.2, and no directive changes what a config means.
	directive = regexp.MustCompile(`(?m)^%[A-Z]+ `)
	// In YAML 1.1 these end a line, though no editor shows that.
	oddBreak = regexp.MustCompile("[\u0085\u2028\u2029]")
	// The parser takes only ASCII in an anchor's name.
	foreignAnchor = regexp.MustCompile(`[&*][^\s\[\]{},"'\\]*[^\x00-\x7f][^\s\[\]{},"'\\:]*`)
	foreignRun    = regexp.MustCompile(`[^\x00-\x7f]+`)
	// The parser wants a space in {at:[1, 2]}.
	tightBracket = regexp.MustCompile(`([{,]\s*[\pL\d_.$]+):([\[{"'])`)
	// The parser wants a space in 'text'#comment.
	tightComment = regexp.MustCompile(`([:-] +(?:'[^'\n]*'|"[^"\n]*"))#`)
	// The parser takes the colon of a ? 1 : 2 for a key's. One right after a word is left, as a comma may be missing there.
	choice = regexp.MustCompile(`[\pL\d_)] *\?(?:(?:[^,:{}\[\]#"'\n]|\('[^'\n]*'\))*(?:[ )]|\b\d+): )+`)
	// The parser refuses the two escapes that JSON has for a character past U+FFFF.
	surrogates = regexp.MustCompile(`\\u[dD][89abAB][[:xdigit:]]{2}\\u[dD][c-fC-F][[:xdigit:]]{2}`)

	hexRun           = regexp.MustCompile(`_hex_(?:[89a-f][0-9a-f])+_`)
	hiddenSurrogates = regexp.MustCompile(`(?:` + hiddenBackslash + `u[[:xdigit:]]{4}){2}`)
)

// These stand in a text only until it is parsed: white space that no one types, and two code points that
// Unicode keeps for a program's own use.
const addedSpace, hiddenColon, hiddenBackslash = " \t \t", "\ufdd0", "\ufdd1"

var unhide = strings.NewReplacer(addedSpace, "", hiddenColon, ":", hiddenBackslash, `\`)

func inHex(text string) string { return "_hex_" + hex.EncodeToString([]byte(text)) + "_" }

// prepare respells what the parser would misread, or always refuse.
func (b *builder) prepare(text string) string {
	if strings.HasPrefix(text, "%") || strings.Contains(text, "\n%") {
		text = directive.ReplaceAllString(text, "#")
	}
	if strings.Contains(text, "\u0085") || strings.Contains(text, "\u2028") || strings.Contains(text, "\u2029") {
		b.respelled, text = true, oddBreak.ReplaceAllStringFunc(text, inHex)
	}
	return text
}

// respelling puts one form that the parser refuses another way.
type respelling struct {
	form   *regexp.Regexp
	change func(form *regexp.Regexp, text string) string
}

var respellings = []respelling{
	{foreignAnchor, func(form *regexp.Regexp, text string) string {
		return form.ReplaceAllStringFunc(text, func(anchor string) string { return foreignRun.ReplaceAllStringFunc(anchor, inHex) })
	}},
	{tightBracket, func(form *regexp.Regexp, text string) string {
		// One match takes the bracket that the next starts with, so it takes two passes.
		const spaced = "$1:" + addedSpace + "$2"
		return form.ReplaceAllString(form.ReplaceAllString(text, spaced), spaced)
	}},
	{tightComment, func(form *regexp.Regexp, text string) string { return form.ReplaceAllString(text, "$1"+addedSpace+"#") }},
	{choice, hiding(":", hiddenColon)},
	{surrogates, hiding(`\`, hiddenBackslash)},
}

func hiding(char, standIn string) func(*regexp.Regexp, string) string {
	return func(form *regexp.Regexp, text string) string {
		return form.ReplaceAllStringFunc(text, func(match string) string { return strings.ReplaceAll(match, char, standIn) })
	}
}

func (r respelling) apply(text string) string { return r.change(r.form, text) }

// spelled is a text as the file has it.
func (b *builder) spelled(text string) string {
	if !b.respelled {
		return text
	}
	return hexRun.ReplaceAllStringFunc(unhide.Replace(text), func(run string) string {
		original, _ := hex.DecodeString(run[len("_hex_") : len(run)-1]) // the pattern admits only pairs of digits
		return string(original)
	})
}

// scalarText is what a scalar means. Only double quotes have escapes.
func (b *builder) scalarText(n *yaml.Node) string {
	if !b.respelled || n.Style&yaml.DoubleQuotedStyle == 0 {
		return b.spelled(n.Value)
	}
	return b.spelled(hiddenSurrogates.ReplaceAllStringFunc(n.Value, func(pair string) (char string) {
		json.Unmarshal([]byte(`"`+unhide.Replace(pair)+`"`), &char) // the pattern admits only valid escapes
		return char
	}))
}

// shift says that from a column of a respelled line on, the file's columns are less by some.
type shift struct{ line, column, by int }

var lengthened = regexp.MustCompile(addedSpace + "|" + hexRun.String())

// noteShifts finds where respelling has moved the columns of a text.
func (b *builder) noteShifts(text string) {
	b.shifts = nil
	if !b.respelled {
		return
	}
	c, last := cursor{text: text}, shift{}
	for _, span := range lengthened.FindAllStringIndex(text, -1) {
		line, column := c.seek(span[1])
		if line != last.line {
			last.by = 0
		}
		added := text[span[0]:span[1]]
		last = shift{line, column, last.by + len(added) - utf8.RuneCountInString(b.spelled(added))}
		b.shifts = append(b.shifts, last)
	}
}

// columnInFile undoes the shifts before a place.
func (b *builder) columnInFile(line, column int) int {
	after, _ := slices.BinarySearchFunc(b.shifts, column+1, func(s shift, column int) int { return cmp.Or(s.line-line, s.column-column) })
	if after > 0 && b.shifts[after-1].line == line {
		return column - b.shifts[after-1].by
	}
	return column
}

// splitTight reads {x:1} as {x: 1}. To YAML it is the one key "x:1", with no value.
func splitTight(key, value *yaml.Node) {
	name, rest, tight := strings.Cut(key.Value, ":")
	if !tight || key.Kind != yaml.ScalarNode || key.Style != 0 || value.Tag != "!!null" || value.Value != "" || value.Anchor != "" {
		return
	}
	var document yaml.Node
	if yaml.Unmarshal([]byte(rest), &document) != nil || len(document.Content) != 1 || document.Content[0].Kind != yaml.ScalarNode {
		return
	}
	*value = *document.Content[0]
	key.Value, value.Line, value.Column = name, key.Line, key.Column+len([]rune(name))+1
}
