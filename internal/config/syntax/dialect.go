package syntax

import (
	"encoding/hex"
	"regexp"
	"strings"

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
	hexRun       = regexp.MustCompile(`_hex_(?:[89a-f][0-9a-f])+_`)
)

// addedSpace is white space that no one types, so it can be taken out again.
const addedSpace = " \t \t"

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

// mendable reports whether a line that the parser stopped at has something that respell changes.
func mendable(line string) bool {
	return foreignAnchor.MatchString(line) || tightBracket.MatchString(line)
}

// respell gives the text for a second try. It is not done beforehand because it moves columns.
func (b *builder) respell(text string) string {
	b.respelled = true
	text = foreignAnchor.ReplaceAllStringFunc(text, func(anchor string) string { return foreignRun.ReplaceAllStringFunc(anchor, inHex) })
	// One match takes the bracket that the next starts with, so it takes two passes.
	for range 2 {
		text = tightBracket.ReplaceAllString(text, "$1:"+addedSpace+"$2")
	}
	return text
}

// spelled is a text as the file has it.
func (b *builder) spelled(text string) string {
	if !b.respelled {
		return text
	}
	return hexRun.ReplaceAllStringFunc(strings.ReplaceAll(text, ":"+addedSpace, ":"), func(run string) string {
		original, _ := hex.DecodeString(run[len("_hex_") : len(run)-1]) // the pattern admits only pairs of digits
		return string(original)
	})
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
