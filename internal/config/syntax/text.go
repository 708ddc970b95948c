package syntax

import (
	"strings"
	"unicode/utf8"

	"github.com/throng/throng/internal/base/plaintext"
	"github.com/throng/throng/internal/config/source"
)

// text decodes a file.
func (b *builder) text(data []byte) string {
	if len(data) > source.MaxFileBytes {
		b.stop(b.pos(1, 1), "the file is larger than the limit of %d MB", source.MaxFileBytes>>20)
		return ""
	}
	text, err := plaintext.Decode(data)
	if err != nil {
		b.stop(b.at(text, len(text)), "%v", err)
	}
	if i := strings.IndexFunc(text, func(r rune) bool { return r < ' ' && r != '\n' && r != '\t' }); i >= 0 {
		b.stop(b.at(text, i), "control character U+%04X; a config is plain text, so delete it", text[i])
	}
	return text
}

// These are the marks that a token cannot do without. The YAML parser takes about 1 KB for each, and neither parser
// has a limit on their number, so they are counted wherever they stand.
var (
	jsonMarks = []string{"[", "{", ",", ":"}
	yamlMarks = []string{"[", "]", "{", "}", ",", ":", "?", "- ", "-\t", "-\n", "\n...", " #", "\t#", "\n#", `"`, "'", "&", "*", "!"}
)

// isTooDense reports a text that has more marks than the limit.
func (b *builder) isTooDense(text string, marks []string) bool {
	count := 0
	for _, mark := range marks {
		count += strings.Count(text, mark)
	}
	if count > source.MaxMarks {
		b.stop(b.pos(1, 1), "the file has more than the limit of %d brackets, commas, colons and other marks; split it", source.MaxMarks)
	}
	return count > source.MaxMarks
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
