package edit

import (
	"fmt"
	"regexp"
	"strings"
	"unicode"
)

var (
	jsonLiteral = regexp.MustCompile(`^(true|false|-?(0|[1-9]\d*)(\.\d+)?([eE][-+]?\d+)?)$`)
	// notText matches what this or another reader of YAML takes for something other than text.
	notText = regexp.MustCompile(`(?i)^(|~|null|true|false|yes|no|on|off|<<|=|[-+]?(\.inf|\.nan|0x[\da-f_]+|0o[0-7]+|[\d_.]*\d[\d_.]*(e[-+]?\d+)?))$`)
	// notPlain matches what would end a plain scalar, or make it something else.
	notPlain = regexp.MustCompile("^[\\s?:,\\[\\]{}#&*!|>'\"%@`]|^-(\\s|$|--)|^\\.\\.\\.|^/[/*]|:(\\s|$)|\\s#|\\s$")
)

func isJSONLiteral(text string) bool { return jsonLiteral.MatchString(text) }

// needsEscape is true of what cannot be seen, or is not kept as it is by every reader.
func needsEscape(r rune) bool { return !unicode.IsGraphic(r) && r <= 0xffff }

// isPlain reports whether YAML reads a text as itself without quotes, within brackets or outside them.
func isPlain(text string, inFlow bool) bool {
	return !notText.MatchString(text) && !notPlain.MatchString(text) && !strings.ContainsFunc(text, needsEscape) &&
		!(inFlow && endsInFlow(text))
}

func endsInFlow(text string) bool { return strings.ContainsAny(text, ",[]{}:?") }

// quoted is a text in double quotes, as both JSON and YAML read it.
func quoted(text string) string {
	var out strings.Builder
	for _, r := range text {
		switch {
		case r == '"' || r == '\\':
			out.WriteString(`\` + string(r))
		case r == '\n':
			out.WriteString(`\n`)
		case needsEscape(r):
			fmt.Fprintf(&out, `\u%04x`, r)
		default:
			out.WriteRune(r)
		}
	}
	return `"` + out.String() + `"`
}
