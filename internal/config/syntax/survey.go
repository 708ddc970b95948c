package syntax

import "github.com/throng/throng/internal/config/source"

// survey refuses text that would be costly even to split into tokens. It does not know quotes or comments,
// so it leaves a wide margin on depth, and the exact limit to the readers.
func (b *builder) survey(text string) {
	marks, brackets, dashes := 0, 0, 0
	for i := 0; i < len(text) && !b.stopped; i++ {
		switch char := text[i]; {
		case char == '[' || char == '{':
			marks, brackets = marks+1, brackets+1
		case char == ']' || char == '}':
			marks, brackets = marks+1, max(brackets-1, 0)
		case char == ',' || char == ':':
			marks++
		case (char == '-' || char == '?') && i+1 < len(text) && text[i+1] <= ' ':
			marks, dashes = marks+1, dashes+1
		case char != ' ':
			dashes = 0
		}
		if brackets+dashes > 10*source.MaxNesting {
			b.tooDeep(b.at(text, i))
		} else if marks > source.MaxMarks {
			b.stop(b.at(text, i), "the file has more than the limit of %d brackets, commas, colons and list items; split it", source.MaxMarks)
		}
	}
}
