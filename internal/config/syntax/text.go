package syntax

import (
	"bytes"
	"encoding/binary"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/throng/throng/internal/config/source"
)

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// text decodes a file to UTF-8 with plain line ends and no byte-order mark.
func (b *builder) text(data []byte) string {
	var text string
	switch {
	case bytes.HasPrefix(data, []byte{0xff, 0xfe, 0, 0}), bytes.HasPrefix(data, []byte{0, 0, 0xfe, 0xff}):
		b.stop(b.pos(1, 1), "the file is UTF-32; save it as UTF-8")
	case bytes.HasPrefix(data, []byte{0xff, 0xfe}), len(data) > 1 && data[0] != 0 && data[1] == 0:
		text = b.utf16(data, binary.LittleEndian)
	case bytes.HasPrefix(data, []byte{0xfe, 0xff}), len(data) > 1 && data[0] == 0 && data[1] != 0:
		text = b.utf16(data, binary.BigEndian)
	default:
		text = string(data)
	}
	// Old DOS tools end a file with Ctrl-Z, and joining files leaves their marks at the starts of lines.
	text = strings.TrimSuffix(strings.TrimLeft(lineEnds.Replace(text), "\ufeff"), "\x1a")
	text = strings.ReplaceAll(text, "\n\ufeff", "\n")
	for i, r := range text {
		switch {
		case r == utf8.RuneError && !strings.HasPrefix(text[i:], "\ufffd"):
			b.stop(b.at(text, i), "the file is not UTF-8 or UTF-16 (byte 0x%02X); save it as UTF-8", text[i])
		case r < ' ' && r != '\n' && r != '\t':
			b.stop(b.at(text, i), "control character U+%04X; a config is plain text", r)
		default:
			continue
		}
		break
	}
	return text
}

func (b *builder) utf16(data []byte, order binary.ByteOrder) string {
	if len(data)%2 != 0 {
		b.stop(b.pos(1, 1), "the file starts as UTF-16 but ends in half a character; save it as UTF-8")
	}
	units := make([]uint16, len(data)/2)
	for i := range units {
		units[i] = order.Uint16(data[2*i:])
	}
	return string(utf16.Decode(units))
}

// at is the position of one offset.
func (b *builder) at(text string, offset int) source.Pos {
	c := cursor{text: text}
	return b.pos(c.seek(offset))
}

// cursor turns rising offsets into lines and columns, in one pass over the text.
type cursor struct {
	text                 string
	offset, line, column int
}

func (c *cursor) seek(offset int) (line, column int) {
	for ; c.offset < min(offset, len(c.text)); c.offset++ {
		if char := c.text[c.offset]; char == '\n' {
			c.line, c.column = c.line+1, 0
		} else if utf8.RuneStart(char) {
			c.column++
		}
	}
	return c.line + 1, c.column + 1
}
