// Package plaintext turns the bytes of a config or a map into text.
package plaintext

import (
	"errors"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

var errEncoding = errors.New("the file is not UTF-8, or UTF-16 with a byte-order mark; save it as UTF-8")

var lineEnds = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n")

// Decode gives a file's text, with \n for every line end. The file is UTF-8, unless a byte-order mark says
// UTF-16. With an error it gives the text that comes before the fault.
func Decode(data []byte) (string, error) {
	decoded, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	// Joining files leaves their marks at the starts of lines.
	text := strings.ReplaceAll(lineEnds.Replace(string(decoded)), "\n\ufeff", "\n")
	// No text has a zero, and U+FFFD is the file's own only if all of the file is UTF-8.
	valid := utf8.Valid(data)
	if at := strings.IndexFunc(text, func(r rune) bool { return r == 0 || r == utf8.RuneError && !valid }); at >= 0 {
		return text[:at], errEncoding
	}
	return text, err
}
