// Package plaintext turns the bytes of a config or a map into text.
package plaintext

import (
	"bytes"
	"errors"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
)

// Decode gives a file's text in UTF-8, with \n for every line end and no byte-order mark. The file is UTF-8,
// UTF-16, or else in the legacy encoding. If that is nil, bytes that are not UTF-8 stay for the caller to point at.
func Decode(data []byte, legacy encoding.Encoding) (string, error) {
	from, err := encodingOf(data, legacy)
	if err == nil && from != nil {
		data, err = from.NewDecoder().Bytes(data)
	}
	if err != nil {
		return "", err
	}
	// Old DOS tools end a file with Ctrl-Z, and joining files leaves their marks at the starts of lines.
	text := strings.TrimSuffix(strings.TrimLeft(unixLines(data), "\ufeff"), "\x1a")
	return strings.ReplaceAll(text, "\n\ufeff", "\n"), nil
}

// encodingOf is nil for UTF-8. Every format starts with ASCII, so a zero byte there means UTF-16.
func encodingOf(data []byte, legacy encoding.Encoding) (encoding.Encoding, error) {
	starts := func(mark string) bool { return bytes.HasPrefix(data, []byte(mark)) }
	var order unicode.Endianness
	switch {
	case starts("\xff\xfe\x00\x00"), starts("\x00\x00\xfe\xff"):
		return nil, errors.New("the file is UTF-32; save it as UTF-8")
	case starts("\xff\xfe"), len(data) > 1 && data[0] != 0 && data[1] == 0:
		order = unicode.LittleEndian
	case starts("\xfe\xff"), len(data) > 1 && data[0] == 0 && data[1] != 0:
		order = unicode.BigEndian
	case utf8.Valid(data):
		return nil, nil
	default:
		return legacy, nil
	}
	if len(data)%2 != 0 {
		return nil, errors.New("the file starts as UTF-16 but ends in half a character; save it as UTF-8")
	}
	return unicode.UTF16(order, unicode.IgnoreBOM), nil
}

// unixLines takes a run of \r before \n as one line end, as in a file that was converted twice.
func unixLines(data []byte) string {
	var text strings.Builder
	text.Grow(len(data))
	for len(data) > 0 {
		end := bytes.IndexByte(data, '\r')
		if end < 0 {
			text.Write(data)
			break
		}
		text.Write(data[:end])
		rest := bytes.TrimLeft(data[end:], "\r")
		if !bytes.HasPrefix(rest, []byte("\n")) {
			text.WriteString(strings.Repeat("\n", len(data)-end-len(rest)))
		}
		data = rest
	}
	return text.String()
}
