package defs

import (
	"fmt"
	"strings"

	"github.com/throng/throng/internal/config/source"
)

// Fault is one thing wrong with a config.
type Fault struct {
	// File names the file. For a value built in code it is a path such as ai_behavior[Flee].score,
	// and Line is 0.
	File string
	// Line and Column count characters from 1.
	Line, Column int
	Message      string
}

// Error is "file:line:column: message", on one line and with no control character.
func (f Fault) Error() string {
	line := f.File + ": " + f.Message
	if f.Line > 0 {
		line = fmt.Sprintf("%s:%d:%d: %s", f.File, f.Line, f.Column, f.Message)
	}
	return source.Printable(line)
}

// Faults is the error for a bad config: every fault, in order of position.
type Faults []Fault

// Error lists the faults, one a line.
func (f Faults) Error() string {
	lines := make([]string, len(f))
	for i, fault := range f {
		lines[i] = fault.Error()
	}
	return strings.Join(lines, "\n")
}
