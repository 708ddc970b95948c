package source

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Quote makes a user's text safe and short enough for a message.
func Quote(text string) string {
	const most = 100
	if len(text) <= most {
		return strconv.Quote(text)
	}
	end := most
	for end > 0 && !utf8.RuneStart(text[end]) {
		end--
	}
	return strconv.Quote(text[:end] + "...")
}

// Printable spells out control and formatting characters, so that a text can neither command a
// terminal nor break a line.
func Printable(text string) string {
	var out strings.Builder
	for _, r := range text {
		if unicode.IsGraphic(r) {
			out.WriteRune(r)
		} else {
			out.WriteString(strings.Trim(strconv.QuoteRune(r), "'"))
		}
	}
	return out.String()
}
