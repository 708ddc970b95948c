package syntax

import (
	"github.com/goccy/go-yaml/lexer"
	"github.com/goccy/go-yaml/token"

	"github.com/throng/throng/internal/config/source"
)

// The YAML parser takes time or memory quadratic in five things: depth, the length of the keys that lead
// to a value, the keys of one mapping, documents, and empty values. A guard passes over the tokens first.
// It holds the first three to limits, splits the documents, and writes out each empty value.
type guard struct {
	*builder
	documents []token.Tokens
	current   token.Tokens
	open      []collection
	// line is that of the last token, and start the column at which its node starts, after any dashes.
	line, start int
	// prefixes counts the anchors, tags and ? since the last value. The parser recurses on each.
	prefixes int
}

// collection is a list or mapping that has begun and not ended.
type collection struct {
	flow, list   bool
	column, keys int
	// outerBytes is the length of the keys that lead to it, and keyBytes that of its latest key.
	outerBytes, keyBytes int
}

func (b *builder) tokenize(text string) []token.Tokens {
	var tokens []*token.Token
	directive := 0
	// Without a last line end the lexer drops a tag that ends the text.
	for _, t := range lexer.Tokenize(text + "\n") {
		if t.Type == token.DirectiveType {
			directive = t.Position.Line
		}
		if t.Type != token.CommentType && t.Position.Line != directive {
			tokens = append(tokens, t)
		}
	}
	g := guard{builder: b}
	for i := range tokens {
		g.take(tokens[i], tokens[i+1:])
		if b.stopped {
			return nil
		}
	}
	return append(g.documents, g.current)
}

func (g *guard) take(t *token.Token, rest []*token.Token) {
	if t.Type == token.DocumentHeaderType || t.Type == token.DocumentEndType {
		g.documents, g.current, g.open = append(g.documents, g.current), nil, nil
		return
	}
	before := g.last()
	if g.top().flow && plain(before) && plain(t) && t.Position.Line > g.line && !isKey(rest) && len(before.Value) <= source.MaxExpressionBytes {
		// Within brackets the lexer splits text that runs on to the next line, and the parser then refuses it.
		before.Type, before.Value, g.line = token.StringType, before.Value+" "+t.Value, t.Position.Line
		return
	}
	if t.Position.Line != g.line || before.Type == token.SequenceEntryType {
		g.line, g.start = t.Position.Line, t.Position.Column
	}
	g.current.Add(t)
	g.prefix(t, before)
	switch top := g.top(); {
	case t.Type == token.SequenceStartType || t.Type == token.MappingStartType:
		g.enter(collection{flow: true, list: t.Type == token.SequenceStartType}, t)
	case top.flow && (t.Type == token.SequenceEndType || t.Type == token.MappingEndType):
		g.open = g.open[:len(g.open)-1]
	case top.flow && t.Type == token.MappingValueType:
		g.key(before)
		if endsEntry(rest) {
			g.empty(t)
		}
	case top.flow:
		if !top.list && endsEntry(rest) && t.Indicator == token.NotIndicator && (before.Type == token.MappingStartType || before.Type == token.CollectEntryType) {
			g.key(t)
			g.current.Add(token.MappingValue(after(t)))
			g.empty(g.last())
		}
	case t.Type == token.SequenceEntryType:
		g.block(true, t.Position.Column, t)
		if startsEntry(rest, t, t.Position.Column, t.Position.Column) {
			g.empty(t)
		}
	case t.Type == token.MappingKeyType:
		g.block(false, t.Position.Column, t)
		g.key(t)
	case t.Type == token.MappingValueType:
		g.block(false, g.start, t)
		g.key(before)
		if startsEntry(rest, t, g.start, g.start-1) {
			g.empty(t)
		}
	}
}

func (g *guard) prefix(t, before *token.Token) {
	switch {
	case t.Type == token.AnchorType || t.Type == token.TagType || t.Type == token.MappingKeyType:
		g.prefixes++
		if g.prefixes > source.MaxNesting {
			g.tooDeep(g.tokenPos(t))
		}
	case before.Type != token.AnchorType:
		g.prefixes = 0
	}
}

func (g *guard) last() *token.Token {
	if len(g.current) == 0 {
		return &token.Token{}
	}
	return g.current[len(g.current)-1]
}

func (g *guard) top() *collection {
	if len(g.open) == 0 {
		return &collection{}
	}
	return &g.open[len(g.open)-1]
}

func (g *guard) enter(c collection, at *token.Token) {
	c.outerBytes = g.top().outerBytes + g.top().keyBytes
	g.open = append(g.open, c)
	if len(g.open) > source.MaxNesting {
		g.tooDeep(g.tokenPos(at))
	}
}

// block makes the indented list or mapping at a column the innermost. A list may stand in its key's column.
func (g *guard) block(list bool, column int, at *token.Token) {
	for len(g.open) > 0 && (g.top().column > column || g.top().column == column && g.top().list && !list) {
		g.open = g.open[:len(g.open)-1]
	}
	if len(g.open) == 0 || g.top().column != column || g.top().list != list {
		g.enter(collection{list: list, column: column}, at)
	}
}

func (g *guard) key(t *token.Token) {
	top := g.top()
	top.keys, top.keyBytes = top.keys+1, len(t.Value)
	if !top.list && top.keys > source.MaxKeys {
		g.tooWide(g.tokenPos(t))
	} else if top.outerBytes+top.keyBytes > source.MaxPathBytes {
		g.stop(g.tokenPos(t), "this key and those around it are longer than the limit of %d bytes", source.MaxPathBytes)
	}
}

func (g *guard) empty(before *token.Token) { g.current.Add(token.New("null", " null", after(before))) }

func after(t *token.Token) *token.Position {
	position := *t.Position
	position.Column++
	return &position
}

func plain(t *token.Token) bool {
	return t.Indicator == token.NotIndicator && t.Type != token.InvalidType && t.Type != token.MergeKeyType &&
		(t.Prev == nil || t.Prev.Type != token.AnchorType && t.Prev.Type != token.AliasType)
}

// isKey reports whether the token before these is a key.
func isKey(rest []*token.Token) bool { return len(rest) > 0 && rest[0].Type == token.MappingValueType }

func endsEntry(rest []*token.Token) bool {
	return len(rest) > 0 && (rest[0].Type == token.CollectEntryType || rest[0].Type == token.MappingEndType)
}

// startsEntry reports whether the line after t starts with a key or a dash, no further right than given.
func startsEntry(rest []*token.Token, t *token.Token, keyColumn, dashColumn int) bool {
	if len(rest) < 2 || rest[0].Position.Line == t.Position.Line {
		return false
	}
	if rest[0].Type == token.SequenceEntryType {
		return rest[0].Position.Column <= dashColumn
	}
	return isKey(rest[1:]) && rest[0].Position.Column <= keyColumn
}
