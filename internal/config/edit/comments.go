package edit

import (
	"slices"
	"strings"

	"github.com/throng/throng/internal/config/syntax"
)

// keepComments finds the comments that splices would take away though their values stay. Each goes on a line of its
// own above the splice that carries its value, or else above the one that took it.
func keepComments(splicers []*splicer) {
	var written strings.Builder
	for _, s := range splicers {
		for _, splice := range s.splices {
			written.WriteString(splice.text + "\n")
		}
	}
	seen := map[string]int{}
	rescued := map[*splicer][]splice{}
	for _, s := range splicers {
		for _, span := range s.file.Comments {
			taker := slices.IndexFunc(s.splices, func(splice splice) bool { return splice.Holds(span) })
			if taker < 0 || slices.ContainsFunc(s.discarded, func(discarded syntax.Span) bool { return discarded.Holds(span) }) {
				continue
			}
			text := s.file.Text[span.Start:span.End]
			first, _, _ := strings.Cut(text, "\n")
			if seen[first]++; seen[first] <= timesWritten(written.String(), first) {
				continue
			}
			carries := func(splice splice) bool { return splice.carries.file == s.file && splice.carries.Holds(span) }
			if n := slices.IndexFunc(splicers, func(other *splicer) bool { return slices.ContainsFunc(other.splices, carries) }); n >= 0 {
				// Several values may come to one place, so each has its comments right before it.
				home := splicers[n]
				i := slices.IndexFunc(home.splices, carries)
				comment := home.commentAbove(home.splices[i], commentFor(home.file, s.file, text))
				home.splices = slices.Insert(home.splices, i, comment)
			} else {
				rescued[s] = append(rescued[s], s.commentAbove(s.splices[taker], text))
			}
		}
	}
	for s, comments := range rescued {
		s.splices = append(comments, s.splices...)
	}
}

// timesWritten counts a comment's first line in a text. A longer comment that starts alike is another.
func timesWritten(text, comment string) (times int) {
	if strings.HasPrefix(comment, "/*") {
		return strings.Count(text, comment)
	}
	for line := range strings.Lines(text) {
		if strings.HasSuffix(strings.TrimSpace(line), strings.TrimSpace(comment)) {
			times++
		}
	}
	return times
}

// commentAbove is a splice that puts a comment above the line on which another starts.
func (s *splicer) commentAbove(other splice, comment string) splice {
	at, indent := other.Start, indentAt(s.file, other.Start)
	if at > len(s.file.Text) || at == lineStart(s.file, at) {
		if text := strings.TrimLeft(other.text, "\n"); text != "" {
			indent = text[:len(text)-len(strings.TrimLeft(text, " \t"))]
		}
	} else {
		at = lineStart(s.file, at)
	}
	text := indent + comment + "\n"
	// The empty line that sets an insertion apart comes before its comments.
	if i := slices.Index(s.splices, other); at == other.Start && i >= 0 && strings.HasPrefix(other.text, "\n") {
		s.splices[i].text, text = other.text[1:], "\n"+text
	}
	return splice{Span: syntax.Span{Start: at, End: at}, text: text, depth: other.depth}
}

// commentFor is a comment of one file as another writes it.
func commentFor(to, from *syntax.File, text string) string {
	switch {
	case to.JSON == from.JSON:
		return text
	case to.JSON:
		return "//" + text[1:]
	}
	return "#" + strings.ReplaceAll(strings.TrimSuffix(text[2:], "*/"), "\n", " ")
}
