package syntax

import (
	"github.com/goccy/go-yaml/lexer"
	"github.com/goccy/go-yaml/token"
)

func (b *builder) tokenize(text string) []token.Tokens {
	return []token.Tokens{lexer.Tokenize(text)}
}
