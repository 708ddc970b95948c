package syntax

import "strings"

// bare passes over a text with no quotes, or over its key if it is one with a value, as in {x:1}.
func (m *migration) bare() {
	end, isChoice := m.bareEnd()
	text := m.text[m.at:end]
	if colon := strings.IndexByte(text, ':'); colon > 0 && m.isTightKey(text, end) {
		m.moveTo(m.at + colon)
		m.colon()
		m.replace(m.at, m.at, " ")
		return
	}
	// In a line that is not indented, the first release took a % for a directive's, and lost the line.
	isPercent := text[0] == '%' && m.text[m.lineStart] == ' '
	if isChoice || isPercent || text[0] == ',' && len(text) > 1 || text == "-" && len(m.brackets) > 0 || text == "?" && m.inValue {
		m.quote(end)
	}
	m.moveTo(end)
}

// quote puts the text up to an offset in single quotes, within which its lines are joined as before.
func (m *migration) quote(end int) {
	m.replace(m.at, m.at, "'")
	at := m.at
	for line := range strings.SplitSeq(m.text[m.at:end], "\n") {
		if strings.Contains(line, "'") {
			m.replace(at, at+len(line), strings.ReplaceAll(line, "'", "''"))
		}
		at += len(line) + 1
	}
	m.replace(end, end, "'")
}

// bareEnd finds the end of a text with no quotes. In a value it reads on past the colon of a ? b : c.
func (m *migration) bareEnd() (end int, isChoice bool) {
	flow, questions, asked := len(m.brackets) > 0, 0, 0
	end = m.at + 1
	for i := end; i < len(m.text); i++ {
		switch char := m.text[i]; {
		case char == '\n':
			next, within := m.nextLine(i)
			if !within {
				return end, isChoice
			}
			i = next - 1
			continue
		case char == ' ' || char == '\t':
			continue
		case char == '#' && isBlank(m.text, i-1), flow && isPunctuation(m.text, i):
			return end, isChoice
		case char == '?':
			questions, asked = questions+1, i
		case char == ':' && (isBlank(m.text, i+1) || flow && strings.IndexByte(",]}", m.text[i+1]) >= 0):
			if !m.inValue || questions == 0 || mayBeKey(m.text[asked-1:i+1]) {
				return end, isChoice
			}
			questions, isChoice = questions-1, true
		}
		end = i + 1
	}
	return end, isChoice
}

// mayBeKey takes a text from the character before a question mark to a colon. In {name: Who? team: Red} that
// colon is a key's, and a comma is missing.
func mayBeKey(text string) bool {
	before := strings.TrimRight(text[:len(text)-1], " \t\n")
	word := before[strings.LastIndexAny(before, " \t\n?")+1:]
	isName := word != "" && word[0] > '9' && !strings.ContainsAny(word, ".()")
	return isName && (len(before) == len(text)-1 || text[0] > '9')
}

// isTightKey reports whether a text with a colon, which ends at an offset, is a key and the start of its value.
func (m *migration) isTightKey(text string, end int) bool {
	rest := strings.TrimLeft(m.text[end:], " \t")
	switch {
	case m.inValue || m.braces == 0:
		return false
	case m.brackets[len(m.brackets)-1] == '[':
		return strings.HasSuffix(text, ":") && (strings.HasPrefix(rest, "[") || strings.HasPrefix(rest, "{"))
	}
	return holdsValue(text, strings.HasPrefix(rest, ":"))
}

// holdsValue reports whether what YAML takes for a key within braces has its value in it: {x:1} or {x:a ? 1 : 2}.
func holdsValue(key string, hasValue bool) bool {
	name, rest, hasColon := strings.Cut(key, ":")
	return hasColon && name != "" && (!hasValue || strings.ContainsAny(rest, `?'"`))
}
