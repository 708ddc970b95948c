package syntax

import (
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v4"
)

const (
	fenceAdvice = "; remove the ``` lines that were copied with the config"
	colonAdvice = "put a space after the key's colon"
)

// badYAML reports an error of the parser, with the slip that most often causes it.
func (b *builder) badYAML(text string, err error) {
	e, ok := errors.AsType[*yaml.LoadError](err)
	if !ok {
		b.stop(b.pos(1, 1), "not valid YAML: %.200s", err)
		return
	}
	at := b.pos(e.Mark.Line, e.Mark.Column)
	if e.Stage == yaml.ReaderStage {
		at = b.at(text, e.Mark.Index)
	}
	if name, ok := strings.CutPrefix(e.Message, "unknown anchor '"); ok {
		b.noAnchor(at, strings.TrimSuffix(name, "' referenced"))
		return
	}
	if strings.HasPrefix(e.Message, "exceeded max depth") {
		b.tooDeep(at)
		return
	}
	message := e.Message
	if e.ContextMsg != "" && e.ContextMark.Line > 0 && e.ContextMark.Line != at.Line {
		message += fmt.Sprintf(", %s that starts on line %d", e.ContextMsg, e.ContextMark.Line)
	}
	b.stop(at, "not valid YAML: %.200s%s", message, likelySlip(text, e))
}

// lineOf is one line of a text, counting from 1, or as much of its start as a message needs.
func lineOf(text string, n int) string {
	const most = 1 << 16
	for line := range strings.Lines(text) {
		n--
		if n == 0 {
			return line[:min(len(line), most)]
		}
	}
	return ""
}

func likelySlip(text string, e *yaml.LoadError) string {
	for n := e.Mark.Line - 1; n <= e.Mark.Line+1; n++ {
		line, _, _ := strings.Cut(lineOf(text, n), "#")
		if i := strings.IndexAny(line, "\u00a0\u3000\uff1a\uff0c"); i >= 0 {
			r, _ := utf8.DecodeRuneInString(line[i:])
			return fmt.Sprintf("; line %d has U+%04X, which only looks like a space, a colon or a comma", n, r)
		}
	}
	line := []rune(lineOf(text, e.Mark.Line))
	column := min(max(e.Mark.Column-1, 0), len(line))
	switch before, rest := string(line[:column]), string(line[column:]); {
	case strings.HasPrefix(rest, "\t") && strings.TrimSpace(before) == "":
		return "; indent with spaces, not tabs"
	case strings.HasPrefix(rest, "```"):
		return fenceAdvice
	case strings.Contains(e.Message, "comment without preceding whitespace"):
		return "; put a space before the #"
	case strings.Contains(e.Message, "invalid Unicode character escape"):
		return `; write the character itself, or one escape such as \U0001F600`
	case strings.Contains(e.ContextMsg, "anchor") || strings.Contains(e.ContextMsg, "alias"):
		return "; name an anchor with letters, digits, - and _ only, and put quotes around text that starts with & or *"
	case strings.HasPrefix(rest, ":") && strings.Contains(before, " ? "):
		return "; put quotes around an expression that has ? and :"
	case strings.HasSuffix(before, ":") && strings.Contains(e.ContextMsg, "flow"):
		return "; " + colonAdvice
	case rest != "" && (strings.Contains(e.Message, "cannot start any token") || line[column] == '?' || line[column] == ',' && !strings.Contains(e.ContextMsg, "flow")):
		return fmt.Sprintf("; put quotes around text that starts with %q", line[column])
	case strings.HasPrefix(rest, ":") && strings.Contains(e.ContextMsg, "flow"):
		return "; a comma is missing before this key, or text that holds ': ' needs quotes"
	case rest != "" && strings.ContainsRune("[{", line[column]) && strings.Contains(e.ContextMsg, "flow"):
		return "; a comma is missing before this bracket, or text that holds it needs quotes"
	case strings.HasPrefix(rest, ":"):
		return "; this key is indented wrongly or belongs on a line of its own, or text that holds ': ' needs quotes"
	case strings.Contains(e.ContextMsg, "tag"):
		return "; put quotes around text that starts with !"
	}
	return ""
}
