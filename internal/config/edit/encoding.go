package edit

import (
	"bytes"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"

	"github.com/throng/throng/internal/config/syntax"
)

const byteOrderMark = "\ufeff"

// splice is text in the place of a span.
type splice struct {
	syntax.Span
	text string
	// depth is that of the node that it changes. Of two splices at one offset the deeper comes first.
	depth int
	// carries is the lines that the text was taken from, if it was, with the comments above them.
	carries extent
}

// extent is a span of some file.
type extent struct {
	file *syntax.File
	syntax.Span
}

func encodingOf(data []byte) encoding.Encoding {
	switch {
	case bytes.HasPrefix(data, []byte{0xff, 0xfe}):
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	case bytes.HasPrefix(data, []byte{0xfe, 0xff}):
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	}
	return encoding.Nop
}

// spliced applies splices, which are in order and apart, to a file's bytes. Their spans count the bytes of its decoded
// text, and may take in a line end that its last line lacks. Every line keeps its own end, and a new one gets that of the line before.
func spliced(data []byte, splices []splice) ([]byte, error) {
	coding := encodingOf(data)
	decoded, err := coding.NewDecoder().String(string(data))
	if err != nil {
		return nil, err
	}
	rest, marked := strings.CutPrefix(decoded, byteOrderMark)
	var out strings.Builder
	if marked {
		out.WriteString(byteOrderMark)
	}
	lineEnd := "\n"
	if i := strings.IndexAny(rest, "\r\n"); i >= 0 {
		lineEnd = lineEndAt(rest[i:])
	}
	unended := rest != "" && !strings.ContainsAny(rest[len(rest)-1:], "\r\n")
	if unended {
		rest += lineEnd
	}
	at := 0
	take := func(to int) string {
		n := 0
		for ; at < to && n < len(rest); at++ {
			if end := lineEndAt(rest[n:]); end == "" {
				n++
			} else if lineEnd, n = end, n+len(end); strings.HasPrefix(rest[n:], byteOrderMark) {
				n += len(byteOrderMark)
			}
		}
		taken := rest[:n]
		rest = rest[n:]
		return taken
	}
	for _, s := range splices {
		out.WriteString(take(s.Start))
		take(s.End)
		out.WriteString(strings.ReplaceAll(s.text, "\n", lineEnd))
	}
	text := out.String() + rest
	if unended {
		text = strings.TrimRight(strings.TrimSuffix(text, "\n"), "\r")
	}
	encoded, err := coding.NewEncoder().String(text)
	return append([]byte{}, encoded...), err
}

// lineEndAt is the line end that a text starts with, or "".
func lineEndAt(text string) string {
	for _, end := range [...]string{"\n", "\r\n", "\r\r\n", "\r"} {
		if strings.HasPrefix(text, end) {
			return end
		}
	}
	return ""
}
