package syntax

import (
	"slices"

	"github.com/throng/throng/internal/config/source"
)

// Parsing takes some 300 bytes for each token. A file with more than largeTokens is first tried by its
// start, of sampleTokens, so that a fault which it has there costs little to find.
const sampleTokens, largeTokens = 30_000, 200_000

// survey refuses text that would be costly even to parse. It does not know quotes or comments, so it leaves a
// wide margin on depth, and the exact limit to the readers. Of a large text it gives the start, with its brackets closed.
func (b *builder) survey(text string) (sample string) {
	var closers []byte
	// The tokens that are not marks are quoted texts, anchors, aliases, tags and comments.
	marks, others, dashes := 0, 0, 0
	for i := 0; i < len(text) && !b.stopped; i++ {
		char := text[i]
		if sample == "" && marks+others >= sampleTokens && (char <= ' ' || char == ',') {
			innermostFirst := slices.Clone(closers)
			slices.Reverse(innermostFirst)
			sample = text[:i] + "\n" + string(innermostFirst)
		}
		switch {
		case char == '[':
			marks, closers = marks+1, append(closers, ']')
		case char == '{':
			marks, closers = marks+1, append(closers, '}')
		case char == ']' || char == '}':
			marks, closers = marks+1, closers[:max(len(closers)-1, 0)]
		case char == ',' || char == ':':
			marks++
		case (char == '-' || char == '?') && i+1 < len(text) && text[i+1] <= ' ':
			marks, dashes = marks+1, dashes+1
		case char == '"' || char == '\'' || char == '&' || char == '*' || char == '!' || char == '#':
			others, dashes = others+1, 0
		case char != ' ':
			dashes = 0
		}
		if len(closers)+dashes > 10*source.MaxNesting {
			b.tooDeep(b.at(text, i))
		} else if marks > source.MaxMarks {
			b.stop(b.at(text, i), "the file has more than the limit of %d brackets, commas, colons and list items; split it", source.MaxMarks)
		}
	}
	if marks+others <= largeTokens {
		return ""
	}
	return sample
}
