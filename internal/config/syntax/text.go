package syntax

import (
	"strings"
	"unicode/utf8"

	"github.com/throng/throng/internal/base/plaintext"
	"github.com/throng/throng/internal/config/source"
)

// text decodes a file. A legacy encoding is refused, since nothing in the file says which it is.
func (b *builder) text(data []byte) string {
	if len(data) > source.MaxFileBytes {
		b.stop(b.pos(1, 1), "the file is larger than the limit of %d MB", source.MaxFileBytes>>20)
		return ""
	}
	text, err := plaintext.Decode(data, nil)
	if err != nil {
		b.stop(b.pos(1, 1), "%v", err)
	}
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

// The parser follows YAML 1.1, in which these end a line, though no editor shows that. While it runs they are
// masked by code points that Unicode keeps for a program's own use.
var (
	masker   = strings.NewReplacer("\u0085", "\ufdd0", "\u2028", "\ufdd1", "\u2029", "\ufdd2")
	unmasker = strings.NewReplacer("\ufdd0", "\u0085", "\ufdd1", "\u2028", "\ufdd2", "\u2029")
)

func (b *builder) mask(text string) string {
	b.masked = strings.Contains(text, "\u0085") || strings.Contains(text, "\u2028") || strings.Contains(text, "\u2029")
	if !b.masked {
		return text
	}
	return masker.Replace(text)
}

func (b *builder) unmask(text string) string {
	if !b.masked {
		return text
	}
	return unmasker.Replace(text)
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
