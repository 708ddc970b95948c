package syntax

import (
	"cmp"
	"slices"

	"github.com/throng/throng/internal/config/source"
)

// Parsing takes some 300 bytes for each token. A file with more than largeTokens is first tried by its
// start, of sampleTokens, so that faults which it has there cost little to find.
const sampleTokens, largeTokens = 30_000, 200_000

// ParseStart reads the start of a large file, and gives no documents for a small one. If the start shows that
// Parse would fail, it reports why and ok is false.
func ParseStart(file string, data []byte, faults *source.Faults) (documents []*Node, ok bool) {
	if len(data) <= largeTokens {
		return nil, true
	}
	b := builder{file: file, faults: faults, maxKeys: source.MaxKeys}
	sample := b.survey(b.text(data))
	if b.stopped || sample == "" {
		return nil, !b.stopped
	}
	b.faults = new(source.Faults)
	documents = b.documents(sample)
	if !b.stopped {
		faults.Merge(b.faults)
		return documents, true
	}
	// The sample may be cut within a value, so only a fault well before its end is one of the file. Nor is it
	// one if the cut made YAML of what is JSON.
	middle := cursor{text: sample}
	line, column := middle.seek(len(sample) / 2)
	if may, must := b.isJSON(sample); may != must || cmp.Or(b.stoppedAt.Line-line, b.stoppedAt.Column-column) > 0 {
		return nil, true
	}
	faults.Merge(b.faults)
	return nil, false
}

// survey refuses text that would be costly even to parse. It does not know quotes or comments, so it leaves a
// wide margin on depth, and the exact limit to the readers. Of a large text it gives the start, with its brackets closed.
func (b *builder) survey(text string) (sample string) {
	var closers []byte
	// The tokens that are not marks are quoted texts, anchors, aliases, tags and comments.
	marks, others, dashes := 0, 0, 0
	for i := 0; i < len(text) && !b.stopped; i++ {
		char := text[i]
		if sample == "" && endsSample(char, marks+others, len(closers) > 0) {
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

// endsSample prefers a place between two items, where what comes before is whole.
func endsSample(char byte, tokens int, inBrackets bool) bool {
	between := inBrackets && char == ',' || !inBrackets && char == '\n'
	return tokens >= sampleTokens && between || tokens >= 2*sampleTokens && char <= ' '
}
