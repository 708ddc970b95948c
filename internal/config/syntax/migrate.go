package syntax

import (
	"encoding/json"
	"fmt"
	"net/url"
	"regexp"
	"strings"
	"unicode/utf8"

	"github.com/throng/throng/internal/config/source"
)

// The first release took a few forms that are not YAML. A migration writes them as YAML, in one pass that
// keeps every line in its place. It is tried only on a text that has been refused as it stands.
type migration struct {
	text string
	// at is the offset of the next token, and lineStart that of its line.
	at, lineStart int
	// brackets are those that are open, and braces counts the { among them.
	brackets []byte
	braces   int
	// parent is the column of the key or dash that the next value belongs to, and key that of what may prove to
	// be a key, or -1. Both count from 0, outside brackets.
	parent, key int
	// inValue is set after a key's colon: up to the next comma within brackets, and else to the end of the line.
	inValue bool
	// afterQuote is set if the last token was a quoted text, which a colon may follow with no space.
	afterQuote bool

	colons cursor

	out    strings.Builder
	copied cursor
	shifts shifts
}

// migrate gives a text as YAML, and how its columns have moved.
func migrate(text string) (string, shifts) {
	m := migration{text: text, parent: -1, key: -1, colons: cursor{text: text}, copied: cursor{text: text}}
	for m.at < len(text) {
		m.token()
	}
	m.out.WriteString(text[m.copied.offset:])
	return m.out.String(), m.shifts
}

var directive = regexp.MustCompile(`^%[A-Z]+\s`)

// token passes over white space or one token.
func (m *migration) token() {
	char, column, flow := m.text[m.at], m.at-m.lineStart, len(m.brackets) > 0
	switch {
	case char == '\n':
		m.at++
		m.lineStart, m.key, m.inValue = m.at, -1, m.inValue && flow
		return
	case char == ' ' || char == '\t':
		m.at++
		return
	case char == '#':
		if m.at > 0 && !isBlank(m.text, m.at-1) {
			m.replace(m.at, m.at, " ") // [a]#note
		}
		m.at = skipTo(m.text, m.at, "\n")
		return
	case column == 0 && char == '%' && directive.MatchString(m.text[m.at:]):
		m.replace(m.at, m.at+1, "#") // %YAML 1.2
		m.at = skipTo(m.text, m.at, "\n")
		return
	case column == 0 && startsDocument(m.text, m.at):
		m.at, m.parent = m.at+len("---"), -1
		return
	}
	if m.key < 0 && !flow {
		m.key = column
	}
	spaced, afterQuote := isBlank(m.text, m.at+1), m.afterQuote
	m.afterQuote = false
	switch {
	case spaced && !flow && !m.inValue && (char == '-' || char == '?' || char == ':' && m.key == column):
		m.at, m.parent, m.key = m.at+1, column, -1
	case char == ':' && (spaced || flow && afterQuote):
		m.colon()
	case char == '[' || char == '{' || flow && (char == ',' || char == ']' || char == '}'):
		m.punctuation(char)
	case char == '"' || char == '\'':
		m.quoted()
	case char == '&' || char == '*' || char == '!':
		m.label()
	case (char == '|' || char == '>') && !flow:
		m.block()
	default:
		m.bare()
	}
}

func isBlank(text string, i int) bool { return i >= len(text) || text[i] <= ' ' }

func isPunctuation(text string, i int) bool {
	return i < len(text) && strings.IndexByte(",[]{}", text[i]) >= 0
}

func startsDocument(text string, i int) bool {
	return (strings.HasPrefix(text[i:], "---") || strings.HasPrefix(text[i:], "...")) && isBlank(text, i+3)
}

func (m *migration) colon() {
	if len(m.brackets) == 0 {
		m.parent = m.key
	} else if _, column := m.colons.seek(m.at); column <= m.parent+1 && m.out.Len() < source.MaxFileBytes {
		m.replace(m.at, m.at, strings.Repeat(" ", m.parent+2-column)) // a line within braces that is hardly indented
	}
	m.at, m.inValue = m.at+1, true
}

func (m *migration) punctuation(char byte) {
	switch last := len(m.brackets) - 1; char {
	case '[':
		m.brackets = append(m.brackets, char)
	case '{':
		m.brackets, m.braces = append(m.brackets, char), m.braces+1
	case ']', '}':
		if m.brackets[last] == '{' {
			m.braces--
		}
		m.brackets = m.brackets[:last]
	}
	m.at, m.inValue = m.at+1, false
}

// moveTo passes over a token that may have several lines.
func (m *migration) moveTo(end int) {
	if i := strings.LastIndexByte(m.text[m.at:end], '\n'); i >= 0 {
		m.lineStart = m.at + i + 1
	}
	m.at = end
}

// quoted passes over a text in quotes. JSON writes a character past U+FFFF as two escapes, and YAML as one.
func (m *migration) quoted() {
	const pair = len(`\ud83d\ude00`)
	end := min(skipQuoted(m.text, m.at)+1, len(m.text))
	for i := m.at; m.text[m.at] == '"' && i+pair <= end; i++ {
		if m.text[i] != '\\' {
			continue
		}
		var char string
		if strings.EqualFold(m.text[i:i+3], `\ud`) && json.Unmarshal([]byte(`"`+m.text[i:i+pair]+`"`), &char) == nil && len(char) == 4 {
			m.replace(i, i+pair, fmt.Sprintf(`\U%08x`, []rune(char)[0]))
		}
		i++
	}
	m.moveTo(end)
	m.afterQuote = true
}

// label passes over an anchor, an alias or a tag. The parser takes only ASCII in their names.
func (m *migration) label() {
	end := m.at + 1
	for !isBlank(m.text, end) && !isPunctuation(m.text, end) && (m.text[end] != ':' || !isBlank(m.text, end+1)) {
		end++
	}
	if name := m.text[m.at+1 : end]; m.text[m.at] != '!' && utf8.RuneCountInString(name) < len(name) {
		m.replace(m.at+1, end, url.PathEscape(name))
	}
	m.at = end
}

// block passes over a text that follows | or >.
func (m *migration) block() {
	end := skipTo(m.text, m.at, "\n")
	for end < len(m.text) {
		next, within := m.nextLine(end)
		if !within {
			break
		}
		end = skipTo(m.text, next, "\n")
	}
	m.moveTo(end)
}

// nextLine finds the first character after the end of a line, and whether the current value reaches there.
func (m *migration) nextLine(end int) (next int, within bool) {
	next = len(m.text) - len(strings.TrimLeft(m.text[end:], " \t\n"))
	column := next - end - strings.LastIndexByte(m.text[end:next], '\n') - 1
	return next, next < len(m.text) && (len(m.brackets) > 0 || column > m.parent) && (column > 0 || !startsDocument(m.text, next))
}

// replace puts other text, with no line end, in place of some. Calls come in the order of the text.
func (m *migration) replace(from, to int, with string) {
	m.out.WriteString(m.text[m.copied.offset:from])
	m.out.WriteString(with)
	line, column := m.copied.seek(to)
	by := len(with) - utf8.RuneCountInString(m.text[from:to])
	if last := len(m.shifts) - 1; last >= 0 && m.shifts[last].line == line {
		by += m.shifts[last].by
	}
	m.shifts = append(m.shifts, shift{line, column + by, by})
}
